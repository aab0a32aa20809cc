// The course and the collection as a whole.
#include <ranges>
#include <regex>
#include <set>

#include "authoring/check.hpp"
#include "authoring/mining.hpp"
#include "authoring/themes.hpp"
#include "helpers/pupils.hpp"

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
        CHECK_MESSAGE(shipped_content().lesson_for({theme, ""}), theme_names[theme]);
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
                     puzzle.line.front().captures() && is_routine(puzzle) && puzzle.rating > 700;
          }) == 0);
    for (const Theme theme : theme_names.values())
        CHECK_MESSAGE(
            count([&](const Puzzle& puzzle) { return std::ranges::contains(puzzle.themes, ThemeTag(theme)); }) >= 50,
            theme_names[theme]);
    CHECK(2 * count([](const Puzzle& puzzle) { return std::ranges::none_of(puzzle.answers, &Move::captures); }) >=
          std::ssize(puzzles));
    CHECK(count([](const Puzzle& puzzle) { return puzzle.id != puzzle_id(puzzle.position, puzzle.goal); }) == 0);
}

TEST_CASE("any ten easy puzzles in a row show six ideas, in the file and as a weak learner meets them") {
    const auto fewest_ideas_in = [](const std::vector<Puzzle>& puzzles) {
        std::size_t fewest = 10;
        for (const auto ten : puzzles | std::views::slide(10)) {
            std::set<ThemeTag> ideas;
            for (const Puzzle& puzzle : ten) ideas.insert(puzzle.themes.front());
            fewest = std::min(fewest, ideas.size());
        }
        return fewest;
    };
    std::vector<Puzzle> easy = shipped_content().puzzles;
    std::erase_if(easy, [](const Puzzle& puzzle) { return puzzle.rating > 1000 || puzzle.format > 1; });
    REQUIRE(easy.size() > 3000);
    CHECK(fewest_ideas_in(easy) >= 6);
    for (const int strength : {400, 800}) {
        Profile profile = Profile::temporary();
        Random random(strength);
        std::vector<Puzzle> met;
        for (int sitting = 0; sitting < 24 / thinning; ++sitting)
            met.append_range(work_out(profile, {}, 5, solver_of_strength(strength), 0, random));
        CHECK(fewest_ideas_in(met) >= 6);
    }
}

}  // namespace
}  // namespace millwright::testing
