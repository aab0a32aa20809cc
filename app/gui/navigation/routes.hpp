// The ways from one screen to another. Each makes a request, and stands in the file of the screen that it leads to.
#pragma once

#include "classroom/roster.hpp"
#include "content/endings.hpp"
#include "gui/board/board_widget.hpp"
#include "gui/navigation/navigator.hpp"
#include "progress/schedule.hpp"
#include "rules/cursor.hpp"

namespace millwright::gui {

// `first` is a click that was meant for it already.
void open_lesson(Navigator& navigator, const Lesson& lesson, BoardEvent first = {});
// What is left of it, by its id.
void open_homework(Navigator& navigator, const std::string& id);
void open_lesson_as_homework(Navigator& navigator, const Lesson& lesson, int step);
void open_puzzles(Navigator& navigator, Mode mode, std::optional<Topic> topic = {});
void open_workout(Navigator& navigator, Workout workout);

// One part of the session of today.
void start_item(Navigator& navigator, PlanItem item);

// As far along the game as the book goes.
void open_book(Navigator& navigator, Side side, Game game);
// The line ends with the learner's move. The page says what came of it.
void add_to_repertoire(Navigator& navigator, Game line);
void prepare_for(Navigator& navigator, std::string name);
// By the lines' ids, and going on from `so_far`. A line that is shown is then played from memory too.
void drill_openings(Navigator& navigator, std::vector<std::string> lines, bool shown, Game so_far = {});
void open_ending(Navigator& navigator, EndingKind kind);

// A game under way waits in the library meanwhile. The learner has the move, unless a side is given.
void set_up_game(Navigator& navigator, const Position& start, std::optional<Side> side = {});
// Ready to start, with help on against the weakest levels.
void offer_game(Navigator& navigator, Opponent against);
void play_game(Navigator& navigator, SavedGame game, BoardEvent first = {});
// The learner's unfinished game goes on the Play page, if there is one. `turn` also brings it into view.
void resume_game(Navigator& navigator, bool turn);
void delete_game(Navigator& navigator, std::int64_t id);

// In the simple view a few of its moves, and else all of them.
void look_back_on(Navigator& navigator, SavedGame game);
// At the summary, or at one move.
void open_review(Navigator& navigator, SavedGame game, std::optional<int> ply = {});
void guess_moves(Navigator& navigator, SavedGame game, Side side);
// An empty one, or an imported game's.
void open_sheet(Navigator& navigator, std::optional<SavedGame> game = {});
void ask_who_is_me(Navigator& navigator);
void open_explorer(Navigator& navigator, Cursor cursor);
// By the id of its entry in the glossary.
void look_up(Navigator& navigator, std::string id);
void show_line(Navigator& navigator, const Variation& variation);

// With these rules in view.
void open_house_rules(Navigator& navigator, Rules rules);
void ask_who_is_learning(Navigator& navigator);
// These open on the page that is in view.
void open_worksheet(Navigator& navigator);
void open_exercise_editor(Navigator& navigator, const Position& position);
// With its position still to be set up.
void begin_exercise(Navigator& navigator);
void edit_exercise(Navigator& navigator, const Lesson& lesson, int step);

// These lead to the class.
void open_own_lessons(Navigator& navigator);
void set_homework(Navigator& navigator, std::string lesson = {});
void open_learner(Navigator& navigator, LearnerSummary learner);
void add_learners(Navigator& navigator);
// `assignment` is the id of the one to show.
void report_to_class(Navigator& navigator, Result<std::string> message, std::string assignment = {});
// Homework is shown on Home, and all else in the class.
void show_collected(Navigator& navigator, const Collected& collected);

// These lie over the screen in view, which stays.
void project(Navigator& navigator, std::vector<AssignedItem> slides, int first = 0);
// At once, if the teacher has set no PIN.
void with_the_pin(Navigator& navigator, Callback act);
void change_the_pin(Navigator& navigator);
// It deletes what has been built, and so needs the PIN.
void decline_tables(Navigator& navigator);

// A position goes to Explore, games to the library, and a class's files to where they belong.
void paste(Navigator& navigator, std::string text);
void import_files(Navigator& navigator, std::vector<Path> files);
// `kind` should be one of link_names. A bad link gets a notice.
void open_link(Navigator& navigator, std::string_view kind, const std::string& text);

// Asks the learner for a file to open, or with a suggested name, for one to write.
struct FileRequest {
    std::string title, suggested_name;
    std::function<Result<void>(const Path&)> use;
    std::function<Item()> option;  // if it has one
    bool takes_a_folder = false;
};
void ask_for_file(Navigator& navigator, FileRequest request);

}  // namespace millwright::gui
