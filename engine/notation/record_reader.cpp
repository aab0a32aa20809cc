// Turns tokens into games: which lines are moves, where one game ends, and why a move cannot be played.
#include <algorithm>
#include <utility>

#include "notation/lexer.hpp"
#include "notation/notation.hpp"
#include "notation/record.hpp"

namespace millwright {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

constexpr auto nag_signs = std::to_array<std::string_view>({"", "!", "?", "!!", "??", "!?", "?!"});

bool only(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}
bool is_count(std::string_view word) { return only(word, "0123456789"); }
bool is_result(std::string_view word) { return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*"; }
std::string_view without_sign(std::string_view word) { return word.substr(0, word.find_last_not_of("!?+#") + 1); }

// Shaped like "d6" or "h9-d5xc3", whether or not such points exist.
bool is_lettered_move(std::string_view word) {
    word = without_sign(word);
    if (word.size() % 3 != 2) return false;
    for (std::size_t at = 0; at < word.size(); at += 3)
        if (word[at] < 'a' || word[at] > 'z' || !is_count(word.substr(at + 1, 1)) ||
            (at > 0 && !only(word.substr(at - 1, 1), "-x")))
            return false;
    return true;
}

// GoldToken's words, and a few that people add, carry no meaning of their own.
bool is_filler(std::string_view word) {
    return word == "place" || word == "to" || word == "move" || only(word, "-=_:") || word == "resigns" ||
           word == "resign";
}

// PlayOK numbers the points 1 to 24 in reading order.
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

// Titles, headings and footers are told from lines of moves by their words. Before a game, a line must be mostly
// moves; within one, any line with a move in it counts, so that none is skipped in silence.
bool is_prose(Tokens line, bool in_game, bool numeric) {
    int moves = 0, others = 0;
    for (const Token& token : line) {
        const std::string_view word = without_sign(token.text);
        if (token.kind != Kind::word || is_filler(word) || word == "take") continue;
        if (is_lettered_move(word) || is_result(word) || (numeric && only(word, "0123456789-x")) ||
            word.starts_with('$'))
            ++moves;
        else if (!is_count(word))
            ++others;
    }
    if (others == 0) return false;
    const bool numbered = line.front().kind == Kind::number && (in_game || (line.front().text == "1" && moves > 0));
    const bool names_move = std::ranges::any_of(
        line, [](const Token& token) { return token.kind == Kind::word && is_lettered_move(token.text); });
    const bool opens_with_move = line.front().kind == Kind::word && is_lettered_move(line.front().text);
    if (numbered || opens_with_move) return false;
    return in_game ? !names_move && moves <= others && line.size() > 1 : moves <= others;
}

class Reader {
public:
    explicit Reader(Tokens tokens) : tokens_(tokens) {}

    std::vector<Record> run() {
        look_ahead();
        while (!tokens_.empty()) {
            const auto length =
                std::ranges::find_if(tokens_, [&](const Token& token) { return token.line != tokens_[0].line; }) -
                tokens_.begin();
            const bool prose = is_prose(tokens_.first(length), in_game(), numeric_);
            for (auto left = length; left > 0; --left, tokens_ = tokens_.subspan(1))
                if (!prose || tokens_[0].kind == Kind::tag) take(tokens_[0]);
        }
        end_game();
        return std::move(records_);
    }

private:
    bool in_game() const { return record_.game.plies() > 0 || !pending_.empty() || record_.error; }
    Remark& remark() { return record_.remarks[record_.game.plies() + !pending_.empty()]; }

    // The game's first move tells the dialect.
    void look_ahead() {
        numeric_ = false;
        for (std::size_t i = 0; i < std::min<std::size_t>(tokens_.size(), 400); ++i) {
            const Token& token = tokens_[i];
            if (token.kind != Kind::word) continue;
            const bool opens = i > 0 && tokens_[i - 1].kind == Kind::number && tokens_[i - 1].text == "1";
            if (opens || is_lettered_move(token.text))
                return void(numeric_ = only(without_sign(token.text), "0123456789-x"));
            numeric_ = numeric_ || (is_count(token.text) && i + 2 < tokens_.size() && is_count(tokens_[i + 1].text) &&
                                    is_count(tokens_[i + 2].text) && token.line == tokens_[i + 2].line);
        }
    }

    void take(const Token& token) {
        switch (token.kind) {
        case Kind::tag: return take_tag(token);
        case Kind::number:
            // "1." again begins another game, but "1..." goes on with Black's move.
            if (token.text == "1" && (past_first_number_ || record_.game.plies() > 2)) end_game();
            past_first_number_ = past_first_number_ || token.text != "1";
            return;
        case Kind::comment:
            if (record_.error || token.text.empty()) return;
            if (!in_game() && !has_tags_ && !records_.empty() && token.line == result_line_)
                return add_comment(records_.back().remarks[records_.back().game.plies()], token.text);
            return add_comment(remark(), token.text);
        case Kind::variation:
            if (!record_.error && !token.text.empty()) remark().variations.push_back(token.text);
            return;
        case Kind::broken: play_pending(); return stop(token.text, say("record.unclosed", {{"line", token.line}}));
        case Kind::word: return take_word(token);
        }
    }

    static void add_comment(Remark& to, const std::string& text) {
        to.comment.append(to.comment.empty() ? "" : " ").append(text);
    }

    void take_tag(const Token& token) {
        if (record_.game.plies() > 0 || !pending_.empty() || has_moves_) end_game();
        has_tags_ = true;
        if (token.name == "Result") {
            if (is_result(token.text)) record_.stated_result = token.text;
        } else if (token.name == "FEN") {
            const auto start = parse_position(token.text);
            start ? void(record_.game = Game(*start))
                  : void(record_.error = {1, say("record.set-up", {{"cause", start.error().message}})});
        } else if (token.name != "SetUp" && record_.tags.size() < 200) {
            record_.set_tag(token.name, token.text);
        }
    }

    void take_word(const Token& token) {
        const std::string_view word = without_sign(token.text);
        const std::string sign = only(token.text.substr(word.size()), "!?") ? token.text.substr(word.size()) : "";
        if (is_result(word)) {
            if (!in_game() && !has_tags_) return;
            if (word != "*") record_.stated_result = word;
            result_line_ = token.line;
            return end_game(1);
        }
        if (word.starts_with('$') && is_count(word.substr(1))) {
            const auto nag = static_cast<std::size_t>(parse_number(word.substr(1)).value_or(0));
            if (nag > 0 && nag < nag_signs.size() && !record_.error && in_game() && remark().sign.empty())
                remark().sign = nag_signs[nag];
            return;
        }
        if (word == "take" && !pending_.empty()) return void(pending_ += 'x');
        const bool is_row_number = !numeric_ && is_count(word.substr(0, word.find(':')));
        if (word == "1" && is_row_number && record_.game.plies() > 2) end_game();
        if (!is_filler(word) && !is_row_number) {
            has_moves_ = true;
            if (!word.starts_with('x') && !word.starts_with('-') && !pending_.ends_with('x') &&
                !pending_.ends_with('-'))
                play_pending();
            if (!record_.error) pending_ += word;
        }
        if (!sign.empty() && !record_.error && in_game()) remark().sign = sign;
    }

    // A move waits for the next word, which may be its capture.
    void play_pending() {
        const std::string written = std::exchange(pending_, {});
        if (written.empty() || record_.error) return;
        if (record_.game.plies() >= longest_record)
            return stop(written, say("record.too-long", {{"limit", longest_record}}));
        const std::string text = numeric_ ? lettered(written) : written;
        const auto move = parse_move(record_.game.position(), text);
        if (move) return record_.game.play(*move);
        const bool unnumbered = numeric_ && !is_lettered_move(text);
        stop(written, joined(std::array{unnumbered ? say("record.numbered-points") : move.error().message,
                                        likely_variant(text)}));
    }

    std::string likely_variant(const std::string& text) const {
        const Position& position = record_.game.position();
        const auto move = parse_move_form(text);
        if (std::ranges::count(text, 'x') > 1) return say("record.variant-double");
        if (!move || record_.game.start() != Position()) return {};
        if (move->places() && position.my_hand() == 0 && record_.game.plies() < 2 * men_per_side + 2)
            return say("record.variant-twelve");
        if (!move->places() && position.my_hand() > 0 && position.mine().has(move->from))
            return say("record.variant-lasker");
        const bool diagonal = corner_points.has(move->to) && std::ranges::all_of(std::array{0, 8, 16}, [&](int ring) {
                                  return (position.mine() | move->to).has(point_at(ring + index(move->to) % 8));
                              });
        return move->captures() && diagonal ? say("record.variant-diagonal") : "";
    }

    void stop(const std::string& text, const std::string& cause) {
        if (record_.error) return;
        const Game& game = record_.game;
        record_.remarks.erase(game.plies() + 1);
        record_.error = {game.plies() + 1, say("record.at-move", {{"number", move_number(game, game.plies())},
                                                                  {"side", name(game.position().to_move())},
                                                                  {"text", text},
                                                                  {"cause", cause}})};
    }

    void end_game(std::size_t tokens_used = 0) {
        play_pending();
        if (in_game() || record_.game.start() != Position() || (has_tags_ && tokens_used > 0))
            records_.push_back(std::move(record_));
        record_ = {};
        has_tags_ = has_moves_ = past_first_number_ = false;
        const Tokens here = std::exchange(tokens_, tokens_.subspan(tokens_used));
        look_ahead();
        tokens_ = here;
    }

    Tokens tokens_;  // those still to come
    std::vector<Record> records_;
    Record record_;
    std::string pending_;
    int result_line_ = 0;
    bool numeric_ = false, has_tags_ = false, has_moves_ = false, past_first_number_ = false;
};

}  // namespace

Result<std::vector<Record>> read_records(std::string_view text) {
    if (const auto position = text.size() < 400 ? parse_position(text) : fail("record.none"))
        return std::vector{Record{.game = Game(*position)}};
    const auto tokens = tokens_of(text);
    if (!tokens) return std::unexpected(tokens.error());
    auto records = Reader(*tokens).run();
    if (records.empty()) return fail("record.none");
    return records;
}

}  // namespace millwright
