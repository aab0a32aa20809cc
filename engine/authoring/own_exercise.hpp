// Makes a step of a teacher's own lesson from a position.
#pragma once

#include <stop_token>

#include "content/content.hpp"

namespace millwright {

// A pattern that an exercise can ask for. They are spelt as the goals of lessons are.
enum class Pattern { mill, block, fork, threat, open_mill, running_mill, shut_in };
inline constexpr auto pattern_names =
    names_of<Pattern>("mill", "block", "fork", "threat", "open-mill", "running-mill", "shut-in");

// The goals that can be set in a position.
struct ExerciseChoices {
    std::optional<Value> value;    // to keep, if the tables know it, and some move throws it away
    std::optional<Target> target;  // the quickest win, or else capture, that can be forced
    Moves target_answers;
    std::vector<Pattern> patterns;
    MoveValues values;  // of every move; empty without the tables
};
ExerciseChoices exercise_choices(const Position& position, const Tables& tables, const std::stop_token& stop = {});

struct ExerciseDraft {
    // The last stands for one that was written in a file, and that only the file can change.
    using Goal = std::variant<Value, Target, Moves, Pattern, std::monostate>;

    Position position;
    Goal goal;
    std::string task, hint, success;

    static ExerciseDraft of(const Step& step);
    Moves answers(const ExerciseChoices& choices) const;
    // Those of them that throw away the value. It can be saved all the same, as a pattern only.
    Moves unsound_answers(const ExerciseChoices& choices) const;
};
// The words for a goal, where the teacher has none of their own.
std::string usual_task(const ExerciseDraft& draft);

// Adds it to the end of the lesson with that title in the data folder's `lessons`, or to a new one. The tables'
// answers are filled in and the whole is checked first, and a file is changed only if all is well. Returns the file.
Result<Path> save_exercise(const ExerciseDraft& draft, const std::string& title, const Content& content,
                           const Path& data_folder, const Tables& tables, const std::stop_token& stop = {});

// Each of these three returns the file that keeps the lesson as it was.
Result<Path> revise_step(const Lesson& lesson, int number, const ExerciseDraft& draft, const Tables& tables,
                         const std::stop_token& stop = {});
Result<Path> swap_steps(const Lesson& lesson, int number, int other);
// Without steps, the lesson goes too.
Result<Path> delete_step(const Lesson& lesson, int number);

// Those that were read from the data folder.
std::vector<const Lesson*> own_lessons(const Content& content, const Path& data_folder);

}  // namespace millwright
