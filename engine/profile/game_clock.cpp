#include "profile/game_clock.hpp"

#include "notation/notation.hpp"

namespace millwright {

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
    const std::size_t plus = text.find('+');
    const int minutes = parse_number(text.substr(0, plus)).value_or(0);
    const int seconds = plus == std::string_view::npos ? 0 : parse_number(text.substr(plus + 1)).value_or(-1);
    if (minutes < 1 || minutes > most_minutes || seconds < 0 || seconds > most_seconds) return std::nullopt;
    return TimeControl{minutes, seconds};
}

std::string TimeControl::text() const { return std::to_string(minutes) + "+" + std::to_string(seconds); }

std::optional<GameClock> GameClock::parse(std::string_view text) {
    const auto words = words_of(text);
    const auto control = words.size() >= 3 && words.size() % 2 == 1 ? TimeControl::parse(words[0]) : std::nullopt;
    if (!control) return std::nullopt;
    const auto times_at = [&](std::size_t at) {
        return Times{Milliseconds(parse_number(words[at]).value_or(0)),
                     Milliseconds(parse_number(words[at + 1]).value_or(0))};
    };
    GameClock clock{*control, times_at(1)};
    if (words.size() > 3) clock.turns.clear();
    for (std::size_t at = 3; at < words.size(); at += 2) clock.turns.push_back(times_at(at));
    return clock;
}

std::string GameClock::text() const {
    std::vector words{control.text()};
    const auto add = [&](const Times& times) {
        for (const Milliseconds time : times) words.push_back(std::to_string(time.count()));
    };
    add(left);
    std::ranges::for_each(turns, add);
    return joined(words);
}

void GameClock::take_back(int plies) {
    turns.resize(std::max<std::ptrdiff_t>(1, std::ssize(turns) - plies));
    left = turns.back();
}

std::string clock_face(Milliseconds left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left, Milliseconds())).count();
    return std::to_string(seconds / 60) + ":" + std::to_string(100 + seconds % 60).substr(1);
}

}  // namespace millwright
