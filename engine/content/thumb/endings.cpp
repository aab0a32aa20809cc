// The rules of thumb for endings, and for counting safe moves.
#include "coach/concepts/concept.hpp"
#include "content/thumb/thumb.hpp"
#include "patterns/patterns.hpp"
#include "rules/symmetry.hpp"

namespace millwright {
namespace {

SideView waiting_side(const Position& position) { return {position, opponent(position.to_move())}; }
PointSet mills_at_hand(const Position& position) { return SideView(position, position.to_move()).threats(); }

template <int Mover, int Other>
std::optional<Position> any_ending(Random& random) {
    return scattered_men(random, Mover, Other);
}

// Four against three

// Two men with which a third, flying, closes a mill or makes a fork.
bool is_live_pair(Point one, Point other, PointSet empty) {
    for (const PointSet line : lines_through(one))
        for (const PointSet crossing : lines_through(other))
            if ((line & crossing).any() && empty.covers((line | crossing) - one - other) &&
                (line == crossing || (!line.has(other) && !crossing.has(one))))
                return true;
    return false;
}

std::optional<Position> flyer_with_a_mill_against_four(Random& random) {
    const auto position = scattered_men(random, 3, 4);
    return position && mills_at_hand(*position).any() ? position : std::nullopt;
}

bool has_independent_pairs(const Position& position) {
    const PointSet four = position.theirs(), empty = position.empty() - mills_at_hand(position);
    for (const Point partner : four - four.first()) {
        const PointSet rest = four - four.first() - partner;
        if (is_live_pair(four.first(), partner, empty) &&
            is_live_pair(rest.first(), (rest - rest.first()).first(), empty))
            return true;
    }
    return false;
}

// Six against three, just after the capture

bool can_close_or_fork(PointSet men, PointSet empty) {
    if (closing_points(men, empty, Phase::sliding).any()) return true;
    for (const Point from : men)
        for (const Point to : neighbours(from) & empty)
            if (closing_points((men - from) | to, (empty | from) - to, Phase::sliding).several()) return true;
    return false;
}

// The six have just closed a mill, and the three are to fly.
std::optional<Position> after_the_sixes_mill(Random& random) {
    PointSet six = random.pick(mill_lines), three;
    while (six.size() < 6) six |= point_at(random.below(point_count));
    while (three.size() < 3) three |= PointSet(point_at(random.below(point_count))) - six;
    return Position::trusted(three, six, 0, Side::white);
}

bool has_threat_and_fork(const Position& position) {
    const SideView six = waiting_side(position);
    return six.threats().any() && can_close_or_fork(six.men, six.empty - six.threats().first());
}

std::optional<Position> flyer_without_a_mill_against_six(Random& random) {
    const auto position = after_the_sixes_mill(random);
    return mills_at_hand(*position).empty() ? position : std::nullopt;
}

std::optional<Position> flyer_with_a_mill_against_a_formation(Random& random) {
    const auto position = after_the_sixes_mill(random);
    return mills_at_hand(*position).any() && has_threat_and_fork(*position) ? position : std::nullopt;
}

bool can_spare_any_man(const Position& position) {
    for (const Point taken : position.capturable())
        if (!can_close_or_fork(position.theirs() - taken, position.empty() | taken)) return false;
    return true;
}

// A mill across the rings, a pair on the next such line, and a man on a corner behind the pair.
bool has_mill_pair_and_corner(const Position& position) {
    using enum Point;
    constexpr PointSet mill_and_pair = PointSet::of({d7, d6, d5, f4, g4}), corners = PointSet::of({f2, g1}),
                       between = PointSet::of({g7, f6, e5, e4});
    if (spoke_mill_middles(position.theirs()).empty()) return false;
    return std::ranges::any_of(all_symmetries, [&](Symmetry symmetry) {
        const PointSet six = transformed(position.theirs(), symmetry);
        return six.covers(mill_and_pair) && (six & corners).any() &&
               transformed(position.empty(), symmetry).covers(between);
    });
}

// Hemming in four men

bool is_kept_off_junctions(const Position& position) {
    const PointSet four = position.theirs();
    return ((four | (adjacent(four) & position.empty())) & junction_points).empty();
}

template <int Most>
bool leaves_slides(const Position& position) {
    return waiting_side(position).free_moves() <= Most;
}

bool faces_a_closed_mill(const Position& position) { return men_in_mills(position.theirs()).any(); }

// Safe moves, as the coach counts them

std::optional<int> counted_safe_moves(const Position& position) {
    return concepts::safe_moves.count(position, position.to_move(), {position, position, Judge(Tables::none())});
}

std::optional<Position> quiet_level_position(Random& random) {
    const int men = 6 + random.below(4);
    const auto position = scattered_men(random, men, men);
    return position && counted_safe_moves(*position) ? position : std::nullopt;
}

bool is_short_of_safe_moves(const Position& position) {
    const auto count = counted_safe_moves(position);
    return count && *count <= 2;
}

constexpr auto rules_for_endings = std::to_array<ThumbRule>(
    {{"few-safe-moves", quiet_level_position, is_short_of_safe_moves, mover_loses},
     {"independent-pairs", flyer_with_a_mill_against_four, has_independent_pairs, mover_wins, 4000},
     {"threat-and-fork", flyer_without_a_mill_against_six, has_threat_and_fork, mover_loses},
     {"strong-formation", flyer_with_a_mill_against_a_formation, can_spare_any_man, mover_loses, 300},
     {"mill-pair-corner", after_the_sixes_mill, has_mill_pair_and_corner, mover_loses, 300},
     {"four-off-the-junctions", any_ending<6, 4>, is_kept_off_junctions, mover_wins, 4000},
     {"four-with-three-slides", any_ending<6, 4>, leaves_slides<3>, mover_wins, 4000},
     {"four-with-two-slides", any_ending<5, 4>, leaves_slides<2>, mover_wins, 2000},
     {"five-with-a-mill", any_ending<3, 5>, faces_a_closed_mill, mover_loses, 4000}});

}  // namespace

std::span<const ThumbRule> ending_rules() { return rules_for_endings; }

}  // namespace millwright
