#include "services/running_clock.hpp"

namespace millwright {

GameClock RunningClock::reading() const {
    GameClock now = clock_;
    if (!running_) return now;
    Milliseconds& time = now.left[index(*running_)];
    time = std::max(Milliseconds(), time - std::chrono::duration_cast<Milliseconds>(executor_.now() - since_));
    return now;
}

std::optional<Side> RunningClock::flagged() const {
    return running_ && left(*running_) == Milliseconds() ? running_ : std::nullopt;
}

Milliseconds RunningClock::allowance(Side side) const {
    constexpr int moves_to_plan_for = 30;
    return std::min(left(side) / moves_to_plan_for + clock_.control.increment() / 2, left(side) / 2);
}

void RunningClock::run_for(std::optional<Side> side) {
    if (side != running_) {
        clock_ = reading();
        since_ = executor_.now();
        running_ = side;
        tick_.cancel();
    }
    tick_.take();
    if (running_ && !tick_.pending())
        tick_.start(executor_, left(*running_) % std::chrono::seconds(1) + Milliseconds(1));
}

void RunningClock::end_turn(Side side, bool earns_increment) {
    run_for(std::nullopt);
    if (earns_increment) clock_.left[index(side)] += clock_.control.increment();
    clock_.begin_turn();
}

void RunningClock::set(const GameClock& clock) {
    run_for(std::nullopt);
    clock_ = clock;
}

}  // namespace millwright
