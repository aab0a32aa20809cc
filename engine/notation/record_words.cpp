#include "notation/record_words.hpp"

#include "notation/letters.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

// In halves of a point.
std::optional<int> scan_score(Letters& letters) {
    if (letters.skip(Letters::half) || letters.skip("1/2") || letters.skip("0.5") || letters.skip("0,5")) return 1;
    return letters.next() >= '0' && letters.next() <= '3' ? std::optional(2 * (letters.take() - '0')) : std::nullopt;
}

// One of the phrases, perhaps with how it came about.
bool says(std::string_view text, std::string_view phrases) {
    constexpr std::string_view ways =
        "|the game|here|agreed|on time|by time|by resignation|by forfeit|by agreement|by repetition|by blockade|"
        "auf zeit|durch aufgabe|vereinbart|";
    for (std::size_t at = text.find(' '); at != text.npos; at = text.find(' ', at + 1))
        if (is_among(text.substr(0, at), phrases) && is_among(text.substr(at + 1), ways)) return true;
    return is_among(text, phrases);
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word, 1); !word.empty() && at != list.npos; at = list.find(word, at + 1))
        if (list[at - 1] == '|' && list.substr(at + word.size()).starts_with('|')) return true;
    return false;
}

std::optional<Side> side_called(std::string_view word) {
    if (is_among(word, "|white|w|weiss|blanc|blancs|blancas|bianco|wit|белые|白|")) return Side::white;
    if (is_among(word, "|black|b|s|schwarz|noir|noirs|negras|nero|zwart|чёрные|черные|黑|黒|")) return Side::black;
    return std::nullopt;
}

bool only_leads_to_a_move(std::string_view word) {
    return is_among(word, "|place|places|to|move|moves|plays|from|setzt|zieht|von|auf|");
}

bool only_lays_out(std::string_view markup) {
    return is_among(
        markup,
        "|html|head|meta|title|body|h1|h2|h3|h4|p|br|hr|div|span|font|color|size|center|a|url|b|i|u|em|strong|"
        "tt|code|pre|quote|blockquote|spoiler|list|*|ol|ul|li|table|caption|thead|tbody|tr|th|td|");
}

// Clubs give one, two or three points for a win, and write a forfeit with signs.
std::optional<std::string_view> scan_result(Letters& letters) {
    for (const auto& [spelling, result] : {std::pair{"+:-", white_wins},
                                           {"+ : -", white_wins},
                                           {"+ - -", white_wins},
                                           {"-:+", black_wins},
                                           {"- : +", black_wins},
                                           {"- - +", black_wins},
                                           {"=:=", drawn}})
        if (letters.next() == *spelling && letters.skip(spelling)) return result;
    Letters ahead = letters;
    const auto white = scan_score(ahead);
    const bool is_spaced = ahead.skip_any(" ") > 0;
    if (!white || (!ahead.skip('-') && !ahead.skip(':'))) return std::nullopt;
    const bool is_even = is_spaced == (ahead.skip_any(" ") > 0);
    const auto black = scan_score(ahead);
    if (!black || ahead.in_word() || (*white + *black != 2 && !is_even)) return std::nullopt;
    if (Letters more = ahead; more.skip_any(":-") > 0 && more.at_digit()) return std::nullopt;
    const bool is_a_draw = *white == *black && (*white == 1 || *white == 2);
    if (!is_a_draw && (std::min(*white, *black) > 0 || *white + *black < 2)) return std::nullopt;
    letters = ahead;
    return is_a_draw ? drawn : *white > 0 ? white_wins : black_wins;
}

bool counts_games(std::string_view word) { return is_among(word, "|game|match|partie|spiel|"); }

std::optional<std::string_view> result_in_words(std::span<const std::string> words) {
    constexpr std::string_view loses =
        "|resigns|resigned|resign|loses|lost|gives up|gave up|gibt auf|gab auf|aufgegeben|hat aufgegeben|verliert|";
    while (!words.empty() && is_among(words[0], "|result|ergebnis|resultat|and|und|then|game|a|"))
        words = words.subspan(1);
    if (words.empty()) return std::nullopt;
    if (words.size() == 2 && is_among(words[0], "|winner|sieger|gewinner|") && side_called(words[1]))
        return side_called(words[1]) == Side::white ? white_wins : black_wins;
    const auto side = side_called(words[0]);
    const std::string text = joined(words.subspan(side.has_value()));
    if (!side && says(text, "|draw|drawn|remis|unentschieden|")) return drawn;
    if (!side) return says(text, "|resigns|resign|gibt auf|aufgegeben|") ? std::optional(mover_resigns) : std::nullopt;
    const bool wins = says(text, "|wins|won|has won|gewinnt|gewann|hat gewonnen|siegt|");
    if (!wins && !says(text, loses)) return std::nullopt;
    return wins == (side == Side::white) ? white_wins : black_wins;
}

bool names_our_game(std::string_view variant) {
    std::string plain;
    for (Letters letters(variant); letters.next() != Letters::none; letters.take())
        if (letters.in_word() || letters.next() == Letters::ideograph)
            plain += letters.at_digit() || letters.at_ascii_letter() ? letters.next() : '?';
    return plain.empty() ||
           is_among(plain,
                    "|custom|standard|normal|classic|default|fromposition|ninemensmorris|ninemenmorris|"
                    "ninemansmorris|9mensmorris|9mm|nmm|9|morris|mill|mills|merels|m?hle|muehle|muhle|"
                    "m?hlespiel|");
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

std::string quote_of(std::string_view text, std::size_t longest) {
    Letters letters(text);
    while (letters.next() != Letters::none && letters.at() < longest) letters.take();
    std::string quote = std::string(text.substr(0, letters.at())) + (letters.at() < text.size() ? "…" : "");
    std::ranges::replace_if(quote, [](unsigned char letter) { return letter < ' '; }, ' ');
    return quote;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == text.npos ? text.substr(0, 0) : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

}  // namespace millwright
