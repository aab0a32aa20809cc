#include "notation/sanmill.hpp"

#include "notation/notation.hpp"

namespace millwright {

bool is_sanmill_position(std::span<const std::string_view> words) {
    return !words.empty() && std::ranges::count(words[0], '/') == 2 &&
           words[0].find_first_of("O@*") != std::string_view::npos;
}

Result<Position> parse_sanmill_position(std::span<const std::string_view> words) {
    const std::string_view rings = words[0];
    if (words.size() < 8 || rings.size() != 26 || rings[8] != '/' || rings[17] != '/' ||
        rings.find_first_not_of("O@*/") != std::string_view::npos || (words[1] != "w" && words[1] != "b"))
        return fail("position.sanmill-form");
    if (words[3] == "r") return fail("position.sanmill-capture");

    Setup setup{.to_move = words[1] == "w" ? Side::white : Side::black};
    for (const Point point : all_points) {
        // Each ring runs clockwise from its top middle, as ours do, but the inner one comes first.
        const char letter = rings[9 * (2 - index(point) / 8) + index(point) % 8];
        if (letter != '*') (letter == 'O' ? setup.white : setup.black) |= point;
    }
    std::array<int, 4> counts{};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const auto number = parse_number(words[4 + i]);
        if (!number) return fail("position.number", {{"text", words[4 + i]}});
        counts[i] = *number;
    }
    if (counts[0] != setup.white.size() || counts[2] != setup.black.size())
        return fail("position.sanmill-counts", {{"white", setup.white.size()}, {"black", setup.black.size()}});
    setup.white_in_hand = counts[1];
    setup.black_in_hand = counts[3];
    return Position::from(setup);
}

}  // namespace millwright
