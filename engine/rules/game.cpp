#include "rules/game.hpp"

#include <cassert>

namespace millwright {

std::string_view result_text(const std::optional<Outcome>& outcome) {
    if (!outcome) return "*";
    if (!outcome->winner) return "1/2-1/2";
    return outcome->winner == Side::white ? "1-0" : "0-1";
}

std::string describe(const Outcome& outcome) {
    const Side winner = outcome.winner.value_or(Side::white);
    return say_of("ending", ending_names[outcome.ending],
                  {{"winner", name(winner)}, {"loser", name(opponent(winner))}});
}

void Game::play(Move legal) {
    assert(is_legal(position(), legal));
    positions_.push_back(after(position(), legal));
    moves_.push_back(legal);
}

void Game::undo() {
    assert(!moves_.empty());
    positions_.pop_back();
    moves_.pop_back();
}

Game Game::up_to(int ply) const {
    Game earlier = *this;
    while (earlier.plies() > ply) earlier.undo();
    return earlier;
}

int Game::repetitions() const {
    const int earliest = std::max(0, plies() - position().quiet_plies());
    int count = 0;
    for (int ply = plies(); ply >= earliest; ply -= 2) count += positions_[ply].key() == position().key();
    return count;
}

std::optional<Outcome> Game::outcome() const {
    const Position& now = position();
    if (now.my_total() < 3) return Outcome{Ending::two_men, opponent(now.to_move())};
    if (is_blocked(now)) return Outcome{Ending::blockade, opponent(now.to_move())};
    if (repetitions() >= 3) return Outcome{Ending::repetition};
    if (now.quiet_plies() >= quiet_ply_limit) return Outcome{Ending::no_capture};
    return std::nullopt;
}

}  // namespace millwright
