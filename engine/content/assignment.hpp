// Homework, as the file that a teacher hands out. docs/formats.md describes it.
#pragma once

#include "content/class_file.hpp"
#include "content/content.hpp"
#include "content/topic.hpp"

namespace millwright {

struct AssignmentHeading {
    std::string id, title;
    std::optional<std::string> due;  // YYYY-MM-DD
    std::optional<Skill> skill;      // that it practises, if that is known

    static AssignmentHeading read(const JsonValue& object);
    // Long overdue homework is dropped without a word.
    bool has_lapsed(int today) const;
};

// One thing that is asked. Its key is a puzzle's id, or a lesson's and the number of its step.
struct AssignedItem {
    std::string key;
    Position position;
    std::string task;
    Move answer;  // one of them, if it is known without a search

    static AssignedItem of(const Puzzle& puzzle);
};
std::string item_key(const Lesson& lesson, int step);

// It has one of three things: a lesson of the course, by its id; a teacher's own lesson; or puzzles.
struct Assignment {
    AssignmentHeading heading;
    std::string lesson_id;
    std::optional<Lesson> own_lesson;
    std::vector<Puzzle> puzzles;
    std::string document;

    static Result<Assignment> parse(std::string text);
    // An error names the file.
    static Result<Assignment> load(const Path& file);

    // Null if it has puzzles, or if the course lacks its lesson.
    const Lesson* lesson(const Content& content) const;
    // Never empty.
    Result<std::vector<AssignedItem>> items(const Content& content) const;
};

}  // namespace millwright
