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

}  // namespace millwright
