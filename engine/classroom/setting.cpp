#include "classroom/setting.hpp"

#include <nlohmann/json.hpp>

#include "authoring/own_exercise.hpp"
#include "content/puzzle_choice.hpp"
#include "notation/dates.hpp"
#include "notation/notation.hpp"
#include "support/json_writer.hpp"

namespace millwright {
namespace {

using Sheet = nlohmann::ordered_json;

void note_skill(Sheet& sheet, const std::vector<Topic>& topics) {
    if (!topics.empty() && skill_names.find(topics.front().id())) sheet["skill"] = topics.front().id();
}

Result<void> add_lesson(Sheet& sheet, const std::string& id, const Content& content, const Path& data_folder) {
    const Lesson* lesson = content.lesson_called(id);
    if (!lesson) return fail("console.no-lesson", {{"id", id}});
    note_skill(sheet, topics_of(lesson->themes, lesson->steps.front().position().my_hand()));
    if (std::ranges::contains(own_lessons(content, data_folder), lesson))
        return read_text_file(lesson->file).transform([&](const std::string& text) {
            sheet["own_lesson"] = Sheet::parse(text, nullptr, false, true);
        });
    sheet["lesson"] = id;
    return {};
}

Result<void> add_puzzles(Sheet& sheet, const AssignmentWish& wish, const Content& content) {
    if (!wish.topic) return fail("assignment.choose");
    // Next week's homework on the same skill has other puzzles.
    const std::uint64_t seed = std::stoull(id_for(tidy_json(sheet)), nullptr, 16);
    return puzzles_near(wish.rating, wish.topic, content.puzzles, wish.count, Random(seed))
        .transform([&](const std::vector<Puzzle>& puzzles) {
            const bool is_a_skill = skill_names.find(wish.topic->id()).has_value();
            note_skill(sheet, is_a_skill ? std::vector{*wish.topic}
                                         : topics_of({ThemeTag(wish.topic->id())}, puzzles.front().position.my_hand()));
            sheet["puzzles"] = Sheet::parse(puzzles_to_json(puzzles));
        });
}

}  // namespace

Result<Assignment> make_assignment(const AssignmentWish& wish, const Content& content, const Path& data_folder) {
    const std::string title = with_single_spaces(wish.title);
    if (!is_a_short_line(title, longest_title)) return fail("assignment.bad-title", {{"most", longest_title}});
    Sheet sheet{{"millwright", class_file_names[ClassFile::assignment]},
                {"format", class_file_format},
                {"id", ""},
                {"title", title}};
    if (!words_of(wish.due).empty()) {
        const auto due = iso_date(wish.due);
        if (!due) return fail("assignment.bad-date");
        sheet["due"] = *due;
    }
    const auto added =
        wish.lesson.empty() ? add_puzzles(sheet, wish, content) : add_lesson(sheet, wish.lesson, content, data_folder);
    if (!added) return std::unexpected(added.error());
    sheet["id"] = id_for(tidy_json(sheet));
    auto made = Assignment::parse(tidy_json(sheet));
    if (const auto items = made.and_then([&](const Assignment& it) { return it.items(content); }); !items)
        return std::unexpected(items.error());
    return made;
}

}  // namespace millwright
