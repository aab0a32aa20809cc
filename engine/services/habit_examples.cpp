#include "services/habit_examples.hpp"

#include "notation/notation.hpp"
#include "services/own_puzzles.hpp"

namespace millwright {

std::vector<OwnError> examples_of(const HabitFinding& finding, Store& store, std::size_t most) {
    std::vector<OwnError> errors;
    for (const Example& example : finding.examples) {
        if (errors.size() == most) break;
        const auto saved = GameStore(store).find(example.game);
        if (!saved) continue;
        const Game game = saved->tree.played();
        const int ply = example.ply;
        Reviews reviews = ReviewStore(store).load(saved->id, game);
        if (ply < 0 || ply >= game.plies() || !reviews[ply]) continue;
        const Position& position = game.positions()[ply];
        errors.push_back({example, position, ply > 0 ? game.moves()[ply - 1] : Move(), move_number(game, ply),
                          saved->players()[index(opponent(position.to_move()))], *std::move(reviews[ply])});
    }
    return errors;
}

Workout drill_for(const HabitFinding& finding, Profile& profile) {
    std::vector<Puzzle> own;
    for (const OwnError& error : examples_of(finding, *profile.store, daily_puzzles / 2)) {
        if (!error.review.better.exists() || error.review.is_about_a_draw_rule()) continue;
        Puzzle puzzle = puzzle_from(error.place.game, error.position, error.last_move, error.review);
        profile.puzzles.save_own(puzzle);
        if (std::ranges::contains(profile.puzzles.own(), puzzle.id, &Puzzle::id)) own.push_back(std::move(puzzle));
    }
    return {.mode = Mode::theme, .topic = finding.skill, .drill = std::move(own)};
}

}  // namespace millwright
