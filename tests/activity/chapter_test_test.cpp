#include "activity/train/lesson_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

Lesson lesson_from(const std::string& kind, const std::string& step, int steps) {
    Faults faults;
    const std::string text = R"({"format": 2, "id": "t", "title": "T", "kind": ")" + kind + R"(", "steps": [)" +
                             joined(std::vector(steps, step), ",") + "]}";
    const auto lesson = read_lesson(JsonValue::parse(text).value(), "", faults);
    REQUIRE_MESSAGE(lesson, faults.front().text());
    return *lesson;
}

const std::string play_d6 = R"({"position": ".../.../.../....../.../.../... w 9 9", "task": "T", "hint": "H",
                                "goal": {"type": "moves", "moves": ["d6", "d2"]}})";

void sit(Learner& learner, LessonActivity& test, std::string_view moves) {
    for (const std::string_view text : words_of(moves)) {
        CHECK_FALSE((test.can(Action::hint) || test.can(Action::show) || test.can(Action::previous)));
        text == "?" ? test.perform(Action::give_up) : test.play(move(text));
        learner.settle(test);
        CHECK_FALSE(test.can(Action::retry));
        test.perform(Action::next);
    }
}

TEST_CASE("a test has one try at each step and a pass mark, and its misses are gone over with help") {
    Learner learner;
    LessonActivity test(learner.services, lesson_from("test", play_d6, 6));
    sit(learner, test, "d6 a1 d2 ? a7 d6");
    CHECK(test.result().title == "3 of 6 right");
    CHECK(mentions(test.result().text, "You need 4"));
    CHECK_FALSE(test.moment());

    test.perform(Action::go_over);
    for (const int step : {1, 3, 4}) {
        CHECK(test.step_index() == step);
        CHECK(test.can(Action::hint));
        test.play(move("d6"));
        learner.settle(test);
        test.perform(Action::next);
    }
    CHECK(test.finished());
    CHECK(learner.profile.lessons.progress("t").stars == 0);
    CHECK(learner.profile.lessons.progress("t").failures == 1);

    test.perform(Action::first);
    sit(learner, test, "d6 a1 d2 ? d2 d6");
    CHECK(test.moment().value().title == "Chapter passed!");
    CHECK(learner.profile.lessons.progress("t").stars == 1);
    test.perform(Action::first);
    sit(learner, test, "d6 d6 d2 d6 d2 d6");
    CHECK_FALSE(test.moment());
    CHECK(learner.profile.lessons.progress("t").stars == 3);
}

TEST_CASE("leaving a test does not undo a miss") {
    const TemporaryFolder home;
    const Lesson lesson = lesson_from("test", play_d6, 3);
    for (const bool is_back : {false, true}) {
        Learner learner{open_profile(home.path(), first_learner).profile};
        LessonActivity test(learner.services, lesson);
        test.play(move(is_back ? "d6" : "a1"));
        learner.settle(test);
        CHECK(test.state() == LessonActivity::State::missed);
        CHECK(test.board().marks.arrows.empty());
    }
}

TEST_CASE("a move that a list leaves out is not called bad, and stars say how they were earned") {
    Learner learner;
    LessonActivity lesson(learner.services, lesson_from("lesson", play_d6, 1));
    lesson.play(move("f4"));
    learner.settle(lesson);
    CHECK(lesson.feedback()->text == "That is not one of the moves that this exercise asks for.");
    lesson.perform(Action::retry);
    lesson.play(move("d2"));
    learner.settle(lesson);
    lesson.perform(Action::next);
    CHECK(mentions(lesson.result().text, "Two stars!"));
}

TEST_CASE("a man who cannot be taken is refused with the reason") {
    Learner learner;
    LessonActivity lesson(learner.services,
                          lesson_from("lesson", R"({"position": ".W./BW./.W./.B...B/.B./B.W/... w 3 3", "task": "T",
                                          "goal": {"type": "mark", "points": "takeable", "side": "black"}})",
                                      1));
    lesson.pick(*parse_point("b4"));
    CHECK(mentions(lesson.feedback()->text, "b4 stands in a mill"));
    lesson.pick(*parse_point("a1"));
    CHECK(mentions(lesson.feedback()->text, "No Black man stands on a1"));
}

}  // namespace
}  // namespace millwright::testing
