#include "gui/widgets/point_letters.hpp"

#include <cctype>
#include <utility>

#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

std::optional<Point> point_in_front(std::string_view text) {
    const bool has_the_shape = text.size() >= 2 && text[0] >= 'a' && text[0] <= 'g' && text[1] >= '1' && text[1] <= '7';
    return has_the_shape ? parse_point(text.substr(0, 2)) : std::nullopt;
}

std::optional<Point> take_point_after(std::string_view sign, std::string_view& text) {
    const auto point = text.starts_with(sign) ? point_in_front(text.substr(sign.size())) : std::nullopt;
    if (point) text.remove_prefix(sign.size() + 2);
    return point;
}

}  // namespace

void PointLetters::begin_frame(bool is_on) {
    is_on_ = is_on;
    shown_ = std::exchange(named_, {});
    if (shown_.empty()) lettered_.clear();
}

std::string PointLetters::letter_of(Point point) const {
    constexpr std::string_view alphabet = "PQRSTUVXYZCDEFGHJKLMNOWB";  // A and I read as words, W and B as colours
    return {alphabet[std::ranges::find(lettered_, point) - lettered_.begin()]};
}

std::string PointLetters::letter_for(Point point) {
    named_ |= point;
    if (!std::ranges::contains(lettered_, point)) lettered_.push_back(point);
    return letter_of(point);
}

std::string PointLetters::take_notation(std::string_view& text) {
    std::vector<std::string> letters;
    for (auto point = take_point_after("", text); point; point = take_point_after("-", text))
        letters.push_back(letter_for(*point));
    std::string move =
        letters.size() == 2 ? say("plain.step", {{"from", letters[0]}, {"to", letters[1]}}) : joined(letters, "-");
    const auto taken = take_point_after("x", text).or_else([&] { return take_point_after(" × ", text); });
    return taken ? say("plain.capture", {{"move", move}, {"point", letter_for(*taken)}}) : move;
}

std::string PointLetters::reworded(std::string_view text) {
    if (!is_on_) return std::string(text);
    std::string words;
    while (!text.empty()) {
        const bool starts_a_word = words.empty() || std::isalnum(static_cast<unsigned char>(words.back())) == 0;
        if (starts_a_word && point_in_front(text)) {
            words += take_notation(text);
        } else {
            words += text.front();
            text.remove_prefix(1);
        }
    }
    return words;
}

}  // namespace millwright::gui
