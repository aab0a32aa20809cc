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

// In halves of a point.
std::optional<int> scan_score(Letters& letters) {
    if (letters.skip(Letters::half) || letters.skip("1/2") || letters.skip("0.5") || letters.skip("0,5")) return 1;
    if (letters.skip('1')) return 2;
    return letters.skip('0') ? std::optional(0) : std::nullopt;
}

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

// Sanmill lists its rules above the moves.
bool sets_other_rules(std::string_view line) {
    const auto words = words_of(line);
    if (words.size() != 3 || words[1] != "=") return false;
    return (words[0] == "PiecesCount" && words[2] != "9") || (words[0] == "MayFly" && words[2] == "false") ||
           ((words[0] == "HasDiagonalLines" || words[0] == "MayMoveInPlacingPhase") && words[2] == "true");
}

bool is_shaped_like_a_position(std::string_view word) {
    const auto slashes = std::ranges::count(word, '/');
    return (slashes >= 5 && word.size() > 20 && word.find_first_not_of("WBwb./") == word.npos) ||
           (slashes == 2 && word.size() > 20 && word.find_first_not_of("O@*/") == word.npos);
}

}  // namespace

std::optional<std::string_view> scan_result(Letters& letters) {
    Letters ahead = letters;
    const auto white = scan_score(ahead);
    ahead.skip_any(" ");
    if (!white || (!ahead.skip('-') && !ahead.skip(':'))) return std::nullopt;
    ahead.skip_any(" ");
    if (scan_score(ahead) != 2 - *white || ahead.in_word()) return std::nullopt;
    if (Letters more = ahead; more.skip_any(":-") > 0 && more.at_digit()) return std::nullopt;
    letters = ahead;
    return *white == 2 ? white_wins : *white == 0 ? black_wins : drawn;
}

bool Token::is_garbled() const {
    if (kind != Kind::word) return false;
    int points = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        points += text[at - 1] >= 'a' && text[at - 1] <= 'g' && text[at] >= '0' && text[at] <= '9';
    const bool is_reversed = text.size() == 2 && parse_point(std::string{text[1], text[0]});
    return points > 1 || (points == 1 && text.size() <= 10) || is_reversed || text == blank_move;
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

void Lexer::skip_letter() {
    Letters ahead = letters_;
    const char letter = ahead.take();
    if (std::string_view(",;.:-/|").contains(letter) || letter == Letters::dots) token_.follows_stop = true;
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
    token_.follows_blank_line = line_ > last_line_ + 1;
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
        return found_inside(Kind::comment, at + (rest[0] == '/' ? 2 : 1), end, end);
    }
    if (letters_.at_digit() || rest[0] == '[' || rest[0] == ' ') return false;
    std::string_view line = rest.substr(0, rest.find_first_of(line_ends));
    if (line.contains('=') && sets_other_rules(line)) {
        token_.name = "Variant";
        return found(Kind::tag, at + line.size(), std::string(trimmed(line)));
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
    if (length == rest.npos || rest[length] != (text_[open] == '[' ? ']' : '>')) return false;
    // Markup of a forum or a page, such as [code] or </b>.
    Letters inside(rest.substr(0, length));
    const bool closes = inside.skip('/');
    const int name_length = inside.skip_any("abcdefghijklmnopqrstuvwxyz*");
    if (name_length > 0 && (closes || inside.next() == Letters::none || inside.next() == '=' || inside.next() == '/')) {
        pass_to(open + length + 1);
        return false;
    }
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
    token_.is_loose = has_separators_ || text_.substr(end).starts_with(';');
    return found_inside(Kind::comment, first, end, end);
}

// PGN's "no result", unless it is a bullet or stresses a word.
bool Lexer::star() {
    Letters ahead = letters_;
    const bool is_alone = ahead.skip_any("*") == 1 && !ahead.in_word();
    const std::size_t end = ahead.at();
    ahead.skip_any(" \t");
    const bool ends_line = line_ends.contains(ahead.next()) || ahead.next() == Letters::none || ahead.next() == '{';
    const bool follows_a_space = letters_.at() == 0 || std::string_view(" \t\r\n})").contains(text_[letters_.at() - 1]);
    if (is_alone && follows_a_space && (ends_line || line_ == last_line_)) return found(Kind::result, end, "*");
    pass_to(end - 1);
    return false;
}

// Two underscores alone hold the place of a move.
bool Lexer::blank() {
    Letters ahead = letters_;
    const bool is_blank = ahead.skip_any("_") == std::ssize(blank_move) && !ahead.in_word();
    const bool follows_a_space = letters_.at() == 0 || text_[letters_.at() - 1] == ' ';
    if (is_blank && follows_a_space) return found(Kind::word, ahead.at(), std::string(blank_move));
    pass_to(ahead.at() - 1);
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

bool Lexer::number() {
    Letters ahead = letters_;
    std::string digits;
    while (ahead.at_digit() && digits.size() < 5) digits += ahead.take();
    if (Letters glued = ahead; line_ > last_line_ && last_ != Kind::number && ahead.next() != 'x' && scan_move(glued))
        return found(Kind::number, ahead.at(), digits);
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
            token_.starts_line = token_.follows_blank_line = true;
            break;
        }
        const char byte = text_[letters_.at()];
        const bool is_blank = letter == ' ' || letter == '\t' || line_ends.contains(letter);
        const bool opens_line = !is_blank && line_ > last_line_ && letters_.at() < line_begin_ + longest_word;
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
        else
            is_found = !is_blank && wide_bracket();
        if (!is_found) skip_letter();
    }
    return std::move(token_);
}

}  // namespace millwright
