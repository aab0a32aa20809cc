#include "path/path_text.hpp"

#include "support/overloaded.hpp"

namespace millwright {
namespace {

std::string lesson_reason(const subject::Lesson& planned, const Lesson* lesson, const Content& content) {
    if (!lesson) return {};
    if (!planned.failed_test.empty()) return say("why.revise");
    if (planned.mends_a_habit) return say("why.habit-lesson");
    if (planned.stars > 0) return say("why.stars", {{"count", planned.stars}});
    if (lesson->kind == LessonKind::test) return say("why.test");
    // The first days have several in a row.
    if (lesson->chapter == content.lessons.front().chapter && !lesson->summary.empty()) return lesson->summary;
    return say("why.lesson", {{"chapter", lesson->chapter}});
}

}  // namespace

std::string title_of(const PlanItem& item, const Content& content) {
    return std::visit(
        Overloaded{[&](const subject::Lesson& it) {
                       const Lesson* lesson = lesson_of(item, content);
                       if (!lesson) return it.id;
                       return lesson->kind == LessonKind::test ? say("errand.test", {{"chapter", lesson->chapter}})
                                                               : lesson->title;
                   },
                   [&](const subject::Repetitions&) { return say("errand.repetitions", {{"count", item.amount}}); },
                   [&](const subject::Opening& it) {
                       const OpeningLine* fresh =
                           it.is_new() && !it.lines.empty() ? content.book.find(it.lines.front()) : nullptr;
                       return fresh ? say("errand.new-line", {{"side", fresh->side}})
                                    : say("errand.lines", {{"count", item.amount}});
                   },
                   [](const subject::Ending& it) {
                       return say("errand.ending", {{"mine", it.forces.mine}, {"theirs", it.forces.theirs}});
                   },
                   [](const subject::Game& it) { return say("errand.game", {{"level", it.against}}); },
                   [&](const auto&) {
                       return item.topic()
                                  ? say("errand.theme", {{"count", item.amount}, {"theme", item.topic()->name()}})
                                  : say("errand.puzzles", {{"count", item.amount}});
                   }},
        item.subject);
}

std::string reason_for(const PlanItem& item, const Content& content) {
    return std::visit(
        Overloaded{
            [&](const subject::Lesson& it) { return lesson_reason(it, lesson_of(item, content), content); },
            [](const subject::Repetitions& it) {
                return say(it.own == 0        ? "why.missed"_key
                           : it.own == it.due ? "why.own"_key
                                              : "why.missed-and-own"_key);
            },
            [](const subject::Habit& it) { return say("why.habit", {{"number", it.games}, {"all", it.out_of}}); },
            [](const subject::Weakness& it) {
                return say("why.weakness", {{"number", it.solved}, {"all", it.out_of}});
            },
            [](const subject::Puzzles& it) { return say(it.theme ? "why.with-lesson"_key : "why.mixed"_key); },
            [](const subject::Opening& it) { return say(it.is_new() ? "why.new-line"_key : "why.due-lines"_key); },
            [](const subject::Ending& it) {
                return it.out_of == 0 ? say("why.new-ending")
                                      : say("why.ending", {{"number", it.unaided}, {"all", it.out_of}});
            },
            [](const subject::Game& it) {
                if (it.out_of == 0) return say("why.first-game");
                return say(it.wins > 0 && it.against != Level::perfect ? "why.next-level"_key : "why.game"_key);
            }},
        item.subject);
}

std::string evidence_for(const Mastery& mastery) {
    constexpr int roughly = 50, lowest_shown = 400;  // rating points
    const Args solved{{"number", mastery.solved},
                      {"count", mastery.puzzles},
                      {"rating", (mastery.rating + roughly / 2) / roughly * roughly}};
    std::string puzzles = mastery.puzzles == 0 ? say("mastery.no-puzzles")
                          : mastery.level() == MasteryLevel::unknown || mastery.rating < lowest_shown
                              ? say("mastery.few-puzzles", solved)
                              : say("mastery.puzzles", solved);
    if (mastery.games < fewest_games) return puzzles;
    return joined(
        std::array{puzzles, say("mastery.games", {{"number", mastery.games_spoilt}, {"all", mastery.games}})});
}

std::string days_text(int in_a_row) { return in_a_row < 2 ? "" : say("progress.in-a-row", {{"number", in_a_row}}); }

}  // namespace millwright
