#include "activity/puzzle_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("every puzzle accepts each of its answers, and refutes a wrong move on the board") {
    Learner learner;
    for (const Puzzle& puzzle : shipped_content().puzzles)
        for (const Move answer : puzzle.answers) {
            CAPTURE(puzzle.id);
            PuzzleActivity trainer(learner.services, {&puzzle, 1});
            if (answer == puzzle.answers.front()) {
                const Moves moves = legal_moves(puzzle.position);
                trainer.play(*std::ranges::find_if(moves, [&](Move each) { return !contains(puzzle.answers, each); }));
                settle(trainer);
                REQUIRE(trainer.feedback()->tone == Tone::wrong);
                REQUIRE(is_legal(trainer.board().position, trainer.board().marks.arrows.at(0).move));
                trainer.perform(Action::retry);
            }
            trainer.play(answer);
            for (settle(trainer); !trainer.solved(); settle(trainer)) {
                REQUIRE(trainer.feedback()->tone == Tone::right);
                trainer.play(trainer.exercise().answer());
            }
            REQUIRE(std::ssize(trainer.exercise().line()) == 2 * puzzle.goal.moves - 1);
        }
    CHECK(count_solved(shipped_content().puzzles, learner.profile) == std::ssize(shipped_content().puzzles));
}

TEST_CASE("hints go idea, man, move, and are counted") {
    Learner learner;
    PuzzleActivity trainer(learner.services, shipped_content().puzzles);
    settle(trainer);
    for (std::size_t given = 1; given <= 3; ++given) {
        CHECK(trainer.board().marks.arrows.empty());
        trainer.perform(Action::hint);
        CHECK(trainer.hints().size() == given);
    }
    CHECK(contains(trainer.puzzle().answers, trainer.board().marks.arrows.at(0).move));
    CHECK(learner.profile.attempts().back().hints == 3);
}

}  // namespace
}  // namespace millwright::testing
