// Makes a step of a teacher's own lesson from a position.
#pragma once

#include <stop_token>

#include "content/content.hpp"

namespace millwright {

// The goals that can be set in a position.
struct ExerciseChoices {
    std::optional<Value> value;    // to keep, if the tables know it, and some move throws it away
    std::optional<Target> target;  // the quickest win, or else capture, that can be forced
    Moves target_answers;
    MoveValues values;  // of every move; empty without the tables
};
ExerciseChoices exercise_choices(const Position& position, const Tables& tables, const std::stop_token& stop = {});

struct ExerciseDraft {
    Position position;
    std::variant<Value, Target, Moves> goal;
    std::string task, hint, success;
};
// The words for a goal, where the teacher has none of their own.
std::string usual_task(const ExerciseDraft& draft);

// Adds it to the end of the lesson with that title in the data folder's `lessons`, or to a new one. The tables'
// answers are filled in and the whole is checked first, and a file is changed only if all is well. Returns the file.
Result<Path> save_exercise(const ExerciseDraft& draft, const std::string& title, const Content& content,
                           const Path& data_folder, const Tables& tables, const std::stop_token& stop = {});

// Without steps, the lesson goes too. Returns the file that keeps it as it was.
Result<Path> delete_step(const Lesson& lesson, int number);

// Those that were read from the data folder.
std::vector<const Lesson*> own_lessons(const Content& content, const Path& data_folder);

}  // namespace millwright
