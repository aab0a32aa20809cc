#pragma once

#include "activity/activity.hpp"

namespace millwright {

// A game against a level or between two people, saved after every change.
class PlayActivity final : public Activity {
public:
    enum class State {
        playing,
        checking,    // the tutor holds a move back while it looks
        objecting,   // and has found fault with it
        explaining,  // and has been asked why
        asking_to_resign,
        over,
        abandoned,  // left before the learner's first move: it is not kept and does not count
    };

    PlayActivity(const Services& services, SavedGame game);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    const Game& game() const { return game_; }
    // With the move that the tutor holds back, while that is in view.
    Game on_the_board() const;
    bool persons_turn() const;
    bool has_moved() const { return game().plies() >= plies_to_undo(); }
    int hints_given() const { return hint_step_; }
    std::optional<Feedback> feedback() const;
    // What the tables say of the board. It trails a move by the moment that the lookup takes.
    const std::optional<Outlook>& outlook() const { return outlook_; }

    BoardView board() const override;
    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return reply_.pending() || hinting_.pending() || probing_.pending() || checking_.pending();
    }
    void consult_tables() override;

private:
    struct Opponent;

    void act(Action allowed) override;
    int plies_to_undo() const;
    Move hinted_move() const { return hint_ ? value_of(hint_->move) : Move(); }
    Feedback final_feedback() const;
    Feedback tutor_feedback() const;
    Feedback hint_feedback() const;
    Marks hint_marks() const;
    void give_hint();
    void resign();
    void make(Move move);
    void count_help();
    void enter(State state);
    void changed();
    void carry_on();

    const Services& services_;
    SavedGame saved_;
    Game game_;
    Side learner_;
    State state_ = State::playing;
    std::shared_ptr<Opponent> opponent_;
    std::optional<Hint> hint_;
    int hint_step_ = 0;
    Move tried_;            // while the tutor holds it back
    MoveReview objection_;  // while it objects or explains
    std::optional<Outlook> outlook_;
    std::optional<Level> next_level_;
    Task<std::optional<Outlook>> probing_;
    Task<Move> reply_;
    Timer pause_;
    Task<Hint> hinting_;
    Task<MoveReview> checking_;
};

// Champion stands in for Perfect while the tables are missing. The learner's choice stays as it is.
Level playable_level(Level chosen, const Tables& tables);

// A fresh game with the opponent and colour chosen in the settings.
SavedGame new_game(const Services& services, const Position& start = {});

}  // namespace millwright
