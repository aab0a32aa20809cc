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
    return say_of({"ending", ending_names}, outcome.ending,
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

Game Game::with(Move legal) const {
    Game later = *this;
    later.play(legal);
    return later;
}

Game Game::onward() const {
    Game rest(position());
    rest.before_the_start_ = recent();
    rest.before_the_start_.pop_back();
    for (int ago = 1; ago <= plies_recalled; ++ago) rest.recalled_[ago - 1] = move_ago(ago);
    return rest;
}

Game Game::turned(Symmetry symmetry) const {
    Game image = *this;
    for (Position& each : image.before_the_start_) each = transformed(each, symmetry);
    for (Position& each : image.positions_) each = transformed(each, symmetry);
    for (Move& each : image.moves_) each = transformed(each, symmetry);
    for (Move& each : image.recalled_) each = transformed(each, symmetry);
    return image;
}

std::vector<Position> Game::recent() const {
    const int quiet = position().quiet_plies();
    std::vector<Position> all = quiet > plies() ? before_the_start_ : std::vector<Position>();
    all.insert(all.end(), positions_.end() - 1 - std::min(quiet, plies()), positions_.end());
    return all;
}

int Game::repetitions() const {
    const auto is_same = [&](const Position& each) { return is_repetition_of(each, position()); };
    const auto first = positions_.end() - 1 - std::min(position().quiet_plies(), plies());
    return static_cast<int>(std::count_if(first, positions_.end(), is_same) +
                            std::ranges::count_if(before_the_start_, is_same));
}

std::vector<Position> Game::stood_twice() const {
    std::vector<Position> all = recent(), twice;
    std::ranges::sort(all, {}, [](const Position& each) { return std::pair(each.key(), each.to_move()); });
    for (std::size_t at = 1; at < all.size(); ++at)
        if (is_repetition_of(all[at], all[at - 1]) && (twice.empty() || !is_repetition_of(all[at], twice.back())))
            twice.push_back(all[at]);
    return twice;
}

std::optional<Outcome> Game::outcome() const {
    const Position& now = position();
    if (now.my_total() < 3) return Outcome{Ending::two_men, opponent(now.to_move())};
    if (is_blocked(now)) return Outcome{Ending::blockade, opponent(now.to_move())};
    if (repetitions() >= 3) return Outcome{Ending::repetition};
    if (now.quiet_plies() >= quiet_ply_limit) return Outcome{Ending::no_capture};
    return std::nullopt;
}

Symmetry standard_facing(const Game& game, int ply) {
    std::vector<Symmetry> tied(all_symmetries.begin(), all_symmetries.end());
    for (int step = 0; step <= game.plies() && tied.size() > 1; ++step) {
        const Position& position = game.positions()[step <= ply ? ply - step : step];
        const auto key_of = [&](Symmetry symmetry) { return transformed(position, symmetry).key(); };
        const std::uint64_t least = key_of(std::ranges::min(tied, {}, key_of));
        std::erase_if(tied, [&](Symmetry symmetry) { return key_of(symmetry) != least; });
    }
    return tied.front();
}

}  // namespace millwright
