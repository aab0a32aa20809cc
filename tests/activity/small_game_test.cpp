#include "activity/train/lesson_activity.hpp"
#include "activity/train/puzzle_activity.hpp"
#include "helpers/pupils.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a simulated child wins most small games, and after any other may play again or go on") {
    const int games = 40 / thinning;
    int lost = 0;
    for (const Lesson& each : shipped_content().lessons)
        for (int step = 0; step < std::ssize(each.steps); ++step) {
            if (!each.steps[step].is_a_game()) continue;
            int wins = 0;
            for (int seed = 0; seed < games; ++seed) {
                Learner learner;
                learner.services.now = [seed] { return Timestamp{seed}; };
                LessonActivity lesson(learner.services, each, step);
                Random random(seed);
                for (; !lesson.can(Action::next); learner.settle(lesson))
                    lesson.play(childs_move(lesson.board().position, random));
                wins += lesson.step_done();
                if (lesson.step_done()) continue;
                ++lost;
                CHECK(mentions(lesson.feedback()->title, "won this time"));
                lesson.perform(Action::retry);
                CHECK(lesson.board().position == each.steps[step].position());
            }
            CHECK_MESSAGE(3 * wins >= 2 * games, each.id);
        }
    CHECK((lost > 0 || thinning > 1));
}

TEST_CASE("a small game ends when either side has taken its men, or when its moves are up") {
    const Game mill = game("a7 b6 d7 d6 c3 f6xc3");
    CHECK(SmallGame{.men = 1, .moves = 9}.result(mill, 6) == Value::loss);
    CHECK(SmallGame{.men = 1, .moves = 9}.result(mill, 5) == Value::win);  // for Black, who moved first in those
    CHECK_FALSE(SmallGame{.men = 2, .moves = 9}.result(mill, 6));
    CHECK(SmallGame{.men = 2, .moves = 3}.result(mill, 6) == Value::draw);
    CHECK(SmallGame{.shuts_in = true, .moves = 9}.result(mill, 6) == Value::draw);
}

TEST_CASE("the draw rules are told when they come near") {
    const Position start = position("W../.W./..B/.B..W./W../.B./..B w 0 0");
    const auto told = [](const Game& so_far) { return BoardView::of(so_far, true).announcement; };
    CHECK(told(game("a7-d7 g1-d1 d7-a7", start)) == "");
    CHECK(mentions(told(game("a7-d7 g1-d1 d7-a7 d1-g1", start)), "A third time is a draw"));
    CHECK(told(Game(position("W../.W./..B/.B..W./W../.B./..B w 0 0 78"))) == "");
    CHECK(mentions(told(Game(position("W../.W./..B/.B..W./W../.B./..B w 0 0 80"))), "within 10 moves"));
}

TEST_CASE("a puzzle that was missed before is called mended, and a skill that grows is marked") {
    Learner learner;
    const auto content = std::make_shared<const Content>(shipped_content());
    const auto solve = [&](PuzzleActivity& trainer) {
        for (std::size_t ply = 0; !trainer.solved(); ply += 2) {
            trainer.play(trainer.puzzle().line.at(ply));
            learner.settle(trainer);
        }
    };
    PuzzleActivity trainer(learner.services, content, Mode::theme, Skill::threats);
    for (const Action action : {Action::hint, Action::hint, Action::skip}) trainer.perform(action);
    int moments = 0;
    for (int i = 0; i < 20; ++i, trainer.perform(Action::next)) {
        solve(trainer);
        CHECK(trainer.feedback().title == "Solved");
        moments += trainer.moment().has_value();
    }
    CHECK(moments > 0);
    CHECK(moments < 10);
    learner.services.now = [] { return system_time() + Timestamp{2} * 86'400; };
    PuzzleActivity again(learner.services, content, Mode::due);
    solve(again);
    CHECK(again.feedback().title == "You mended it!");
}

}  // namespace
}  // namespace millwright::testing
