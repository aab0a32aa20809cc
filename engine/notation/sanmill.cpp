#include "notation/sanmill.hpp"

#include <format>

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr std::size_t sanmill_fields = 17, quiet_plies_field = 15;

// Each ring runs clockwise from its top middle, as ours do, but the inner one comes first.
int place_in_rings(Point point) { return 9 * (2 - index(point) / 8) + index(point) % 8; }

}  // namespace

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
        const char letter = rings[place_in_rings(point)];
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
    if (words.size() >= sanmill_fields) setup.quiet_plies = parse_number(words[quiet_plies_field]).value_or(0);
    return Position::from(setup);
}

std::string sanmill_text(const Position& position) {
    std::string rings = "********/********/********";
    for (const Side side : side_names.values())
        for (const Point point : position.men(side)) rings[place_in_rings(point)] = side == Side::white ? 'O' : '@';
    const bool is_placing = position.in_hand(Side::white) + position.in_hand(Side::black) > 0;
    return std::format("{} {} {} p {} {} {} {} 0 0 -1 -1 -1 -1 0 {} 1 ids:nodes", rings,
                       position.to_move() == Side::white ? 'w' : 'b', is_placing ? 'p' : 'm',
                       position.men(Side::white).size(), position.in_hand(Side::white),
                       position.men(Side::black).size(), position.in_hand(Side::black), position.quiet_plies());
}

}  // namespace millwright
