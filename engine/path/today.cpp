#include "path/today.hpp"

#include <cmath>
#include <ranges>

#include "notation/notation.hpp"
#include "path/course.hpp"
#include "path/mastery.hpp"
#include "path/strength.hpp"
#include "training/schedule.hpp"

namespace millwright {
namespace {

using Kind = Errand::Kind;

constexpr double minutes_for_a_step = 0.4, minutes_for_a_puzzle = 0.5, minutes_for_a_line = 0.7;
constexpr double minutes_for_an_ending = 1.5, minutes_for_a_game = 4;
constexpr double full_session = 10, longest_session = 13;
constexpr int most_repetitions = 3, fewest_fresh_puzzles = 3, most_fresh_puzzles = 8, most_due_lines = 2;
constexpr int first_puzzles = 5, recent_games = 30;

double minutes_in_all(std::span<const Errand> errands, const Content& content) {
    double sum = 0;
    for (const Errand& errand : errands) sum += minutes_for(errand, content);
    return sum;
}

class Planner {
public:
    Planner(Profile& profile, const Content& content, const Tables& tables, int day)
        : profile_(profile), content_(content), tables_(tables), day_(day), course_(content, profile) {}

    std::vector<Errand> plan() {
        add(revision());
        if (!course_.knows_the_rules()) return first_steps();
        add(lesson());
        add(repetitions());
        const auto puzzles_at = std::ssize(errands_);
        if (course_.knows_the_basics()) add_if_there_is_time(opening_or_ending());
        add(game());
        if (auto puzzles = training()) {
            const auto room = static_cast<int>(std::lround((full_session - minutes()) / minutes_for_a_puzzle));
            puzzles->amount = std::clamp(room, fewest_fresh_puzzles, most_fresh_puzzles);
            errands_.insert(errands_.begin() + puzzles_at, *std::move(puzzles));
        }
        return errands_;
    }

private:
    void add(std::optional<Errand> errand) {
        if (errand) errands_.push_back(*std::move(errand));
    }

    void add_if_there_is_time(std::optional<Errand> errand) {
        const double still_to_come = minutes_for_a_game + fewest_fresh_puzzles * minutes_for_a_puzzle;
        if (errand && minutes() + minutes_for(*errand, content_) + still_to_come <= longest_session) add(errand);
    }

    double minutes() const { return minutes_in_all(errands_, content_); }

    // Before a test that was failed, the lesson of its chapter that went worst.
    std::optional<Errand> revision() const {
        const Lesson* test = course_.next();
        if (!test || test->kind != LessonKind::test || profile_.lessons.progress(test->id).failures == 0)
            return std::nullopt;
        const Chapter& chapter = course_.chapters()[course_.chapter_number() - 1].chapter;
        const Lesson* worst = std::ranges::min(chapter.lessons, {}, [&](const Lesson* lesson) {
            return std::pair(lesson == test, profile_.lessons.progress(lesson->id).stars);
        });
        if (worst == test) return std::nullopt;
        return Errand{.kind = Kind::lesson, .subject = worst->id, .about = test->id};
    }

    // Puzzles and games would make no sense before the rules are known.
    std::vector<Errand> first_steps() {
        for (const Lesson* lesson : course_.chapters().front().chapter.lessons) {
            if (profile_.lessons.progress(lesson->id).stars > 0) continue;
            // The rules come all at once, so that the first day ends in knowing how to win.
            if (lesson->kind == LessonKind::test && minutes() > full_session / 2) return errands_;
            add(Errand{Kind::lesson, lesson->id});
        }
        if (!content_.puzzles.empty()) add(Errand{.kind = Kind::puzzles, .amount = first_puzzles});
        add(game());
        return errands_;
    }

    // After the course, one with a star still to be won.
    std::optional<Errand> lesson() const {
        if (course_.next()) return Errand{Kind::lesson, course_.next()->id};
        std::vector<const Lesson*> imperfect;
        for (const Lesson& each : content_.lessons)
            if (const int stars = profile_.lessons.progress(each.id).stars; stars > 0 && stars < 3)
                imperfect.push_back(&each);
        if (imperfect.empty()) return std::nullopt;
        const Lesson& again = *imperfect[day_ % std::ssize(imperfect)];
        return Errand{.kind = Kind::lesson, .subject = again.id, .number = profile_.lessons.progress(again.id).stars};
    }

    std::optional<Errand> repetitions() const {
        const History& history = profile_.puzzles.history();
        const auto own = std::ssize(due_puzzles(profile_.puzzles.own(), history, day_));
        const auto due = static_cast<int>(own + std::ssize(due_puzzles(content_.puzzles, history, day_)));
        if (due == 0) return std::nullopt;
        return Errand{.kind = Kind::repetitions,
                      .amount = std::min(due, most_repetitions),
                      .number = static_cast<int>(own),
                      .out_of = due};
    }

    std::optional<Errand> habit() const {
        if (insights_.habits.empty()) return std::nullopt;
        const HabitFinding& finding = insights_.habits.front();
        return Errand{.kind = Kind::habit,
                      .subject = std::string(theme_names[training_for(finding.commonest).theme]),
                      .about = std::string(habit_names[finding.habit]),
                      .number = finding.games,
                      .out_of = insights_.games};
    }

    std::optional<Errand> weakness() const {
        return weakest_craft(mastery_of(profile_), profile_.puzzles.history()).transform([](const Mastery& weakest) {
            return Errand{.kind = Kind::weakness,
                          .subject = std::string(theme_names[main_theme_of(weakest.craft)]),
                          .about = std::string(craft_names[weakest.craft]),
                          .number = weakest.solved,
                          .out_of = weakest.puzzles};
        });
    }

    // Of three days, one goes to the habit, one to the weakest skill, and one to the lesson or to anything: without
    // that, no other weakness could come to light.
    std::optional<Errand> training() const {
        if (content_.puzzles.empty()) return std::nullopt;
        const int turn = (day_ + (profile_.diary.session(day_).empty() ? 0 : 1)) % 3;
        if (auto errand = turn == 1   ? weakness().or_else([&] { return habit(); })
                          : turn == 0 ? habit().or_else([&] { return weakness(); })
                                      : std::nullopt)
            return errand;
        const bool goes_with_the_lesson = course_.next() && day_ % 2 == 0 && course_.knows_the_basics();
        const auto theme = goes_with_the_lesson ? content_.puzzle_theme({course_.next()}) : std::nullopt;
        return Errand{Kind::puzzles, theme ? std::string(theme->id()) : ""};
    }

    std::vector<const OpeningLine*> lines_for(std::optional<Side> side) const {
        std::vector<const OpeningLine*> lines;
        for (const OpeningLine& line : content_.book.lines())
            if (line.side == side.value_or(line.side)) lines.push_back(&line);
        return lines;
    }

    std::optional<Errand> opening() const {
        const Repertoire& repertoire = profile_.openings.repertoire();
        const auto due = repertoire.due(lines_for({}), day_);
        std::vector<std::string> ids;
        for (const OpeningLine* line : std::span(due).first(std::min<std::size_t>(due.size(), most_due_lines)))
            ids.push_back(line->id);
        if (!due.empty())
            return Errand{.kind = Kind::opening,
                          .subject = joined(ids, "\n"),
                          .amount = static_cast<int>(ids.size()),
                          .number = static_cast<int>(due.size())};
        const auto is_learnt = [&](const OpeningLine* line) { return repertoire.card(line->id) != nullptr; };
        const Side side = std::ranges::count_if(lines_for({}), is_learnt) % 2 == 0 ? Side::white : Side::black;
        const OpeningLine* fresh = repertoire.next_to_learn(lines_for(side), content_.book);
        return fresh && !is_learnt(fresh) ? std::optional(Errand{Kind::opening, fresh->id}) : std::nullopt;
    }

    // The least practised of those within the learner's reach. They are listed from the easiest.
    std::optional<Errand> ending() const {
        if (!tables_.complete()) return std::nullopt;
        const auto record_of = [&](const EndingKind& kind) { return profile_.endings.record(kind.forces, kind.goal); };
        const std::size_t reach =
            std::min<std::size_t>(2 + 2 * static_cast<int>(strength_.level), classic_endings.size());
        const EndingKind kind =
            std::ranges::min(std::span(classic_endings).first(reach), {},
                             [&](const EndingKind& each) { return record_of(each).tries + record_of(each).unaided; });
        return Errand{.kind = Kind::ending,
                      .subject = std::to_string(kind.forces.mine) + "v" + std::to_string(kind.forces.theirs),
                      .about = std::string(ending_goal_names[kind.goal]),
                      .number = record_of(kind).unaided,
                      .out_of = record_of(kind).tries};
    }

    // They take turns, but the part of the game where the errors fall gets two days in three.
    std::optional<Errand> opening_or_ending() const {
        const int early = insights_.by_phase[static_cast<int>(Phase::placing)].errors;
        const int late = insights_.errors() - early;
        const bool is_known = insights_.games >= fewest_games && early != late;
        const bool opens = is_known ? (day_ % 3 == 0) != (early > late) : day_ % 2 == 0;
        return opens ? opening().or_else([&] { return ending(); }) : ending().or_else([&] { return opening(); });
    }

    Errand game() const {
        return {.kind = Kind::game,
                .subject = std::string(level_names[playable_level(strength_.level, tables_)]),
                .number = strength_.wins_there,
                .out_of = strength_.games};
    }

    Profile& profile_;
    const Content& content_;
    const Tables& tables_;
    int day_;
    Course course_;
    Strength strength_ = strength_of(profile_);
    Insights insights_ = recent_insights(profile_);
    std::vector<Errand> errands_;
};

}  // namespace

std::vector<Errand> plan_session(Profile& profile, const Content& content, const Tables& tables, int day) {
    return Planner(profile, content, tables, day).plan();
}

std::vector<Errand> session_for(Profile& profile, const Content& content, const Tables& tables, int day) {
    const auto begun = profile.diary.session(day);
    return begun.empty() ? plan_session(profile, content, tables, day) : std::vector(begun.begin(), begun.end());
}

double minutes_for(const Errand& errand, const Content& content) {
    const int left = std::max(0, errand.amount - errand.done);
    switch (errand.kind) {
    case Kind::lesson: {
        const Lesson* lesson = lesson_of(errand, content);
        return lesson ? left * minutes_for_a_step * static_cast<double>(lesson->steps.size()) : 0;
    }
    case Kind::opening: return left * minutes_for_a_line * (errand.number == 0 ? 2 : 1);  // a new one is played twice
    case Kind::ending: return left * minutes_for_an_ending;
    case Kind::game: return left * minutes_for_a_game;
    default: return left * minutes_for_a_puzzle;
    }
}

int minutes_for(std::span<const Errand> errands, const Content& content) {
    return std::max(1, static_cast<int>(std::lround(minutes_in_all(errands, content))));
}

Insights recent_insights(Profile& profile) {
    return insights_from(profile.surveys.latest_own_games(recent_games, Help::any));
}

const Lesson* lesson_of(const Errand& errand, const Content& content) {
    const auto found = std::ranges::find(content.lessons, errand.subject, &Lesson::id);
    return errand.kind != Kind::lesson || found == content.lessons.end() ? nullptr : &*found;
}

std::vector<std::string> lines_of(const Errand& errand) {
    return errand.subject | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
}

EndingKind ending_of(const Errand& errand, const Profile& profile) {
    const Forces forces = parse_forces(errand.subject).value_or(classic_endings.front().forces);
    const EndingGoal goal = ending_goal_names.find(errand.about).value_or(EndingGoal::win);
    return {forces, goal, profile.endings.record(forces, goal).suggested};
}

Level level_of(const Errand& errand) { return level_names.find(errand.subject).value_or(Level::beginner); }

}  // namespace millwright
