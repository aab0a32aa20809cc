#pragma once

#include "activity/exercise.hpp"
#include "training/puzzle.hpp"

namespace millwright {

// One puzzle after another, the easiest unsolved one first.
class PuzzleActivity final : public Activity {
public:
    // `puzzles` must not be empty, and must outlive the activity.
    PuzzleActivity(const Services& services, std::span<const Puzzle> puzzles);

    const Puzzle& puzzle() const { return puzzles_[current_]; }
    int number() const { return static_cast<int>(current_) + 1; }
    const Exercise& exercise() const { return *exercise_; }
    bool solved() const { return exercise_->state() == Exercise::State::solved; }
    std::string goal_text() const;
    std::optional<Feedback> feedback() const;
    // The hints given for the move now asked.
    std::vector<std::string> hints() const;

    BoardView board() const override;
    void play(Move move) override { exercise_->play(move); }
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return exercise_->thinking(); }

private:
    void act(Action allowed) override;
    void open_unsolved_from(std::size_t first);

    const Services& services_;
    std::span<const Puzzle> puzzles_;
    std::size_t current_ = 0;
    std::optional<Exercise> exercise_;
    PuzzleAttempt attempt_;
    int hint_step_ = 0;
};

int count_solved(std::span<const Puzzle> puzzles, const Profile& profile);

}  // namespace millwright
