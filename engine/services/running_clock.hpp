#pragma once

#include "profile/game_clock.hpp"
#include "rules/position.hpp"
#include "support/task.hpp"

namespace millwright {

// A game's clock while the game is open. It wakes the interface whenever its face changes.
class RunningClock {
public:
    RunningClock(Executor& executor, const GameClock& clock) : executor_(executor), clock_(clock) {}

    // As it stands now.
    GameClock reading() const;
    Milliseconds left(Side side) const { return reading().left[index(side)]; }
    std::optional<Side> running() const { return running_; }
    // The side whose time is up.
    std::optional<Side> flagged() const;
    // What a computer may spend on its next move.
    Milliseconds allowance(Side side) const;

    // None stops it.
    void run_for(std::optional<Side> side);
    // These stop it, too.
    void end_turn(Side side, bool earns_increment);
    void set(const GameClock& clock);

private:
    Executor& executor_;
    GameClock clock_;
    std::optional<Side> running_;
    Instant since_;
    Timer tick_;
};

}  // namespace millwright
