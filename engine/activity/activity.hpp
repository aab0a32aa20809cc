// A lesson, puzzle, game or review in progress. Interfaces draw it and turn input into its named actions.
#pragma once

#include "coach/hint.hpp"
#include "profile/profile.hpp"
#include "support/task.hpp"

namespace millwright {

enum class Action { next, previous, first, last, next_error, retry, hint, show, skip, undo, resign, confirm, cancel };
inline constexpr auto action_names = names_of<Action>("next", "previous", "first", "last", "next-error", "retry",
                                                      "hint", "show", "skip", "undo", "resign", "confirm", "cancel");

struct BoardView {
    Position position;
    Move last_move;
    Moves legal;                // empty unless a person may move now
    bool picks_points = false;  // a click marks a point instead of moving
    Marks marks;
    std::string announcement;
    std::string not_now;  // why a click does nothing at present

    static BoardView of(const Game& game, bool may_move);
};

enum class Tone { plain, hint, right, wrong };

struct Feedback {
    Tone tone = Tone::plain;
    std::string title, text;
    std::optional<bool> proven;  // set where the learner should be told how sure it is
};

Timestamp system_time();

// What every activity works with.
struct Services {
    Profile& profile;
    Wake wake;
    const Tables* tables = &Tables::none();
    Milliseconds reply_pause{400};  // lets the learner see their own move land
    Milliseconds hint_time = hint_clock;
    std::function<Timestamp()> now = system_time;
};

class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    virtual BoardView board() const = 0;
    // Ignored unless the move is one of board().legal.
    virtual void play(Move) {}
    virtual void pick(Point) {}

    virtual bool can(Action action) const = 0;
    void perform(Action action) {
        if (can(action)) act(action);
    }

    // Takes in whatever the workers have finished.
    virtual void update() = 0;
    virtual bool thinking() const = 0;

private:
    virtual void act(Action allowed) = 0;
};

// On a worker: returns at the deadline, or at once when cancelled.
void pause_until(std::chrono::steady_clock::time_point deadline, const std::stop_token& stop);

}  // namespace millwright
