#include "notation/reader/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/notation.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::string_view line_ends = "\r\n";
constexpr std::size_t longest_word = 60, longest_markup = 300, longest_position = 160;

// Whether it begins with a move or a number, and has no word that would make it a remark.
bool holds_only_moves(std::string_view text) {
    Lexer lexer(text.substr(0, longest_markup));
    bool has_begun = false;
    for (Token token = lexer.next(); !token.is(Token::Kind::end); token = lexer.next()) {
        const bool is_word = token.is(Token::Kind::word);
        if (is_word && (token.has_colon || side_called(token.text) || only_leads_to_a_move(token.text))) continue;
        if (is_word && !token.is_garbled()) return token.begin + token.raw.size() >= longest_markup && has_begun;
        if (token.is(Token::Kind::unclosed) || token.is(Token::Kind::comment) || token.is(Token::Kind::variation))
            return has_begun;
        has_begun = true;
    }
    return has_begun;
}

// Sanmill lists its rules above the moves. One that is not the usual one is as good as a Variant tag.
std::optional<std::string> variant_set_by(std::string_view line) {
    const auto words = words_of(line);
    if (words.size() != 3 || words[1] != "=") return std::nullopt;
    const std::string_view name = words[0], value = words[2];
    if (name == "MayFly" && value == "false") return std::string(house_rule_names[HouseRule::no_flying]);
    if (name == "MayRemoveFromMillsAlways" && value == "true")
        return std::string(house_rule_names[HouseRule::mills_open]);
    const bool is_another_game =
        (name == "PiecesCount" && value != "9") ||
        (is_among(name, "|FlyPieceCount|PiecesAtLeastCount|") && value != "3") ||
        (is_among(name, "|HasDiagonalLines|MayMoveInPlacingPhase|MayRemoveMultiple|") && value == "true");
    return is_another_game ? std::optional(std::string(trimmed(line))) : std::nullopt;
}

bool is_shaped_like_a_position(std::string_view word) {
    const auto slashes = std::ranges::count(word, '/');
    return (slashes >= 5 && word.size() > 20 && word.find_first_not_of("WBwb./") == word.npos) ||
           (slashes == 2 && word.size() > 20 && word.find_first_not_of("O@*/") == word.npos);
}

}  // namespace

std::optional<std::string_view> result_in(std::string_view text) {
    if (text.size() > 40) return std::nullopt;
    Lexer lexer(text);
    std::vector<std::string> words;
    Token token = lexer.next();
    for (; token.is(Token::Kind::word); token = lexer.next()) words.push_back(token.text);
    if (token.is(Token::Kind::end)) return result_in_words(words);
    Letters letters(text);
    const auto result = scan_result(letters);
    return letters.next() == Letters::none ? result : std::nullopt;
}

bool Token::is_garbled() const {
    if (kind != Kind::word) return false;
    int points = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        points += text[at - 1] >= 'a' && text[at - 1] <= 'g' && text[at] >= '0' && text[at] <= '9';
    const bool is_reversed = text.size() == 2 && parse_point(std::string{text[1], text[0]});
    return points > 1 || (points == 1 && text.size() <= 10) || is_reversed || text == blank_move;
}

bool Token::is_struck_out() const {
    const std::string plain = mark.empty() ? "" : folded(mark);
    return std::ranges::any_of(
        std::array{"~", "<s>", "<s ", "[s]", "<del", "[del", "strike", "line-through", "<!--", "/*"},
        [&](const char* sign) { return plain.contains(sign); });
}

std::string Token::comment() const { return unescaped(raw, '}'); }

void Lexer::jump_to(std::size_t at, int line) {
    letters_ = Letters(text_, at);
    line_begin_ = at;
    line_ = line;
    last_line_ = line - 1;
}

void Lexer::pass_to(std::size_t end) {
    for (std::size_t at = letters_.at(); at < end; ++at)
        if (text_[at] == '\n' || (text_[at] == '\r' && !text_.substr(at).starts_with("\r\n"))) {
            ++line_;
            line_begin_ = at + 1;
        }
    letters_ = Letters(text_, end);
}

void Lexer::note_mark(std::size_t end) {
    const std::size_t first = token_.mark.empty() ? letters_.at() : token_.mark.data() - text_.data();
    token_.mark = text_.substr(first, std::min(end - first, longest_markup));
}

void Lexer::skip_letter() {
    Letters ahead = letters_;
    const char letter = ahead.skip("&nbsp;") ? ' ' : ahead.take();
    const auto is_among = [&](std::string_view letters) { return letters.contains(letter); };
    if (is_among(",;.:-/|") || letter == Letters::dots) token_.follows_stop = true;
    spaces_ = letter == ' ' ? spaces_ + 1 : 0;
    if (letter == '/' && ahead.next() == '*')
        note_mark(ahead.at() + 1);
    else if (is_among(";./|[]") || (letter == ',' && token_.gap > Gap::none))
        token_.gap = Gap::stop;
    else if (is_among(",-\t") || spaces_ > 2)
        token_.gap = std::max(token_.gap, Gap::comma);
    else if (!is_among(" \r\n:>*_+\"'`\\)}") && letter != Letters::dots)
        note_mark(ahead.at());
    // A line of symbols alone is an ornament.
    if (is_among(line_ends) && token_.mark.data() >= &text_[line_begin_] && line_ > last_line_ &&
        !token_.is_struck_out())
        token_.mark = {};
    pass_to(ahead.at());
}

std::size_t Lexer::end_of(std::string_view stops, std::size_t from) const {
    return std::min(text_.find_first_of(stops, from), text_.size());
}

bool Lexer::found(Kind kind, std::size_t end, std::string text) {
    token_.kind = last_ = kind;
    if (kind == Kind::tag) has_separators_ = false;
    token_.text = std::move(text);
    token_.begin = letters_.at();
    token_.raw = text_.substr(token_.begin, end - token_.begin);
    token_.line = line_;
    token_.line_begin = line_begin_;
    token_.starts_line = line_ > last_line_;
    if (token_.starts_line) token_.gap = line_ > last_line_ + 1 ? Gap::blank_line : Gap::line;
    spaces_ = 0;
    pass_to(end);
    last_line_ = line_;
    Letters ahead = letters_;
    ahead.skip_any("* ");
    token_.has_colon = ahead.next() == ':';
    return true;
}

bool Lexer::found_inside(Kind kind, std::size_t first, std::size_t close, std::size_t end) {
    found(kind, end);
    token_.raw = trimmed(text_.substr(first, close - first));
    return true;
}

// What counts only at the beginning of a line: a comment, a position, or a rule.
bool Lexer::whole_line() {
    const std::size_t at = letters_.at();
    const std::string_view rest = text_.substr(at, longest_position);
    if (rest[0] == '#' || rest[0] == '%' || (rest[0] == ';' && !has_separators_) || rest.starts_with("//")) {
        const std::size_t end = end_of(line_ends, at);
        token_.is_bare = true;
        return found_inside(Kind::comment, at + (rest[0] == '/' ? 2 : 1), end, end);
    }
    if (letters_.at_digit() || rest[0] == '[' || rest[0] == ' ') return false;
    std::string_view line = rest.substr(0, rest.find_first_of(line_ends));
    if (const auto variant = line.contains('=') ? variant_set_by(line) : std::nullopt) {
        token_.name = "Variant";
        return found(Kind::tag, at + line.size(), *variant);
    }
    const bool is_for_an_engine = line.starts_with("position startpos");
    if (!is_for_an_engine && !line.contains('/')) return false;
    line = line.substr(0, line.find(" moves"));
    const auto words = words_of(line);
    const auto position = std::ranges::find_if(words, is_shaped_like_a_position);
    if (!is_for_an_engine && (position == words.end() || position - words.begin() > 2)) return false;
    token_.name = "FEN";
    return found(
        Kind::tag, at + line.size(),
        is_for_an_engine ? to_text(Position()) : std::string(trimmed(line.substr(position->data() - line.data()))));
}

bool Lexer::bracket() {
    const std::size_t open = letters_.at();
    const bool is_comment = text_[open] == '{';
    if (!is_comment && begins_a_sad_face(text_.substr(0, open))) return false;
    const Brackets::End end = is_comment ? brackets_.of_comment(open) : brackets_.of_variation(open);
    if (end.is_too_deep) return found(Kind::too_deep, end.at, "(");
    if (!end.is_closed) return found(Kind::unclosed, open + 1, std::string(1, text_[open]));
    return found_inside(is_comment ? Kind::comment : Kind::variation, open + 1, end.at, end.at + 1);
}

bool Lexer::square_bracket() {
    const std::size_t open = letters_.at();
    if (auto tag = tag_at(text_.substr(open))) {
        token_.name = std::move(tag->name);
        return tag->length > 0 ? found(Kind::tag, open + tag->length, std::move(tag->value))
                               : found(Kind::unclosed, end_of(line_ends, open), "[");
    }
    const std::string_view rest = text_.substr(open + 1, longest_markup);
    const std::size_t length = rest.find_first_of("[]<>\r\n");
    if (text_.substr(open).starts_with("<!--")) {
        note_mark(open + 4);
        pass_to(open + 4);
        return false;
    }
    if (length == rest.npos || rest[length] != (text_[open] == '[' ? ']' : '>')) return false;
    // Markup of a forum or a page, such as [code] or </b>. Most of it only lays the text out.
    Letters inside(rest.substr(0, length));
    const bool closes = inside.skip('/');
    std::string name;
    while (inside.at_ascii_letter() || inside.next() == '*' || (text_[open] == '<' && inside.at_digit() && name == "h"))
        name += inside.take();
    const char next = inside.next();
    if (!name.empty() &&
        (closes || next == Letters::none || next == '=' || next == '/' || (next == ' ' && text_[open] == '<'))) {
        // A span with a class may be styled in any way.
        const bool is_styled = name == "span" && (std::exchange(is_in_a_styled_span_, next == ' ') || next == ' ');
        if (!only_lays_out(name) || is_styled || rest.substr(0, length).contains("line-through"))
            note_mark(open + length + 2);
        if (name == "p" || name == "br" || name == "li" || name == "tr" || name == "div") token_.gap = Gap::stop;
        pass_to(open + length + 2);
        return false;
    }
    if (rest[0] == '%' && text_[open] == '[')
        return found_inside(Kind::comment, open, open + length + 2, open + length + 2);
    const bool follows_a_move = last_ == Kind::move && line_ == last_line_ && !token_.follows_stop;
    return text_[open] == '[' && follows_a_move &&
           found_inside(Kind::variation, open + 1, open + 1 + length, open + length + 2);
}

bool Lexer::wide_bracket() {
    static constexpr auto pairs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"（", "）"}, {"【", "】"}, {"｛", "｝"}, {"［", "］"}, {"「", "」"}});
    for (const auto& [open, close] : pairs) {
        if (!text_.substr(letters_.at()).starts_with(open)) continue;
        const std::size_t first = letters_.at() + open.size();
        const std::size_t end = text_.substr(0, text_.find(open, first)).find(close, first);
        const bool is_closed = end != text_.npos && !text_.substr(first, end - first).contains("\n[");
        return is_closed ? found_inside(Kind::comment, first, end, end + close.size())
                         : found(Kind::unclosed, first, std::string(open));
    }
    return false;
}

// In PGN it begins a comment, but people part moves with it too.
bool Lexer::semicolon() {
    const std::size_t first = letters_.at() + 1;
    const auto part_after = [&](std::size_t at) { return text_.substr(at, end_of(";\r\n", at) - at); };
    if (const std::string_view part = part_after(first); trimmed(part).empty() || holds_only_moves(part)) {
        has_separators_ = true;
        return false;
    }
    std::size_t end = end_of(";\r\n", first);
    while (text_.substr(end).starts_with(';') && !holds_only_moves(part_after(end + 1))) end = end_of(";\r\n", end + 1);
    token_.is_bare = true;
    token_.is_loose = has_separators_ || text_.substr(end).starts_with(';');
    return found_inside(Kind::comment, first, end, end);
}

// PGN's "no result", unless it is a bullet or stresses a word.
bool Lexer::star() {
    Letters ahead = letters_;
    const bool is_alone = ahead.skip_any("*") == 1 && !ahead.in_word() && ahead.next() != '/';
    const std::size_t end = ahead.at();
    ahead.skip_any(" \t");
    const bool ends_line = line_ends.contains(ahead.next()) || ahead.next() == Letters::none || ahead.next() == '{';
    const bool follows_a_space = letters_.at() == 0 || std::string_view(" \t\r\n})").contains(text_[letters_.at() - 1]);
    if (is_alone && follows_a_space && (ends_line || line_ == last_line_)) return found(Kind::result, end, "*");
    pass_to(end);
    return false;
}

// Two underscores alone hold the place of a move.
bool Lexer::blank() {
    Letters ahead = letters_;
    const bool is_blank = ahead.skip_any("_") == std::ssize(blank_move) && !ahead.in_word();
    const bool follows_a_space = letters_.at() == 0 || text_[letters_.at() - 1] == ' ';
    if (is_blank && follows_a_space) return found(Kind::word, ahead.at(), std::string(blank_move));
    pass_to(ahead.at());
    return false;
}

bool Lexer::result() {
    Letters ahead = letters_;
    const auto text = scan_result(ahead);
    // "1-0. d2" is a mistyped "10. d2".
    Letters more = ahead;
    if (more.skip_any(".)") > 0 && more.skip_any(" *") > 0 && scan_move(more)) return false;
    return text && found(Kind::result, ahead.at(), std::string(*text));
}

// Of the position, after a move.
bool Lexer::assessment() {
    static constexpr auto glyphs = std::to_array<std::pair<std::string_view, int>>({{"+-", 18},
                                                                                    {"-+", 19},
                                                                                    {"+/-", 16},
                                                                                    {"-/+", 17},
                                                                                    {"+=", 14},
                                                                                    {"=+", 15},
                                                                                    {"+/=", 14},
                                                                                    {"=/+", 15},
                                                                                    {"=", 10},
                                                                                    {"±", 16},
                                                                                    {"∓", 17},
                                                                                    {"⩲", 14},
                                                                                    {"⩱", 15},
                                                                                    {"∞", 13}});
    if ((last_ != Kind::move && last_ != Kind::sign) || line_ > last_line_) return false;
    for (const auto& [sign, glyph] : glyphs) {
        Letters ahead = letters_;
        if (!ahead.skip(sign) && text_.substr(ahead.at()).starts_with(sign)) ahead.take();
        if (ahead.at() > letters_.at() && !ahead.in_word() && !std::string_view("+-=/>").contains(ahead.next()))
            return found(Kind::sign, ahead.at(), "$" + std::to_string(glyph));
    }
    return false;
}

bool Lexer::number() {
    Letters ahead = letters_;
    std::string digits;
    while (ahead.at_digit() && digits.size() < 5) digits += ahead.take();
    if (Letters glued = ahead; line_ > last_line_ && last_ != Kind::number && ahead.next() != 'x' && scan_move(glued))
        return found(Kind::number, ahead.at(), digits);
    ahead.skip('\\');  // Markdown's escape
    const char stop = ahead.take();
    if (stop != '.' && stop != ')' && stop != Letters::dots && (stop != ':' || ahead.at_digit())) return false;
    // "3... c5", "3. ... c5" and "3. -- c5" all leave out White's move.
    Letters gap = ahead;
    gap.skip_any(" \t");
    token_.is_second_half =
        gap.skip_any(".") > 0 || gap.skip(Letters::dots) || gap.skip("--") || gap.skip("__") || gap.skip_any("?") > 0;
    if (token_.is_second_half) ahead = gap;
    token_.is_second_half = token_.is_second_half || stop == Letters::dots;
    return found(Kind::number, ahead.at(), digits);
}

bool Lexer::move_or_word() {
    Letters ahead = letters_;
    for (const Points points : {Points::lettered, Points::numbered})
        if (auto move = scan_move(ahead, points)) {
            // "0:45" is a time, and not two points.
            for (Letters time = ahead; points == Points::numbered && time.skip(':') && time.skip_any("0123456789") > 0;
                 ahead = time)
                move->text += ':';
            token_.name = std::move(move->sign);
            return found(points == Points::lettered ? Kind::move : Kind::figure, ahead.at(), std::move(move->text));
        }
    std::size_t kept = 0;
    for (bool goes_on = true; goes_on;) {
        goes_on = ahead.take() != Letters::ideograph;
        if (kept == 0 || ahead.at() - letters_.at() <= longest_word) kept = ahead.at() - letters_.at();
        Letters joined = ahead;
        if (joined.next() == '-' || joined.next() == '\'') joined.take();
        goes_on = goes_on && joined.in_word();
    }
    const std::string_view word = text_.substr(letters_.at(), kept);
    const bool is_figure = word.find_first_not_of("0123456789-") == word.npos;
    return found(is_figure ? Kind::figure : Kind::word, ahead.at(), folded(word));
}

Token Lexer::next() {
    token_ = {};
    for (bool is_found = false; !is_found;) {
        const char letter = letters_.next();
        if (letter == Letters::none) {
            found(Kind::end, text_.size());
            token_.starts_line = true;
            token_.gap = Gap::blank_line;
            break;
        }
        const std::size_t at = letters_.at();
        const char byte = text_[at];
        const bool is_blank = letter == ' ' || letter == '\t' || line_ends.contains(letter);
        const bool opens_line = !is_blank && line_ > last_line_ && at < line_begin_ + longest_word;
        if (opens_line && whole_line()) break;
        if (byte == '{' || byte == '(')
            is_found = bracket();
        else if (byte == '[' || byte == '<')
            is_found = square_bracket();
        else if (byte == ';')
            is_found = semicolon();
        else if (byte == '*')
            is_found = star();
        else if (letters_.at_digit() || letter == Letters::half)
            is_found = result() || (letter != Letters::half && (number() || move_or_word()));
        else if (letters_.in_word() || letter == Letters::ideograph)
            is_found = move_or_word();
        else if (Letters ahead = letters_; auto sign = scan_sign(ahead))
            is_found = found(Kind::sign, ahead.at(), *std::move(sign));
        else if (byte == '_')
            is_found = blank();
        else if (letter == '+' || letter == '-' || letter == '=')
            is_found = result() || assessment();
        else
            is_found = (byte & 0x80) != 0 && (wide_bracket() || assessment());
        if (!is_found && letters_.at() == at) skip_letter();
    }
    return std::move(token_);
}

}  // namespace millwright
