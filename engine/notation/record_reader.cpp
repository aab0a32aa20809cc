// Gathers entries into games, and decides where one ends and the next begins.
#include "notation/record_reader.hpp"

#include <utility>

#include "notation/comments.hpp"
#include "notation/notation.hpp"
#include "notation/reader/game_boundary.hpp"
#include "notation/reader/game_heading.hpp"
#include "notation/reader/game_rules.hpp"
#include "notation/reader/heading.hpp"
#include "notation/reader/json_games.hpp"
#include "notation/reader/run.hpp"
#include "notation/reader/running_text.hpp"
#include "notation/reader/variations.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_tags = 200, longest_ply = 60;
constexpr int longest_mention = 3;  // in plies, as for the points of a mill

}  // namespace

class RecordReader::Games {
public:
    Games(std::string_view text, bool is_ours, Rules assumed)
        : entries_(JsonGames::is_json(text) ? std::unique_ptr<EntrySource>(std::make_unique<JsonGames>(text))
                                            : std::make_unique<RunningText>(text, is_ours ? RunningText::Scope::stored
                                                                                          : RunningText::Scope::file)),
          is_ours_(is_ours),
          assumed_(assumed) {}

    std::optional<Record> next() {
        while (const Entry* entry = entries_.peek()) {
            const bool heads = (entry->is(Kind::result) || entry->is(Kind::said_result)) && heads_a_game(*entry);
            const bool opens = heads || is_another_games_forfeit(*entry);
            const bool begins = heads ? so_far_.has_moves || has_ended() : opens && is_a_game();
            const Boundary boundary = begins ? Boundary::new_game : boundary_before(*entry);
            if (boundary == Boundary::new_game) {
                if (auto record = end_game()) return record;
            } else if (opens) {
                take_result(game_, entry->text, entry->name, entry->line);
                so_far_.has_result_above = heads;
                if (!heads) so_far_.result_line = entry->line;
                entries_.pop();
            } else {
                take(entries_.pop(), boundary);
            }
        }
        take_what_waited(false);
        return end_game();
    }

    std::size_t bytes_in_all() const { return bytes_in_all_; }
    const SetAsides& set_asides() const { return set_asides_; }

private:
    using Kind = Entry::Kind;
    using Cause = RecordError::Cause;

    // What is known of the present game beside what it says.
    struct Progress {
        std::vector<std::string> tag_names;
        bool has_moves = false, has_result_above = false, began_in_prose = false;
        int result_line = 0;                       // 0 until it has ended
        std::optional<Entry> said_result, unread;  // the latter stood where its moves were due
        int first_line = 0;
        std::size_t bytes = 0;
        std::ptrdiff_t notes = 0;  // variations, and the signs and comments in them
        Playthrough played;
    };

    bool has_ended() const { return so_far_.result_line > 0; }
    bool is_a_game() const {
        return so_far_.has_moves || game_.fault || game_.unclear_result || !game_.start.is_the_start() ||
               ((has_ended() || game_.stated_result != "*") &&
                (!so_far_.tag_names.empty() || (has_ended() && !game_.tags.all.empty()))) ||
               so_far_.tag_names == std::vector<std::string>{"FEN"};
    }
    Note& note() { return game_.plies.empty() ? game_.note : game_.plies.back().note; }

    // A result stands below its game, unless the record shows that it stands above.
    bool heads_a_game(const Entry& result) {
        std::size_t at = 1;
        const auto is_a_title = [](const Entry* each) {
            return each && (each->is(Kind::remark) || each->is(Kind::mark));
        };
        while (at < 4 && is_a_title(entries_.peek(at))) ++at;
        const Entry* move = entries_.peek(at);
        if (!move || !move->is(Kind::move) || move->claims.number > 1 || result.text == mover_resigns) return false;
        if (!so_far_.has_moves && !has_ended())
            return result.is(Kind::said_result) || move->line == result.line || so_far_.tag_names.empty();
        if (result.gap < Gap::line || move->text.size() != 2) return false;
        const bool is_apart = result.gap >= Gap::blank_line, is_close = move->line <= result.line + 1;
        if (move->line == result.line || (is_apart && is_close)) return true;
        return (is_apart || is_close) && (so_far_.has_result_above || so_far_.said_result || (has_ended() && is_apart));
    }

    // In a list of games, it has a line of its own and no moves.
    bool is_another_games_forfeit(const Entry& entry) const {
        return entry.is(Kind::said_result) && entry.name.contains('+') && entry.gap >= Gap::line &&
               (so_far_.has_moves ? game_.stated_result != "*" || so_far_.said_result : so_far_.tag_names.empty());
    }

    Boundary boundary_before(const Entry& entry) {
        bool begins = false;
        if (entry.is(Kind::new_game)) {
            begins = so_far_.has_moves || has_ended() || (game_.stated_result != "*" && !so_far_.has_result_above);
        } else if (entry.is(Kind::tag) || (entry.is(Kind::fault) && entry.text == "[")) {
            // A section of tags may have no moves at all.
            const auto& names = so_far_.tag_names;
            const bool is_again = std::ranges::contains(names, entry.name) &&
                                  (entry.gap >= Gap::blank_line || (entry.name == names[0] && names.size() > 1));
            begins = so_far_.has_moves || has_ended() || is_again;
        } else if (entry.is(Kind::fault) || entry.is(Kind::remark)) {
            begins = has_ended() &&
                     (entry.is(Kind::fault) ? entry.cause != Cause::unclosed : run_in(entry.text).may_be_a_game);
        } else if (entry.is(Kind::move) && so_far_.has_moves && !has_ended()) {
            return boundary_between(game_, so_far_.played, entries_);
        } else {
            // A result in the midst of a line of moves may be a slip, such as "1-0." for "10.".
            const bool plays_on = entry.line == so_far_.result_line &&
                                  (entry.text.size() != 2 || entry.claims.number > 1) && game_.stated_result != "*" &&
                                  so_far_.has_moves;
            begins = entry.is(Kind::move) && has_ended() && !plays_on;
        }
        return begins ? Boundary::new_game : Boundary::none;
    }

    void take(Entry entry, Boundary boundary) {
        if (so_far_.first_line == 0) so_far_.first_line = entry.line;
        switch (entry.kind) {
        case Kind::new_game: return;
        case Kind::move: return take_move(std::move(entry), boundary);
        case Kind::tag:
            if (!fits(entry) || so_far_.tag_names.size() >= most_tags)
                return set_asides_.add(entry.name + ": " + entry.text, entry.line);
            so_far_.tag_names.push_back(entry.name);
            if (std::ranges::equal(so_far_.tag_names, tag_roster)) game_.is_flowed = !is_ours_;
            return take_tag(game_, entry, is_ours_, set_asides_);
        case Kind::leftover: return set_asides_.add_once(entry.name, entry.text, entry.line, SetAside::Kind::column);
        case Kind::result:
            if (has_ended() || (!so_far_.has_moves && so_far_.tag_names.empty() && !game_.fault))
                return take_said_result(entry);
            take_result(game_, entry.text, entry.name, entry.line);
            so_far_.result_line = entry.line;
            return;
        case Kind::fault:
            if (!has_ended()) game_.stop(entry.cause, quote_of(entry.text), entry.line);
            return;
        case Kind::mark:
            doubt(entry, Cause::mark, entry.doubt);
            return set_asides_.add_once(entry.text, entry.text, entry.line, SetAside::Kind::text);
        default: return take_words(std::move(entry));
        }
    }

    // One that the game has no room for is of another, such as a forfeit in a list.
    void take_said_result(const Entry& said) {
        if (said.text == "*") return;
        const bool has_room = game_.stated_result == "*" || game_.stated_result == said.text ||
                              said.text == mover_resigns || said.gap < Gap::line;
        if (has_room && (so_far_.has_moves || !so_far_.tag_names.empty()))
            take_result(game_, said.text, said.name, said.line);
        else
            set_asides_.add(said.name, said.line);
    }

    void take_words(Entry entry) {
        const bool is_before_the_moves = !so_far_.has_moves && !has_ended();
        const Run run = entry.is(Kind::remark) ? run_in(entry.text) : Run();
        if (run.may_be_a_game && is_before_the_moves && !is_ours_) {
            game_.stop(Cause::remark, quote_of(entry.text), entry.line);
            if (so_far_.tag_names.empty()) so_far_.result_line = entry.line;
            return;
        }
        if (run.may_be_a_game) entry.doubt = Doubt::surely;
        if (run.moves > 1) set_asides_.add(entry.text, entry.line, SetAside::Kind::moves);
        if (is_before_the_moves && !so_far_.tag_names.empty() && (entry.is(Kind::remark) || entry.is(Kind::aside)) &&
            !says_nothing(entry.text) && !so_far_.unread)
            so_far_.unread = entry;
        // What stands apart from a game may as well introduce the next, so it waits to see what follows.
        const bool waits = entry.is(Kind::remark)
                               ? entry.doubt == Doubt::none && entry.gap != Gap::none && run.moves < 2
                               : has_ended() && entry.line > so_far_.result_line && !entry.is(Kind::said_result);
        if (!waits) return take_note(std::move(entry));
        waiting_bytes_ += entry.text.size() + sizeof entry;
        if (waiting_bytes_ > largest_record) return set_asides_.add(entry.text, entry.line);
        between_.push_back(std::move(entry));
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
        game_.stop(Cause::too_large, {}, entry.line);
        return false;
    }

    void take_move(Entry move, Boundary boundary) {
        if (!so_far_.has_moves) check_the_header(game_, between_, move.line);
        take_what_waited(so_far_.has_moves);
        if (const auto said = std::exchange(so_far_.said_result, {})) add_words(note(), said->name);
        if (std::exchange(so_far_.result_line, 0) > 0) game_.stop(Cause::two_games, move.text, move.line);
        if (!so_far_.has_moves) so_far_.began_in_prose = move.is_in_prose;
        so_far_.has_moves = true;
        if (game_.size() >= longest_record) return game_.stop(Cause::too_long, move.text, move.line);
        if (!fits(move)) return;
        if (move.text.starts_with('x') && !game_.plies.empty()) {
            WrittenPly& last = game_.plies.back();
            if (last.text.size() > longest_ply) return;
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
                               .gap = move.gap});
    }

    // Around a game, greetings, titles and signatures are no part of it. One that names a move never waits.
    void take_what_waited(bool is_inside_the_game) {
        waiting_bytes_ = 0;
        for (Entry& entry : std::exchange(between_, {}))
            if (is_inside_the_game || !entry.is(Kind::remark))
                take_note(std::move(entry));
            else
                set_asides_.add(entry.text, entry.line);
    }

    void take_note(Entry entry) {
        if (!fits(entry)) return;
        if (entry.is(Kind::sign) && so_far_.has_moves) {
            add_sign(note(), entry.text);
        } else if (entry.is(Kind::comment)) {
            take_comment(note(), flowed(std::move(entry.text), game_.is_flowed));
        } else if (entry.is(Kind::aside)) {
            note().asides.push_back(std::move(entry.text));
        } else if (entry.is(Kind::remark)) {
            add_words(note(), flowed(entry.text, true));
            if (entry.doubt != Doubt::none) doubt(entry, Cause::remark, entry.doubt);
        } else if (entry.is(Kind::said_result)) {
            // It counts unless play goes on.
            if (const auto earlier = std::exchange(so_far_.said_result, std::move(entry))) take_said_result(*earlier);
        }
    }

    void doubt(const Entry& words, Cause cause, Doubt kind) {
        if (has_ended() || !fits(words)) return;
        const bool takes_last = kind == Doubt::about_last_move && !game_.plies.empty();
        const std::string quote = (takes_last ? game_.plies.back().text + " " : "") + quote_of(words.text);
        game_.doubts.push_back(
            {{game_.size() - takes_last, {.cause = cause, .written = quote, .line = words.line}}, kind, words.name});
    }

    // A position or a forfeit needs no moves, but a game whose moves were not understood is none of these.
    void check_for_moves() {
        if (so_far_.has_moves || !so_far_.unread || is_ours_) return;
        const std::string& text = so_far_.unread->text;
        if (text.find_first_of("0123456789") != text.npos || (game_.start.is_the_start() && game_.stated_result == "*"))
            game_.stop(Cause::no_moves, quote_of(text), so_far_.unread->line);
    }

    Record finished_record() {
        take_labels(game_, set_asides_);
        check_for_moves();
        settle_custom_rules(game_, set_asides_);
        Record record = record_of(std::move(game_), is_ours_);
        if (const auto& error = record.error; error && (error->cause == Cause::remark || error->cause == Cause::mark ||
                                                        error->cause == Cause::no_moves)) {
            set_asides_.withdraw(error->line);
            std::erase_if(between_, [&](const Entry& each) { return each.line == error->line; });
        }
        for (int node = 0; node < record.tree.size() && so_far_.notes > 0; ++node)
            for (const std::string& aside : record.tree.note(NodeId{node}).asides)
                if (run_in(aside).moves > 1) set_asides_.add(aside, so_far_.first_line, SetAside::Kind::moves);
        return record;
    }

    // "Subject: my 1. d6 f4 game" is no game, if a numbered one follows.
    bool was_only_a_mention() {
        const Entry* next = entries_.peek();
        return so_far_.began_in_prose && !has_ended() && !game_.fault && !game_.plies.empty() && next &&
               next->claims.number && (game_.size() <= 2 || !game_.plies[0].claims.number);
    }

    std::optional<Record> end_game() {
        if (was_only_a_mention() && game_.size() > longest_mention) {
            game_.fault = {
                0, {Cause::remark, game_.plies[0].text + " " + game_.plies[1].text + " …", {}, game_.plies[0].line}};
        } else if (was_only_a_mention()) {
            const int line = game_.plies[0].line;
            for (const WrittenPly& ply : std::exchange(game_.plies, {})) {
                add_words(game_.note, ply.text);
                add_words(game_.note, ply.note.comment);
                game_.note.asides.append_range(ply.note.asides);
            }
            set_asides_.add(game_.note.comment, line, SetAside::Kind::moves);
            game_.doubts.clear();
            so_far_.has_moves = false;
            so_far_.played = {};
            return std::nullopt;
        }
        if (so_far_.said_result) take_said_result(*so_far_.said_result);
        std::optional<Record> record;
        if (is_a_game()) {
            record = finished_record();
        } else {
            for (const auto& [name, value] : game_.tags.all)
                set_asides_.add(joined(std::array{name, value}, ": "), so_far_.first_line);
            set_asides_.add(joined(std::array{game_.note.comment, joined(game_.note.asides)}), so_far_.first_line);
        }
        game_ = {.start = Position::start(assumed_)};
        so_far_ = {};
        take_what_waited(false);
        return record;
    }

    EntryQueue entries_;
    bool is_ours_;
    Rules assumed_;
    WrittenGame game_{.start = Position::start(assumed_)};
    Progress so_far_;
    std::vector<Entry> between_;
    std::size_t waiting_bytes_ = 0, bytes_in_all_ = 0;
    SetAsides set_asides_;
};

RecordReader::RecordReader(std::string_view text, Writer writer, Rules assumed)
    : text_(text), games_(std::make_unique<Games>(text, writer == Writer::millwright, assumed)) {}

RecordReader::~RecordReader() = default;

std::optional<Record> RecordReader::next() { return games_->next(); }

std::size_t RecordReader::bytes_read() const { return games_->bytes_in_all(); }

const SetAsides& RecordReader::set_asides() const { return games_->set_asides(); }

Error RecordReader::why_none() const {
    return fail(text_.contains(",malom") ? "record.malom"_key : "record.none"_key).error();
}

Result<std::vector<Record>> read_records(std::string_view text) {
    RecordReader reader(text);
    std::vector<Record> records;
    while (auto record = reader.next()) records.push_back(*std::move(record));
    if (records.empty()) return std::unexpected(reader.why_none());
    return records;
}

}  // namespace millwright
