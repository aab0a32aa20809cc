#pragma once

#include <memory>

#include "content/shipped.hpp"
#include "support/task.hpp"

namespace millwright {

// Holds the lessons and puzzles that came with the program and those in the data folder, and loads the latter again
// when a file there changes. All come in the language that is spoken.
class ContentKeeper {
public:
    // It has only the course until the rest is loaded. That begins after `delay`.
    ContentKeeper(std::function<Content()> read_all_shipped, Path data_folder, Executor& executor, Content course,
                  Milliseconds delay = {});

    // Whoever needs it beyond the next update() keeps the pointer.
    const std::shared_ptr<const Content>& content() const { return content_; }
    bool loading() const { return loading_.pending(); }
    // Returns true when there is new content.
    bool update();
    // From now on it notices changes by itself.
    void watch();
    void start_loading(Milliseconds delay = {});
    // For when another language is spoken. The rest follows, as at first.
    void start_anew(Content course);

    // All of it, on this thread.
    static Content load(const Path& content_folder, const Path& data_folder);
    // That much of it, with the data folder's lessons as they are.
    static Content load_unchecked(const Path& content_folder, const Path& data_folder, Extent extent);

private:
    void watch(std::string seen);

    std::function<Content()> read_all_shipped_;
    Path data_folder_;
    Executor& executor_;
    std::shared_ptr<const Content> content_;
    Task<Content> loading_;
    Task<std::string> watching_;  // answers when the files are no longer as they were
};

}  // namespace millwright
