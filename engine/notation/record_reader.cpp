// Gathers entries into games, and decides where one ends and the next begins.
#include "notation/record_reader.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/notation.hpp"
#include "notation/reader/brackets.hpp"
#include "notation/reader/game_boundary.hpp"
#include "notation/reader/json_games.hpp"
#include "notation/reader/running_text.hpp"
#include "notation/reader/variations.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_tags = 200, longest_quote = 60;

std::string quote_of(std::string_view text) {
    Letters letters(text);
    while (letters.next() != Letters::none && letters.at() < longest_quote) letters.take();
    return std::string(text.substr(0, letters.at())) + (letters.at() < text.size() ? "…" : "");
}

// What PGN's export form writes for a tag that it must have, but knows nothing of.
bool is_placeholder(const Entry& tag) {
    return std::ranges::contains(tag_roster, tag.name) && (tag.text == "?" || tag.text == unknown_date);
}

// Text from a cell or from square brackets may have a round one that lacks its partner.
bool can_stand_in_brackets(const std::string& aside) {
    const std::string text = "(" + aside + ")";
    const Brackets::End end = Brackets(text, false).of_variation(0);
    return end.is_closed && end.at + 1 == text.size();
}

}  // namespace

class RecordReader::Games {
public:
    Games(std::string_view text, bool is_ours)
        : entries_(JsonGames::is_json(text) ? std::unique_ptr<EntrySource>(std::make_unique<JsonGames>(text))
                                            : std::make_unique<RunningText>(text, is_ours)),
          is_ours_(is_ours) {}

    std::optional<Record> next() {
        while (const Entry* entry = entries_.peek()) {
            const Boundary boundary = boundary_before(*entry);
            if (boundary != Boundary::new_game) {
                take(entries_.pop(), boundary);
            } else if (auto record = end_game()) {
                return record;
            }
        }
        take_what_waited(false);
        return end_game();
    }

    std::size_t bytes_in_all() const { return bytes_in_all_; }

private:
    using Kind = Entry::Kind;
    using Cause = RecordError::Cause;

    // What is known of the present game beside what it says.
    struct Progress {
        std::vector<std::string> tag_names;
        bool has_moves = false, has_result_above = false, began_in_prose = false;
        int result_line = 0;  // 0 until it has ended
        std::optional<Entry> said_result;
        std::size_t bytes = 0;
        std::ptrdiff_t notes = 0;  // variations, and the signs and comments in them
        Playthrough played;
    };

    bool is_a_game() const {
        return so_far_.has_moves || game_.fault || game_.start != Position() ||
               (so_far_.result_line > 0 && !so_far_.tag_names.empty()) ||
               so_far_.tag_names == std::vector<std::string>{"FEN"};
    }
    Note& note() { return game_.plies.empty() ? game_.note : game_.plies.back().note; }

    void stop(Cause cause, std::string written, int line) {
        if (!game_.fault) game_.fault = {game_.size(), {.cause = cause, .written = std::move(written), .line = line}};
    }

    Boundary boundary_before(const Entry& entry) {
        const bool has_ended = so_far_.result_line > 0;
        bool begins = false;
        if (entry.is(Kind::new_game)) {
            begins = so_far_.has_moves || has_ended;
        } else if (entry.is(Kind::tag) || (entry.is(Kind::fault) && entry.text == "[")) {
            // A section of tags may have no moves at all.
            const auto& names = so_far_.tag_names;
            const bool is_again = std::ranges::contains(names, entry.name) && entry.gap == Entry::Gap::blank_line;
            begins = so_far_.has_moves || has_ended || is_again;
        } else if (entry.is(Kind::fault)) {
            begins = has_ended && entry.cause != Cause::unclosed;
        } else if (entry.is(Kind::move) && so_far_.has_moves && !has_ended) {
            return boundary_between(game_, so_far_.played, entries_);
        } else {
            // A result in the midst of a line of moves may be a slip, such as "1-0." for "10.".
            const bool plays_on = entry.line == so_far_.result_line &&
                                  (entry.text.size() != 2 || entry.claims.number > 1) && game_.stated_result != "*" &&
                                  so_far_.has_moves;
            begins = entry.is(Kind::move) && has_ended && !plays_on;
        }
        return begins ? Boundary::new_game : Boundary::none;
    }

    void take(Entry entry, Boundary boundary) {
        switch (entry.kind) {
        case Kind::new_game: return;
        case Kind::tag: return take_tag(entry);
        case Kind::move: return take_move(std::move(entry), boundary);
        case Kind::result:
            if (!so_far_.has_moves && so_far_.tag_names.empty() && !game_.fault) return;
            if (so_far_.result_line > 0) return;
            if (entry.text != "*") game_.stated_result = entry.text;
            so_far_.result_line = entry.line;
            return;
        case Kind::fault:
            if (so_far_.result_line == 0) stop(entry.cause, entry.text, entry.line);
            return;
        default:
            if (!stands_between_games(entry)) return take_note(std::move(entry));
            waiting_bytes_ += entry.text.size() + sizeof entry;
            if (waiting_bytes_ <= largest_record) between_.push_back(std::move(entry));
        }
    }

    void take_tag(const Entry& tag) {
        if (!fits(tag) || so_far_.tag_names.size() >= most_tags) return;
        so_far_.tag_names.push_back(tag.name);
        if (std::ranges::equal(so_far_.tag_names, tag_roster)) game_.is_flowed = !is_ours_;
        if (tag.name == "Result") {
            Letters letters(trimmed(tag.text));
            if (const auto result = scan_result(letters)) game_.stated_result = *result;
        } else if (tag.name == "FEN") {
            const auto start = parse_position(tag.text);
            game_.start = start.value_or(Position());
            if (!start) stop(Cause::set_up, tag.text, tag.line);
        } else if (tag.name != "SetUp" && !is_placeholder(tag)) {
            game_.tags.set(tag.name, tag.text);
        }
        if (!is_ours_ && (tag.name == "Variant" || tag.name == "variant") && !names_our_rules(tag.text))
            stop(Cause::other_rules, quote_of(tag.text), tag.line);
    }

    bool fits(const Entry& entry) {
        so_far_.bytes += entry.text.size() + 2;
        bytes_in_all_ +=
            (entry.is(Kind::aside) ? 16 : 1) * (entry.text.size() + 2);  // a tree is far larger than its text
        if (entry.is(Kind::aside))
            so_far_.notes += 1 + std::ranges::count_if(entry.text, [](char letter) {
                                 return std::string_view("({;!?$").contains(letter);
                             });
        if ((so_far_.bytes <= largest_record && so_far_.notes <= most_side_notes) || is_ours_) return true;
        stop(Cause::too_large, {}, entry.line);
        return false;
    }

    void take_move(Entry move, Boundary boundary) {
        take_what_waited(so_far_.has_moves);
        if (const auto said = std::exchange(so_far_.said_result, {}); said && so_far_.has_moves) {
            add_words(note(), said->name);
        } else if (said && game_.stated_result == "*") {
            game_.stated_result = said->text;
            so_far_.has_result_above = true;
        }
        if (std::exchange(so_far_.result_line, 0) > 0) stop(Cause::two_games, move.text, move.line);
        if (!so_far_.has_moves) so_far_.began_in_prose = move.is_in_prose;
        so_far_.has_moves = true;
        if (game_.size() >= longest_record) return stop(Cause::too_long, move.text, move.line);
        if (!fits(move)) return;
        if (move.text.starts_with('x') && !game_.plies.empty()) {
            WrittenPly& last = game_.plies.back();
            if (last.text.size() > longest_quote) return;
            last.text += move.text;
            last.numbered += move.name;
            return;
        }
        if (boundary == Boundary::unclear || (move.is_in_prose && !move.claims.number && !game_.plies.empty()))
            game_.doubts.push_back(
                {{game_.size(), {.cause = Cause::two_games, .written = move.text, .line = move.line}},
                 boundary == Boundary::unclear ? Doubt::none : Doubt::surely});
        game_.plies.push_back({.text = std::move(move.text),
                               .numbered = std::move(move.name),
                               .claims = std::move(move.claims),
                               .line = move.line,
                               .starts_line = move.gap != Entry::Gap::none});
    }

    // What stands apart from a game may as well introduce the next, so it waits to see what follows.
    bool stands_between_games(const Entry& entry) const {
        if (entry.is(Kind::said_result))
            return so_far_.has_moves && entry.gap == Entry::Gap::blank_line &&
                   (so_far_.has_result_above || so_far_.said_result);
        if (entry.is(Kind::remark)) return entry.doubt == Doubt::none && entry.gap != Entry::Gap::none;
        return so_far_.result_line > 0 && entry.line > so_far_.result_line;
    }

    // Around a game, greetings, titles and signatures are left out. One that names a move never waits.
    void take_what_waited(bool is_inside_the_game) {
        waiting_bytes_ = 0;
        for (Entry& entry : std::exchange(between_, {}))
            if (is_inside_the_game || !entry.is(Kind::remark)) take_note(std::move(entry));
    }

    void take_note(Entry entry) {
        if (!fits(entry)) return;
        if (entry.is(Kind::sign) && so_far_.has_moves)
            add_sign(note(), entry.text);
        else if (entry.is(Kind::comment))
            take_comment(note(), flowed(std::move(entry.text), game_.is_flowed));
        else if (entry.is(Kind::aside))
            take_aside(std::move(entry.text));
        else if (entry.is(Kind::remark))
            take_remark(entry);
        else if (entry.is(Kind::said_result))
            so_far_.said_result = std::move(entry);
    }

    void take_aside(std::string text) {
        if (is_ours_ || can_stand_in_brackets(text))
            note().asides.push_back(std::move(text));
        else
            add_words(note(), text);
    }

    void take_remark(const Entry& remark) {
        add_words(note(), flowed(remark.text, true));
        if (remark.doubt == Doubt::none || so_far_.result_line > 0) return;
        const bool takes_last = remark.doubt == Doubt::about_last_move && !game_.plies.empty();
        const std::string quote =
            takes_last ? game_.plies.back().text + " " + quote_of(remark.text) : quote_of(remark.text);
        game_.doubts.push_back(
            {{game_.size() - takes_last, {.cause = Cause::remark, .written = quote, .line = remark.line}},
             remark.doubt,
             remark.name});
    }

    // "Subject: my 1. d6 f4 game" is no game, if a numbered one follows.
    bool was_only_a_mention() {
        const Entry* next = entries_.peek();
        return so_far_.began_in_prose && so_far_.result_line == 0 && !game_.fault && game_.size() <= 2 && next &&
               next->claims.number;
    }

    std::optional<Record> end_game() {
        if (was_only_a_mention()) {
            for (const WrittenPly& ply : std::exchange(game_.plies, {})) {
                add_words(game_.note, ply.text);
                add_words(game_.note, ply.note.comment);
                game_.note.asides.append_range(ply.note.asides);
            }
            game_.doubts.clear();
            so_far_.has_moves = false;
            so_far_.played = {};
            return std::nullopt;
        }
        if (so_far_.said_result && game_.stated_result == "*" && so_far_.has_moves)
            game_.stated_result = so_far_.said_result->text;
        std::optional<Record> record;
        if (is_a_game()) record = record_of(std::move(game_), is_ours_);
        game_ = {};
        so_far_ = {};
        take_what_waited(false);
        return record;
    }

    EntryQueue entries_;
    bool is_ours_;
    WrittenGame game_;
    Progress so_far_;
    std::vector<Entry> between_;
    std::size_t waiting_bytes_ = 0, bytes_in_all_ = 0;
};

RecordReader::RecordReader(std::string_view text, Writer writer)
    : text_(text), games_(std::make_unique<Games>(text, writer == Writer::millwright)) {}

RecordReader::~RecordReader() = default;

std::optional<Record> RecordReader::next() { return games_->next(); }

std::size_t RecordReader::bytes_read() const { return games_->bytes_in_all(); }

Error RecordReader::why_none() const { return fail(text_.contains(",malom") ? "record.malom" : "record.none").error(); }

Result<std::vector<Record>> read_records(std::string_view text) {
    RecordReader reader(text);
    std::vector<Record> records;
    while (auto record = reader.next()) records.push_back(*std::move(record));
    if (records.empty()) return std::unexpected(reader.why_none());
    return records;
}

}  // namespace millwright
