#include "notation/reader/table.hpp"

#include <utility>

#include "notation/notation.hpp"
#include "notation/reader/lexer.hpp"
#include "notation/reader/table_row.hpp"
#include "notation/record_words.hpp"

namespace millwright {
namespace {

using Holds = TableCell::Kind;
using TableRows = std::vector<TableRow>;
constexpr std::size_t rows_sampled = 40, longest_first_row = 2048;

std::optional<char> delimiter_in(std::string_view text) {
    text = text.substr(0, longest_first_row);
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    for (const char delimiter : {'\t', ';', '|', ','})
        if (const auto row = line.contains(delimiter) ? TableRow::of(text, delimiter) : std::nullopt;
            row && row->has(Holds::move))
            return delimiter;
    return std::nullopt;
}

// The line before, passing over a Markdown table's rule.
std::optional<TableRow> header_above(std::string_view text, std::size_t at, char delimiter) {
    text = text.substr(0, at);
    text.remove_prefix(text.size() - std::min(text.size(), longest_first_row));
    for (int tries = 0; tries < 2 && !trimmed(text).empty(); ++tries) {
        text = text.substr(0, text.find_last_not_of("\r\n") + 1);
        const std::size_t first = text.find_last_of("\r\n") + 1;
        auto row = TableRow::of(text.substr(first), delimiter);
        if (!row || row->cells.size() < 2 || std::ranges::any_of(row->cells, &TableCell::names_a_move)) break;
        if (!row->is_empty()) return row;
        text = text.substr(0, first);
    }
    return std::nullopt;
}

// Its numbers go up by one, or begin again, and a move follows them.
bool counts_the_moves(const TableRows& rows, std::size_t column) {
    std::optional<int> last;
    int steps = 0, leaps = 0, others = 0, beside_moves = 0;
    for (const TableRow& row : rows) {
        if (!row.holds(column, Holds::number)) {
            others += !row.holds(column, Holds::empty);
            continue;
        }
        const int number = row.cells[column].number;
        steps += last && number == *last + 1;
        leaps += last && number != *last + 1 && number != *last && number > 1;
        for (std::size_t later = column + 1; later < row.cells.size(); ++later)
            beside_moves += row.holds(later, Holds::move);
        last = number;
    }
    const bool is_a_block_of_one_row = steps + leaps == 0 && rows[0].holds(column, Holds::number) &&
                                       rows[1].holds(column, Holds::empty) && last > std::ssize(rows);
    return beside_moves > 0 && (is_a_block_of_one_row || (steps > 0 && steps >= leaps + others));
}

// Among the rows of its block. A column of notes may name a move now and then.
bool holds_the_moves(const TableRows& rows, std::size_t column, std::optional<std::size_t> number_column) {
    int in_block = 0, moves = 0;
    for (const TableRow& row : rows) {
        in_block += !number_column || row.holds(*number_column, Holds::number);
        moves += row.holds(column, Holds::move);
    }
    return moves > 0 && 3 * moves > in_block;
}

void add_cell_as_moves(const TableCell& cell, Entry move, Entries& entries) {
    Lexer lexer(cell.text);
    bool has_moved = false;
    for (Token token = lexer.next(); !token.is(Token::Kind::end); token = lexer.next()) {
        const bool is_word = token.is(Token::Kind::word);
        if (is_word && !has_moved && (token.has_colon || only_leads_to_a_move(token.text))) continue;
        if (token.is(Token::Kind::comment)) {
            entries.push_back({Entry::Kind::comment, token.comment(), {}, move.line});
        } else if (token.is(Token::Kind::variation)) {
            entries.push_back({Entry::Kind::aside, std::string(token.raw), {}, move.line});
        } else if (token.is(Token::Kind::sign)) {
            entries.push_back({Entry::Kind::sign, token.text, {}, move.line});
        } else if (token.is(Token::Kind::result)) {
            entries.push_back({Entry::Kind::said_result, token.text, {}, move.line});
        } else if (token.is(Token::Kind::number)) {
            move.claims.number = parse_number(token.text);
        } else if (token.is(Token::Kind::move) || !has_moved) {
            move.text = token.text;
            entries.push_back(move);
            if (!token.name.empty()) entries.push_back({Entry::Kind::sign, token.name, {}, move.line});
            move = {.kind = Entry::Kind::move, .line = move.line};
            has_moved = true;
        } else {
            return entries.push_back({Entry::Kind::comment, cell.text.substr(token.begin), {}, move.line});
        }
    }
}

}  // namespace

void Table::find_columns(std::size_t at) {
    const auto delimiter = at >= no_table_before_ ? delimiter_in(text_.substr(at)) : std::nullopt;
    if (!delimiter) return;
    const auto header = header_above(text_, at, *delimiter);
    TableRows rows;
    std::size_t width = 0;
    for (std::size_t seen = 0; seen < rows_sampled && at < text_.size(); ++seen) {
        auto row = TableRow::of(text_.substr(at), *delimiter);
        if (!row || (row->cells.size() < 2 && !row->is_empty() && !row->has(Holds::move))) break;
        at += row->length;
        if (!row->has(Holds::move)) continue;
        width = std::max(width, row->cells.size());
        rows.push_back(*std::move(row));
    }
    no_table_before_ = at;
    if (rows.size() < 2) return;

    std::vector<Column> columns(width);
    std::optional<std::size_t> number_column;
    std::vector<std::size_t> block;  // its columns of moves
    for (std::size_t each = 0; each < width; ++each) {
        columns[each].has_heading = header && !header->holds(each, Holds::empty);
        if (counts_the_moves(rows, each)) {
            if (number_column && block.empty()) columns[*number_column].role = Column::Role::other;
            columns[each].role = Column::Role::number;
            number_column = each;
            block.clear();
        } else if (holds_the_moves(rows, each, number_column)) {
            columns[each].role = Column::Role::move;
            block.push_back(each);
            if (block.size() > 2) return;
            for (int half = 0; block.size() == 2 && half < 2; ++half) columns[block[half]].claims.half = half;
            if (header && header->holds(each, Holds::side)) columns[each].claims.side = header->cells[each].side;
        }
    }
    // Anything else is a list with commas, whose lines break where they like.
    const bool is_a_list = (!header && width > 2) ||
                           std::ranges::any_of(rows, [](const TableRow& row) { return row.has(Holds::several_moves); });
    if (block.empty() || (!number_column && is_a_list)) return;
    delimiter_ = *delimiter;
    columns_ = std::move(columns);
    is_numbered_ = number_column.has_value();
}

std::optional<Table::Place> Table::read_row(Place place, Entry::Gap gap, Entries& entries) {
    const auto row_here = [&] {
        auto row = columns_.empty() ? std::nullopt : TableRow::of(text_.substr(place.at), delimiter_);
        const auto leads = [&](const Column& column) {
            return is_numbered_
                       ? column.role == Column::Role::number && row->holds(&column - columns_.data(), Holds::number)
                       : column.role == Column::Role::move && row->holds(&column - columns_.data(), Holds::move);
        };
        const bool fits =
            row && row->cells.size() > 1 && !row->has(Holds::capture) && std::ranges::any_of(columns_, leads);
        return fits ? row : std::nullopt;
    };
    auto row = row_here();
    if (!row) {
        // Another sheet may follow, with other columns.
        if (place.at >= no_table_before_) columns_.clear();
        find_columns(place.at);
        row = row_here();
    }
    if (!row) return std::nullopt;

    Entry move{.kind = Entry::Kind::move, .line = place.line, .gap = gap};
    std::optional<std::size_t> last_move;  // among the entries
    for (std::size_t each = 0; each < row->cells.size(); ++each) {
        const TableCell& cell = row->cells[each];
        const Column column = each < columns_.size() ? columns_[each] : Column();
        const bool is_moves = cell.kind == Holds::move || cell.kind == Holds::several_moves;
        // Under no heading, a move is more likely one too many than a note.
        const bool is_played = column.role == Column::Role::move || (is_moves && !column.has_heading);
        if (cell.kind == Holds::empty) continue;
        if (cell.kind == Holds::result) {
            entries.push_back({Entry::Kind::said_result, cell.result, {}, place.line});
        } else if (column.role == Column::Role::number && cell.kind == Holds::number) {
            move.claims = {cell.number, cell.is_second_half ? std::optional(1) : std::nullopt, move.claims.side};
        } else if (is_played) {
            if (column.claims.half) move.claims.half = column.claims.half;
            if (column.claims.side) move.claims.side = column.claims.side;
            last_move = entries.size();
            add_cell_as_moves(cell, std::exchange(move, {.kind = Entry::Kind::move, .line = place.line}), entries);
        } else if (cell.kind == Holds::side) {
            move.claims.side = cell.side;
        } else if (is_moves) {
            entries.push_back({Entry::Kind::aside, cell.text, {}, place.line});
        } else if (cell.kind == Holds::sign && last_move) {
            add_cell_as_moves(cell, move, entries);
        } else if (cell.kind == Holds::words && (last_move || cell.names_a_move || !row->has(Holds::move))) {
            // Other words before the move are the player's name, or the game's.
            entries.push_back({Entry::Kind::comment, cell.text, {}, place.line});
        }
    }
    if (last_move && move.claims.side && *last_move < entries.size() && !entries[*last_move].claims.half)
        entries[*last_move].claims.side = move.claims.side;
    return Place{place.at + row->length, place.line + row->lines};
}

}  // namespace millwright
