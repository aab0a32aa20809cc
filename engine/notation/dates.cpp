#include "notation/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <format>

#include "notation/notation.hpp"
#include "notation/record_words.hpp"
#include "support/unicode.hpp"

#include "text/catalogue.hpp"

namespace millwright {

namespace {

// "7 August 2026" and "Aug 7, 2026" become "7.8.2026".
std::optional<std::string> with_the_month_in_figures(std::string_view written) {
    constexpr auto months =
        std::to_array<std::string_view>({"|jan|", "|feb|", "|mar|mrz|", "|apr|", "|may|mai|", "|jun|", "|jul|", "|aug|",
                                         "|sep|", "|oct|okt|", "|nov|", "|dec|dez|"});
    std::string plain = without_accents(written.substr(0, 40));
    std::ranges::replace_if(plain, [](char letter) { return std::string_view(".,-/").contains(letter); }, ' ');
    const auto words = words_of(plain);
    for (std::size_t at = 0; at < 2 && words.size() >= 3; ++at)
        for (std::size_t month = 0; month < months.size(); ++month)
            if (is_among(words[at].substr(0, 3), months[month]))
                return std::format("{}.{}.{}", words[1 - at], month + 1, words[2]);
    return std::nullopt;
}

}  // namespace

std::optional<std::string> iso_date(std::string_view written) {
    if (std::ranges::any_of(written.substr(0, 6), [](char letter) { return letter >= 'A'; }))
        return with_the_month_in_figures(written).and_then([](const std::string& figures) {
            return std::ranges::max(figures) < 'A' ? iso_date(figures) : std::nullopt;
        });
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

std::string date_in_words(std::string_view iso) {
    if (iso.size() != std::string_view("YYYY-MM-DD").size()) return std::string(iso);
    return say("ui.date", {{"year", iso.substr(0, 4)}, {"month", iso.substr(5, 2)}, {"day", iso.substr(8)}});
}

}  // namespace millwright
