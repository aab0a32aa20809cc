#include "content/content.hpp"

#include <set>
#include "support/interface_thread.hpp"

namespace millwright {
namespace {

void load_file(const Path& path, Content::Source source, Content& content) {
    const bool is_shipped = source == Content::Source::shipped;
    const std::string file = path.string();
    try {
        const auto document = is_shipped ? read_file(path).and_then(JsonValue::parse) : JsonValue::load(path);
        if (!document) throw ContentError(document.error().message);
        if (document->find("puzzles"))
            content.puzzles.append_range(read_puzzles(*document, file, content.faults));
        else if (document->find("openings"))
            content.book.read(*document, file, content.faults);
        else if (auto lesson = read_lesson(*document, file, content.faults))
            (lesson->is_reference() ? content.references : content.lessons).push_back(*std::move(lesson));
    } catch (const ContentError& error) {
        content.faults.push_back({file, "", error.what()});
    }
}

// Progress is stored by id, so two items must never share one.
void drop_repeated_ids(auto& items, Faults& faults) {
    std::set<std::string> seen;
    std::erase_if(items, [&](const auto& item) {
        if (seen.insert(item.id).second) return false;
        faults.push_back({item.file, item.id, say("content.repeated-id")});
        return true;
    });
}

}  // namespace

Content Content::load(std::span<const Path> paths, Source source) {
    Content content;
    content.add(paths, source);
    return content;
}

void Content::add(std::span<const Path> paths, Source source) {
    note_slow_work("reading lessons or puzzles");
    for (const Path& path : paths) {
        const auto files = json_files_at(path);
        if (files.empty()) faults.push_back({path.string(), "", say("content.empty-folder")});
        for (const Path& file : files) load_file(file, source, *this);
    }
    drop_repeated_ids(lessons, faults);
    drop_repeated_ids(puzzles, faults);
}

std::vector<Chapter> Content::chapters() const {
    std::vector<Chapter> all;
    for (const Lesson& lesson : lessons) {
        if (lesson.kind == LessonKind::aside) continue;
        auto chapter = std::ranges::find(all, lesson.chapter, &Chapter::title);
        if (chapter == all.end()) chapter = all.insert(chapter, {lesson.chapter});
        chapter->lessons.push_back(&lesson);
    }
    return all;
}

const Lesson* Content::lesson_called(std::string_view id) const {
    const auto found = std::ranges::find(lessons, id, &Lesson::id);
    return found == lessons.end() ? nullptr : &*found;
}

const Lesson* Content::lesson_for(Training training) const {
    if (const Lesson* lesson = lesson_called(training.lesson)) return lesson;
    const auto found = std::ranges::find_if(lessons, [&](const Lesson& lesson) {
        return lesson.kind == LessonKind::lesson && std::ranges::contains(lesson.themes, ThemeTag(training.theme));
    });
    return found == lessons.end() ? nullptr : &*found;
}

std::optional<ThemeTag> Content::puzzle_theme(const std::vector<const Lesson*>& among) const {
    ThemeTags themes;
    for (const Lesson* lesson : among) themes.append_range(lesson->themes);
    std::erase_if(themes, [](const ThemeTag& theme) { return theme.is_teachers(); });
    if (puzzles.empty() || themes.empty()) return std::nullopt;
    return std::ranges::max(themes, {}, [&](const ThemeTag& theme) { return std::ranges::count(themes, theme); });
}

}  // namespace millwright
