#include "notation/move_scanner.hpp"

#include <algorithm>
#include <array>

namespace millwright {
namespace {

constexpr int most_points = 4;  // one too many, so that a double capture can be named as such
constexpr std::string_view gaps = " \t", gaps_and_breaks = " \t\r\n";

bool skip_one_of(Letters& letters, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return letters.skip(word); });
}

bool skip_capture_word(Letters& letters) {
    return letters.skip('x') || skip_one_of(letters, {"takes", "take", "taking", "captures", "removes", "nimmt",
                                                      "schl\x01gt"});  // \x01 is Letters::foreign
}

// What joins two points.
std::optional<std::string_view> scan_link(Letters& letters, Points points) {
    if (Letters glued = letters; points == Points::lettered && scan_point(glued)) return "";
    const bool is_spaced = letters.skip_any(gaps) > 0;
    if (!letters.in_word() && !std::string_view(":*->=,").contains(letters.next())) return std::nullopt;
    if (points == Points::lettered && (letters.skip(':') || letters.skip('*'))) {
        // "d6: f4" and "*d6* f4" are two moves.
        const bool is_even = is_spaced == (letters.skip_any(gaps) > 0);
        return is_even ? std::optional("x") : std::nullopt;
    }
    const bool slides = letters.skip_any("->") > 0 || skip_one_of(letters, {"to", "nach", "=>"});
    if (!slides && letters.skip(',')) letters.skip_any(gaps);
    if (!slides && !skip_capture_word(letters)) return std::nullopt;
    letters.skip_any(gaps);
    // A line may break inside "d2-d3". But a dash between spaces more likely ends it, as does one before "18.".
    if (letters.skip_any(gaps_and_breaks) > 0) {
        Letters ahead = letters;
        if ((slides && is_spaced) || (ahead.skip_any("0123456789") > 0 && ahead.skip('.'))) return std::nullopt;
    }
    return slides ? "-" : "x";
}

bool ends_a_word(Letters letters) {
    letters.skip('-');
    return !letters.in_word();
}

}  // namespace

std::optional<std::string> scan_point(Letters& letters, Points points) {
    Letters ahead = letters;
    std::string text;
    if (points == Points::lettered ? ahead.at_ascii_letter() : ahead.at_digit()) text += ahead.take();
    if (text.empty() || (points == Points::lettered && !ahead.at_digit())) return std::nullopt;
    if (ahead.at_digit()) text += ahead.take();
    letters = ahead;
    return text;
}

std::optional<std::string> scan_sign(Letters& letters) {
    Letters ahead = letters;
    const bool is_numbered = ahead.skip('$');
    std::string sign = is_numbered ? "$" : "";
    while (sign.size() < 8 && (is_numbered ? ahead.at_digit() : ahead.next() == '!' || ahead.next() == '?'))
        sign += ahead.take();
    if (sign.empty() || sign == "$") return std::nullopt;
    letters = ahead;
    return sign;
}

std::optional<ScannedMove> scan_move(Letters& letters, Points points) {
    if (!letters.in_word()) return std::nullopt;
    Letters ahead = letters;
    ScannedMove move;
    std::optional<ScannedMove> whole;
    if (ahead.next() > 'g' || ahead.next() == 'c') {
        if (skip_capture_word(ahead)) move.text = "x";
        ahead.skip_any(gaps);
    }
    for (int count = 0; count < most_points; ++count) {
        const auto point = scan_point(ahead, points);
        if (!point) break;
        move.text += *point;
        const bool is_whole = ends_a_word(ahead);
        move.sign = scan_sign(ahead).value_or(move.sign);
        if (is_whole) {
            whole = move;
            letters = ahead;
        }
        const auto link = scan_link(ahead, points);
        if (!link) break;
        move.text += *link;
    }
    return whole;
}

std::optional<std::string> scan_capture_in_brackets(Letters& letters) {
    Letters ahead = letters;
    ahead.skip_any(gaps);
    if (!ahead.skip('(')) return std::nullopt;
    ahead.skip_any(" -");
    const auto move = scan_move(ahead);
    ahead.skip_any(gaps);
    if (!move || move->text.size() > 3 || !ahead.skip(')')) return std::nullopt;
    letters = ahead;
    return "x" + move->text.substr(move->text.size() - 2);
}

}  // namespace millwright
