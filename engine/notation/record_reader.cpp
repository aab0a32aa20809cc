// Turns tokens into games: which lines are moves, and where one game ends.
#include <algorithm>
#include <utility>

#include "notation/comments.hpp"
#include "notation/lexer.hpp"
#include "notation/notation.hpp"
#include "notation/record.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"
#include "notation/variations.hpp"

namespace millwright {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

// GoldToken's words, and a few that people add, carry no meaning of their own.
bool is_filler(std::string_view word) {
    return word == "place" || word == "to" || word == "move" || is_made_of(word, "-=_:") || word == "resigns" ||
           word == "resign";
}

// Titles, headings and footers are told from lines of moves by their words. Before a game, a line must be mostly
// moves; within one, any line with a move in it counts, so that none is skipped in silence.
bool is_prose(Tokens line, bool in_game, bool numeric) {
    int moves = 0, others = 0;
    for (const Token& token : line) {
        const std::string_view word = without_sign(token.text);
        if (token.kind != Kind::word || is_filler(word) || word == "take") continue;
        if (is_lettered_move(word) || is_result(word) || (numeric && is_made_of(word, "0123456789-x")) ||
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
    bool in_game() const { return game_.plies() > 0 || !pending_.empty() || record_.error; }
    int plies_written() const { return game_.plies() + static_cast<int>(unplayed_.size()); }
    Note& note() { return notes_[plies_written() + !pending_.empty()]; }
    // Past a bad move the words are still wanted, so that it can be mended.
    bool has_given_up() const {
        return record_.error && (!record_.error->is_a_slip() || plies_written() >= longest_record);
    }

    // The game's first move tells the dialect.
    void look_ahead() {
        numeric_ = false;
        for (std::size_t i = 0; i < std::min<std::size_t>(tokens_.size(), 400); ++i) {
            const Token& token = tokens_[i];
            if (token.kind != Kind::word) continue;
            const bool opens = i > 0 && tokens_[i - 1].kind == Kind::number && tokens_[i - 1].text == "1";
            if (opens || is_lettered_move(token.text)) {
                numeric_ = is_made_of(without_sign(token.text), "0123456789-x");
                return;
            }
            numeric_ = numeric_ || (is_count(token.text) && i + 2 < tokens_.size() && is_count(tokens_[i + 1].text) &&
                                    is_count(tokens_[i + 2].text) && token.line == tokens_[i + 2].line);
        }
    }

    void take(const Token& token) {
        switch (token.kind) {
        case Kind::tag: return take_tag(token);
        case Kind::number:
            // "1." again begins another game, but "1..." goes on with Black's move.
            if (token.text == "1" && (past_first_number_ || game_.plies() > 2)) end_game();
            past_first_number_ = past_first_number_ || token.text != "1";
            return;
        case Kind::comment:
            if (has_given_up() || token.text.empty()) return;
            if (!in_game() && !has_tags_ && !records_.empty() && token.line == result_line_)
                return comment_on_last_game(token.text);
            return take_comment(note(), token.text);
        case Kind::variation:
            if (!has_given_up() && !token.text.empty()) note().asides.push_back(token.text);
            return;
        case Kind::broken:
            play_pending();
            return stop({.cause = RecordError::Cause::unclosed, .written = token.text, .line = token.line});
        case Kind::word: return take_word(token);
        }
    }

    void comment_on_last_game(const std::string& text) {
        GameTree& tree = records_.back().tree;
        Note last = tree.note(last_move_);
        take_comment(last, text);
        tree.set_note(last_move_, std::move(last));
    }

    void set_up(const std::string& text) {
        const auto start = parse_position(text);
        if (start)
            game_ = Game(*start);
        else
            record_.error = {RecordError::Cause::set_up, text};
    }

    void take_tag(const Token& token) {
        if (game_.plies() > 0 || !pending_.empty() || has_moves_) end_game();
        has_tags_ = true;
        if (token.name == "Result") {
            if (is_result(token.text)) record_.stated_result = token.text;
        } else if (token.name == "FEN") {
            set_up(token.text);
        } else if (token.name != "SetUp" && record_.tags.all.size() < 200) {
            record_.tags.set(token.name, token.text);
        }
    }

    void take_word(const Token& token) {
        const std::string_view word = without_sign(token.text);
        const std::string sign = sign_of(token.text);
        if (is_result(word)) {
            if (!in_game() && !has_tags_) return;
            if (word != "*") record_.stated_result = word;
            result_line_ = token.line;
            return end_game(1);
        }
        if (const auto glyph = glyph_sign(word)) {
            if (!has_given_up() && in_game() && note().sign.empty()) note().sign = *glyph;
            return;
        }
        if (word == "take" && !pending_.empty()) {
            pending_ += 'x';
            return;
        }
        const bool is_row_number = !numeric_ && is_count(word.substr(0, word.find(':')));
        if (word == "1" && is_row_number && game_.plies() > 2) end_game();
        if (!is_filler(word) && !is_row_number) {
            has_moves_ = true;
            if (!word.starts_with('x') && !word.starts_with('-') && !pending_.ends_with('x') &&
                !pending_.ends_with('-'))
                play_pending();
            if (!has_given_up()) pending_ += word;
        }
        if (!sign.empty() && !has_given_up() && in_game()) note().sign = sign;
    }

    // A move waits for the next word, which may be its capture.
    void play_pending() {
        const std::string written = std::exchange(pending_, {});
        if (written.empty() || has_given_up()) return;
        if (game_.plies() >= longest_record) return stop({RecordError::Cause::too_long, written});
        const std::string text = numeric_ ? lettered(written) : written;
        if (const auto move = parse_move(game_.position(), text); move && !record_.error) return game_.play(*move);
        unplayed_.push_back(text);
        const bool unnumbered = numeric_ && !is_lettered_move(text);
        stop({unnumbered ? RecordError::Cause::no_such_number : RecordError::Cause::unplayable, written, text});
    }

    void stop(RecordError error) {
        if (!record_.error) record_.error = std::move(error);
    }

    void set_the_rest_aside() {
        std::vector<WrittenMove> rest;
        for (int ply = game_.plies(); std::string& text : unplayed_) rest.push_back({std::move(text), notes_[++ply]});
        notes_.erase(notes_.upper_bound(game_.plies()), notes_.end());
        if (record_.error) record_.error->rest = text_of(rest);
        unplayed_.clear();
    }

    void end_game(std::size_t tokens_used = 0) {
        play_pending();
        set_the_rest_aside();
        if (in_game() || game_.start() != Position() || (has_tags_ && tokens_used > 0)) {
            record_.tree = tree_of(game_, std::move(notes_), numeric_);
            last_move_ = record_.tree.path_through().back();
            records_.push_back(std::move(record_));
        }
        record_ = {};
        game_ = {};
        notes_.clear();
        has_tags_ = has_moves_ = past_first_number_ = false;
        const Tokens here = std::exchange(tokens_, tokens_.subspan(tokens_used));
        look_ahead();
        tokens_ = here;
    }

    Tokens tokens_;  // those still to come
    std::vector<Record> records_;
    NodeId last_move_ = NodeId::root;  // of the last record
    Record record_;                    // gets its tree when it ends
    Game game_;
    WrittenNotes notes_;
    std::string pending_;
    std::vector<std::string> unplayed_;  // from the bad move on
    int result_line_ = 0;
    bool numeric_ = false, has_tags_ = false, has_moves_ = false, past_first_number_ = false;
};

}  // namespace

Result<std::vector<Record>> read_records(std::string_view text) {
    if (const auto position = text.size() < 400 ? parse_position(text) : fail("record.none"))
        return std::vector{Record{.tree = GameTree(Game(*position))}};
    const auto tokens = tokens_of(text);
    if (!tokens) return std::unexpected(tokens.error());
    auto records = Reader(*tokens).run();
    if (records.empty()) return fail("record.none");
    return records;
}

}  // namespace millwright
