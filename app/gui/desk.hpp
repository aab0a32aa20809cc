// What the screens share: the learner's profile, the content, the activities under way and the page in view.
#pragma once

#include <memory>

#include "activity/explore_activity.hpp"
#include "activity/lesson_activity.hpp"
#include "activity/line_activity.hpp"
#include "activity/play_activity.hpp"
#include "activity/puzzle_activity.hpp"
#include "activity/review_activity.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "session/library.hpp"
#include "session/table_keeper.hpp"
#include "training/content.hpp"

namespace millwright::gui {

enum class Page { home, learn, puzzles, play, review, explore, glossary, rules, settings, keys };
inline constexpr auto page_names =
    names_of<Page>("home", "learn", "puzzles", "play", "review", "explore", "glossary", "rules", "settings", "keys");

struct DeskOptions {
    Path data_folder, content_folder;
    std::shared_ptr<Executor> executor;
    int table_men = men_per_side;  // fewer only in tests
    std::string learner;           // the last one, if empty
};

// Asks the learner for a file to open, or with a suggested name, for one to write.
struct FileRequest {
    std::string title, suggested_name;
    std::function<Result<void>(const Path&)> use;
    bool shown = false;
};

class Desk {
public:
    explicit Desk(const DeskOptions& options);
    ~Desk() { executor->shut_down(); }

    std::shared_ptr<Executor> executor;
    Path data_folder;
    std::vector<std::string> notices;  // troubles that the learner has not dismissed yet
    std::string learner;
    Profile profile = Profile::temporary();
    TableKeeper keeper;
    Services services;
    ContentKeeper shelf;
    std::unique_ptr<Library> library;
    Page page = Page::home;
    Page came_from = Page::home;  // where a reference page leads back to

    std::unique_ptr<LessonActivity> lesson;
    std::unique_ptr<PuzzleActivity> puzzles;
    std::unique_ptr<PlayActivity> play;
    std::unique_ptr<ReviewActivity> review;
    std::unique_ptr<ExploreActivity> explore;
    Position start_position;  // of the next new game

    // These two lie over the page.
    std::unique_ptr<LineActivity> line;
    std::optional<FileRequest> file_request;

    const Content& content() const { return *shelf.content(); }
    // Also makes a new one. Whatever was under way is saved, and closed.
    void switch_learner(std::string name);

    void open(Page wanted);
    void open_puzzles(Mode mode, std::optional<ThemeTag> theme = {});
    // Ready to start, with the tutor on against the weakest levels.
    void offer_game(Level level);
    void open_lesson(const Lesson& wanted);
    void open_review(SavedGame game);
    // Resumes an unfinished game of the learner's, and reviews any other.
    void open_game(std::int64_t id);
    void delete_game(std::int64_t id);
    void open_explorer(Cursor cursor);
    // A game under way waits in the library meanwhile.
    void set_up_game(const Position& start);
    void start_game();
    // A position goes to Explore, and games to the library.
    void paste(std::string text);
    void import_files(std::vector<Path> files);

    const Lesson* suggested_lesson() const { return millwright::suggested_lesson(content(), profile); }
    // "Chapter 3: Forks · Lesson 2 of 4"
    std::string place_of(const Lesson& wanted) const;

    // The one that keys act on.
    Activity* activity_in_view() const;
    void update();
    bool thinking() const;

private:
    void turn_to(Page wanted);
    std::vector<Activity*> activities() const;

    void take_in_content();

    int tables_revision_ = 0;
    std::vector<std::string> content_notices_;
};

}  // namespace millwright::gui
