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

Draft step_of(const ExerciseDraft& draft) {
    Draft step{{"position", to_text(draft.position)}, {"task", draft.task.empty() ? usual_task(draft) : draft.task}};
    step["goal"] = std::visit(
        Overloaded{[](Value value) { return Draft{{"type", "keep"}, {"value", value_names[value]}}; },
                   [](Target target) { return Draft{{"type", aim_names[target.aim]}, {"moves", target.moves}}; },
                   [](const Moves& moves) { return Draft{{"type", "moves"}, {"moves", to_texts(moves)}}; }},
        draft.goal);
    if (!draft.hint.empty()) step["hint"] = draft.hint;
    if (!draft.success.empty()) step["success"] = draft.success;
    return step;
}

// In a lesson of its own, so that nothing else in the teacher's file is touched or judged.
Result<Draft> proven_step(const ExerciseDraft& draft, const Tables& tables, const std::stop_token& stop) {
    const Draft alone{
        {"format", lesson_format}, {"id", "draft"}, {"title", "draft"}, {"steps", Draft::array({step_of(draft)})}};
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
    return choices;
}

std::string usual_task(const ExerciseDraft& draft) {
    return std::visit(
        Overloaded{
            [](Value value) { return say(value == Value::win ? "exercise.task-win"_key : "exercise.task-draw"_key); },
            [](Target target) { return say_of({"puzzle.aim", aim_names}, target.aim, {{"count", target.moves}}); },
            [](const Moves&) { return say("exercise.task-moves"); }},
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
    if (const auto* moves = std::get_if<Moves>(&draft.goal); moves && moves->empty()) return fail("exercise.no-moves");
    if (const auto* moves = std::get_if<Moves>(&draft.goal))
        for (const Move move : *moves)
            if (Judge(tables).throws_away(Game(draft.position), move))
                return fail(Judge(tables).value(Game(draft.position).with(move)) == Value::win
                                ? "exercise.loses"_key
                                : "exercise.lets-slip"_key,
                            {{"move", to_text(move)}});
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

Result<Path> delete_step(const Lesson& lesson, int number) {
    const Path file = lesson.file;
    Path kept = lesson.file + ".bak";
    auto written = document_in(file);
    if (!written) return std::unexpected(written.error());
    Draft& steps = (*written)["steps"];
    if (steps.size() != lesson.steps.size()) return fail("exercise.unreadable", {{"file", lesson.file}});
    steps.erase(static_cast<std::size_t>(number));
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

}  // namespace millwright
