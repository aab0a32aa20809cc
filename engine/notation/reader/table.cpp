#include "notation/reader/table.hpp"

#include <utility>

namespace millwright {
namespace {

constexpr std::size_t rows_sampled = 40, longest_line_looked_at = 4096;

bool has_play(const TableRow& row) { return row.has(Holds::move) || row.has(Holds::several_moves); }

std::vector<Heading> headings_of(const TableRow& row) {
    std::vector<Heading> headings;
    if (has_play(row) || row.has(Holds::result) ||
        std::ranges::count_if(row.cells, [](const TableCell& cell) { return cell.is(Holds::words, Holds::side); }) < 2)
        return headings;
    for (const TableCell& cell : row.cells) headings.push_back(Heading::of(cell.text));
    return headings;
}

auto known_among(std::span<const Heading> headings) {
    return std::ranges::count_if(headings,
                                 [](const Heading& each) { return !each.is(Heads::unknown) && !each.is_counted; });
}

}  // namespace

std::optional<TableRow> Table::open(std::size_t at, char delimiter) {
    const auto first = TableRow::of(text_.substr(at), delimiter);
    if (!first || first->cells.size() < 2) return std::nullopt;
    const std::vector<Heading> headings = headings_of(*first);
    const auto known = known_among(headings);
    const auto has = [&](Heads kind) { return std::ranges::contains(headings, kind, &Heading::kind); };
    if (headings.empty() && !has_play(*first)) return std::nullopt;
    // Spaces part words too, so they make columns only where a header calls for it.
    if (delimiter == ' ' && !change_the_order(headings) && !has(Heads::moves) &&
        (has(Heads::player) || !has(Heads::move)))
        return std::nullopt;

    std::vector<TableRow> rows;
    if (!headings.empty()) at += first->length;
    for (std::size_t seen = 0; seen < rows_sampled && at < text_.size(); ++seen) {
        auto row = TableRow::of(text_.substr(at), delimiter);
        if (!row || (row->cells.size() < 2 && !row->is_empty() && !has_play(*row)) ||
            known_among(headings_of(*row)) > 1)
            break;
        // Unless its words are known, a header stands right above the moves and is as wide.
        if (rows.empty() && !headings.empty() && known < 2 &&
            (row->is_empty() ? seen > 0 || (known == 0 && row->cells.size() < 2)
                             : !has_play(*row) || (known == 0 && row->cells.size() != headings.size())))
            return std::nullopt;
        at += row->length;
        if (has_play(*row) || (has(Heads::moves) && !row->is_empty())) rows.push_back(*std::move(row));
    }
    auto columns = rows.empty() ? std::nullopt : Columns::of(headings, rows);
    if (columns || headings.empty() || rows.empty()) no_table_before_ = at;
    if (!columns) return std::nullopt;
    columns_ = std::move(columns);
    delimiter_ = delimiter;
    game_.reset();
    return headings.empty() ? TableRow() : first;
}

bool Table::fits(const TableRow& row) const {
    const auto is_a_result = [&](const Field& field) {
        return field.heading.is(Heads::tag) && row.at(field.column).is(Holds::result);
    };
    const auto leads = [&](const Field& field) {
        const TableCell& cell = row.at(field.column);
        if (columns_->has_a_game_a_row)
            return cell.moves > 0 ||
                   (!cell.is(Holds::empty) && row.cells.size() >= columns_->width && known_among(headings_of(row)) < 2);
        const bool is_numbered =
            std::ranges::any_of(columns_->plies, [](const Field& each) { return each.heading.is(Heads::number); });
        return (field.heading.is(Heads::number) && cell.is(Holds::number)) ||
               (field.heading.is(Heads::move) && cell.is(Holds::move) && (!is_numbered || !field.heading.text.empty()));
    };
    return row.cells.size() > 1 &&
           (std::ranges::any_of(columns_->plies, leads) || std::ranges::any_of(columns_->about_the_game, is_a_result));
}

// Where the row begins a game, adds what it says about that.
void Table::begin_game(const TableRow& row, int line, Entries& entries) {
    auto& [about, plies, width, is_a_game, fault] = *columns_;
    const auto has = [&](Heads kind) {
        return std::ranges::any_of(about, [&](const Field& each) { return each.heading.is(kind); });
    };
    // Rows with one id and no names may be the two sides of a game.
    const bool each_row_begins = is_a_game && (has(Heads::player) || !has(Heads::game));
    std::string game;
    for (const Field& field : about)
        if (each_row_begins || field.heading.is(Heads::game, Heads::player) || field.heading.tag == "Round")
            game += row.at(field.column).text;
    const auto numbers = std::ranges::find(plies, Heads::number, [](const Field& each) { return each.heading.kind; });
    if (numbers != plies.end() && std::exchange(number_, row.at(numbers->column).number) > 1 && number_ == 1)
        game_.reset();
    if (game.empty() ? game_.has_value() : !each_row_begins && game == game_) return;
    game_ = game;
    if (!game.empty()) entries.push_back({Entry::Kind::new_game});
    for (Field& field : about) {
        field.cell = row.at(field.column);
        add_about_the_game(field, line, entries);
    }
}

void Table::add_row(const TableRow& row, Entry first, Entries& entries) {
    begin_game(row, first.line, entries);
    const auto& [about, plies, width, is_a_game, fault] = *columns_;
    std::vector<Field> fields = plies;
    for (Field& field : fields) field.cell = row.at(field.column);
    for (std::size_t column = width; column < row.cells.size(); ++column)
        if (!row.at(column).text.empty()) fields.push_back({{}, row.at(column), {}, column});
    if (!is_a_game) {
        // What differs from the game's first row, such as the result in its last.
        for (const Field& field : about)
            if (row.at(field.column).text != field.cell.text) fields.push_back({field.heading, row.at(field.column)});
        return add_plies(fields, std::move(first), entries);
    }
    // Cells beyond the header may have pushed the others out of their columns.
    if (fields.size() > plies.size() && plies.back().column + 1 < width)
        add_fault(RecordError::Cause::column, fields.back(), first.line, entries);
    std::vector<std::string> moves;
    for (const Field& field : fields) moves.push_back(field.cell.text);
    add_moves(joined(moves, ", "), first, false, entries);
}

std::optional<Table::Place> Table::read_row(Place place, Gap gap, Entries& entries) {
    const auto fitting_row = [&] {
        auto row = columns_ ? TableRow::of(text_.substr(place.at), delimiter_) : std::nullopt;
        return row && fits(*row) ? row : std::nullopt;
    };
    auto row = fitting_row();
    std::string_view line = text_.substr(place.at, longest_line_looked_at);
    if (!row) line = line.substr(0, line.find_first_of("\r\n"));
    for (const std::string_view delimiter : {"\t", ";", "|", ",", "  "}) {
        if (row || place.at < no_table_before_ || !line.contains(delimiter)) continue;
        const auto header = open(place.at, delimiter[0]);
        if (header && columns_->fault)
            add_refusal(columns_->fault->cause, columns_->fault->written, place.line, entries);
        if (header && header->length > 0) return Place{place.at + header->length, place.line + header->lines};
        if (header) row = fitting_row();
    }
    if (!row) return std::nullopt;
    if (!columns_->fault) add_row(*row, {.kind = Entry::Kind::move, .line = place.line, .gap = gap}, entries);
    return Place{place.at + row->length, place.line + row->lines};
}

}  // namespace millwright
