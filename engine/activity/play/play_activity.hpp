#pragma once

#include "activity/activity.hpp"
#include "activity/hint_ladder.hpp"
#include "coach/concepts/concept.hpp"
#include "coach/debrief.hpp"
#include "opponents/draw_offer.hpp"
#include "path/strength.hpp"
#include "services/running_clock.hpp"

namespace millwright {

// A game against the computer or between two people, saved after every change. An unaided one has no help of any kind.
class PlayActivity final : public Activity {
public:
    enum class State {
        playing,
        checking,    // the tutor holds a move back while it looks
        objecting,   // and has found fault with it
        explaining,  // and has been asked why
        asking_to_resign,
        offering_a_draw,  // to the computer, which thinks, or to the other person
        over,
        abandoned,  // left before the learner's first move: it is not kept and does not count
    };

    static constexpr int most_stops_for_a_beginner = 3;

    // A beginner is stopped only for a mill that they overlook.
    PlayActivity(const Services& services, SavedGame game, bool is_a_beginners = false);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    const Game& game() const { return game_; }
    // With the move that the tutor holds back, while that is in view.
    Game on_the_board() const;
    bool persons_turn() const;
    bool has_moved() const { return game().plies() >= plies_to_undo(); }
    int hints_given() const { return turn_.ladder.given(); }
    std::optional<Feedback> feedback(const Presentation& presentation = {}) const;
    // What the judge says of the board; never in a rated game. It trails a move by the moment that the lookup takes.
    const std::optional<Outlook>& outlook() const { return outlook_; }
    // A first win or a new opponent, if this game has just brought one.
    const std::optional<Moment>& moment() const { return moment_; }
    // Once a game against the computer is lost.
    std::optional<Debrief> debrief() const;
    // What it did to the playing rating; empty unless it has just ended, and counts.
    std::string rating_text() const;
    // Once it is over: the partner who suits the learner now, or after a game against a level, the level.
    std::optional<Opponent> fitting_opponent() const;

    // Null in a game without one.
    const RunningClock* clock() const { return clock_ ? &*clock_ : nullptr; }
    // The clock stands still while nobody is looking at the game.
    void set_watched(bool watched);

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    void touch(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return probing_.pending() || turn_.reply.pending() || turn_.decided.exists() || turn_.hinting.pending() ||
               turn_.checking.pending() || turn_.sensing.pending() || turn_.answering.pending();
    }
    void consult_tables() override;

private:
    struct Thinker;
    // All that is about the position on the board. Each change of the game replaces it, which cancels its work.
    struct Turn {
        std::optional<Hint> hint;
        HintLadder ladder;
        Move tried;            // while the tutor holds it back
        MoveReview objection;  // while it objects or explains
        Move decided;          // by a partner who still seems to think
        bool has_sensed = false, is_critical = false;
        std::optional<DrawAnswer> refusal;
        Task<Reply> reply;
        Task<Hint> hinting;
        Task<MoveReview> checking;
        Task<bool> sensing;
        Task<DrawAnswer> answering;
    };
    // As it stood before an undo.
    struct Undone {
        Game game;
        std::optional<GameClock> clock;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    int plies_to_undo() const;
    Move hinted_move() const { return turn_.hint ? value_of(turn_.hint->move) : Move(); }
    Feedback final_feedback() const;
    std::string opponents_name() const { return saved_.opponent_of(game().position().to_move()); }
    // The mill that the move which is held back has overlooked, if it has.
    Caption overlooked() const;
    // What is lit unasked.
    Caption cue(const Presentation& presentation) const;
    Feedback tutor_feedback() const;
    bool is_worth_stopping(const MoveReview& review) const;
    Feedback hint_feedback(const Presentation& presentation) const;
    // Why the move that is hinted is good.
    Caption hint_reasons(const Presentation& presentation) const;
    Marks hint_marks(const Presentation& presentation) const;
    void give_hint();
    void resign();
    void make(Move move);
    // What the settings ask for, unless the game has no help.
    bool has_help(bool Settings::* help) const {
        return !saved_.is_unaided() && services_.profile.settings.get().*help;
    }
    bool is_only_a_reminder() const { return is_a_beginners_ || !is_error(turn_.objection.grade()); }
    void count_help(int& kind);
    void enter(State state);
    void changed();
    void carry_on();
    void await_the_reply();
    void end(Outcome outcome);
    void take_stock(const Strength& before);
    void look_for_a_crisis();
    void offer_draw();
    void undo();
    void redo();
    void keep_time();
    Clocks thinking_time() const;

    const Services& services_;
    SavedGame saved_;
    Game game_;
    Side learner_;
    bool is_a_beginners_;
    State state_ = State::playing;
    std::shared_ptr<Thinker> thinker_;
    Turn turn_;
    std::optional<Outlook> outlook_;
    std::optional<Strength> strength_;  // after the game, if it counts
    std::optional<Moment> moment_;
    std::vector<Undone> undone_;
    std::optional<RunningClock> clock_;
    bool is_watched_ = true;
    int clock_starts_at_;    // ply
    int next_offer_at_ = 0;  // ply
    Task<std::optional<Outlook>> probing_;
    Timer pause_;
};

// A fresh game with the opponent, colour and kind chosen in the settings.
SavedGame new_game(const Services& services, const Position& start);
// From the empty board, under the learner's rules.
SavedGame new_game(const Services& services);
// Against a partner who plays the openings of that name in the library.
SavedGame sparring_game(const Services& services, const std::string& rival, Side side);
// With the colours swapped, and the same clock and kind, against that opponent.
SavedGame rematch(const Services& services, const SavedGame& last, std::optional<Opponent> against);

}  // namespace millwright
