#include <ranges>

#include "activity/train/lesson_activity.hpp"
#include "helpers/reference.hpp"
#include "helpers/testing.hpp"
#include "support/overloaded.hpp"

namespace millwright::testing {
namespace {

// Returns false if the step has no wrong answer.
bool answer_wrongly(LessonActivity& lesson) {
    const Step& step = lesson.step();
    const auto play_other_than = [&](const Moves& answers) {
        for (const Move each : legal_moves(step.position()))
            if (!contains(answers, each)) {
                lesson.play(each);
                return true;
            }
        return false;
    };
    return std::visit(
        Overloaded{[](std::monostate) { return false; }, [](SmallGame) { return false; },
                   [&](const MarkGoal& goal) {
                       lesson.pick((all_points - goal.query.in(step.position())).first());
                       return true;
                   },
                   [&](const ChoiceGoal& goal) {
                       lesson.choose(static_cast<int>(std::ranges::find(goal.options, false, &Option::right) -
                                                      goal.options.begin()));
                       return true;
                   },
                   [&](const MoveGoal& goal) { return play_other_than(goal.answers(step.game)); },
                   [&](const KeepGoal& goal) { return play_other_than(goal.answers); },
                   [&](const PlayOutGoal& goal) { return play_other_than(goal.first.answers); },
                   [&](const TrapGoal& goal) {
                       if (!goal.moves.refutations.empty()) lesson.play(goal.moves.refutations.front().move);
                       return !goal.moves.refutations.empty();
                   },
                   [&](Target target) { return play_other_than(Prover().answers(step.position(), target)); }},
        step.goal);
}

void follow_the_arrows(Learner& learner, LessonActivity& lesson) {
    lesson.perform(Action::show);
    for (learner.settle(lesson); !lesson.can(Action::next); learner.settle(lesson)) {
        if (lesson.step().is_a_game()) lesson.perform(Action::hint);
        lesson.play(lesson.board().marks.arrows.at(0).move);
    }
}

TEST_CASE("every lesson plays to its end, with a wrong answer first at each exercise") {
    Learner learner;
    for (Lesson each : shipped_content().lessons | std::views::stride(thinning)) {
        each.kind = LessonKind::lesson;  // as a test's steps are when they are gone over
        LessonActivity lesson(learner.services, each);
        while (!lesson.finished()) {
            INFO(each.id, " step ", lesson.step_index() + 1);
            if (answer_wrongly(lesson)) {
                learner.settle(lesson);
                REQUIRE(lesson.feedback()->tone == Tone::wrong);
                REQUIRE_FALSE(lesson.feedback()->text.empty());
                REQUIRE_FALSE(lesson.can(Action::next));
                lesson.perform(Action::hint);
                REQUIRE(lesson.feedback()->text == lesson.step().hint);
            }
            follow_the_arrows(learner, lesson);
            lesson.perform(Action::next);
        }
        CHECK(learner.profile.lessons.progress(each.id).stars > 0);
    }
}

// Three against three, where White wins in three.
Lesson play_out_lesson(const Tables& tables) {
    for (Random random(3);;) {
        PointSet white, black;
        while (white.size() < 3) white |= point_at(random.below(point_count));
        while (black.size() < 3) black = (black | point_at(random.below(point_count))) - white;
        const Game start(Position::trusted(white, black, 0, Side::white));
        if (tables.value(start.position()) != Value::win || tables.distance(start.position()) != 3) continue;
        return {.id = "play-out", .steps = {{.game = start, .goal = PlayOutGoal::from(start, 0, tables).value()}}};
    }
}

TEST_CASE("in a play-out the tables refute a later slip at once, and without them the screen says who defends") {
    const Tables tables(small_tables());
    const Lesson converting = play_out_lesson(tables);
    Learner learner;
    CHECK(mentions(LessonActivity(learner.services, converting).feedback()->text, "Champion"));
    learner.services.tables = &tables;
    LessonActivity lesson(learner.services, converting);
    lesson.play(std::get<PlayOutGoal>(lesson.step().goal).line.front());
    learner.settle(lesson);
    const Position second = lesson.board().position;
    const Moves moves = legal_moves(second);
    lesson.play(*std::ranges::find_if(moves, [&](Move each) { return Judge(tables).throws_away(Game(second), each); }));
    learner.settle(lesson);
    CHECK(lesson.feedback()->tone == Tone::wrong);
    lesson.perform(Action::retry);
    CHECK(lesson.board().position == second);
    follow_the_arrows(learner, lesson);
    CHECK(mentions(lesson.feedback()->text, "White wins"));
}

const Lesson& lesson_in(std::string_view file) {
    return *std::ranges::find_if(shipped_content().lessons,
                                 [&](const Lesson& each) { return each.file.ends_with(file); });
}

TEST_CASE("without the tables, a hold that was lost on the way is not called held") {
    struct Slip {
        const char* file;
        int step;
        std::vector<const char*> moves;
    };
    for (const auto& [file, step, moves] :
         {Slip{"3-openings-for-black.json", 6, {"d7", "b6", "a1", "a4"}},
          Slip{"3-six-against-four.json", 5, {"d1-d2", "d2-d3", "b4-a4", "a4-b4", "b4-a4"}},
          Slip{"1-three-against-three.json", 6, {"d2-g1", "f4-b6", "g1-f2", "b6-g4"}}}) {
        Learner learner;
        LessonActivity lesson(learner.services, lesson_in(file), step);
        for (const char* each : moves) {
            lesson.play(move(each));
            learner.settle(lesson);
            CHECK_FALSE(lesson.feedback()->text.contains(lesson.step().success));
        }
        // Whatever the opponent has made of those moves, the step is then played to its end.
        while (!lesson.step_done()) follow_the_arrows(learner, lesson);
        CHECK(lesson.feedback()->title == "Played to the end");
    }
}

TEST_CASE("in an annotated game another sound move passes, and the board goes on with the game's") {
    Learner learner;
    const Lesson& game = lesson_in("4-game-the-better-mill.json");
    const auto step = std::ranges::find_if(game.steps, [](const Step& each) {
        return each.played.exists() && std::get<KeepGoal>(each.goal).answers.size() > 1;
    });
    LessonActivity lesson(learner.services, game, static_cast<int>(step - game.steps.begin()));
    const Moves& sound = std::get<KeepGoal>(step->goal).answers;
    lesson.play(sound[sound[0] == step->played ? 1 : 0]);
    learner.settle(lesson);
    CHECK(lesson.step_done());
    CHECK(mentions(lesson.feedback()->text, "played " + to_text(step->played)));
    CHECK(lesson.board().position == after(step->position(), step->played));
}

TEST_CASE("a lesson resumes at its step, and a worse run keeps the better stars") {
    Learner learner;
    const Lesson& first = *shipped_content().lesson_called("more-about-mills");
    learner.profile.lessons.save(first.id, {.step = 2, .stars = 3});
    LessonActivity lesson(learner.services, first);
    CHECK(lesson.step_index() == 2);
    while (!lesson.finished()) {
        follow_the_arrows(learner, lesson);
        lesson.perform(Action::next);
    }
    CHECK(lesson.stars() == 1);
    CHECK(learner.profile.lessons.progress(first.id).stars == 3);
    CHECK(learner.profile.lessons.progress(first.id).step == 0);
}

}  // namespace
}  // namespace millwright::testing
