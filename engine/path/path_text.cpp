#include "path/path_text.hpp"

namespace millwright {
namespace {

std::string lesson_reason(const Errand& errand, const Content& content) {
    const Lesson* lesson = lesson_of(errand, content);
    if (!lesson) return {};
    if (!errand.about.empty()) return say("why.revise");
    if (errand.number > 0) return say("why.stars", {{"count", errand.number}});
    if (lesson->kind == LessonKind::test) return say("why.test");
    // The first days have several in a row.
    if (lesson->chapter == content.lessons.front().chapter && !lesson->summary.empty()) return lesson->summary;
    return say("why.lesson", {{"chapter", lesson->chapter}});
}

std::string game_reason(const Errand& errand) {
    if (errand.out_of == 0) return say("why.first-game");
    return say(errand.number > 0 && level_of(errand) < Level::perfect ? "why.next-level" : "why.game");
}

}  // namespace

std::string title_of(const Errand& errand, const Content& content) {
    switch (errand.kind) {
    case Errand::Kind::lesson: {
        const Lesson* lesson = lesson_of(errand, content);
        if (!lesson) return errand.subject;
        return lesson->kind == LessonKind::test ? say("errand.test", {{"chapter", lesson->chapter}}) : lesson->title;
    }
    case Errand::Kind::repetitions: return say("errand.repetitions", {{"count", errand.amount}});
    case Errand::Kind::opening: {
        const OpeningLine* fresh = errand.number == 0 ? content.book.find(errand.subject) : nullptr;
        return fresh ? say("errand.new-line", {{"side", name(fresh->side)}})
                     : say("errand.lines", {{"count", errand.amount}});
    }
    case Errand::Kind::ending: {
        const Forces forces = parse_forces(errand.subject).value_or(Forces());
        return say("errand.ending", {{"mine", forces.mine}, {"theirs", forces.theirs}});
    }
    case Errand::Kind::game: return say("errand.game", {{"level", name(level_of(errand))}});
    default:
        if (errand.subject.empty()) return say("errand.puzzles", {{"count", errand.amount}});
        return say("errand.theme", {{"count", errand.amount}, {"theme", ThemeTag(errand.subject).name()}});
    }
}

std::string reason_for(const Errand& errand, const Content& content) {
    switch (errand.kind) {
    case Errand::Kind::lesson: return lesson_reason(errand, content);
    case Errand::Kind::repetitions:
        return say(errand.number == 0               ? "why.missed"
                   : errand.number == errand.out_of ? "why.own"
                                                    : "why.missed-and-own");
    case Errand::Kind::habit:
        return joined(std::array{say_of("habit", habit_names[habit_names.find(errand.about).value_or(Habit::room)]),
                                 say("why.habit", {{"number", errand.number}, {"all", errand.out_of}})});
    case Errand::Kind::weakness: return say("why.weakness", {{"number", errand.number}, {"all", errand.out_of}});
    case Errand::Kind::puzzles: return say(errand.subject.empty() ? "why.mixed" : "why.with-lesson");
    case Errand::Kind::opening: return say(errand.number == 0 ? "why.new-line" : "why.due-lines");
    case Errand::Kind::ending:
        if (errand.out_of == 0) return say("why.new-ending");
        return say("why.ending", {{"number", errand.number}, {"all", errand.out_of}});
    case Errand::Kind::game: break;
    }
    return game_reason(errand);
}

std::string evidence_for(const Mastery& mastery) {
    constexpr int roughly = 50, lowest_shown = 400;  // rating points
    const Args solved{{"number", mastery.solved},
                      {"count", mastery.puzzles},
                      {"rating", (mastery.rating + roughly / 2) / roughly * roughly}};
    std::string puzzles = mastery.puzzles == 0 ? say("mastery.no-puzzles")
                          : mastery.rung() == Rung::unknown || mastery.rating < lowest_shown
                              ? say("mastery.few-puzzles", solved)
                              : say("mastery.puzzles", solved);
    if (mastery.games < fewest_games) return puzzles;
    return joined(
        std::array{puzzles, say("mastery.games", {{"number", mastery.games_spoilt}, {"all", mastery.games}})});
}

std::string days_text(int in_a_row) { return in_a_row < 2 ? "" : say("progress.in-a-row", {{"number", in_a_row}}); }

}  // namespace millwright
