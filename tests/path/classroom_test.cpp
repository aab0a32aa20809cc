#include "activity/train/lesson_activity.hpp"
#include "classroom/class_book.hpp"
#include "classroom/class_folder.hpp"
#include "classroom/intake.hpp"
#include "classroom/setting.hpp"
#include "classroom/spreadsheet.hpp"
#include "helpers/speaking.hpp"
#include "session/plan_start.hpp"
#include "support/unicode.hpp"

namespace millwright::testing {
namespace {

constexpr Timestamp class_time = 1'800'000'000;

Assignment forks(std::string title = "Forks", std::string due = "2027-01-20") {
    return make_assignment({.title = std::move(title), .due = std::move(due), .topic = Skill::forks}, shipped_content(),
                           "nowhere")
        .value();
}

// The first so many are right, and the next so many wrong.
void answer(Profile& profile, int right, int wrong) {
    for (int number = 0; const ItemResult& each : std::vector(profile.assignments.all().back().items))
        if (++number <= right + wrong)
            profile.assignments.record(each.item.key, number <= right ? Success::solved : Success::failed, {});
}

Path handed_in_by(const std::string& name, int right, int wrong, const Path& file) {
    Profile profile = Profile::temporary();
    REQUIRE(profile.assignments.take(forks(), shipped_content(), true));
    answer(profile, right, wrong);
    REQUIRE(hand_in(profile, name, file, class_time));
    return file;
}

TEST_CASE("an assignment taken twice counts once, and only the first try at each item counts") {
    const TemporaryFolder home;
    {
        Profile profile = open_profile(home.path(), first_learner).profile;
        REQUIRE(profile.assignments.take(forks(), shipped_content(), true));
        answer(profile, 1, 2);
        answer(profile, 4, 0);
        profile.assignments.put_away(forks().heading.id);
        REQUIRE(profile.assignments.take(forks(), shipped_content(), true));
    }
    const Profile profile = open_profile(home.path(), first_learner).profile;
    REQUIRE(profile.assignments.all().size() == 1);
    const TakenAssignment& taken = profile.assignments.all().front();
    CHECK(std::array{taken.size(), taken.done(), taken.right()} == std::array{6, 4, 2});
    CHECK(start_of(taken, profile, shipped_content())->workout.length == 2);
    CHECK(taken.is_current(day_of(class_time)));
    CHECK_FALSE(taken.is_current(day_of(class_time) + 30));
    CHECK(forks("Forks", "27.1.2027").puzzles.front().id != forks().puzzles.front().id);
}

TEST_CASE("a teacher's own lesson travels whole, and is no lesson of the learner's course") {
    const TemporaryFolder school;
    school.write("lessons/own.json", R"({"format": 2, "id": "flying", "title": "Own", "steps": [
        {"position": ")" + must_block + R"(", "text": "Look."},
        {"position": ")" + must_block + R"(", "task": "Block.", "goal": {"type": "block"}, "rule_only": true},
        {"position": ")" + must_block + R"(", "task": "Again.", "goal": {"type": "block"}, "rule_only": true}]})");
    const Content own = Content::load(json_files_in(school.path() / "lessons"));
    const Assignment made = make_assignment({.title = "T", .lesson = "flying"}, own, school.path()).value();
    Learner learner;
    AssignmentStore& store = learner.profile.assignments;
    REQUIRE(store.take(Assignment::parse(made.document).value(), shipped_content(), true));
    for (const int step : {0, 2}) {
        const HomeworkStart start = start_of(store.all().front(), learner.profile, shipped_content()).value();
        CHECK(start.step == step);
        LessonActivity lesson(learner.services, start.lesson.value(), start.step);
        lesson.perform(Action::next);
        lesson.play(move(step == 0 ? "a7-a1" : "a7-f2"));
        learner.settle(lesson);
        lesson.perform(Action::next);
    }
    CHECK(store.all().front().items.front().played == move("a7-a1"));
    CHECK(std::array{store.all().front().done(), store.all().front().right()} == std::array{2, 1});
    CHECK(learner.profile.lessons.progress("flying").stars == 0);
}

TEST_CASE("a faulty or oversized file gets an error that names it and the cause") {
    const TemporaryFolder home;
    const std::string good = forks().document;
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    const std::vector<std::pair<std::string, const char*>> faulty{
        {"", "another kind of file"},
        {"Name,Score\nMia,3", "another kind of file"},
        {good.substr(0, good.size() / 2), "cut short"},
        {good + std::string(largest_class_file, ' '), "larger than 1 MB"},
        {R"({"puzzles": []})", "another kind of file"},
        {"[1]", "cannot be used as homework"},
        {changed(R"("format": 1)", R"("format": 2)"), "Update Millwright"},
        {changed(forks().heading.id, "../../../profiles"), "16 of the signs"},
        {changed("2027-01-20", "2027-02-30"), "Write the date"},
        {changed(R"("Forks")", R"("Two\nlines")"), "one line"},
        {changed(R"("title")", R"("lesson": "flying", "title")"), "just one of"},
        {bytes_of(handed_in_by("Mia", 1, 1, home.path() / "mia")), "a learner’s results"}};
    for (const auto& [text, cause] : faulty) {
        const std::string message = Assignment::load(home.write("work.json", text)).error_or(Error()).message;
        CHECK_MESSAGE((mentions(message, "work.json") && mentions(message, cause)), message);
    }
    CHECK(Assignment::load(home.write("work.json", "\xEF\xBB\xBF" + good)));
    CHECK(mentions(load_results(home.path() / "work.json").error().message, "the homework itself"));
    const auto unknown = Assignment::parse(
        R"({"millwright": "assignment", "format": 1, "id": "0123456789abcdef", "title": "T", "lesson": "new"})");
    CHECK(mentions(unknown->items(shipped_content()).error().message, "“new”"));
    CHECK_FALSE(make_assignment({.title = " ", .topic = Skill::forks}, shipped_content(), ""));
    CHECK_FALSE(make_assignment({.title = "T", .due = "3/4/2027", .topic = Skill::forks}, shipped_content(), ""));
}

TEST_CASE("collected results count once, never go back, and keep two of one name apart") {
    const TemporaryFolder school, box;
    REQUIRE(add_learner(school.path(), "Mia"));
    Profile ben = Profile::temporary();
    REQUIRE(ben.assignments.take(forks(), shipped_content(), true));
    answer(ben, 0, 2);
    REQUIRE(hand_in(ben, "Ben", box.path() / "z-early.json", class_time + 999'999));
    answer(ben, 6, 0);
    REQUIRE(hand_in(ben, "Ben", box.path() / "late.json", class_time));
    handed_in_by("mia", 6, 0, box.path() / "1.json");
    handed_in_by("Mia", 6, 0, box.path() / "2.json");
    handed_in_by("=cmd|' /C calc'!A0", 1, 5, box.path() / "3.json");
    box.write("notes.txt", "milk");
    box.write("work.json", forks().document);
    box.write("cut.json", bytes_of(box.path() / "1.json").substr(0, 300));

    const Collected first = collect(std::array{box.path()}, school.path());
    CHECK(std::array{first.new_results, first.known_results} == std::array{4, 1});
    CHECK(mentions(first.text(), "notes.txt"));
    CHECK(first.assignments.empty());
    CHECK(mentions(joined(first.faults), "cut.json"));
    CHECK(collect(std::array{box.path()}, school.path()).new_results == 0);

    const ClassBook book = class_book(school.path(), shipped_content(), day_of(class_time));
    const AssignmentHeading& heading = book.assignments.at(0).heading;
    std::vector<std::string> rows;
    for (const LearnerSummary& each : book.learners)
        rows.push_back(folded(each.name) + " " + std::to_string(each.homework.at(0).right()) + " " +
                       need_of(each, &heading).text());
    CHECK(joined(rows, "; ") == "=cmd|' /c calc'!a0 1 Needs help: Forks; ben 4 ; mia 6 ; mia (2) 6 ");
    const std::vector<ClassMiss> missed = book.missed_in(heading.id);
    CHECK(missed.size() == 6);
    CHECK(missed.front().item.position == forks().puzzles[1].position);
    CHECK(mentions(roster_csv(book.learners, std::array{heading}), "\"'=cmd|' /C calc'!A0\",,,,,,,,,,6,1\r\n"));

    REQUIRE(ClassFolder(school.path()).withdraw(heading.id));
    CHECK(class_book(school.path(), shipped_content(), 0).assignments.empty());
    REQUIRE(ClassFolder(school.path()).set(forks()));
    CHECK(class_book(school.path(), shipped_content(), 0).learners.size() == 4);
}

TEST_CASE("results under a misspelt name are pointed out, and once renamed reach the learner here") {
    const TemporaryFolder school, box;
    const ClassFolder folder(school.path());
    REQUIRE(add_learner(school.path(), "Sara"));
    REQUIRE(folder.set(forks()));
    handed_in_by("Sarah", 4, 1, box.path() / "1.json");
    CHECK(mentions(collect(std::array{box.path()}, school.path()).text(), "Not in your list: Sarah"));
    const auto learners = [&] { return class_book(school.path(), shipped_content(), 0).learners; };
    REQUIRE(folder.rename_sender(learners().at(1).sender, "Sarah", "sara"));
    CHECK_FALSE(collect(std::array{box.path()}, school.path()).text().contains("Sarah"));
    REQUIRE(learners().size() == 1);
    CHECK(learners()[0].homework.at(0).right() == 4);

    Profile sara = open_profile(school.path(), "Sara").profile;
    follow_the_class(sara, "Sara", folder.news("Sara"), shipped_content(), day_of(class_time));
    CHECK(sara.assignments.all().at(0).done() == 5);
    REQUIRE(folder.forget_sender(learners()[0].sender, "Sara"));
    CHECK(folder.news("Sara").results.empty());
}

TEST_CASE("a folder of profiles is added once") {
    const TemporaryFolder school, box;
    Profile profile = Profile::temporary();
    profile.lessons.save("flying", {.stars = 2});
    for (const char* name : {"Ada.millwright", "Bo.millwright"}) REQUIRE(profile.store->export_to(box.path() / name));
    CHECK(collect(std::array{box.path()}, school.path()).profiles.size() == 2);
    CHECK(mentions(collect(std::array{box.path()}, school.path()).text(), "Ada and Bo"));
    CHECK(learners_in(school.path()) == std::vector<std::string>{"Ada", "Bo"});
}

TEST_CASE("a list of names is read as people write it") {
    const auto read = [](std::string_view typed) { return joined(names_in(typed), "|"); };
    CHECK(read("Mia, Ben,Ayşe ") == "Mia|Ben|Ayşe");
    CHECK(read("1. Mia  Schulz\r\n2) Ben\r\n\r\n- Ayşe; Tom") == "Mia Schulz|Ben|Ayşe|Tom");
    CHECK(read("Schulz, Mia\nYılmaz, Ayşe\n") == "Schulz, Mia|Yılmaz, Ayşe");
    CHECK(read("Mia\tSchulz\nBen\tAdler") == "Mia Schulz|Ben Adler");
    CHECK(read(" , \n") == "");
}

TEST_CASE("a German spreadsheet has semicolons, German headings and German dates") {
    const std::array roster{LearnerSummary{.name = "Ayşe; B", .last_active = "2026-12-31"}};
    CHECK(roster_csv(roster) ==
          "name,lessons,stars,puzzle_rating,games,last_active,chapter,playing_rating,level,days_in_a_row\r\n"
          "\"Ayşe; B\",0,0,,0,2026-12-31,0,,beginner,0\r\n");
    const Speaking german("de");
    CHECK(roster_csv(roster).starts_with("Name;Lektionen;Sterne;"));
    CHECK(mentions(roster_csv(roster), "\"Ayşe; B\";0;0;;0;31.12.2026;0;;"));
}

}  // namespace
}  // namespace millwright::testing
