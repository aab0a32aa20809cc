#include "path/today.hpp"

#include <cmath>

#include "notation/notation.hpp"
#include "path/course.hpp"
#include "path/mastery.hpp"
#include "path/strength.hpp"
#include "progress/schedule.hpp"

namespace millwright {
namespace {

using Kind = PlanItem::Kind;

constexpr double minutes_for_a_step = 0.4, minutes_for_a_puzzle = 0.5, minutes_for_a_line = 0.7;
constexpr double minutes_for_an_ending = 1.5, minutes_for_a_game = 4, minutes_for_a_small_game = 0.6;
constexpr double full_session = 10, longest_session = 13;
constexpr int most_repetitions = 3, fewest_fresh_puzzles = 3, most_fresh_puzzles = 8, most_due_lines = 2;
constexpr int puzzles_for_a_habit = 6, recent_games = 30;

double minutes_in_all(std::span<const PlanItem> items, const Content& content) {
    double sum = 0;
    for (const PlanItem& item : items) sum += minutes_for(item, content);
    return sum;
}

std::vector<OwnGame> recent_own_games(Profile& profile, int day) {
    std::vector<OwnGame> games;
    for (const Against against : against_names.values())
        games.append_range(profile.surveys.latest_own_games(recent_games, Help::any, against));
    return of_kind(games, usual_kind(games, day));
}

// Today's or yesterday's, since a session may have been over by then.
bool has_fresh_import(std::span<const OwnGame> games, int day) {
    return std::ranges::any_of(games, [&](const OwnGame& game) { return game.is_imported && game.arrived >= day - 1; });
}

std::optional<PlanItem> costliest_habit(const Insights& insights) {
    if (insights.habits.empty()) return std::nullopt;
    const HabitFinding& finding = insights.habits.front();
    return PlanItem{subject::Habit{finding.skill, finding.games, insights.games}, puzzles_for_a_habit};
}

class Planner {
public:
    Planner(Profile& profile, const Content& content, const Tables& tables, int day)
        : profile_(profile), content_(content), tables_(tables), day_(day), course_(content, profile) {}

    std::vector<PlanItem> plan() {
        if (habit() && !content_.puzzles.empty() && has_fresh_import(recent_games_, day_) &&
            profile_.diary.session(day_).empty())
            return after_an_import();
        if (add_first_steps()) return items_;
        add(revision());
        add(lesson());
        add(repetitions());
        const auto puzzles_at = std::ssize(items_);
        if (course_.knows_the_basics()) add_if_there_is_time(opening_or_ending());
        add(game());
        if (auto puzzles = training()) {
            const auto room = static_cast<int>(std::lround((full_session - minutes()) / minutes_for_a_puzzle));
            puzzles->amount = std::clamp(room, fewest_fresh_puzzles, most_fresh_puzzles);
            items_.insert(items_.begin() + puzzles_at, *std::move(puzzles));
        }
        return items_;
    }

private:
    void add(std::optional<PlanItem> item) {
        if (item) items_.push_back(*std::move(item));
    }

    void add_if_there_is_time(std::optional<PlanItem> item) {
        const double still_to_come = minutes_for_a_game + fewest_fresh_puzzles * minutes_for_a_puzzle;
        if (item && minutes() + minutes_for(*item, content_) + still_to_come <= longest_session) add(item);
    }

    double minutes() const { return minutes_in_all(items_, content_); }

    // Before a test that was failed, the lesson of its chapter that went worst.
    std::optional<PlanItem> revision() const {
        const Lesson* test = course_.next();
        if (!test || test->kind != LessonKind::test || profile_.lessons.progress(test->id).failures == 0)
            return std::nullopt;
        const Chapter& chapter = std::ranges::find(course_.chapters(), test->chapter, [](const ChapterStanding& each) {
                                     return each.chapter.title;
                                 })->chapter;
        const Lesson* worst = std::ranges::min(chapter.lessons, {}, [&](const Lesson* lesson) {
            return std::pair(lesson == test, profile_.lessons.progress(lesson->id).stars);
        });
        if (worst == test) return std::nullopt;
        return PlanItem{subject::Lesson{worst->id, test->id}};
    }

    // The small games teach the rules, and a whole one follows at once.
    bool add_first_steps() {
        if (course_.knows_the_rules()) return false;
        for (const Lesson* lesson : course_.chapters().front().chapter.lessons)
            if (lesson->has_a_game() && profile_.lessons.progress(lesson->id).stars == 0)
                add(PlanItem{subject::Lesson{lesson->id}});
        if (items_.empty()) return false;
        add(game());
        return true;
    }

    // After the course, one with a star still to be won.
    std::optional<PlanItem> lesson() const {
        if (course_.next()) return PlanItem{subject::Lesson{course_.next()->id}};
        std::vector<const Lesson*> imperfect;
        for (const Lesson& each : content_.lessons)
            if (const int stars = profile_.lessons.progress(each.id).stars; stars > 0 && stars < 3)
                imperfect.push_back(&each);
        if (imperfect.empty()) return std::nullopt;
        const Lesson& again = *imperfect[day_ % std::ssize(imperfect)];
        return PlanItem{subject::Lesson{.id = again.id, .stars = profile_.lessons.progress(again.id).stars}};
    }

    std::optional<PlanItem> repetitions() const {
        const History& history = profile_.puzzles.history();
        const auto own = std::ssize(due_puzzles(profile_.puzzles.own(), history, day_));
        const auto due = static_cast<int>(own + std::ssize(due_puzzles(content_.puzzles, history, day_)));
        if (due == 0) return std::nullopt;
        return PlanItem{subject::Repetitions{static_cast<int>(own), due}, std::min(due, most_repetitions)};
    }

    std::optional<PlanItem> habit() const { return costliest_habit(insights_); }

    // What the games show comes before the course.
    std::vector<PlanItem> after_an_import() {
        add(habit());
        const Lesson* on_it = content_.lesson_for(training_for(insights_.habits.front().commonest));
        const bool is_new = on_it && profile_.lessons.progress(on_it->id).stars == 0;
        add(is_new ? PlanItem{subject::Lesson{.id = on_it->id, .mends_a_habit = true}} : lesson());
        add_if_there_is_time(opening_or_ending());
        add(game());
        return items_;
    }

    std::optional<PlanItem> weakness() const {
        return weakest_skill(profile_).transform([](const Mastery& weakest) {
            return PlanItem{subject::Weakness{weakest.skill, weakest.solved, weakest.puzzles}};
        });
    }

    // Of three days, one goes to the habit, one to the weakest skill, and one to the lesson or to anything: without
    // that, no other weakness could come to light.
    std::optional<PlanItem> training() const {
        if (content_.puzzles.empty()) return std::nullopt;
        const int turn = (day_ + (profile_.diary.session(day_).empty() ? 0 : 1)) % 3;
        if (auto item = turn == 1   ? weakness().or_else([&] { return habit(); })
                        : turn == 0 ? habit().or_else([&] { return weakness(); })
                                    : std::nullopt)
            return item;
        const bool goes_with_the_lesson = course_.next() && day_ % 2 == 0 && course_.knows_the_basics();
        const auto theme = goes_with_the_lesson ? content_.puzzle_theme({course_.next()}) : std::nullopt;
        return PlanItem{subject::Puzzles{theme}};
    }

    std::optional<PlanItem> opening() const {
        const LineCards& cards = profile_.openings.cards();
        const OpeningLines all = profile_.openings.all_lines(content_.book), due = cards.due(all, day_);
        std::vector<std::string> ids;
        for (const OpeningLine* line : std::span(due).first(std::min<std::size_t>(due.size(), most_due_lines)))
            ids.push_back(line->id);
        if (!due.empty())
            return PlanItem{subject::Opening{ids, static_cast<int>(due.size())}, static_cast<int>(ids.size())};
        const auto is_learnt = [&](const OpeningLine* line) { return cards.card(line->id) != nullptr; };
        const Side side = std::ranges::count_if(all, is_learnt) % 2 == 0 ? Side::white : Side::black;
        const OpeningLine* fresh = cards.next_to_learn(profile_.openings.all_lines(content_.book, side), content_.book);
        return fresh ? std::optional(PlanItem{subject::Opening{{fresh->id}}}) : std::nullopt;
    }

    // The least practised of those within the learner's reach. They are listed from the easiest.
    std::optional<PlanItem> ending() const {
        if (!tables_.complete(profile_.settings.get().rules)) return std::nullopt;
        const auto record_of = [&](const EndingKind& kind) { return profile_.endings.record(kind.forces, kind.goal); };
        const std::size_t reach = std::min<std::size_t>(2 + static_cast<int>(strength_.level), ending_path.size());
        const EndingKind kind =
            std::ranges::min(std::span(ending_path).first(reach), {}, [&](const EndingMethod& each) {
                return record_of(each.kind).tries + record_of(each.kind).unaided;
            }).kind;
        return PlanItem{subject::Ending{kind.forces, kind.goal, record_of(kind).unaided, record_of(kind).tries}};
    }

    // They take turns, but the part of the game where the errors fall gets two days in three.
    std::optional<PlanItem> opening_or_ending() const {
        const int early = insights_.by_phase[static_cast<int>(Phase::placing)].errors;
        const int late = insights_.errors() - early;
        const bool is_known = insights_.games >= fewest_games && early != late;
        const bool opens = is_known ? (day_ % 3 == 0) != (early > late) : day_ % 2 == 0;
        return opens ? opening().or_else([&] { return ending(); }) : ending().or_else([&] { return opening(); });
    }

    PlanItem game() const {
        return {subject::Game{playable(strength_.against, tables_, profile_.settings.get().rules), strength_.wins_there,
                              strength_.games}};
    }

    Profile& profile_;
    const Content& content_;
    const Tables& tables_;
    int day_;
    Course course_;
    Strength strength_ = strength_of(profile_);
    std::vector<OwnGame> recent_games_ = recent_own_games(profile_, day_);
    Insights insights_ = insights_from(recent_games_);
    std::vector<PlanItem> items_;
};

}  // namespace

std::vector<PlanItem> plan_session(Profile& profile, const Content& content, const Tables& tables, int day) {
    return Planner(profile, content, tables, day).plan();
}

std::vector<PlanItem> session_for(Profile& profile, const Content& content, const Tables& tables, int day) {
    const auto begun = profile.diary.session(day);
    return begun.empty() ? plan_session(profile, content, tables, day) : std::vector(begun.begin(), begun.end());
}

double minutes_for(const PlanItem& item, const Content& content) {
    const int left = std::max(0, item.amount - item.done);
    switch (item.kind()) {
    case Kind::lesson: {
        const Lesson* lesson = lesson_of(item, content);
        if (!lesson) return 0;
        const auto games = static_cast<double>(std::ranges::count_if(lesson->steps, &Step::is_a_game));
        return left *
               (minutes_for_a_step * static_cast<double>(lesson->steps.size()) + minutes_for_a_small_game * games);
    }
    case Kind::opening:  // a new line is played twice
        return left * minutes_for_a_line * (std::get<subject::Opening>(item.subject).is_new() ? 2 : 1);
    case Kind::ending: return left * minutes_for_an_ending;
    case Kind::game: return left * minutes_for_a_game;
    default: return left * minutes_for_a_puzzle;
    }
}

int minutes_for(std::span<const PlanItem> items, const Content& content) {
    return std::max(1, static_cast<int>(std::lround(minutes_in_all(items, content))));
}

Insights recent_insights(Profile& profile, int day) { return insights_from(recent_own_games(profile, day)); }

void follow_import(Profile& profile, int day) {
    std::vector<PlanItem> items(std::from_range, profile.diary.session(day));
    const auto habit = items.empty() || !has_fresh_import(recent_own_games(profile, day), day)
                           ? std::nullopt
                           : costliest_habit(recent_insights(profile, day));
    const auto is_the_same = [&](const PlanItem& item) {
        return item.kind() == Kind::habit && item.topic() == habit->topic();
    };
    if (!habit || std::ranges::any_of(items, is_the_same)) return;
    std::erase_if(items, [](const PlanItem& item) { return item.kind() == Kind::habit && !item.is_done(); });
    items.insert(std::ranges::find_if_not(items, &PlanItem::is_done), *habit);
    profile.diary.begin_session(items, day);
}

}  // namespace millwright
