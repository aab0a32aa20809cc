#include "notation/reader/running_text.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/notation.hpp"
#include "notation/reader/run.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

constexpr std::size_t furthest_look = 8;
constexpr int moves_that_make_a_game = 4;  // in the midst of a sentence

bool is_a_note(const Token& token) {
    return token.is(Token::Kind::comment) || token.is(Token::Kind::variation) || token.is(Token::Kind::sign);
}

bool is_shaped_like_a_move(const Token& token) { return token.is(Token::Kind::move) || token.is_garbled(); }

std::optional<std::string> first_move_in(std::string_view text) {
    Lexer lexer(text);
    for (Token token = lexer.next(); !token.is(Token::Kind::end); token = lexer.next())
        if (is_shaped_like_a_move(token)) return token.text;
    return std::nullopt;
}

bool names_a_pair(std::string_view title) {
    return std::ranges::any_of(std::array{" - ", " – ", " vs", " v ", " gegen "},
                               [&](const char* word) { return title.contains(word); });
}

}  // namespace

const Token& RunningText::peek(std::size_t ahead) {
    while (ahead_.size() <= ahead) ahead_.push_back(lexer_.next());
    return ahead_[ahead];
}

void RunningText::add_mark(const Token& token) {
    if (token.mark.empty()) return;
    const bool strikes =
        token.is_struck_out() && !token.is(Kind::end) && !token.is(Kind::result) && !token.is(Kind::tag);
    Entry& mark = add(strikes ? Entry::Kind::fault : Entry::Kind::mark, std::string(token.mark), token.line);
    mark.cause = RecordError::Cause::mark;
    mark.doubt = claims_.number ? Doubt::surely : Doubt::if_play_goes_on;
}

Token RunningText::pop() {
    if (!is_in_a_remark_) add_mark(peek());
    gap_ = std::max(gap_, peek().gap);
    Token token = std::move(ahead_.front());
    ahead_.pop_front();
    return token;
}

Entry& RunningText::add(Entry::Kind kind, std::string text, int line) {
    return entries_->emplace_back(Entry{.kind = kind, .text = std::move(text), .line = line, .gap = gap_});
}

void RunningText::add_inside(Entry::Kind kind, const Token& token) {
    if (token.raw.size() > largest_record)
        add(Entry::Kind::fault, {}, token.line).cause = RecordError::Cause::too_large;
    else if (!token.raw.empty())
        add(kind, kind == Entry::Kind::comment ? token.comment() : std::string(token.raw), token.line);
}

bool RunningText::is_move(std::size_t at) {
    const Token& token = peek(at);
    return token.is(Kind::move) ||
           (token.is(Kind::figure) && style_.points == Points::numbered && !token.text.contains(':'));
}

// "White", or a name and a colon. Only a game's first two moves bring in new names.
std::size_t RunningText::label_length(std::size_t at) {
    std::string label;
    for (std::size_t length = 1; length <= 2 && peek(at + length - 1).is(Kind::word); ++length) {
        const Token& word = peek(at + length - 1);
        label += word.text;
        if (peek(at + length).starts_line || word.is_garbled()) break;
        if (length == 1 && side_called(label)) return 1;
        const bool is_due = style_.moves == 0 || (style_.moves == 1 && style_.players.size() == 1);
        if (word.has_colon && (is_due || std::ranges::contains(style_.players, label))) return length;
    }
    return 0;
}

// The move that these words lead up to, as in "White: Place to d6".
std::optional<std::size_t> RunningText::move_from(std::size_t at) {
    if (is_move(at)) return at;
    const std::size_t first = at;
    for (at += label_length(at);
         at < first + furthest_look && peek(at).is(Kind::word) && only_leads_to_a_move(peek(at).text);)
        ++at;
    return is_move(at) && !peek(at).starts_line ? std::optional(at) : std::nullopt;
}

// "12.", "(12)", or a bare 12 where it can be nothing else.
std::optional<int> RunningText::number_at(std::size_t at) {
    const Token& token = peek(at);
    if (token.is(Kind::number)) return parse_number(token.text);
    if (token.is(Kind::variation))
        return token.starts_line || style_.has_bare_numbers ? parse_number(token.raw) : std::nullopt;
    if (!token.is(Kind::figure)) return std::nullopt;
    const bool is_lettered = style_.points != Points::numbered;
    const auto number = parse_number(token.text);
    if (token.starts_line) return is_lettered || style_.has_bare_numbers ? number : std::nullopt;
    const bool is_due = number == style_.number.value_or(0) + 1 && style_.moves_in_row != 1;
    return is_lettered && (is_due || (style_.has_bare_numbers && !style_.has_times)) && move_from(at + 1)
               ? number
               : std::nullopt;
}

// A word that goes straight on from the token before it, as in a sentence.
bool RunningText::is_prose(std::size_t at) {
    const Token& token = peek(at);
    return token.is(Kind::word) && !token.starts_line && !token.follows_stop && !token.is_garbled() && !move_from(at) &&
           !result_said_from(at);
}

int RunningText::moves_in_a_run(std::size_t at) {
    int moves = 0;
    for (const std::size_t first = at; at < first + furthest_look && (is_move(at) || is_a_note(peek(at))); ++at) {
        if (at > first && peek(at).starts_line) break;
        moves += is_move(at);
    }
    return moves;
}

// If the rest of the line says nothing but who won.
std::optional<std::string_view> RunningText::result_said_from(std::size_t at) {
    std::vector<std::string> words;
    for (; words.size() < furthest_look && peek(at).is(Kind::word) && (words.empty() || !peek(at).starts_line); ++at)
        words.push_back(peek(at).text);
    const bool ends = peek(at).starts_line || peek(at).is(Kind::result) || is_a_note(peek(at));
    return ends ? result_in_words(words) : std::nullopt;
}

bool RunningText::is_in_an_open_row() const { return style_.number && style_.moves_in_row < 2; }

bool RunningText::is_numbered_move(std::size_t at) {
    return peek(at).is(Kind::figure) && parse_move_form(lettered(peek(at).text));
}

// "1. 14 9" does. Without a number it takes three in a row, in a text that has no other moves.
bool RunningText::begins_with_numbered_points() {
    if (peek().is(Kind::number))
        return is_numbered_move(1) && !peek(2).is(Kind::move) && (!peek(2).is(Kind::word) || peek(2).starts_line);
    if (!is_numbered_move(0) || !is_numbered_move(1) || !is_numbered_move(2) || peek(1).starts_line ||
        peek(2).starts_line)
        return false;
    if (!has_lettered_moves_) has_lettered_moves_ = first_move_in(text_).has_value();
    if (*has_lettered_moves_) return false;
    style_.has_bare_numbers = peek().text == "1" && peek(3).text == "2" && peek(3).starts_line;
    return true;
}

bool RunningText::take_first_row() {
    const Token& first = peek();
    if (first.is(Kind::tag) && first.raw.starts_with('[')) table_.close();
    if (scope_ != Scope::file || !first.starts_line || (first.is(Kind::tag) && !table_.is_open())) return false;
    return take_row({first.line_begin, first.line}, first.gap);
}

bool RunningText::take_row(Table::Place place, Gap gap) {
    const std::size_t before = entries_->size();
    const auto after = next_row_ = table_.read_row(place, std::max(gap_, gap), *entries_);
    if (!after) return false;
    if (entries_->size() == before) gap_ = Gap::heading;
    for (std::size_t at = before; at < entries_->size(); ++at) {
        const Entry& entry = (*entries_)[at];
        if (!entry.is(Entry::Kind::move)) continue;
        style_.moves_in_row = entry.claims.number ? 1 : style_.moves_in_row + 1;
        style_.number = entry.claims.number.or_else([&] { return style_.number; });
        style_.points = Points::lettered;
        ++style_.moves;
        gap_ = Gap::none;
        has_seen_a_game_ = true;
    }
    claims_ = {};
    last_was_a_move_ = false;
    ahead_.clear();
    lexer_.jump_to(after->at, after->line);
    return true;
}

void RunningText::take_brackets() {
    const Token token = pop();
    if (token.is(Kind::sign)) {
        add(Entry::Kind::sign, token.text, token.line);
    } else if (token.is(Kind::variation)) {
        if (const auto result = result_in(token.raw))
            add(Entry::Kind::said_result, std::string(*result), token.line).name = token.raw;
        else
            add_inside(is_a_time(token.raw) ? Entry::Kind::comment : Entry::Kind::aside, token);
    } else if (const auto move =
                   token.is_bare && token.raw.size() < largest_record && (token.is_loose || run_in(token.raw).moves > 1)
                       ? first_move_in(token.raw)
                       : std::nullopt) {
        Entry& remark = add(Entry::Kind::remark, std::string(token.raw), token.line);
        remark.name = *move;
        if (token.is_loose) remark.doubt = Doubt::if_playable;
    } else {
        add_inside(Entry::Kind::comment, token);
        if (token.is_bare && token.starts_line) gap_ = Gap::heading;
    }
}

bool RunningText::take_number() {
    const auto number = number_at(0);
    if (!number) return false;
    const bool is_due =
        number == style_.number.value_or(0) + 1 || (number == style_.number && style_.moves_in_row == 1);
    const Style so_far = style_;
    if (*number <= 1 && !is_due) style_ = {};
    if (!style_.points && begins_with_numbered_points()) style_.points = Points::numbered;
    std::size_t next = 1;
    while (next < furthest_look && peek(next).is(Kind::comment)) ++next;
    const auto move = move_from(next);
    // "4. f2 was my best move" is about the game, and no part of it.
    const bool is_quoted = move && so_far.moves > 0 && !is_due && is_prose(*move + 1) && peek(*move + 2).is(Kind::word);
    const bool is_alone = peek(1).starts_line || peek(1).is(Kind::result) || peek(1).is(Kind::number);
    const bool is_mistyped = peek(1).is_garbled() || (is_due && peek(1).is(Kind::figure) && move_from(2));
    const bool is_a_row =
        move ? !is_quoted : is_mistyped || (so_far.moves > 0 && is_due && (is_alone || peek().is(Kind::number)));
    if (!is_a_row) {
        style_ = so_far;
        return false;
    }
    const Token token = pop();
    // It may only be the number that is wrong, and then the game goes on as it was.
    if (!style_.points && (!token.starts_line || token.raw == token.text)) style_.points = so_far.points;
    style_.has_bare_numbers = style_.has_bare_numbers || !token.is(Kind::number);
    if (number != style_.number || style_.moves_in_row != 1) style_.moves_in_row = 0;
    style_.number = number;
    claims_ = {number, token.is_second_half ? std::optional(1) : std::nullopt};
    return true;
}

bool RunningText::take_move() {
    const auto at = move_from(0);
    if (!at) return false;
    const bool is_sure =
        claims_.number || (scope_ == Scope::move && style_.moves == 0) || (is_in_an_open_row() && !peek().starts_line);
    const bool opens_a_sentence = (peek().starts_line || style_.moves == 0) && is_prose(*at + 1);
    if (!is_sure && opens_a_sentence) return false;

    std::string label;
    std::vector<std::string> name;
    const std::size_t words_of_label = *at > 0 ? label_length(0) : 0;
    for (std::size_t each = 0; each < *at; ++each)
        if (const Token word = pop(); each < words_of_label) {
            label += word.text;
            name.emplace_back(word.raw);
        }
    claims_.side = side_called(label);
    if (!claims_.side) claims_.player = joined(name);
    if (!label.empty() && style_.moves < 2) style_.players.push_back(label);

    const Token token = pop();
    const Points points = token.is(Kind::figure) ? Points::numbered : Points::lettered;
    Entry& move = add(Entry::Kind::move, points == Points::numbered ? lettered(token.text) : token.text, token.line);
    if (!style_.points) style_.points = points;
    if (style_.points == Points::numbered) move.name = token.text;
    move.claims = std::exchange(claims_, {});
    move.is_in_prose = std::exchange(is_in_prose_, false);
    if (!token.name.empty()) add(Entry::Kind::sign, token.name, token.line);
    style_.moves += !token.text.starts_with('x');
    style_.moves_in_row += !token.text.starts_with('x');
    gap_ = Gap::none;
    has_seen_a_game_ = true;
    return true;
}

// "1-0" may be a slip for "1-10", if the numbers go on after it.
bool RunningText::is_false_result() {
    if (!peek().is(Kind::result) || style_.points != Points::numbered || !is_in_an_open_row()) return false;
    const std::size_t next_row = is_move(1) ? 2 : 1;
    return peek(next_row).is(Kind::number) && parse_number(peek(next_row).text) == *style_.number + 1;
}

// A word where a move is due is a mistyped move, and a figure beside a move is its time.
bool RunningText::take_stray_word() {
    const Token& token = peek();
    if ((!token.is(Kind::word) && !token.is(Kind::figure)) || (style_.moves == 0 && !claims_.number)) return false;
    if (token.is(Kind::figure) && last_was_a_move_ && !token.starts_line) {
        style_.has_times = style_.has_times || style_.moves == 1 || token.text.contains(':');
        if (style_.has_times || !is_in_an_open_row()) {
            const Token time = pop();
            add(Entry::Kind::comment, "[%time " + std::string(time.raw) + "]", time.line);
            return true;
        }
    }
    const bool is_alone = !peek(1).is(Kind::word) || peek(1).starts_line || peek(1).is_garbled() || move_from(1);
    const bool is_due = claims_.number || (is_in_an_open_row() && !token.starts_line && !token.follows_stop);
    const bool is_among_moves =
        !style_.number && token.text.size() <= 3 && is_alone && move_from(1) && !token.has_colon;
    const bool is_mistyped = token.is_garbled() ? is_due || is_alone : is_alone && (is_due || is_among_moves);
    if (!is_mistyped || result_said_from(0) || (token.starts_line && claims_.number && !token.is_garbled()))
        return false;
    const Token stray = pop();
    Entry& move = add(Entry::Kind::move, stray.text, stray.line);
    move.claims = std::exchange(claims_, {});
    ++style_.moves;
    ++style_.moves_in_row;
    gap_ = Gap::none;
    return true;
}

// In the midst of a remark.
bool RunningText::play_resumes(const Token& before) {
    if (const auto number =
            peek().is(Kind::number) || peek().is(Kind::figure) ? parse_number(peek().text) : std::nullopt) {
        const bool counts_on = *number == 1 || (peek(3).is(Kind::number) && parse_number(peek(3).text) == *number + 1);
        if (!style_.points && peek().is(Kind::number) && counts_on && begins_with_numbered_points()) return true;
        const auto move = move_from(1);
        if (!move || (counts_games(before.text) && !before.has_colon) || is_prose(*move + 1)) return false;
        const bool is_due = number == style_.number.value_or(0) + 1 && style_.moves_in_row > 0;
        if (!peek().is(Kind::number)) return number_at(0) && (is_due || style_.moves == 0);
        return style_.moves == 0 || is_due || (*number == 1 && (moves_in_a_run(*move) > 1 || style_.moves_in_row == 1));
    }
    if (!is_move(0)) return false;
    const int moves = moves_in_a_run(0);
    if (before.is(Kind::result) && moves > 1) return true;
    if (moves >= moves_that_make_a_game) return style_.moves == 0 || before.has_colon || before.is(Kind::number);
    return !has_seen_a_game_ && (moves > 1 || (before.has_colon && !is_prose(1)));
}

void RunningText::take_remark() {
    const bool follows_a_move = last_was_a_move_ && !peek().starts_line;
    const bool is_last_move_in_doubt =
        follows_a_move && scope_ != Scope::move && is_prose(0) && (!style_.number || style_.moves_in_row > 2);
    const bool opens_with_a_move = move_from(0).has_value() && peek().gap < Gap::blank_line;
    auto result = result_said_from(0);
    Entry remark{.kind = Entry::Kind::remark,
                 .line = peek().line,
                 .gap = follows_a_move ? Gap::none : std::max({gap_, peek().gap, Gap::line})};
    const std::size_t begin = peek().mark.empty() ? peek().begin : peek().mark.data() - text_.data();
    std::optional<Token> score;
    is_in_a_remark_ = true;
    Token last;
    int words = 0;
    bool reads_like_play = opens_with_a_move && (!style_.number || is_in_an_open_row());
    bool has_a_later_number = false, resumes = false;
    do {
        const bool is_shaped = is_shaped_like_a_move(peek()) ||
                               (last.is(Kind::number) && is_numbered_move(0) && is_numbered_move(1)) ||
                               (style_.moves > 0 && is_move(0));
        const bool is_next_number = last.is(Kind::number) && parse_number(last.text) > style_.number.value_or(0);
        if (is_shaped && remark.name.empty())
            remark.name = peek().is(Kind::figure) ? lettered(peek().text) : peek().text;
        if (is_shaped && (is_shaped_like_a_move(last) || (words <= 1 && peek(1).starts_line))) reads_like_play = true;
        has_a_later_number = has_a_later_number || (is_shaped && is_next_number && style_.moves > 0);
        if ((peek().is(Kind::result) || peek().is(Kind::variation)) && result_in(peek().raw)) score = peek();
        words += peek().is(Kind::word);
        last = pop();
        resumes = !peek().starts_line && (peek().is(Kind::tag) || play_resumes(last));
    } while (!peek().starts_line && !resumes);

    const std::size_t from = last.raw.data() + last.raw.size() - text_.data();
    const std::size_t end = resumes ? peek().begin : std::min(text_.find_first_of("\r\n", from), text_.size());
    remark.text = trimmed(text_.substr(begin, std::min(end - begin, largest_record + 1)));
    is_in_a_remark_ = false;
    if (peek().mark.data() < text_.data() + end && !peek().is_struck_out()) ahead_.front().mark = {};
    if (!follows_a_move) gap_ = Gap::heading;
    // Before a game, it matters whether the moves could have begun in it.
    if (style_.moves == 0)
        reads_like_play = (opens_with_a_move || resumes || is_shaped_like_a_move(last)) && peek().gap < Gap::blank_line;
    if (!remark.name.empty()) remark.doubt = reads_like_play ? Doubt::if_playable : Doubt::if_play_goes_on;
    if (has_a_later_number || (claims_.number && !remark.name.empty())) remark.doubt = Doubt::surely;
    if (is_last_move_in_doubt) remark.doubt = Doubt::about_last_move;
    is_in_prose_ = resumes && !peek().is(Kind::tag);
    if (result && remark.name.empty())
        remark = {Entry::Kind::said_result, std::string(*result), remark.text, remark.line, remark.gap};
    else if (score && remark.name.empty() &&
             (resumes || names_a_pair(remark.text) || (words <= 2 && !last.is(Kind::word))))
        add_score(*score, remark);
    entries_->push_back(std::move(remark));
}

// From a line such as "Result: 1-0" or "Round 2: Ada - Ben 1-0". In a sentence, a score may be any game's.
void RunningText::add_score(const Token& score, Entry& remark) {
    entries_->push_back({Entry::Kind::said_result, std::string(*result_in(score.raw)), std::string(score.raw),
                         remark.line, remark.gap});
    const std::string written = score.is(Kind::result) ? std::string(score.raw) : "(" + std::string(score.raw) + ")";
    if (const std::size_t at = remark.text.rfind(written); at != remark.text.npos)
        remark.text.erase(at, written.size());
    remark.gap = std::max(remark.gap, Gap::line);
}

bool RunningText::read(Entries& entries) {
    entries_ = &entries;
    // The lexer is kept out of a table, where it would look for the ends of brackets in vain.
    if (next_row_ && next_row_->at < text_.size() && take_row(*next_row_, Gap::line)) return true;
    if (peek().is(Kind::end)) {
        pop();
        return false;
    }
    if (!style_.points && peek().is(Kind::figure) && begins_with_numbered_points()) style_.points = Points::numbered;
    if (is_false_result()) ahead_.front().kind = Kind::figure;
    const std::size_t before = entries.size();
    if (take_first_row() || take_number()) {
        last_was_a_move_ = false;
    } else if (is_a_note(peek())) {
        take_brackets();
    } else if (peek().is(Kind::tag) || peek().is(Kind::result)) {
        const Token token = pop();
        add(token.is(Kind::tag) ? Entry::Kind::tag : Entry::Kind::result, token.text, token.line).name =
            token.is(Kind::tag) ? token.name : std::string(token.raw);
        gap_ = Gap::none;
        style_ = {};
        claims_ = {};
        has_seen_a_game_ = has_seen_a_game_ && token.is(Kind::result);
        last_was_a_move_ = false;
    } else if (peek().is(Kind::unclosed) || peek().is(Kind::too_deep)) {
        const Token token = pop();
        if (scope_ == Scope::move) {
            add(Entry::Kind::remark, std::string(text_.substr(token.begin)), token.line).gap = Gap::none;
            return false;  // the rest of the cell is a note
        }
        add(Entry::Kind::fault, token.text, token.line).cause =
            token.is(Kind::unclosed) ? RecordError::Cause::unclosed : RecordError::Cause::too_deep;
    } else if (take_move() || take_stray_word()) {
        last_was_a_move_ = entries.size() > before || last_was_a_move_;
    } else {
        take_remark();
        last_was_a_move_ = false;
    }
    return true;
}

}  // namespace millwright
