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
    if (words.size() != 3) return std::nullopt;
    const auto time = [](std::string_view word) { return Milliseconds(parse_number(word).value_or(0)); };
    return TimeControl::parse(words[0]).transform(
        [&](TimeControl control) { return GameClock{control, {time(words[1]), time(words[2])}}; });
}

std::string GameClock::text() const {
    return joined(std::array{control.text(), std::to_string(left[0].count()), std::to_string(left[1].count())});
}

std::string clock_face(Milliseconds left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left, Milliseconds())).count();
    return std::to_string(seconds / 60) + ":" + std::to_string(100 + seconds % 60).substr(1);
}

}  // namespace millwright
