#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace millwright {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;
using Timestamp = std::int64_t;  // seconds since 1970, UTC

Timestamp system_time();
// In local time, by strftime's rules.
std::string date_text(Timestamp when, const char* format = "%Y-%m-%d %H:%M");
// Counts the days of the local calendar.
int day_of(Timestamp when);
// Such a day as YYYY-MM-DD.
std::string day_text(int day);

// For a repetition that is never put off by more than `longest_gap` days. One that seems further off than that was set
// while the clock was wrong, and must not wait for years. A day is allowed for travel.
constexpr bool has_come(int due, int today, int longest_gap) { return due <= today || due > today + longest_gap + 1; }

}  // namespace millwright
