#include "activity/content_keeper.hpp"

#include "activity/activity.hpp"
#include "training/check.hpp"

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

}  // namespace

Content ContentKeeper::load(const Path& content_folder, const Path& data_folder, const std::stop_token& stop) {
    std::vector paths{content_folder / "lessons", content_folder / "puzzles"};
    const auto added = json_files_in(data_folder / "lessons");
    paths.append_range(added);
    paths.append_range(json_files_in(data_folder / "puzzles"));
    Content content = Content::load(paths);
    // The program's own lessons were proven before they were shipped.
    const auto is_false = [&](const Lesson& lesson) {
        const Faults faults =
            std::ranges::contains(added, Path(lesson.file)) ? check(lesson, Tables::none(), stop) : Faults();
        content.faults.append_range(faults);
        return !faults.empty();
    };
    std::erase_if(content.lessons, is_false);
    std::erase_if(content.references, is_false);
    return content;
}

ContentKeeper::ContentKeeper(Path content_folder, Path data_folder, Wake wake)
    : content_folder_(std::move(content_folder)),
      data_folder_(std::move(data_folder)),
      wake_(std::move(wake)),
      content_(std::make_shared<Content>(Content::load(std::array{content_folder_ / "lessons"}))),
      watcher_([this, seen = fingerprint(data_folder_)](const std::stop_token& stop) { watch(stop, seen); }) {
    start_loading();
}

void ContentKeeper::start_loading() {
    loading_.start([this](const std::stop_token& stop) { return load(content_folder_, data_folder_, stop); }, wake_);
}

void ContentKeeper::watch(const std::stop_token& stop, std::string seen) {
    while (!stop.stop_requested()) {
        pause_until(std::chrono::steady_clock::now() + watch_interval, stop);
        std::string now = fingerprint(data_folder_);
        if (now == seen) continue;
        seen = std::move(now);
        changed_ = true;
        if (wake_) wake_();
    }
}

bool ContentKeeper::update() {
    if (!loading() && changed_.exchange(false)) start_loading();
    auto loaded = loading_.take();
    if (!loaded) return false;
    content_ = std::make_shared<Content>(*std::move(loaded));
    return true;
}

}  // namespace millwright
