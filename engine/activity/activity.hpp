// A lesson, puzzle, game or review in progress. Interfaces draw it and turn input into its named actions.
#pragma once

#include "activity/presentation.hpp"
#include "services/services.hpp"

namespace millwright {

enum class Action {
    next,
    previous,
    first,
    last,
    next_error,
    summary,
    practise,
    retry,
    hint,
    show,
    skip,
    insist,
    undo,
    resign,
    confirm,
    cancel,
    other_move,
    to_game,
    promote,
    remove,
    draw,
    insert,
    redo,
    offer_draw,
    give_up,
    go_over
};
inline constexpr auto action_names =
    names_of<Action>("next", "previous", "first", "last", "next-error", "summary", "practise", "retry", "hint", "show",
                     "skip", "insist", "undo", "resign", "confirm", "cancel", "other-move", "to-game", "promote",
                     "remove", "draw", "insert", "redo", "offer-draw", "give-up", "go-over");

// Where a stepping action leads among positions 0 to `last`; nowhere if it is another action, or cannot step.
std::optional<int> stepped(Action action, int from, int last);

// What an error teaches.
struct Advice {
    Cause cause;
    Training training;
    Skill skill;
};

// A line for the learner to step through.
struct Variation {
    Position start;
    Moves moves;
    Moves better;            // the line that `moves` is compared with, if any
    Reasons reasons;         // what is said of the two
    bool was_played = true;  // or the first of `moves` is only one that a learner might play
    int plies_before = 0;    // since White's first move, which numbers the moves
    Game past{start};        // up to the start, as far as the draw rules need it
    std::optional<Advice> advice;

    static std::optional<Variation> worth_showing(const Position& start, const Moves& moves);
    // For a move at the end of the game.
    static std::optional<Variation> of(const Game& game, const Explanation& explanation);
    static std::optional<Variation> of(const Game& game, const MoveReview& review);
};

// A step on the learner's way that deserves a screen of its own.
struct Moment {
    std::string title, text;
};

inline constexpr Milliseconds reply_pause{400};  // lets the learner see their own move land

class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    BoardView board(const Presentation& presentation = {}) const { return board_view(presentation); }
    // The line behind what is being said, if there is one.
    virtual std::optional<Variation> variation() const { return std::nullopt; }
    // Ignored unless the move is one of board().legal.
    virtual void play(Move) {}
    virtual void pick(Point) {}
    // A press on a board that takes no move at present.
    virtual void touch(Point) {}
    // An arrow, or a ring where both are one.
    virtual void draw(Point /*from*/, Point /*to*/) {}

    virtual bool can(Action action) const = 0;
    void perform(Action action) {
        if (can(action)) act(action);
    }

    // Takes in whatever the workers have finished.
    virtual void update() = 0;
    virtual bool thinking() const = 0;
    // The tables have come to know more, or less.
    virtual void consult_tables() {}

private:
    virtual BoardView board_view(const Presentation& presentation) const = 0;
    virtual void act(Action allowed) = 0;
};

}  // namespace millwright
