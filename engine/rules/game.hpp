#pragma once

#include <optional>
#include <vector>

#include "rules/moves.hpp"
#include "rules/symmetry.hpp"

namespace millwright {

enum class Ending : std::uint8_t { two_men, blockade, repetition, no_capture, resignation, time, agreement };
inline constexpr auto ending_names =
    names_of<Ending>("two-men", "blockade", "repetition", "no-capture", "resignation", "time", "agreement");
constexpr bool is_a_draw_rule(Ending ending) { return ending == Ending::repetition || ending == Ending::no_capture; }

struct Outcome {
    Ending ending;
    std::optional<Side> winner;

    bool operator==(const Outcome&) const = default;
};

// "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
std::string_view result_text(const std::optional<Outcome>& outcome);
// "White wins: Black cannot move."
std::string describe(const Outcome& outcome);

// A start and a list of moves. Undo, saving and review all come from that list.
class Game {
public:
    static constexpr int plies_recalled = 12;

    Game() : Game(Position()) {}
    explicit Game(const Position& start, Move leading_to_it = {}) : positions_{start}, recalled_{leading_to_it} {}

    const Position& start() const { return positions_.front(); }
    const Position& position() const { return positions_.back(); }
    // Element i is the position before move i.
    const std::vector<Position>& positions() const { return positions_; }
    const Moves& moves() const { return moves_; }
    int plies() const { return static_cast<int>(moves_.size()); }
    Move last_move() const { return moves_.empty() ? Move() : moves_.back(); }
    // From 1, the last, to `plies_recalled`. It may lie before the start, and is none where it is not known.
    Move move_ago(int ago) const { return ago <= plies() ? moves_[plies() - ago] : recalled_[ago - plies() - 1]; }

    // Accepts play past a draw, as real records contain it.
    void play(Move legal);
    void undo();
    Game up_to(int ply) const;
    [[nodiscard]] Game with(Move legal) const;
    // The same game with its plies counted from here. It remembers its latest moves, and the positions that could
    // come again.
    [[nodiscard]] Game onward() const;
    [[nodiscard]] Game turned(Symmetry symmetry) const;

    // The positions since the last capture, the present one last.
    std::vector<Position> recent() const;
    // How often the present position has stood, this time included.
    int repetitions() const;
    // The positions that end the game in a draw if they come again.
    std::vector<Position> stood_twice() const;
    // By the rules alone, for the present position.
    std::optional<Outcome> outcome() const;

private:
    std::vector<Position> before_the_start_, positions_;
    Moves moves_;
    std::array<Move, plies_recalled> recalled_;  // before the start, the last first
};

// The same men on the same points, and the same side to move.
constexpr bool is_repetition_of(const Position& one, const Position& other) {
    return one.key() == other.key() && one.to_move() == other.to_move();
}

// Turns all 16 images of a game into the same one. The position at `ply` decides; where that is symmetric, the
// positions before it do, and then those after it.
Symmetry standard_facing(const Game& game, int ply);

}  // namespace millwright
