#pragma once

#include "profile/game_store.hpp"
#include "profile/lesson_store.hpp"
#include "profile/puzzle_store.hpp"
#include "profile/review_store.hpp"
#include "profile/settings_store.hpp"

namespace millwright {

// All that is kept about one learner. Every change is written at once.
struct Profile {
    static Result<Profile> open(const Path& file);
    // Forgets everything when it closes. For when the file cannot be used.
    static Profile temporary();
    // The same, but it starts with what the file holds, and only reads that.
    static Result<Profile> temporary_copy(const Path& file);

    std::unique_ptr<Store> store;
    SettingsStore settings{*store};
    LessonStore lessons{*store};
    PuzzleStore puzzles{*store};
    GameStore games{*store};
    ReviewStore reviews{*store};
};

}  // namespace millwright
