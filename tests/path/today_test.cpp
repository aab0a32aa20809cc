#include <ranges>
#include <set>

#include "helpers/pupils.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"
#include "path/placing.hpp"
#include "path/strength.hpp"
#include "session/plan_start.hpp"

namespace millwright::testing {
namespace {

using Kind = PlanItem::Kind;
constexpr Timestamp first_morning = 1'800'000'000, one_day = 86'400;

struct Pupil {
    int strength;
    Skill weak;  // in puzzles
    Cause slip;  // in games
};

// Does each day's session as it is planned, and keeps the plans.
class Month {
public:
    Month(const Pupil& pupil, int days) : pupil_(pupil), random_(pupil.strength) {
        if (pupil.strength > 600) {
            work_out(profile, {Mode::placement}, 99, solver_of_strength(pupil.strength), first_morning, random_);
            place_by_test(profile, shipped_content());
        }
        for (int date = 0; date < days; ++date) {
            now_ = first_morning + date * one_day;
            plans.push_back(plan_session(profile, shipped_content(), Tables::none(), day_of(now_)));
            profile.diary.begin_session(plans.back(), day_of(now_));
            for (const PlanItem& item : plans.back()) carry_out(item);
            CHECK_FALSE(profile.diary.next_item(day_of(now_)));
        }
    }

    // The commonest subject of the errands of that kind, and its share in percent.
    std::pair<std::string, int> commonest(Kind kind) const {
        std::multiset<std::string> all;
        for (const PlanItem& item : plans | std::views::join)
            if (item.kind() == kind)
                all.emplace(kind == Kind::habit ? skill_names[std::get<subject::Habit>(item.subject).skill]
                                                : skill_names[std::get<subject::Weakness>(item.subject).skill]);
        if (all.empty()) return {};
        const std::string most =
            *std::ranges::max_element(all, {}, [&](const std::string& each) { return all.count(each); });
        MESSAGE(pupil_.strength, ": ", most, " in ", all.count(most), " of ", all.size());
        return {most, 100 * all.count(most) / all.size()};
    }

    Profile profile = Profile::temporary();
    std::vector<std::vector<PlanItem>> plans;

private:
    void play(Opponent level) {
        const bool wins = solver_of_strength(pupil_.strength)({.rating = rating_of(level)}, random_);
        SavedGame game{.started = now_,
                       .against = level,
                       .seat = Seat::white,
                       .outcome = Outcome{Ending::resignation, wins ? Side::white : Side::black},
                       .rated = true};
        profile.games.save(game);
        GameSurvey survey{.thoroughness = Thoroughness::verdicts, .proven = true, .moves = {9, 12, 0}};
        if (random_.percent(60)) survey.slips.push_back({.ply = 8, .number = 5, .cause = pupil_.slip});
        if (random_.percent(50))
            survey.slips.push_back({.ply = 10, .number = 6, .cause = random_.pick(cause_names.values())});
        REQUIRE(profile.surveys.save(game, survey));
    }

    void carry_out(const PlanItem& item) {
        if (item.kind() == Kind::lesson) {
            profile.lessons.save(item.lesson(), {.stars = 1 + random_.below(3)});
        } else if (item.kind() == Kind::opening) {
            for (const std::string& line : std::get<subject::Opening>(item.subject).lines)
                profile.openings.save(*shipped_content().book.find(line), now_, Recall::perfect);
        } else if (item.kind() == Kind::game) {
            play(std::get<subject::Game>(item.subject).against);
        } else {
            const Answerer solver = solver_of_strength(pupil_.strength, pupil_.weak);
            CHECK(std::ssize(work_out(profile, workout_for(item, profile, day_of(now_)), item.amount, solver, now_,
                                      random_)) == item.amount);
        }
        profile.diary.advance(item.kind(), now_, item.lesson(), item.amount);
    }

    Pupil pupil_;
    Random random_;
    Timestamp now_ = first_morning;
};

TEST_CASE("over 30 days, five learners' plans differ, follow their weaknesses and never run dry") {
    const auto pupils = std::to_array<Pupil>({{550, Skill::threats, Cause::missed_block},
                                              {900, Skill::forks, Cause::allowed_fork},
                                              {1300, Skill::which_man, Cause::wrong_man},
                                              {1700, Skill::mills, Cause::unsafe_opening},
                                              {2000, Skill::room, Cause::cramped_sliding}});
    std::vector<std::vector<std::vector<PlanItem>>> all;
    for (const Pupil& pupil : pupils) {
        CAPTURE(pupil.strength);
        const Month month(pupil, 30);
        std::set<Kind> kinds;
        for (const std::vector<PlanItem>& plan : month.plans) {
            CHECK(plan.size() >= 3);
            CHECK(minutes_for(plan, shipped_content()) >= 8);
            CHECK(minutes_for(plan, shipped_content()) <= 14);
            for (const PlanItem& item : plan) {
                kinds.insert(item.kind());
                CHECK(title_of(item, shipped_content()) != "");
                CHECK(reason_for(item, shipped_content()) != "");
            }
        }
        CHECK(kinds.size() == plan_item_names.names.size() - 1);  // endings need the tables
        CHECK(month.commonest(Kind::habit).first == skill_names[skill_of(pupil.slip, 0)]);
        CHECK(month.commonest(Kind::weakness).first == skill_names[pupil.weak]);
        CHECK(month.profile.diary.days_in_a_row(day_of(first_morning) + 29) == 30);
        for (const auto& other : all)
            for (std::size_t date = 0; date < other.size(); ++date) CHECK(other[date] != month.plans[date]);
        all.push_back(month.plans);
    }
}

TEST_CASE("the plans go on when the course is over") {
    const Month long_run({2000, Skill::flying, Cause::flying}, 150 / thinning);
    CHECK((thinning > 1 || !Course(shipped_content(), long_run.profile).next()));
    for (const std::vector<PlanItem>& plan : long_run.plans) CHECK(minutes_for(plan, shipped_content()) >= 8);
}

void import_lost_games(Profile& profile, Cause cause, Timestamp now) {
    for (int round = 0; round < fewest_games; ++round) {
        const Record record{
            {{{"Round", std::to_string(round)}, {"Date", date_text(now, "%Y.%m.%d")}}}, "0-1", GameTree(game("d2"))};
        SavedGame saved = SavedGame::from(record, now);
        saved.seat = Seat::white;
        REQUIRE(profile.games.save(saved));
        REQUIRE(profile.surveys.save(saved, {.proven = true, .slips = {{.number = 8, .cause = cause, .in_hand = 2}}}));
    }
}

TEST_CASE(
    "an import leads the day's plan, whether or not that was begun, and games against the computer do not blur it") {
    const int date = day_of(first_morning);
    Profile profile = Profile::temporary();
    const auto plan = [&](int on) { return session_for(profile, shipped_content(), Tables::none(), on); };
    bool was_begun = false;
    SUBCASE("before") {}
    SUBCASE("after") { was_begun = true; }
    if (was_begun) profile.diary.begin_session(plan(date), date);
    const std::size_t parts = plan(date).size();
    import_lost_games(profile, Cause::cramped_placing, first_morning);
    for (int i = 0; i < 2 * fewest_games; ++i) {
        SavedGame saved{.started = first_morning + i,
                        .against = Level::easy,
                        .seat = Seat::white,
                        .outcome = Outcome{Ending::resignation, Side::black}};
        REQUIRE(profile.games.save(saved));
        REQUIRE(profile.surveys.save(saved, {.proven = true, .slips = {{.number = 8, .cause = Cause::wrong_man}}}));
    }
    for (int again = 0; again < 2; ++again) follow_import(profile, date);
    CHECK(plan(date).front().subject == PlanItem::Subject(subject::Habit{Skill::last_placements, 5, 5}));
    if (was_begun)
        CHECK(plan(date).size() == parts + 1);
    else
        CHECK(plan(date).at(1).lesson() == "the-last-placements");
    CHECK(plan(date + 2).front().kind() == Kind::lesson);
}

TEST_CASE("whoever imports their own games starts beyond the rules") {
    Profile profile = Profile::temporary();
    import_lost_games(profile, Cause::wrong_man, first_morning);
    place_by_history(profile, shipped_content());
    CHECK(Course(shipped_content(), profile).knows_the_basics());
}

TEST_CASE("a session is kept for its day, and counts what is done from anywhere") {
    const TemporaryFolder home;
    const int date = day_of(first_morning);
    std::vector<PlanItem> plan;
    {
        Profile profile = open_profile(home.path(), first_learner).profile;
        plan = session_for(profile, shipped_content(), Tables::none(), date);
        profile.diary.begin_session(plan, date);
        profile.diary.advance(Kind::lesson, first_morning, "zugzwang");
        profile.diary.advance(Kind::lesson, first_morning, plan[1].lesson());
        CHECK(profile.diary.next_item(date)->subject == plan[2].subject);
    }
    Profile profile = open_profile(home.path(), first_learner).profile;
    plan[1].done = 1;
    CHECK(session_for(profile, shipped_content(), Tables::none(), date) == plan);
    CHECK(profile.diary.session(date + 1).empty());
    CHECK(profile.diary.days_in_a_row(date + 1) == 1);
    CHECK(profile.diary.days_in_a_row(date + 2) == 0);
}

TEST_CASE("a passed test counts for its chapter, and one that is failed twice does not block the course") {
    Profile profile = Profile::temporary();
    const Content& content = shipped_content();
    CHECK(has_the_simple_view(content, profile));
    profile.lessons.save("rules-test", {.stars = 1});
    CHECK(Course(content, profile).next()->id == "threats-and-blocks");
    for (const Lesson* lesson : content.chapters()[1].lessons)
        profile.lessons.save(
            lesson->id, lesson->kind == LessonKind::test ? LessonProgress{.failures = 1} : LessonProgress{.stars = 2});
    CHECK(Course(content, profile).next()->id == "junctions-test");
    CHECK(has_the_simple_view(content, profile));
    profile.lessons.save("threats-and-blocks", {.stars = 1});
    const std::vector<PlanItem> plan = plan_session(profile, content, Tables::none(), 0);
    CHECK(plan.at(0).lesson() == "threats-and-blocks");
    CHECK(plan.at(1).lesson() == "junctions-test");
    profile.lessons.save("junctions-test", {.failures = 2});
    CHECK(Course(content, profile).chapter_number() == 3);
    CHECK_FALSE(has_the_simple_view(content, profile));
    profile.lessons.save("endings-test", {.stars = 3});
    CHECK(Course(content, profile).next()->id == "junctions-test");
}

TEST_CASE("a look into a later chapter leaves the course where it is, and only a test passes a chapter") {
    Profile profile = Profile::temporary();
    Content content = shipped_content();
    const std::string first = Course(content, profile).next()->id;
    profile.lessons.save(content.chapters().at(10).lessons.front()->id, {.step = 1});
    CHECK(Course(content, profile).next()->id == first);

    Lesson teachers = content.lessons.front();
    teachers.id = "ours";
    teachers.chapter = "Our club";
    content.lessons.push_back(teachers);
    profile.lessons.save("ours", {.stars = 3});
    const Course course(content, profile);
    CHECK((course.chapters().back().is_done() && !course.chapters().back().is_passed));
    CHECK(course.next()->id == first);
}

TEST_CASE("a day with the clock set years ahead is not the last active one, and puts nothing off") {
    const int today = day_of(first_morning);
    const Timestamp far_ahead = first_morning + 5000 * one_day;
    Profile profile = Profile::temporary();
    for (const Timestamp now : {first_morning - one_day, far_ahead}) profile.diary.note_practice(now);
    CHECK(profile.diary.last_day(today) == today - 1);
    History puzzles;
    LineCards lines;
    for (const int date : {today, day_of(far_ahead)}) {
        const std::string id = std::to_string(date);
        puzzles.add({.puzzle = id, .day = date, .success = Success::failed});
        lines.add(id, date, Recall::perfect);
        CHECK(puzzles.card(id)->is_due(today) == (date > today));
        CHECK(lines.card(id)->is_due(today) == (date > today));
    }
}

TEST_CASE("mastery follows how hard the puzzles were, and counts nothing that had help") {
    const auto rung_after = [](int difficulty, Success success, int spoilt_games = 0, int hints = 0) {
        Profile profile = Profile::temporary();
        for (int i = 0; i < 20; ++i)
            profile.puzzles.save({std::to_string(i),
                                  0,
                                  0,
                                  Mode::theme,
                                  i % 4 == 3 ? Success::failed : success,
                                  difficulty,
                                  0,
                                  {Theme::fork}});
        for (int i = 0; i < spoilt_games; ++i) {
            SavedGame game{.against = Level::easy,
                           .seat = Seat::white,
                           .hints = hints,
                           .outcome = Outcome{Ending::resignation, Side::black},
                           .rated = hints == 0};
            profile.games.save(game);
            profile.surveys.save(game, {.slips = {{.number = 5, .cause = Cause::allowed_fork}}});
        }
        CHECK(mastery_of(profile)[static_cast<int>(Skill::flying)].level() == MasteryLevel::unknown);
        return mastery_of(profile)[static_cast<int>(Skill::forks)].level();
    };
    CHECK(rung_after(400, Success::solved) == MasteryLevel::beginning);
    CHECK(rung_after(1200, Success::solved) == MasteryLevel::solid);
    CHECK(rung_after(1700, Success::solved) == MasteryLevel::mastered);
    CHECK(rung_after(1200, Success::helped) < MasteryLevel::solid);
    CHECK(rung_after(1700, Success::solved, 5) == MasteryLevel::solid);
    CHECK(rung_after(1700, Success::solved, 5, 1) == MasteryLevel::mastered);
}

}  // namespace
}  // namespace millwright::testing
