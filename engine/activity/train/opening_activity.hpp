#pragma once

#include <deque>

#include "activity/exercise.hpp"
#include "content/content.hpp"
#include "support/random.hpp"

namespace millwright {

// Plays through lines of the book: with the moves shown, or from memory on a board that is turned or mirrored.
class OpeningActivity final : public Activity {
public:
    struct Round {
        const OpeningLine* line;  // in the content that the activity is given
        bool is_shown = false;
    };
    enum class State { playing, line_done, finished };

    OpeningActivity(const Services& services, std::shared_ptr<const Content> content, std::deque<Round> rounds);

    State state() const;
    // The last one, once all are finished.
    const Round& round() const { return round_; }
    int rounds_left() const { return static_cast<int>(waiting_.size()); }
    const Game& game() const { return exercise_->game(); }
    Feedback feedback() const;
    // It names points, so it is empty on a turned board.
    std::string idea() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override { exercise_->play(move); }
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return exercise_->thinking() || explaining_.pending(); }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void begin_round();
    void judged();
    void explain();
    // The learner is to move, and the board shows where.
    bool shows_the_move() const;
    // The ply of the move that is asked, or being judged.
    int ply() const { return index(round_.line->side) + 2 * exercise_->made(); }
    Move book_move() const { return move_of(*round_.line, ply(), game().positions()[ply()]); }
    Feedback question() const;
    Feedback verdict() const;

    const Services& services_;
    std::shared_ptr<const Content> content_;
    std::deque<Round> waiting_;
    Random random_;
    Round round_{};
    std::optional<Exercise> exercise_;  // never empty
    Recall recall_ = Recall::perfect;
    bool is_revealed_ = false, finished_ = false;
    int known_ = 0, drilled_ = 0;
    std::set<const OpeningLine*> repeated_;
    Task<Reasons> explaining_;
    Reasons reasons_;
};

}  // namespace millwright
