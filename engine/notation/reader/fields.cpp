#include "notation/reader/fields.hpp"

#include <utility>

#include "notation/notation.hpp"
#include "notation/reader/run.hpp"
#include "notation/reader/running_text.hpp"
#include "notation/record_words.hpp"
#include "notation/score_sheet.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

void add_note(std::string text, int line, Entries& entries) {
    const bool has_a_run = run_in(text).moves > 1;
    entries.push_back({has_a_run ? Entry::Kind::remark : Entry::Kind::comment, std::move(text), {}, line});
}

}  // namespace

void add_fault(RecordError::Cause cause, const Field& field, int line, Entries& entries) {
    const std::string& heading = field.heading.text;
    entries.push_back({.kind = Entry::Kind::fault,
                       .text = heading.empty() ? field.cell.text : heading,
                       .line = line,
                       .cause = cause});
}

void add_leftover(const Field& field, int line, Entries& entries) {
    const std::string& heading = field.heading.text;
    entries.push_back({Entry::Kind::leftover, joined(std::array{heading, field.cell.text}, ": "),
                       heading.empty() ? std::to_string(field.column) : heading, line});
}

void add_about_the_game(const Field& field, int line, Entries& entries) {
    const auto& [heading, cell, claims, column] = field;
    if (cell.text.empty()) return;
    const std::string_view tag = heading.tag_for(cell.text);
    const bool holds_play =
        cell.is(Holds::position) ||
        (cell.is(Holds::move) && heading.is(Heads::player, Heads::unknown) &&
         parse_move_form(cell.text).transform([](Move move) { return to_text(move); }) == folded(cell.text)) ||
        (cell.moves > 1 && (!cell.is(Holds::words) || run_in(cell.text).may_be_a_game));
    if (heading.is(Heads::note, Heads::other_move))
        add_note(cell.text, line, entries);
    else if (heading.is(Heads::first_mover) && cell.side == Side::black)
        add_fault(RecordError::Cause::black_first, field, line, entries);
    else if (holds_play && tag != "FEN" && tag != "Opening" && !heading.is(Heads::last_position))
        add_fault(RecordError::Cause::column, field, line, entries);
    else if (!tag.empty())
        entries.push_back({Entry::Kind::tag, cell.text, std::string(tag), line});
    else if (!heading.is(Heads::game, Heads::number) || !cell.is(Holds::number))
        add_leftover(field, line, entries);
}

void add_moves(std::string_view text, const Entry& first, bool is_due, Entries& entries) {
    // Most cells hold a move and nothing else.
    Letters letters(text);
    if (auto plain = is_due ? scan_move(letters) : std::nullopt;
        plain && plain->sign.empty() && letters.next() == Letters::none) {
        entries.emplace_back(first).text = std::move(plain->text);
        entries.back().kind = Entry::Kind::move;
        return;
    }
    const auto before = std::ssize(entries);
    for (RunningText reader(text, is_due ? RunningText::Scope::move : RunningText::Scope::game);
         reader.read(entries);) {
    }
    const auto added = [&](Entry::Kind kind) {
        return std::ranges::find(entries.begin() + before, entries.end(), kind, &Entry::kind);
    };
    if (is_due && added(Entry::Kind::move) == entries.end() && added(Entry::Kind::result) == entries.end() &&
        added(Entry::Kind::said_result) == entries.end()) {
        const Token word = Lexer(text).next();
        entries.resize(before);
        entries.push_back({Entry::Kind::move, word.text.empty() ? std::string(blank_move) : word.text});
    }
    for (Entry& entry : std::ranges::subrange(entries.begin() + before, entries.end())) {
        entry.line = first.line;
        if (is_due) entry.gap = Gap::none;
    }
    const auto move = added(Entry::Kind::move);
    if (move == entries.end()) return;
    const Claims own = std::exchange(move->claims, first.claims);
    if (own.number) move->claims.number = own.number;
    if (own.half) move->claims.half = own.half;
    if (own.side) move->claims.side = own.side;
    if (!own.player.empty()) move->claims.player = own.player;
    move->gap = first.gap;
}

void add_plies(std::span<const Field> fields, Entry first, Entries& entries) {
    const int line = first.line;
    std::string from, played;
    std::size_t last_move = entries.size();
    for (const Field& field : fields) {
        const auto& [heading, cell, claims, column] = field;
        const bool is_bare = heading.is(Heads::unknown) && heading.text.empty();
        const bool is_play = cell.is(Holds::move, Holds::several_moves, Holds::capture);
        if (cell.is(Holds::empty)) continue;
        if (cell.is(Holds::result)) {
            entries.push_back({Entry::Kind::said_result, cell.value, cell.text, line});
        } else if (heading.is(Heads::number) && cell.is(Holds::number)) {
            first.claims.number = cell.number;
            if (cell.is_second_half) first.claims.half = 1;
        } else if (heading.is(Heads::move) || (is_play && (is_bare || heading.is(Heads::number)))) {
            // Under no heading, a move is more likely one too many than a note.
            if (claims.half) first.claims.half = claims.half;
            if (claims.side) first.claims.side = claims.side;
            if (!claims.player.empty()) first.claims.player = claims.player;
            played = std::exchange(from, {}) + cell.text;
            last_move = entries.size();
            add_moves(played, std::exchange(first, {.kind = Entry::Kind::move, .line = line}), true, entries);
        } else if (heading.is(Heads::side, Heads::unknown) && cell.side) {
            first.claims.side = cell.side;
        } else if (heading.is(Heads::side) && cell.is(Holds::words)) {
            first.claims.player = cell.text;
        } else if (heading.is(Heads::undone)) {
            if (!is_among(folded(cell.text), "|false|no|nein|0|"))
                add_fault(RecordError::Cause::mark, field, line, entries);
        } else if (heading.is(Heads::from) && is_play) {
            from = cell.text + "-";
        } else if (heading.is(Heads::capture) && is_play && !played.empty()) {
            const std::string capture = cell.is(Holds::capture) ? cell.text : "x" + cell.text;
            if (!played.ends_with(capture)) add_moves(capture, {.line = line}, true, entries);
        } else if (is_play && !heading.is(Heads::note, Heads::other_move)) {
            add_fault(RecordError::Cause::column, field, line, entries);
        } else if (!played.empty() && cell.is(Holds::sign)) {
            entries.push_back({Entry::Kind::sign, cell.value, {}, line});
        } else if (!played.empty() && (is_bare || heading.is(Heads::time)) && cell.is(Holds::number, Holds::figure)) {
            entries.push_back({Entry::Kind::comment, "[%time " + cell.text + "]", {}, line});
        } else if (heading.is(Heads::other_move)) {
            add_note(heading.text + ": " + cell.text, line, entries);
        } else if (heading.is(Heads::note) || (cell.is(Holds::words) && (!played.empty() || cell.moves > 0))) {
            add_note(cell.text, line, entries);
        } else {
            add_leftover(field, line, entries);
        }
    }
    // Its side may stand after the move.
    if (last_move == entries.size() || entries[last_move].claims.half) return;
    if (first.claims.side) entries[last_move].claims.side = first.claims.side;
    if (!first.claims.player.empty()) entries[last_move].claims.player = first.claims.player;
}

}  // namespace millwright
