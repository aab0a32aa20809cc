#pragma once

#include <deque>

#include "activity/exercise.hpp"
#include "content/content.hpp"
#include "openings/own_way.hpp"

namespace millwright {

// Plays through lines of the book or of the repertoire: with the moves shown, or from memory.
class OpeningActivity final : public Activity {
public:
    struct Round : FacedLine {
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
    // Empty while it would give the move away.
    std::string idea() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return exercise_->thinking() || explaining_.pending() || proving_.pending(); }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void begin_round();
    void start_exercise();
    void judged();
    void explain();
    // The learner is to move, and the board shows where.
    bool shows_the_move() const;
    // The ply of the move that is asked, or being judged.
    int ply() const { return first_ply() + 2 * exercise_->made(); }
    int first_ply() const { return round_.given + (round_.given + index(round_.line.side)) % 2; }
    Move book_move() const { return move_of(round_.line.game, ply(), game().positions()[ply()]); }
    Feedback question() const;
    Feedback verdict() const;

    const Services& services_;
    std::shared_ptr<const Content> content_;
    std::deque<Round> waiting_;
    Round round_{};
    std::optional<Exercise> exercise_;  // never empty
    Recall recall_ = Recall::perfect;
    bool is_revealed_ = false, finished_ = false;
    int known_ = 0, drilled_ = 0;
    std::set<std::string> repeated_;
    Task<OpeningLine> proving_;
    Task<Reasons> explaining_;
    Reasons reasons_;
};

}  // namespace millwright
