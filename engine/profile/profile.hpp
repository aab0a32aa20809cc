#pragma once

#include <deque>

#include "profile/assignment_store.hpp"
#include "profile/diary_store.hpp"
#include "profile/ending_store.hpp"
#include "profile/game_store.hpp"
#include "profile/lesson_store.hpp"
#include "profile/opening_store.hpp"
#include "profile/puzzle_store.hpp"
#include "profile/review_store.hpp"
#include "profile/settings_store.hpp"
#include "profile/survey_store.hpp"

namespace millwright {

// All that is kept about one learner. Every change is written at once.
struct Profile {
    static Result<Profile> open(const Path& file);
    // For a file that is not there yet, and is made only when something is saved.
    static Profile unborn(const Path& file);
    // Forgets everything when it closes. For when the file cannot be used.
    static Profile temporary();
    // The same, but it starts with what the file holds, and only reads that.
    static Result<Profile> temporary_copy(const Path& file);

    // Who the learner is in the records. The games and the own puzzles follow.
    Identity identity() const { return is_identifying() ? identifying.awaited.back() : settings.get().identity; }
    void identify(const Identity& learner);
    // The same in steps that fit into a frame. The answer is stored with the last, so one cut short is asked for again.
    void start_identifying(const Identity& learner);
    bool is_identifying() const { return !identifying.awaited.empty(); }
    void identify_some();
    // For one game, whatever its names say. If the learner has not yet said who they are, this says it.
    void seat(SavedGame& game, Seat seat);

    std::unique_ptr<Store> store;
    SettingsStore settings{*store};
    LessonStore lessons{*store};
    PuzzleStore puzzles{*store};
    OpeningStore openings{*store};
    EndingStore endings{*store};
    GameStore games{*store};
    ReviewStore reviews{*store};
    SurveyStore surveys{*store};
    DiaryStore diary{*store};
    AssignmentStore assignments{*store};

    struct Identifying {
        std::deque<Identity> awaited;
        std::int64_t last_game = 0;  // that the first of them has reached
    } identifying{};
};

}  // namespace millwright
