#include "notation/dates.hpp"

#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>

namespace millwright {

std::optional<std::string> iso_date(std::string_view written) {
    std::array<int, 3> parts{};
    std::string separators;
    for (int& part : parts) {
        const std::size_t digits = written.find_first_not_of(" \t");
        if (digits == std::string_view::npos) return std::nullopt;
        const auto [end, error] = std::from_chars(written.data() + digits, written.data() + written.size(), part);
        if (error != std::errc() || part < 1 || part > 9999) return std::nullopt;
        written.remove_prefix(end - written.data());
        if (&part == &parts.back()) break;
        if (written.empty() || !std::string_view("./-").contains(written.front())) return std::nullopt;
        separators += written.front();
        written.remove_prefix(1);
    }
    auto [year, month, day] = parts;
    if (year < 1000) {
        std::swap(year, day);
        // Dots are the custom of those who put the day first.
        if (separators != ".." && day <= 12 && month <= 12 && day != month) return std::nullopt;
        if (month > 12) std::swap(month, day);
    }
    if (year < 1000 || month > 12 || day > 31 || !(std::chrono::year(year) / month / day).ok()) return std::nullopt;
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02d", year, month, day);
    return text.data();
}

}  // namespace millwright
