#include "content/assignment.hpp"

#include "content/goal_text.hpp"
#include "support/time.hpp"

namespace millwright {
namespace {

constexpr int days_of_grace = 14;

void read_work(const JsonValue& document, Assignment& assignment) {
    const std::array keys{"lesson", "own_lesson", "puzzles"};
    if (std::ranges::count_if(keys, [&](const char* key) { return document.find(key).has_value(); }) != 1)
        document.reject(say("assignment.one-kind"));
    Faults faults;
    assignment.lesson_id = document.text_at("lesson");
    if (const auto own = document.find("own_lesson")) assignment.own_lesson = read_lesson(*own, "", faults);
    if (const auto puzzles = document.find("puzzles")) assignment.puzzles = read_puzzles(*puzzles, "", faults);
    if (!faults.empty()) throw ContentError(faults.front().text());
    if (!assignment.own_lesson) return;
    // Its progress must not be mixed up with that of any lesson on this computer.
    assignment.own_lesson->id = "assignment-" + assignment.heading.id;
    assignment.own_lesson->chapter = say("mode.assignment");
    if (assignment.own_lesson->is_reference()) document.reject(say("assignment.nothing-asked"));
}

}  // namespace

AssignmentHeading AssignmentHeading::read(const JsonValue& object) {
    return {read_id(object["id"]), read_short_line(object["title"], longest_title), read_date(object, "due"),
            object.find("skill").transform([](const JsonValue& skill) { return skill.one_of(skill_names); })};
}

bool AssignmentHeading::has_lapsed(int today) const { return due && *due < day_text(today - days_of_grace); }

AssignedItem AssignedItem::of(const Puzzle& puzzle) {
    return {puzzle.id, puzzle.position, goal_text(puzzle), puzzle.answers.front()};
}

std::string item_key(const Lesson& lesson, int step) { return lesson.id + "/" + std::to_string(step + 1); }

Result<Assignment> Assignment::parse(std::string text) {
    Assignment assignment;
    const auto read = parse_class_file(text, ClassFile::assignment, [&](const JsonValue& document) {
        document.allow_keys({"millwright", "format", "id", "title", "due", "skill", "lesson", "own_lesson", "puzzles"});
        assignment.heading = AssignmentHeading::read(document);
        read_work(document, assignment);
    });
    if (!read) return std::unexpected(read.error());
    assignment.document = std::move(text);
    return assignment;
}

Result<Assignment> Assignment::load(const Path& file) {
    return read_class_file(file).and_then(parse).transform_error(naming(file));
}

const Lesson* Assignment::lesson(const Content& content) const {
    return own_lesson ? &*own_lesson : content.lesson_called(lesson_id);
}

Result<std::vector<AssignedItem>> Assignment::items(const Content& content) const {
    const Lesson* taught = lesson(content);
    if (!taught && !lesson_id.empty()) return fail("assignment.no-lesson", {{"id", lesson_id}});
    std::vector<AssignedItem> all;
    for (int number = 0; taught && number < std::ssize(taught->steps); ++number)
        if (const Step& step = taught->steps[number]; step.asks())
            all.push_back({item_key(*taught, number), step.position(), step.task,
                           step.plain_answers().empty() ? Move() : step.plain_answers().front()});
    for (const Puzzle& puzzle : puzzles)
        if (!std::ranges::contains(all, puzzle.id, &AssignedItem::key)) all.push_back(AssignedItem::of(puzzle));
    if (all.empty()) return fail("assignment.nothing-asked");
    if (std::ssize(all) > most_assigned_items) return fail("assignment.too-many", {{"most", most_assigned_items}});
    return all;
}

}  // namespace millwright
