#pragma once

#include <array>
#include <optional>
#include <string>

#include <vector>
#include "support/time.hpp"

namespace millwright {

// Each side has so many minutes, and gains so many seconds with each move.
struct TimeControl {
    static constexpr int most_minutes = 180, most_seconds = 180;
    int minutes = 5, seconds = 3;

    // "5+3"
    static std::optional<TimeControl> parse(std::string_view text);
    std::string text() const;
    Milliseconds increment() const { return std::chrono::seconds(seconds); }
    bool operator==(const TimeControl&) const = default;
};

struct GameClock {
    using Times = std::array<Milliseconds, 2>;  // by side

    TimeControl control;
    Times left{std::chrono::minutes(control.minutes), std::chrono::minutes(control.minutes)};
    // As it stood when each turn began, so that undoing a move gives its time back. The present turn's is last.
    std::vector<Times> turns{left};

    void begin_turn() { turns.push_back(left); }
    void take_back(int plies);

    // "5+3 281000 297500": the control, and the milliseconds that White and Black have left. Those of `turns` follow.
    static std::optional<GameClock> parse(std::string_view text);
    std::string text() const;
};

// "4:07". A second that has begun counts as whole, so it shows 0:00 only when the time is up.
std::string clock_face(Milliseconds left);

}  // namespace millwright
