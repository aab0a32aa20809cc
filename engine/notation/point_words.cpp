#include "notation/point_words.hpp"

#include <cctype>

#include "notation/notation.hpp"

namespace millwright {

std::string in_words(Point point) { return in_words(Move{Point::none, point}); }

std::string in_words(Move move) { return to_text(move); }

std::string listed(PointSet points, Conjunction conjunction) { return listed(names(points), conjunction); }

std::string line_text(PointSet line) { return joined(names(line), "-"); }

bool names_a_point(std::string_view prose) {
    for (std::size_t at = 0; at < prose.size(); ++at)
        if ((at == 0 || std::isalnum(static_cast<unsigned char>(prose[at - 1])) == 0) &&
            parse_point(prose.substr(at, 2)))
            return true;
    return false;
}

}  // namespace millwright
