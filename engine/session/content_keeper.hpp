#pragma once

#include <memory>

#include "content/content.hpp"
#include "support/task.hpp"

namespace millwright {

// Holds the lessons and puzzles that came with the program and those in the data folder, and loads the latter again
// whenever a file there changes.
// All come in the language that is spoken.
class ContentKeeper {
public:
    // It has only the course until the rest is loaded. That begins after `delay`.
    ContentKeeper(Path content_folder, Path data_folder, Executor& executor, Content course, Milliseconds delay = {});

    // The program's own lessons, in English: all that the first frame needs.
    static Content load_course(const Path& content_folder);

    // Whoever needs it beyond the next update() keeps the pointer.
    const std::shared_ptr<const Content>& content() const { return content_; }
    bool loading() const { return loading_.pending(); }
    // Returns true when there is new content.
    bool update();
    // For when another language is spoken. The rest follows, as at first.
    void start_anew(Content course);

    // All of it, on this thread.
    static Content load(const Path& content_folder, const Path& data_folder, const std::stop_token& stop = {});
    // Only the lessons, unchecked.
    static Content load_lessons(const Path& content_folder, const Path& data_folder);
    // Only the files that may hold openings.
    static Content load_book(const Path& content_folder, const Path& data_folder);

private:
    void start_loading(Milliseconds delay = {});
    void watch(std::string seen);

    Path content_folder_, data_folder_;
    Executor& executor_;
    std::shared_ptr<const Content> content_;
    Task<Content> loading_;
    Task<std::string> watching_;  // answers when the files are no longer as they were
};

}  // namespace millwright
