#pragma once

#include <string>

#include "rules/rules.hpp"
#include "text/catalogue.hpp"
#include "text/names.hpp"

namespace millwright {

enum class Side : std::uint8_t { white, black };
inline constexpr auto side_names = names_of<Side>("white", "black");
constexpr Side opponent(Side side) { return side == Side::white ? Side::black : Side::white; }
constexpr int index(Side side) { return static_cast<int>(side); }
inline std::string name(Side side) { return say_of({"side", side_names}, side); }
inline std::string in_words(Side side) { return name(side); }

enum class Phase : std::uint8_t { placing, sliding, flying };
inline constexpr auto phase_names = names_of<Phase>("placing", "sliding", "flying");

// A whole turn, capture included. A placement has no `from`.
struct Move {
    Point from = Point::none, to = Point::none, capture = Point::none;

    constexpr bool places() const { return from == Point::none; }
    constexpr bool captures() const { return capture != Point::none; }
    constexpr bool exists() const { return to != Point::none; }
    constexpr Move without_capture() const { return {from, to}; }
    constexpr auto operator<=>(const Move&) const = default;
};

inline constexpr int quiet_ply_limit = 100;

// A position as someone described it, not yet checked.
struct Setup {
    PointSet white, black;
    Side to_move = Side::white;
    int white_in_hand = 0, black_in_hand = 0;
    int quiet_plies = 0;
    Rules rules;
};

// Always valid. Stored from the mover's side, because the game is the same for both colours. Its rules are part of it,
// so nothing that is known of the same men under other rules can be taken for it.
class Position {
public:
    constexpr Position() = default;  // the start of a standard game
    static constexpr Position start(Rules rules) { return Position().under(rules); }
    static Result<Position> from(const Setup& setup);
    // For callers that derive the parts from a valid position or an enumeration of them. Under the standard rules.
    static constexpr Position trusted(PointSet mine, PointSet theirs, int placements_left, Side to_move,
                                      int quiet = 0) {
        Position position;
        position.mine_ = mine;
        position.theirs_ = theirs;
        position.stage_ = static_cast<std::uint8_t>(placements_left);
        position.to_move_ = to_move;
        position.quiet_plies_ = static_cast<std::uint16_t>(quiet);
        return position;
    }

    constexpr Side to_move() const { return to_move_; }
    constexpr PointSet mine() const { return mine_; }
    constexpr PointSet theirs() const { return theirs_; }
    constexpr PointSet empty() const { return all_points - mine_ - theirs_; }
    constexpr int placements_left() const { return stage_ & placement_mask; }
    constexpr Rules rules() const { return Rules::of_code(stage_ >> placement_bits); }
    constexpr int quiet_plies() const { return quiet_plies_; }
    constexpr int my_hand() const { return (placements_left() + 1) / 2; }
    constexpr int their_hand() const { return placements_left() / 2; }
    constexpr int my_total() const { return mine_.size() + my_hand(); }
    constexpr int their_total() const { return theirs_.size() + their_hand(); }
    constexpr Phase my_phase() const { return phase_of(mine_, my_hand()); }
    constexpr Phase their_phase() const { return phase_of(theirs_, their_hand()); }

    constexpr PointSet men(Side side) const { return side == to_move_ ? mine_ : theirs_; }
    constexpr int in_hand(Side side) const { return side == to_move_ ? my_hand() : their_hand(); }
    constexpr int total(Side side) const { return side == to_move_ ? my_total() : their_total(); }
    constexpr Phase phase(Side side) const { return side == to_move_ ? my_phase() : their_phase(); }

    // The men of theirs that a mill may take.
    constexpr PointSet capturable() const { return rules().capturable(theirs_); }
    constexpr bool would_a_mill_take() const { return rules().can_take_one_of(theirs_); }

    // The empty board, under whatever rules.
    constexpr bool is_the_start() const { return *this == start(rules()); }
    // As the start of a game or a puzzle, with no plies counted towards a draw.
    [[nodiscard]] constexpr Position afresh() const {
        Position fresh = *this;
        fresh.quiet_plies_ = 0;
        return fresh;
    }
    [[nodiscard]] constexpr Position under(Rules rules) const {
        Position same = *this;
        same.stage_ = static_cast<std::uint8_t>(placements_left() | rules.code() << placement_bits);
        return same;
    }
    // With the men elsewhere, and as many.
    [[nodiscard]] constexpr Position rearranged(PointSet mine, PointSet theirs) const {
        Position other = *this;
        other.mine_ = mine;
        other.theirs_ = theirs;
        return other;
    }

    // Equal for positions that offer the mover the same game, whatever the colour and the quiet plies.
    constexpr std::uint64_t key() const {
        return mine_.bits() | std::uint64_t{theirs_.bits()} << 24 | std::uint64_t{stage_} << 48;
    }
    constexpr bool operator==(const Position&) const = default;

private:
    friend constexpr Position after(const Position& position, Move legal);

    static constexpr int placement_bits = 8 - Rules::code_bits, placement_mask = (1 << placement_bits) - 1;

    constexpr Phase phase_of(PointSet men, int hand) const {
        return hand > 0 ? Phase::placing : rules().flies(men.size()) ? Phase::flying : Phase::sliding;
    }

    PointSet mine_, theirs_;
    // The rules, and below them the placements left to both sides together, which fixes each hand.
    std::uint8_t stage_ = 2 * men_per_side;
    Side to_move_ = Side::white;
    std::uint16_t quiet_plies_ = 0;
};

[[nodiscard]] constexpr Position after(const Position& position, Move legal) {
    Position next;
    next.mine_ = position.theirs_ - legal.capture;
    next.theirs_ = (position.mine_ - legal.from) | legal.to;
    next.stage_ = static_cast<std::uint8_t>(position.stage_ - (position.placements_left() > 0));
    next.to_move_ = opponent(position.to_move_);
    next.quiet_plies_ = static_cast<std::uint16_t>(legal.captures() ? 0 : position.quiet_plies_ + 1);
    return next;
}

}  // namespace millwright
