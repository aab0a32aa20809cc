// The course and the collection as a whole.
#include <ranges>
#include <regex>
#include <set>

#include "authoring/check.hpp"
#include "authoring/mining.hpp"
#include "authoring/themes.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("everything shipped loads, and all that needs no tables is proven, of the puzzles a fifth") {
    Content content = shipped_content();
    content.puzzles = content.puzzles | std::views::stride(5 * thinning * thinning) | std::ranges::to<std::vector>();
    content.lessons = content.lessons | std::views::stride(thinning) | std::ranges::to<std::vector>();
    const auto [faults, warnings] = check(content);
    for (const Faults* found : {&faults, &warnings})
        for (const Fault& fault : *found) FAIL_CHECK(fault.text());
}

TEST_CASE("the course has twelve chapters that end in a test and a game, and every exercise has a hint") {
    const auto chapters = shipped_content().chapters();
    CHECK(chapters.size() == 12);
    int lessons = 0, exercises = 0, games = 0;
    for (const Chapter& chapter : chapters) {
        CHECK(chapter.lessons.back()->kind == LessonKind::test);
        CHECK(chapter.lessons.back()->opponent);
        for (const Lesson* lesson : chapter.lessons) {
            CHECK(lesson->format == lesson_format);
            games += std::ranges::count_if(lesson->steps, [](const Step& step) { return step.played.exists(); }) >= 8;
            lessons += lesson->kind == LessonKind::lesson;
            for (const Step& step : lesson->steps) {
                exercises += step.asks();
                CHECK_MESSAGE(step.asks() != step.hint.empty(), lesson->id, ": ", step.task);
            }
        }
    }
    CHECK(lessons >= 40);
    CHECK(exercises >= 200);
    CHECK(games >= 3);
    for (const Theme theme : theme_names.values())
        CHECK_MESSAGE(shipped_content().lesson_on(theme), theme_names[theme]);
}

std::string words_in(const Lesson& lesson) {
    std::vector<std::string> all;
    for (const Step& step : lesson.steps) {
        all.insert(all.end(), {step.text, step.task, step.hint, step.success});
        for (const WrongMoves& wrong : step.wrong) all.push_back(wrong.text);
        if (const auto* choice = std::get_if<ChoiceGoal>(&step.goal))
            for (const Option& option : choice->options) all.insert(all.end(), {option.text, option.reply});
    }
    return joined(all);
}

TEST_CASE("no term of the glossary is used before the lesson that teaches it") {
    const auto& lessons = shipped_content().lessons;
    const auto glossary = std::ranges::find(shipped_content().references, LessonKind::glossary, &Lesson::kind);
    for (const Step& entry : glossary->steps) {
        // These are everyday words long before they are terms.
        if (entry.taught_in.empty() || entry.title == "Block" || entry.title == "Corner" || entry.title == "Opening")
            continue;
        const auto teaching = std::ranges::find(lessons, entry.taught_in, &Lesson::id);
        REQUIRE_MESSAGE(teaching != lessons.end(), entry.taught_in);
        const std::regex term("\\b" + entry.title + "s?\\b", std::regex::icase);
        for (const Lesson& earlier : std::ranges::subrange(lessons.begin(), teaching) | std::views::stride(thinning))
            CHECK_MESSAGE(!std::regex_search(words_in(earlier), term), entry.title, " in ", earlier.id);
    }
}

TEST_CASE("themes are listed as the course teaches them") {
    ThemeTags themes{ThemeTag("a-teachers-own"), Theme::running_mill, Theme::fork, Theme::mill};
    shipped_content().sort_as_taught(themes);
    CHECK(themes == ThemeTags{Theme::mill, Theme::fork, Theme::running_mill, ThemeTag("a-teachers-own")});
}

TEST_CASE("the collection is large, varied, and runs from easy to hard") {
    const auto& puzzles = shipped_content().puzzles;
    const auto count = [&](const auto& holds) { return std::ranges::count_if(puzzles, holds); };
    CHECK(puzzles.size() >= 10'000);
    CHECK(count([](const Puzzle& puzzle) { return puzzle.rating >= 1600; }) >= 2000);
    CHECK(count([](const Puzzle& puzzle) {
              return puzzle.rating >= 1200 && std::ranges::contains(puzzle.themes, ThemeTag(Theme::flying));
          }) >= 150);
    CHECK(20 * count([](const Puzzle& puzzle) { return puzzle.rating > 1000 && is_routine(puzzle); }) <=
          count([](const Puzzle& puzzle) { return puzzle.rating > 1000; }));
    // Told to take a man, anyone closes the only mill.
    CHECK(count([](const Puzzle& puzzle) {
              return std::holds_alternative<Target>(puzzle.goal) && puzzle.line.size() == 1 &&
                     puzzle.line.front().captures() && is_routine(puzzle) &&
                     std::max(puzzle.rating, estimated_rating(puzzle)) > 500;
          }) == 0);
    for (const Theme theme : theme_names.values())
        CHECK_MESSAGE(
            count([&](const Puzzle& puzzle) { return std::ranges::contains(puzzle.themes, ThemeTag(theme)); }) >= 50,
            theme_names[theme]);
    CHECK(2 * count([](const Puzzle& puzzle) { return std::ranges::none_of(puzzle.answers, &Move::captures); }) >=
          std::ssize(puzzles));
    CHECK(count([](const Puzzle& puzzle) { return puzzle.id != puzzle_id(puzzle.position, puzzle.goal); }) == 0);
    if (thinning > 1) return;
    int easy = 0, hard = 0, sampled = 0;
    for (const Puzzle& puzzle : puzzles | std::views::stride(5)) {
        easy += puzzle.line.size() <= 3 && times_solved(puzzle, Level::beginner) >= 3;
        hard += times_solved(puzzle, Level::hard) == 0;
        ++sampled;
    }
    MESSAGE("of ", sampled, ", Beginner solves ", easy, ", and Hard fails ", hard);
    CHECK(8 * easy >= sampled);
    CHECK(10 * hard >= sampled);
}

}  // namespace
}  // namespace millwright::testing
