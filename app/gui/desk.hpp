// What the screens share: the learner's profile, the content, the activities under way and the page in view.
#pragma once

#include <memory>

#include "activity/lesson_activity.hpp"
#include "activity/play_activity.hpp"
#include "activity/puzzle_activity.hpp"
#include "activity/review_activity.hpp"
#include "activity/table_keeper.hpp"
#include "training/content.hpp"

namespace millwright::gui {

enum class Page { home, learn, puzzles, play, review, settings };
inline constexpr auto page_names = names_of<Page>("home", "learn", "puzzles", "play", "review", "settings");

struct DeskOptions {
    Path data_folder, content_folder;
    Wake wake;
    int table_men = men_per_side;  // fewer only in tests
};

class Desk {
public:
    explicit Desk(const DeskOptions& options);

    Path data_folder;
    std::vector<std::string> notices;  // troubles that the learner has not dismissed yet
    Profile profile;
    TableKeeper keeper;
    Services services;
    Content content;
    Page page = Page::home;

    std::unique_ptr<LessonActivity> lesson;
    std::unique_ptr<PuzzleActivity> puzzles;
    std::unique_ptr<PlayActivity> play;
    std::unique_ptr<ReviewActivity> review;

    void open(Page wanted);
    void open_lesson(const Lesson& wanted);
    void open_review(SavedGame game);
    void start_game();

    // The lesson under way, else the first one not finished; none when the course is done.
    const Lesson* suggested_lesson() const;
    // "Chapter 3: Forks · Lesson 2 of 4"
    std::string place_of(const Lesson& wanted) const;

    // The one that keys act on.
    Activity* activity_in_view() const;
    void update();
    bool thinking() const;

private:
    std::vector<Activity*> activities() const;

    int tables_revision_ = 0;
};

}  // namespace millwright::gui
