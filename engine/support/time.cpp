#include "support/time.hpp"

#include <array>
#include <cstdio>
#include <ctime>
#include <mutex>

namespace millwright {
namespace {

std::tm local_time(Timestamp when) {
    static std::mutex mutex;  // localtime answers in one shared buffer
    const std::scoped_lock lock(mutex);
    const auto time = static_cast<std::time_t>(when);
    const std::tm* local = std::localtime(&time);
    return local ? *local : std::tm{.tm_mday = 1};
}

}  // namespace

Timestamp system_time() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

std::string date_text(Timestamp when, const char* format) {
    const std::tm local = local_time(when);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

int day_of(Timestamp when) {
    const std::tm local = local_time(when);
    const std::chrono::sys_days day = std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday;
    return static_cast<int>(day.time_since_epoch().count());
}

std::string day_text(int day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    return text.data();
}

}  // namespace millwright
