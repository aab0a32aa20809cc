#pragma once

#include <memory>

#include "activity/activity.hpp"
#include "coach/outlook.hpp"
#include "coach/review.hpp"

namespace millwright {

// A game against a level or between two people, saved after every change.
class PlayActivity final : public Activity {
public:
    PlayActivity(const Services& services, SavedGame game);

    const SavedGame& saved() const { return saved_; }
    const Game& game() const { return saved_.game; }
    bool persons_turn() const;
    // Left before the learner's first move: it is not kept and does not count.
    bool abandoned() const { return abandoned_; }
    bool has_moved() const { return game().plies() >= plies_to_undo(); }
    int hints_given() const { return hint_step_; }
    std::optional<Feedback> feedback() const;
    // What the tables say. It trails a move by the moment that the lookup takes.
    const std::optional<Outlook>& outlook() const { return outlook_; }
    void consult_tables();

    BoardView board() const override;
    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return reply_.pending() || hinting_.pending() || probing_.pending() || checking_.pending();
    }

private:
    // A move that the tutor holds back while it looks, and for longer if it objects.
    struct Trial {
        Move move;
        std::optional<MoveReview> objection;
        bool shown = false;
    };

    void act(Action allowed) override;
    int plies_to_undo() const;
    Feedback final_feedback() const;
    Move hinted_move() const { return hint_ ? value_of(hint_->move) : Move(); }
    Feedback hint_feedback() const;
    Marks hint_marks() const;
    void resign();
    void make(Move move);
    void count_help();
    void changed();
    void carry_on();

    const Services& services_;
    SavedGame saved_;
    std::shared_ptr<Player> opponent_;
    std::optional<Hint> hint_;
    int hint_step_ = 0;
    std::optional<Trial> trial_;
    bool asking_to_resign_ = false, abandoned_ = false;
    std::optional<Outlook> outlook_;
    std::optional<Level> next_level_;
    Task<std::optional<Outlook>> probing_;
    Task<Move> reply_;
    Task<Hint> hinting_;
    Task<MoveReview> checking_;
};

// A fresh game with the opponent and colour chosen in the settings.
SavedGame new_game(const Services& services, const Position& start = {});

}  // namespace millwright
