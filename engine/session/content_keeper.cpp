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

Content with_own_content(Content content, const Path& data_folder, const std::stop_token& stop) {
    std::vector<Path> added = json_files_in(data_folder / "lessons");
    added.append_range(json_files_in(data_folder / "puzzles"));
    content.add(added);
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

}  // namespace

Content ContentKeeper::load(const Path& content_folder, const Path& data_folder) {
    return with_own_content(read_shipped(content_folder, Extent::all), data_folder, {});
}

Content ContentKeeper::load_unchecked(const Path& content_folder, const Path& data_folder, Extent extent) {
    Content content = read_shipped(content_folder, extent);
    content.add(json_files_in(data_folder / "lessons"));
    return as_spoken(std::move(content));
}

ContentKeeper::ContentKeeper(std::function<Content()> read_all_shipped, Path data_folder, Executor& executor,
                             Content course, Milliseconds delay)
    : read_all_shipped_(std::move(read_all_shipped)),
      data_folder_(std::move(data_folder)),
      executor_(executor),
      content_(std::make_shared<Content>(std::move(course))) {
    start_loading(delay);
}

void ContentKeeper::watch() { watch(fingerprint(data_folder_)); }

void ContentKeeper::start_anew(Content course) {
    content_ = std::make_shared<Content>(std::move(course));
    start_loading();
}

void ContentKeeper::start_loading(Milliseconds delay) {
    loading_.start(
        executor_,
        [shipped = read_all_shipped_, own = data_folder_](const std::stop_token& stop) {
            return with_own_content(shipped(), own, stop);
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
