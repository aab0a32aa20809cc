// Rules of thumb for the time when both sides have many men.
#include "content/thumb/thumb.hpp"
#include "patterns/patterns.hpp"

namespace millwright {
namespace {

constexpr int ring_count = 3, points_per_ring = 8;
// With fewer men most positions are drawn whatever their pattern.
constexpr int middle_game_men = 7;

bool can_close_a_mill(const Position& position, Side side) { return SideView(position, side).threats().any(); }

std::optional<Position> with_no_threat(Random& random, int mover, int other) {
    const auto position = scattered_men(random, mover, other);
    if (!position || can_close_a_mill(*position, Side::white) || can_close_a_mill(*position, Side::black))
        return std::nullopt;
    return position;
}

// As the coach has it: a man can step out of the mill, or back into it, and no enemy stands beside that point.
bool mover_has_a_working_mill(const Position& position) {
    const PointSet own = position.mine(), watched = adjacent(position.theirs());
    const PointSet free_to_leave = (men_in_mills(own) & adjacent(position.empty())) - watched;
    const PointSet safe_gaps = closing_points(own, position.empty(), Phase::sliding) - watched;
    return free_to_leave.any() || (safe_gaps.any() && position.their_hand() == 0);
}

bool mover_has_a_closed_mill(const Position& position) { return mill_count(position.mine()) > 0; }

std::optional<Position> only_the_mover_has_a_mill(Random& random) {
    const auto position = with_no_threat(random, middle_game_men, middle_game_men);
    if (!position || !mover_has_a_closed_mill(*position) || mill_count(position->theirs()) > 0) return std::nullopt;
    return position;
}

std::optional<Position> no_mill_works(Random& random) {
    const auto position = with_no_threat(random, middle_game_men, middle_game_men);
    if (!position || mover_has_a_working_mill(*position) || mill_count(position->theirs()) > 0) return std::nullopt;
    return position;
}

std::optional<Position> both_threaten_a_mill(Random& random) {
    const auto position = scattered_men(random, middle_game_men, middle_game_men);
    if (!position || !can_close_a_mill(*position, Side::white) || !can_close_a_mill(*position, Side::black))
        return std::nullopt;
    return position;
}

bool can_close_or_threaten(const Position& position) {
    return any_move(position, [&](Move move) {
        return move.captures() || can_close_a_mill(after(position, move), position.to_move());
    });
}

// Said of the side that has just moved, and so may have opened its mill into a capture.
bool open_mill_has_redundancy(const Position& position) {
    return can_close_a_mill(position, opponent(position.to_move())) && !any_move(position, [&](Move move) {
               return move.captures() && !can_close_or_threaten(after(position, move));
           });
}

// The men that the mover gains if the sides take in turn, each for as long as it pays.
int gain_by_exchange(const Position& position, int plies) {
    int best = 0;
    if (plies > 0)
        any_move(position, [&](Move move) {
            if (move.captures()) best = std::max(best, 1 - gain_by_exchange(after(position, move), plies - 1));
            return best > 0;
        });
    return best;
}

// Three plies, as in the coach's count of men.
bool mover_takes_first_and_last(const Position& position) { return gain_by_exchange(position, 3) > 0; }

// Before an even exchange, or after it.
std::optional<Position> seven_or_six_and_a_man_up(Random& random) {
    const int mover = middle_game_men - random.below(2);
    return with_no_threat(random, mover, mover - 1);
}

bool mover_has_seven_men(const Position& position) { return position.my_total() >= middle_game_men; }

PointSet ring_points(int ring) { return PointSet(0xFFU << points_per_ring * ring); }

std::optional<Position> all_placed_quietly(Random& random) {
    const auto position = with_no_threat(random, men_per_side, men_per_side);
    if (!position || mill_count(position->mine()) + mill_count(position->theirs()) > 0) return std::nullopt;
    return position;
}

bool mover_has_three_a_ring(const Position& position) {
    return std::ranges::all_of(std::array{0, 1, 2},
                               [&](int ring) { return (position.mine() & ring_points(ring)).size() == 3; });
}

// To compare swaps, a position must name its own: the fullest ring stays, and the other two change places.
int fullest_ring(const Position& position) {
    return std::ranges::min(std::array{0, 1, 2}, {},
                            [&](int ring) { return (position.empty() & ring_points(ring)).size(); });
}

PointSet with_other_rings_swapped(PointSet men, int staying) {
    PointSet swapped = men & ring_points(staying);
    for (const Point man : men - ring_points(staying)) {
        const int ring = ring_count - staying - index(man) / points_per_ring;  // the three numbers add up to three
        swapped |= point_at(points_per_ring * ring + index(man) % points_per_ring);
    }
    return swapped;
}

std::optional<Position> seven_men_each(Random& random) {
    return scattered_men(random, middle_game_men, middle_game_men);
}

bool middle_ring_stays(const Position& position) { return fullest_ring(position) == 1; }

std::optional<bool> swap_keeps_the_value(const Position& position, const Tables& tables) {
    const int staying = fullest_ring(position);
    const auto value = tables.value(position);
    const auto swapped = tables.value(Position::trusted(with_other_rings_swapped(position.mine(), staying),
                                                        with_other_rings_swapped(position.theirs(), staying),
                                                        position.placements_left(), position.to_move()));
    return value && swapped ? std::optional(value == swapped) : std::nullopt;
}

}  // namespace

std::span<const ThumbRule> middle_game_rules() {
    static constexpr auto rules =
        std::to_array<ThumbRule>({{"working-mill", only_the_mover_has_a_mill, mover_has_a_working_mill, mover_wins},
                                  {"idle-mill", no_mill_works, mover_has_a_closed_mill, mover_wins},
                                  {"redundancy", both_threaten_a_mill, open_mill_has_redundancy, mover_wins},
                                  {"first-and-last", both_threaten_a_mill, mover_takes_first_and_last, mover_wins},
                                  {"lead-with-seven", seven_or_six_and_a_man_up, mover_has_seven_men, mover_wins},
                                  {"three-a-ring", all_placed_quietly, mover_has_three_a_ring, mover_loses},
                                  {"ring-swap", seven_men_each, middle_ring_stays, swap_keeps_the_value}});
    return rules;
}

}  // namespace millwright
