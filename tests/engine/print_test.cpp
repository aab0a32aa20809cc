#include <ranges>

#include "activity/train/lesson_activity.hpp"
#include "authoring/check.hpp"
#include "authoring/own_exercise.hpp"
#include "classroom/spreadsheet.hpp"
#include "helpers/coached.hpp"
#include "print/worksheet.hpp"

namespace millwright::testing {
namespace {

const std::string hostile = R"(<script>alert("1")</script> & 'x')";

TEST_CASE("names and notes stay text in a worksheet, a picture and a spreadsheet") {
    const Problem problem{.text = hostile, .task = hostile, .options = {hostile}, .answer = hostile, .remark = hostile};
    for (const std::string& page :
         {to_html({hostile, hostile, {problem}}), to_svg({.caption = hostile + "\x01\uFFFF\uFFFE"})}) {
        CHECK(mentions(page, "&#60;script&#62;alert(&#34;1&#34;)&#60;/script&#62; &#38; &#39;x&#39;"));
        CHECK_FALSE(page.contains("<script"));
        for (const char* no_letter : {"\x01", "\uFFFF", "\uFFFE"}) CHECK_FALSE(page.contains(no_letter));
    }
    const auto cell = [](const std::string& name) {
        const std::string csv = roster_csv(std::array{LearnerSummary{.name = name}});
        const std::size_t start = csv.find('\n') + 1;
        return csv.substr(start, csv.find(",0,0,,0", start) - start);
    };
    for (const std::string name : {"=1+1", "+49", "-x", "@SUM(A1)", "007", "1-2", "＝1"})
        CHECK(cell(name) == "\"'" + name + "\"");
    CHECK(cell("Zoë, \"Z\"; B") == "\"Zoë, \"\"Z\"\"; B\"");
}

TEST_CASE("a picture has each man on his point") {
    const std::string svg = to_svg({position("W../.../.../....../.../.../..B w 8 8")});
    CHECK(mentions(svg, R"(<circle cx="44" cy="32" r="18" fill="#fff")"));
    CHECK(mentions(svg, R"(<circle cx="356" cy="344" r="19" fill="#000")"));
    CHECK(mentions(svg, ">White to move<"));
    CHECK(mentions(svg, ">In hand: White 8, Black 8<"));
}

TEST_CASE("a worksheet keeps to its theme and seed, and its answers are the puzzles' own") {
    const auto& puzzles = shipped_content().puzzles;
    const auto sheet = [&](int seed) { return worksheet_on(Theme::fork, puzzles, 900, 12, Random(seed)).value(); };
    CHECK(to_html(sheet(1)) == to_html(sheet(1)));
    CHECK(to_html(sheet(1)) != to_html(sheet(2)));
    const Worksheet made = sheet(1);
    CHECK(made.problems.size() == 12);
    for (const Problem& problem : made.problems) {
        const Puzzle& puzzle = *std::ranges::find(puzzles, problem.position, &Puzzle::position);
        CHECK(std::ranges::contains(puzzle.themes, ThemeTag(Theme::fork)));
        CHECK(problem.answer == listed(to_texts(puzzle.answers), Conjunction::either));
        CHECK(problem.marks.arrows.empty());
    }
    CHECK_FALSE(worksheet_on(ThemeTag("nothing"), puzzles, 900, 6, Random(1)));
}

TEST_CASE("every lesson but the small games makes a worksheet, and every answer has its reason") {
    const auto check_reasons = [](const Worksheet& sheet) {
        for (const Problem& problem : sheet.problems)
            CHECK_MESSAGE(!(problem.reason + problem.remark).empty(), problem.task);
    };
    for (const Lesson& lesson : shipped_content().lessons | std::views::stride(thinning)) {
        const auto sheet = worksheet_on(lesson);
        CHECK_MESSAGE(sheet.has_value() != lesson.has_a_game(), lesson.id);
        check_reasons(sheet.value_or(Worksheet()));
    }
    for (const int rating : {450, 1200, 2000}) {
        const Worksheet sheet = worksheet_on({}, shipped_content().puzzles, rating, 120 / thinning, Random(1)).value();
        const auto tells_nothing = [](const Problem& each) {
            return each.reason.empty() || each.reason == say("print.quiet");
        };
        CHECK(std::ranges::count_if(sheet.problems, tells_nothing) <= 3);
    }
}

TEST_CASE("a position is saved as an exercise, filled in and checked, and a faulty one changes nothing") {
    const TemporaryFolder home;
    const Tables tables(small_tables());
    const Position start = position(must_block);
    const auto own = [&] { return Content::load(json_files_in(home.path() / "lessons")); };
    const auto save = [&](const ExerciseDraft& draft, const std::string& title) {
        return save_exercise(draft, title, own(), home.path(), tables);
    };
    const ExerciseChoices choices = exercise_choices(start, tables);
    const Path file = save({start, choices.value.value(), hostile}, "../Club night").value();
    CHECK(file == home.path() / "lessons/own-001.json");
    CHECK(save({start, keeping_moves(choices.values)}, "../club NIGHT") == file);

    const std::string before = bytes_of(file);
    CHECK_FALSE(save({start, Moves()}, "../Club night"));
    CHECK_FALSE(save({start, *choices.value}, " "));
    CHECK(bytes_of(file) == before);

    const Content content = own();
    CHECK(check(content, tables).faults.empty());
    const std::vector<Step>& steps = content.lessons.at(0).steps;
    CHECK(steps.at(0).task == hostile);
    CHECK(sorted(std::get<KeepGoal>(steps.at(0).goal).answers) == sorted(std::get<MoveGoal>(steps.at(1).goal).moves));
    CHECK(save({start, *choices.value}, "Another") == home.path() / "lessons/own-002.json");

    CHECK(bytes_of(delete_step(content.lessons[0], 0).value()) == before);
    CHECK_FALSE(delete_step(content.lessons[0], 1));  // it is out of date now
    CHECK(std::holds_alternative<MoveGoal>(own().lessons[0].steps.at(0).goal));
    CHECK(delete_step(own().lessons[0], 0));
    CHECK(own().lessons.size() == 1);
}

TEST_CASE("an exercise may teach a pattern that loses, and can be changed and put in order") {
    const TemporaryFolder home;
    const Tables tables(small_tables());
    const Position start = position(must_block);
    const auto own = [&] { return Content::load(json_files_in(home.path() / "lessons")); };
    const ExerciseChoices choices = exercise_choices(start, tables);
    const ExerciseDraft threat{start, Pattern::threat}, block{start, Pattern::block, "Stop it"};
    REQUIRE(std::ranges::contains(choices.patterns, Pattern::threat));
    CHECK_FALSE(threat.unsound_answers(choices).empty());
    for (const ExerciseDraft& draft : {threat, block})
        REQUIRE(save_exercise(draft, "Club", own(), home.path(), tables));
    CHECK(check(own(), tables).faults.empty());

    Learner learner;
    LessonActivity lesson(learner.services, own().lessons[0]);
    lesson.play(threat.unsound_answers(choices).front());
    learner.settle(lesson);
    CHECK(lesson.step_done());
    CHECK(mentions(lesson.feedback()->text, "another move may be better"));

    REQUIRE(swap_steps(own().lessons[0], 0, 1));
    ExerciseDraft changed = ExerciseDraft::of(own().lessons[0].steps[0]);
    CHECK((changed.goal == block.goal && changed.task == "Stop it"));
    changed.hint = hostile;
    REQUIRE(revise_step(own().lessons[0], 0, changed, tables));
    REQUIRE(revise_step(own().lessons[0], 1, {start, choices.value.value()}, tables));
    const std::vector<Step> steps = own().lessons[0].steps;
    CHECK(steps[0].hint == hostile);
    CHECK((std::holds_alternative<KeepGoal>(steps[1].goal) && !steps[1].pattern_only));
}

}  // namespace
}  // namespace millwright::testing
