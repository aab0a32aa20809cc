#include "authoring/own_exercise.hpp"

#include <nlohmann/json.hpp>

#include "authoring/check.hpp"
#include "authoring/fill.hpp"
#include "content/defence.hpp"
#include "notation/notation.hpp"
#include "support/json_writer.hpp"
#include "support/overloaded.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

using Draft = nlohmann::ordered_json;

constexpr int longest_exercise = 3;  // moves
constexpr std::uint64_t exercise_nodes = 300'000;

Moves answers_to(Pattern pattern, const Position& position) {
    return move_goal_called(pattern_names[pattern]).value().answers(Game(position));
}

void write_words(const ExerciseDraft& draft, Draft& step) {
    if (!std::holds_alternative<std::monostate>(draft.goal) || (step.contains("goal") && !draft.task.empty()))
        step["task"] = draft.task.empty() ? usual_task(draft) : draft.task;
    for (const auto& [key, words] : {std::pair("hint", draft.hint), std::pair("success", draft.success)})
        if (words.empty())
            step.erase(key);
        else
            step[key] = words;
}

Draft step_of(const ExerciseDraft& draft, const Tables& tables) {
    Draft step{{"position", to_text(draft.position)}};
    write_words(draft, step);
    step["goal"] = std::visit(
        Overloaded{[](Value value) { return Draft{{"type", "keep"}, {"value", value_names[value]}}; },
                   [](Target target) { return Draft{{"type", aim_names[target.aim]}, {"moves", target.moves}}; },
                   [](const Moves& moves) { return Draft{{"type", "moves"}, {"moves", to_texts(moves)}}; },
                   [](Pattern pattern) { return Draft{{"type", pattern_names[pattern]}}; },
                   [](std::monostate) { return Draft(); }},
        draft.goal);
    const ExerciseChoices known{.values = Judge(tables).move_values(Game(draft.position)).value_or(MoveValues())};
    if (!draft.unsound_answers(known).empty())
        step["pattern_only"] = true;
    else if (std::holds_alternative<Pattern>(draft.goal))
        step["rule_only"] = true;  // or it would claim that the pattern is good wherever it occurs
    return step;
}

// In a lesson of its own, so that nothing else in the teacher's file is touched or judged.
Result<Draft> proven_step(const ExerciseDraft& draft, const Tables& tables, const std::stop_token& stop) {
    if (const auto* moves = std::get_if<Moves>(&draft.goal); moves && moves->empty()) return fail("exercise.no-moves");
    const Draft alone{{"format", lesson_format},
                      {"id", "draft"},
                      {"title", "draft"},
                      {"steps", Draft::array({step_of(draft, tables)})}};
    const auto filled = filled_lesson(alone.dump(-1, ' ', false, Draft::error_handler_t::replace), tables);
    const auto document = filled.and_then(JsonValue::parse);
    if (!document) return std::unexpected(document.error());
    Faults faults;
    if (const auto lesson = read_lesson(*document, "", faults)) faults = check(*lesson, tables, stop).faults;
    if (!faults.empty()) return std::unexpected(Error{faults.front().cause});
    return Draft::parse(*filled)["steps"][0];
}

Result<Draft> document_in(const Path& file) {
    return read_text_file(file).and_then([&](const std::string& text) -> Result<Draft> {
        Draft lesson = Draft::parse(text, nullptr, false);
        if (lesson.is_object() && lesson["steps"].is_array()) return lesson;
        return fail("exercise.unreadable", {{"file", file.string()}});
    });
}

Result<Path> change_steps(const Lesson& lesson, const std::function<void(Draft& steps)>& change) {
    const Path file = lesson.file;
    Path kept = lesson.file + ".bak";
    auto written = document_in(file);
    if (!written) return std::unexpected(written.error());
    Draft& steps = (*written)["steps"];
    if (steps.size() != lesson.steps.size() || !std::ranges::all_of(steps, &Draft::is_object))
        return fail("exercise.unreadable", {{"file", lesson.file}});
    change(steps);
    return read_file(file)
        .and_then([&](const std::string& bytes) { return write_file(kept, bytes); })
        .and_then([&]() -> Result<void> {
            if (!steps.empty()) return write_file(file, tidy_json(*written));
            const std::error_code error = remove_file(file);
            if (error) return fail("file.unwritable", {{"file", lesson.file}, {"cause", error.message()}});
            return {};
        })
        .transform([&] { return kept; });
}

// Numbered, as a title need not make a file's name. Learners may still have stars under the id of a deleted lesson.
std::string unused_id(const Content& content, const Path& folder) {
    for (int number = 1;; ++number) {
        std::string id = "own-" + std::to_string(1000 + number).substr(number < 1000 ? 1 : 0);
        std::error_code ignored;
        if (!std::ranges::contains(content.lessons, id, &Lesson::id) &&
            !std::filesystem::exists(folder / (id + ".json"), ignored) &&
            !std::filesystem::exists(folder / (id + ".json.bak"), ignored))
            return id;
    }
}

}  // namespace

ExerciseChoices exercise_choices(const Position& position, const Tables& tables, const std::stop_token& stop) {
    ExerciseChoices choices{.values = Judge(tables).move_values(Game(position)).value_or(MoveValues())};
    if (!choices.values.empty() && keeping_moves(choices.values).size() < choices.values.size())
        choices.value = best_value(choices.values);
    for (const Aim aim : {Aim::win, Aim::capture}) {
        const auto moves = Prover(stop, exercise_nodes).shortest(position, {aim, longest_exercise});
        if (!moves || choices.target) continue;
        // A man that costs the game makes no exercise.
        if (aim == Aim::win || choices.values.empty() || Defence::sound_for(position, {aim, *moves}, tables))
            choices.target = {aim, *moves};
    }
    if (choices.target) choices.target_answers = Prover(stop).answers(position, *choices.target);
    for (const Pattern pattern : pattern_names.values())
        if (!answers_to(pattern, position).empty() &&
            (pattern != Pattern::mill || choices.target != Target{Aim::capture, 1}))
            choices.patterns.push_back(pattern);
    return choices;
}

ExerciseDraft ExerciseDraft::of(const Step& step) {
    ExerciseDraft draft{step.position(), std::monostate(), step.task, step.hint, step.success};
    if (const auto* keep = std::get_if<KeepGoal>(&step.goal)) draft.goal = keep->value;
    if (const auto* target = std::get_if<Target>(&step.goal)) draft.goal = *target;
    const auto* goal = std::get_if<MoveGoal>(&step.goal);
    if (goal && goal->deed == Deed::listed) draft.goal = goal->moves;
    for (const Pattern pattern : pattern_names.values())
        if (goal && move_goal_called(pattern_names[pattern]) == *goal) draft.goal = pattern;
    if (draft.task == usual_task(draft)) draft.task.clear();
    return draft;
}

Moves ExerciseDraft::answers(const ExerciseChoices& choices) const {
    return std::visit(
        Overloaded{[&](Value) { return keeping_moves(choices.values); },
                   [&](Target target) { return target == choices.target ? choices.target_answers : Moves(); },
                   [](const Moves& moves) { return moves; },
                   [&](Pattern pattern) { return answers_to(pattern, position); },
                   [](std::monostate) { return Moves(); }},
        goal);
}

Moves ExerciseDraft::unsound_answers(const ExerciseChoices& choices) const {
    if (choices.values.empty() || std::holds_alternative<Target>(goal)) return {};
    const Moves sound = keeping_moves(choices.values);
    return those_of(answers(choices), [&](Move move) { return !contains(sound, move); });
}

std::string usual_task(const ExerciseDraft& draft) {
    return std::visit(
        Overloaded{
            [](Value value) { return say(value == Value::win ? "exercise.task-win"_key : "exercise.task-draw"_key); },
            [](Target target) { return say_of({"puzzle.aim", aim_names}, target.aim, {{"count", target.moves}}); },
            [](const Moves&) { return say("exercise.task-moves"); },
            [](Pattern pattern) { return say_of({"exercise.pattern", pattern_names}, pattern); },
            [](std::monostate) { return std::string(); }},
        draft.goal);
}

std::vector<const Lesson*> own_lessons(const Content& content, const Path& data_folder) {
    std::vector<const Lesson*> own;
    for (const Lesson& lesson : content.lessons)
        if (lesson.file.starts_with((data_folder / "lessons" / "").string())) own.push_back(&lesson);
    return own;
}

Result<Path> save_exercise(const ExerciseDraft& draft, const std::string& title, const Content& content,
                           const Path& data_folder, const Tables& tables, const std::stop_token& stop) {
    if (words_of(title).empty()) return fail("exercise.no-title");
    const auto step = proven_step(draft, tables, stop);
    if (!step) return std::unexpected(step.error());
    const Path folder = data_folder / "lessons";
    const std::string id = unused_id(content, folder);
    Path file = folder / (id + ".json");
    Draft lesson{{"format", lesson_format}, {"id", id}, {"title", title}};
    for (const Lesson* own : own_lessons(content, data_folder)) {
        if (folded(own->title) != folded(title)) continue;
        file = own->file;
        auto written = document_in(file);
        if (!written) return std::unexpected(written.error());
        lesson = *std::move(written);
        break;
    }
    lesson["steps"].push_back(*step);
    std::error_code ignored;  // writing reports a folder that cannot be made
    std::filesystem::create_directories(folder, ignored);
    return write_file(file, tidy_json(lesson)).transform([&] { return file; });
}

Result<Path> revise_step(const Lesson& lesson, int number, const ExerciseDraft& draft, const Tables& tables,
                         const std::stop_token& stop) {
    // What else its author wrote belongs to the goal, and stays as long as that does.
    if (const auto before = ExerciseDraft::of(lesson.steps[number]);
        draft.goal == before.goal && draft.position == before.position)
        return change_steps(lesson, [&](Draft& steps) { write_words(draft, steps[number]); });
    return proven_step(draft, tables, stop).and_then([&](Draft step) {
        return change_steps(lesson, [&](Draft& steps) {
            if (steps[number].contains("text")) step["text"] = steps[number]["text"];
            steps[number] = step;
        });
    });
}

Result<Path> swap_steps(const Lesson& lesson, int number, int other) {
    return change_steps(lesson, [&](Draft& steps) { steps[number].swap(steps[other]); });
}

Result<Path> delete_step(const Lesson& lesson, int number) {
    return change_steps(lesson, [&](Draft& steps) { steps.erase(static_cast<std::size_t>(number)); });
}

}  // namespace millwright
