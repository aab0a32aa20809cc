#include "helpers/solving.hpp"

#include "activity/puzzle_activity.hpp"

namespace millwright::testing {

void solve_with_every_answer(const Puzzle& puzzle, const Tables& tables) {
    CAPTURE(puzzle.id);
    const auto* target = std::get_if<Target>(&puzzle.goal);
    for (const Move answer : puzzle.answers) {
        Learner learner;
        learner.services.tables = &tables;
        PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
        const Moves moves = legal_moves(puzzle.position);
        const auto wrong = std::ranges::find_if(moves, [&](Move each) { return !contains(puzzle.answers, each); });
        REQUIRE(wrong != moves.end());
        if (answer == puzzle.answers.front()) {
            trainer.play(*wrong);
            learner.settle(trainer);
            REQUIRE(trainer.feedback().tone == Tone::wrong);
            REQUIRE(is_legal(trainer.board().position, trainer.board().marks.arrows.at(0).move));
            trainer.perform(Action::retry);
        }
        trainer.play(answer);
        for (learner.settle(trainer); !trainer.solved(); learner.settle(trainer)) {
            REQUIRE(trainer.feedback().tone == Tone::right);
            trainer.play(trainer.exercise().answer());
        }
        REQUIRE(std::ssize(trainer.exercise().line()) == (target ? 2 * target->moves - 1 : 1));
        REQUIRE_FALSE(trainer.feedback().text.empty());
    }
}

}  // namespace millwright::testing
