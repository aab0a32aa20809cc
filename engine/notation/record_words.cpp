#include "notation/record_words.hpp"

#include "notation/notation.hpp"

namespace millwright {

bool is_made_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

bool is_count(std::string_view word) { return is_made_of(word, "0123456789"); }

bool is_result(std::string_view word) { return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*"; }

std::string_view without_sign(std::string_view word) { return word.substr(0, word.find_last_not_of("!?+#") + 1); }

std::string sign_of(std::string_view word) {
    const std::string_view sign = word.substr(without_sign(word).size());
    return std::string(is_made_of(sign, "!?") ? sign : "");
}

std::optional<std::string_view> glyph_sign(std::string_view word) {
    constexpr auto signs = std::to_array<std::string_view>({"", "!", "?", "!!", "??", "!?", "?!"});
    if (!word.starts_with('$') || !is_count(word.substr(1))) return std::nullopt;
    const auto number = static_cast<std::size_t>(parse_number(word.substr(1)).value_or(0));
    return number < signs.size() ? signs[number] : "";
}

bool is_lettered_move(std::string_view word) {
    word = without_sign(word);
    if (word.size() % 3 != 2) return false;
    for (std::size_t at = 0; at < word.size(); at += 3)
        if (word[at] < 'a' || word[at] > 'z' || !is_count(word.substr(at + 1, 1)) ||
            (at > 0 && !is_made_of(word.substr(at - 1, 1), "-x")))
            return false;
    return true;
}

std::string lettered(std::string_view word) {
    std::string text;
    while (!word.empty()) {
        const std::size_t end = std::min(word.find_first_of("-x"), word.size());
        const int number = parse_number(word.substr(0, end)).value_or(0);
        text +=
            number >= 1 && number <= point_count ? name(reading_order[number - 1]) : std::string(word.substr(0, end));
        text += word.substr(end, 1);
        word.remove_prefix(std::min(end + 1, word.size()));
    }
    return text;
}

}  // namespace millwright
