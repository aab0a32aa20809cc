#include "activity/lesson_activity.hpp"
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
        Overloaded{[](std::monostate) { return false; },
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
                   [&](Target target) { return play_other_than(Prover().answers(step.position(), target)); }},
        step.goal);
}

void follow_the_arrows(LessonActivity& lesson) {
    lesson.perform(Action::show);
    for (settle(lesson); !lesson.step_done(); settle(lesson)) lesson.play(lesson.board().marks.arrows.at(0).move);
}

TEST_CASE("every lesson plays to its end, with a wrong answer first at each exercise") {
    Learner learner;
    for (const Lesson& each : shipped_content().lessons) {
        LessonActivity lesson(learner.services, each);
        while (!lesson.finished()) {
            INFO(each.id, " step ", lesson.step_index() + 1);
            if (answer_wrongly(lesson)) {
                settle(lesson);
                REQUIRE(lesson.feedback()->tone == Tone::wrong);
                REQUIRE_FALSE(lesson.feedback()->text.empty());
                REQUIRE_FALSE(lesson.can(Action::next));
                lesson.perform(Action::hint);
                REQUIRE(lesson.feedback()->text == lesson.step().hint);
            }
            follow_the_arrows(lesson);
            lesson.perform(Action::next);
        }
        CHECK(learner.profile.lesson(each.id).stars > 0);
    }
}

TEST_CASE("a lesson resumes at its step, and a worse run keeps the better stars") {
    Learner learner;
    const Lesson& first = shipped_content().lessons.front();
    learner.profile.save(first.id, {.step = 2, .stars = 3});
    LessonActivity lesson(learner.services, first);
    CHECK(lesson.step_index() == 2);
    while (!lesson.finished()) {
        follow_the_arrows(lesson);
        lesson.perform(Action::next);
    }
    CHECK(lesson.stars() == 1);
    CHECK(learner.profile.lesson(first.id).stars == 3);
    CHECK(learner.profile.lesson(first.id).step == 0);
}

}  // namespace
}  // namespace millwright::testing
