#include "session/content_keeper.hpp"

#include "authoring/check.hpp"
#include "language/overlay.hpp"

namespace millwright {
namespace {

constexpr Milliseconds watch_interval{500};

// Changes whenever a file is added, removed or saved.
std::string fingerprint(const Path& data_folder) {
    std::string text;
    std::error_code ignored;
    for (const char* folder : {"lessons", "puzzles"})
        for (const Path& file : json_files_in(data_folder / folder))
            text += file.string() +
                    std::to_string(static_cast<std::int64_t>(
                        std::filesystem::last_write_time(file, ignored).time_since_epoch().count())) +
                    std::to_string(std::filesystem::file_size(file, ignored));
    return text;
}

Content as_spoken(Content content) { return translated(std::move(content), *spoken_language()); }

}  // namespace

Content ContentKeeper::load(const Path& content_folder, const Path& data_folder, const std::stop_token& stop) {
    std::vector<Path> added = json_files_in(data_folder / "lessons");
    added.append_range(json_files_in(data_folder / "puzzles"));
    Content content = Content::load(added, std::array{content_folder / "lessons", content_folder / "puzzles"});
    // The program's own lessons were proven before they were shipped.
    const auto is_false = [&](const Lesson& lesson) {
        const Faults faults =
            std::ranges::contains(added, Path(lesson.file)) ? check(lesson, Tables::none(), stop).faults : Faults();
        content.faults.append_range(faults);
        return !faults.empty();
    };
    std::erase_if(content.lessons, is_false);
    std::erase_if(content.references, is_false);
    return as_spoken(std::move(content));
}

Content ContentKeeper::load_lessons(const Path& content_folder, const Path& data_folder) {
    return as_spoken(Content::load(json_files_in(data_folder / "lessons"), std::array{content_folder / "lessons"}));
}

Content ContentKeeper::load_book(const Path& content_folder, const Path& data_folder) {
    return as_spoken(
        Content::load(json_files_in(data_folder / "lessons"), json_files_in(content_folder / "lessons" / "openings")));
}

Content ContentKeeper::load_course(const Path& content_folder) {
    std::vector<Path> files = json_files_in(content_folder / "lessons");
    std::erase_if(files, [](const Path& file) { return file.parent_path().filename() == "openings"; });
    return Content::load({}, files.empty() ? std::vector{content_folder / "lessons"} : files);
}

ContentKeeper::ContentKeeper(Path content_folder, Path data_folder, Executor& executor, Content course,
                             Milliseconds delay)
    : content_folder_(std::move(content_folder)),
      data_folder_(std::move(data_folder)),
      executor_(executor),
      content_(std::make_shared<Content>(std::move(course))) {
    watch(fingerprint(data_folder_));
    start_loading(delay);
}

void ContentKeeper::start_anew(Content course) {
    content_ = std::make_shared<Content>(std::move(course));
    start_loading();
}

void ContentKeeper::start_loading(Milliseconds delay) {
    loading_.start(
        executor_,
        [shipped = content_folder_, own = data_folder_](const std::stop_token& stop) {
            return load(shipped, own, stop);
        },
        Priority::high, delay);
}

void ContentKeeper::watch(std::string seen) {
    watching_.start(
        executor_,
        [folder = data_folder_, seen = std::move(seen)](const std::stop_token&) {
            std::string now = fingerprint(folder);
            return now == seen ? std::nullopt : std::optional(std::move(now));
        },
        Priority::high, watch_interval);
}

bool ContentKeeper::update() {
    if (auto now = watching_.take()) {
        watch(*std::move(now));
        start_loading();
    }
    auto loaded = loading_.take();
    if (!loaded) return false;
    content_ = std::make_shared<Content>(*std::move(loaded));
    return true;
}

}  // namespace millwright
