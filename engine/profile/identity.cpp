#include "profile/identity.hpp"

#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {

bool is_same_person(const std::string& one, const std::string& other) {
    const std::string first = folded(one), second = folded(other);
    return !words_of(first).empty() && words_of(first) == words_of(second);
}

bool Identity::answers_to(const std::string& name) const {
    return std::ranges::any_of(names, [&](const std::string& own) { return is_same_person(own, name); });
}

Seat Identity::seat_between(const std::string& white, const std::string& black) const {
    const bool is_white = answers_to(white), is_black = answers_to(black);
    if (is_white != is_black) return is_white ? Seat::white : Seat::black;
    if (const auto side = side_in(unnamed); side && (side == Side::white ? white : black).empty()) return unnamed;
    if (white.empty() && black.empty()) return unnamed;
    return !names.empty() && !is_white && !white.empty() && !black.empty() ? Seat::neither : Seat::unknown;
}

}  // namespace millwright
