#include "helpers/solving.hpp"

#include "activity/train/ending_activity.hpp"
#include "activity/train/puzzle_activity.hpp"

namespace millwright::testing {

void solve_with_every_answer(const Puzzle& puzzle, const Tables& tables) {
    CAPTURE(puzzle.id);
    for (const Move answer : puzzle.answers) {
        Learner learner;
        learner.services.tables = &tables;
        PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
        const Moves moves = trainer.board().legal;
        const auto wrong = std::ranges::find_if(moves, [&](Move each) { return !contains(puzzle.answers, each); });
        REQUIRE(wrong != moves.end());
        if (answer == puzzle.answers.front()) {
            trainer.play(*wrong);
            learner.settle(trainer);
            if (trainer.exercise().judgement().verdict == Verdict::sound) {
                REQUIRE(puzzle.is(LineGoal::Kind::trap));
                REQUIRE(trainer.feedback().tone == Tone::hint);
            } else {
                REQUIRE(trainer.feedback().tone == Tone::wrong);
                REQUIRE(is_legal(trainer.board().position, trainer.board().marks.arrows.at(0).move));
            }
            trainer.perform(Action::retry);
        }
        trainer.play(answer);
        for (learner.settle(trainer); !trainer.solved(); learner.settle(trainer)) {
            REQUIRE(trainer.feedback().tone == Tone::right);
            trainer.play(trainer.exercise().answer());
        }
        if (answer == puzzle.line.front() || !std::holds_alternative<LineGoal>(puzzle.goal))
            REQUIRE(trainer.exercise().line().size() == puzzle.played().size());
        REQUIRE_FALSE(trainer.feedback().text.empty());
    }
}

EndingAttempt play_an_ending(Learner& learner, const EndingKind& kind) {
    EndingActivity ending(learner.services, kind);
    CAPTURE(ending.title());
    learner.settle(ending);
    REQUIRE(ending.state() == EndingActivity::State::playing);
    const Position start = ending.board().position;
    CAPTURE(to_text(start));
    CHECK(Forces{start.my_total(), start.their_total()} == kind.forces);
    CHECK(learner.services.tables->value(start) == (kind.goal == EndingGoal::hold ? Value::draw : Value::win));
    for (; ending.state() == EndingActivity::State::playing; learner.settle(ending))
        ending.play(ending.exercise()->answer());
    CHECK(ending.attempt().stars() == 3);
    const auto outcome = ending.exercise()->game().outcome();
    if (kind.goal != EndingGoal::hold) CHECK(outcome.value().winner == start.to_move());
    if (kind.goal == EndingGoal::squeeze) CHECK(outcome.value().ending == Ending::blockade);
    return ending.attempt();
}

}  // namespace millwright::testing
