#pragma once

#include <string>

#include "rules/board.hpp"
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
};

// Always valid. Stored from the mover's side, because the game is the same for both colours.
class Position {
public:
    constexpr Position() = default;  // the start of a game
    static Result<Position> from(const Setup& setup);
    // For callers that derive the parts from a valid position or an enumeration of them.
    static constexpr Position trusted(PointSet mine, PointSet theirs, int placements_left, Side to_move,
                                      int quiet = 0) {
        Position position;
        position.mine_ = mine;
        position.theirs_ = theirs;
        position.placements_left_ = static_cast<std::uint8_t>(placements_left);
        position.to_move_ = to_move;
        position.quiet_plies_ = static_cast<std::uint16_t>(quiet);
        return position;
    }

    constexpr Side to_move() const { return to_move_; }
    constexpr PointSet mine() const { return mine_; }
    constexpr PointSet theirs() const { return theirs_; }
    constexpr PointSet empty() const { return all_points - mine_ - theirs_; }
    constexpr int placements_left() const { return placements_left_; }
    constexpr int quiet_plies() const { return quiet_plies_; }
    constexpr int my_hand() const { return (placements_left_ + 1) / 2; }
    constexpr int their_hand() const { return placements_left_ / 2; }
    constexpr int my_total() const { return mine_.size() + my_hand(); }
    constexpr int their_total() const { return theirs_.size() + their_hand(); }
    constexpr Phase my_phase() const { return phase_of(mine_, my_hand()); }
    constexpr Phase their_phase() const { return phase_of(theirs_, their_hand()); }

    constexpr PointSet men(Side side) const { return side == to_move_ ? mine_ : theirs_; }
    constexpr int in_hand(Side side) const { return side == to_move_ ? my_hand() : their_hand(); }
    constexpr int total(Side side) const { return side == to_move_ ? my_total() : their_total(); }
    constexpr Phase phase(Side side) const { return side == to_move_ ? my_phase() : their_phase(); }

    // As the start of a game or a puzzle, with no plies counted towards a draw.
    constexpr Position afresh() const { return trusted(mine_, theirs_, placements_left_, to_move_); }

    // Equal for positions that offer the mover the same game, whatever the colour and the quiet plies.
    constexpr std::uint64_t key() const {
        return mine_.bits() | std::uint64_t{theirs_.bits()} << 24 | std::uint64_t{placements_left_} << 48;
    }
    constexpr bool operator==(const Position&) const = default;

private:
    static constexpr Phase phase_of(PointSet men, int hand) {
        return hand > 0 ? Phase::placing : men.size() == 3 ? Phase::flying : Phase::sliding;
    }

    PointSet mine_, theirs_;
    std::uint8_t placements_left_ = 2 * men_per_side;  // by both sides together, which fixes each hand
    Side to_move_ = Side::white;
    std::uint16_t quiet_plies_ = 0;
};

[[nodiscard]] constexpr Position after(const Position& position, Move legal) {
    return Position::trusted(position.theirs() - legal.capture, (position.mine() - legal.from) | legal.to,
                             position.placements_left() - (position.placements_left() > 0),
                             opponent(position.to_move()), legal.captures() ? 0 : position.quiet_plies() + 1);
}

}  // namespace millwright
