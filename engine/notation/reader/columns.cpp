#include "notation/reader/columns.hpp"

#include <ranges>
#include <set>

#include "notation/dates.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

using TableRows = std::span<const TableRow>;

int count_of(TableRows rows, std::size_t column, std::same_as<Holds> auto... kinds) {
    return static_cast<int>(
        std::ranges::count_if(rows, [&](const TableRow& row) { return row.at(column).is(kinds...); }));
}

// Its numbers go up by one, or begin again, and a move follows them.
bool counts_the_moves(TableRows rows, std::size_t column) {
    std::optional<int> last;
    int steps = 0, leaps = 0, others = 0, beside_moves = 0;
    for (const TableRow& row : rows) {
        if (!row.at(column).is(Holds::number)) {
            others += !row.at(column).is(Holds::empty);
            continue;
        }
        const int number = row.at(column).number;
        steps += last && number == *last + 1;
        leaps += last && number != *last + 1 && number != *last && number > 1;
        for (const TableCell& later : std::span(row.cells).subspan(column)) beside_moves += later.is(Holds::move);
        last = number;
    }
    const bool is_a_block_of_one_row = steps + leaps == 0 && rows.size() > 1 && rows[0].at(column).is(Holds::number) &&
                                       rows[1].at(column).is(Holds::empty) && last > std::ssize(rows);
    return beside_moves > 0 && (is_a_block_of_one_row || (steps > 0 && steps >= leaps + others));
}

TableRows of_the_first_game(TableRows rows, const Field* numbers, std::span<const Field> about) {
    const auto begins_another = [&](const TableRow& row) {
        return (numbers && row.at(numbers->column).number == 1) || std::ranges::any_of(about, [&](const Field& each) {
                   const std::string& text = row.at(each.column).text;
                   return !text.empty() && text != rows[0].at(each.column).text;
               });
    };
    return {rows.begin(), std::ranges::find_if(rows.subspan(1), begins_another)};
}

// Whether the column is a game by itself.
bool plays_alone(TableRows rows, std::size_t column) {
    Position position;
    for (const TableRow& row : rows) {
        if (row.at(column).moves == 0) continue;
        const Token first = Lexer(row.at(column).text).next();
        const auto move = legal_move(position, first.text);
        if (!move) return false;
        position = after(position, *move);
    }
    return position != Position();
}

void refuse(Columns& columns, std::span<Field* const> fields, const TableRow& row) {
    std::vector<std::string> headings;
    for (const Field* field : fields)
        headings.push_back(field->heading.text.empty() ? row.at(field->column).text : field->heading.text);
    if (!columns.fault) columns.fault = {RecordError::Cause::two_columns, joined(headings, ", ")};
}

// A block is a column of numbers, if there is one, and all up to the next. Returns how many columns of moves it has.
std::size_t settle_block(std::span<Field> block, TableRows rows, Columns& columns) {
    const Field* numbers = block[0].heading.is(Heads::number) ? block.data() : nullptr;
    const int length = numbers ? count_of(rows, numbers->column, Holds::number) : static_cast<int>(rows.size());
    const bool has_a_move = std::ranges::any_of(block, [](const Field& each) { return each.heading.is(Heads::move); });
    std::vector<Field*> moves;
    std::set<Side> sides;
    for (Field& field : block) {
        const Heading& heading = field.heading;
        const int filled = count_of(rows, field.column, Holds::move) +
                           (heading.text.empty() ? 0 : count_of(rows, field.column, Holds::several_moves));
        const bool is_named =
            heading.is(Heads::player, Heads::move, Heads::moves) || (heading.is(Heads::to) && !has_a_move);
        const bool is_a_part = heading.is(Heads::note, Heads::other_move, Heads::from, Heads::to) ||
                               (heading.is(Heads::capture) && filled < length);
        // A column of notes may name a move now and then.
        if (is_named || (!is_a_part && filled > 0 && 3 * filled > length)) moves.push_back(&field);
        if (!moves.empty() && moves.back() == &field && heading.side) sides.insert(*heading.side);
    }
    const bool has_both_sides = sides.size() == 2;
    std::erase_if(moves, [&](Field* each) {
        const bool is_extra = has_both_sides && !each->heading.side;
        if (is_extra) each->heading.kind = Heads::unknown;
        return is_extra;
    });
    const bool is_headed = std::ranges::any_of(moves, [](const Field* each) { return !each->heading.text.empty(); });
    const bool has_names = moves.size() == 2 && std::ranges::all_of(moves, [](const Field* each) {
                               return each->heading.is(Heads::unknown, Heads::side) && !each->heading.text.empty();
                           });
    // Under other headings than the colours, two columns may be two lines of play. Then each is legal alone.
    const TableRows first = of_the_first_game(rows, numbers, columns.about_the_game);
    if (moves.size() > 2 ||
        (moves.size() == 2 && is_headed && !has_both_sides &&
         (plays_alone(first, moves[0]->column) || (!has_names && plays_alone(first, moves[1]->column)))))
        refuse(columns, moves, rows[0]);
    for (Field* field : moves) {
        field->claims.side = field->heading.side;
        if (moves.size() == 2) field->claims.half = has_both_sides ? index(*field->heading.side) : field == moves[1];
        if (has_names) field->claims.player = field->heading.name();
        field->heading.kind = Heads::move;
    }
    // White's move comes first, and each column goes with the side that it names or follows.
    for (std::optional owner = Side::white; Field& field : block)
        field.heading.side = owner = has_both_sides && field.heading.side ? field.heading.side : owner;
    std::ranges::stable_sort(block, {}, [](const Field& each) { return each.heading.side; });
    return moves.size();
}

std::optional<Columns> of_a_score_sheet(std::vector<Field> fields, TableRows rows, bool has_header) {
    Columns columns;
    std::vector<std::size_t> starts{0};
    bool has_moves = false;  // since the last numbers
    for (Field& field : fields) {
        Heading& heading = field.heading;
        const bool holds_moves = count_of(rows, field.column, Holds::move, Holds::several_moves) > 0;
        const bool is_named = heading.is(Heads::number, Heads::move, Heads::moves) && !holds_moves &&
                              count_of(rows, field.column, Holds::number) > 0;
        if (is_named ||
            ((heading.is(Heads::unknown) || heading.tag == "Round") && counts_the_moves(rows, field.column))) {
            if (!has_moves && !columns.plies.empty() && columns.plies[starts.back()].heading.is(Heads::number))
                columns.plies[starts.back()].heading.kind = Heads::unknown;
            if (!columns.plies.empty()) starts.push_back(columns.plies.size());
            heading.kind = Heads::number;
            has_moves = false;
        }
        has_moves = has_moves || holds_moves;
        const bool is_a_name = heading.is(Heads::player) && count_of(rows, field.column, Holds::words) > 0;
        const bool is_about = heading.tag == "Opening" || (!holds_moves && (is_a_name || heading.kind >= Heads::tag));
        (is_about ? columns.about_the_game : columns.plies).push_back(std::move(field));
    }
    starts.push_back(columns.plies.size());
    std::size_t most_moves = 0;
    std::vector<Field*> blocks;  // by their first columns, of those that have moves
    for (std::size_t block = 1; block < starts.size(); ++block) {
        const std::size_t first = starts[block - 1], end = starts[block];
        if (first == end) continue;
        const std::size_t moves = settle_block(std::span(columns.plies).subspan(first, end - first), rows, columns);
        most_moves = std::max(most_moves, moves);
        if (moves > 0) blocks.push_back(&columns.plies[first]);
    }
    // Blocks side by side are one game only if the numbers go on.
    const bool is_numbered = !blocks.empty() && blocks[0]->heading.is(Heads::number);
    if (blocks.size() > 1 &&
        (!is_numbered || rows[0].at(blocks[0]->column).number == rows[0].at(blocks[1]->column).number))
        refuse(columns, blocks, rows[0]);
    const bool has_several =
        std::ranges::any_of(rows, [](const TableRow& row) { return row.has(Holds::several_moves); });
    const bool is_a_list = rows.size() < 2 || most_moves > 2 || (!is_numbered && (fields.size() > 2 || has_several));
    return most_moves == 0 || (!has_header && is_a_list) ? std::nullopt : std::optional(std::move(columns));
}

// Without a header, a date and a result are known by their shape, and two names by being the only other words.
bool guess_headings(std::vector<Field>& fields, TableRows rows) {
    std::vector<Field*> names;
    bool is_sure = rows.size() > 1;
    for (Field& field : fields) {
        const bool is_a_date = iso_date(rows[0].at(field.column).text).has_value();
        if (is_a_date || count_of(rows, field.column, Holds::result) >= (std::ssize(rows) + 1) / 2) {
            field.heading = Heading::of(is_a_date ? "Date" : "Result");
            is_sure = true;
        } else if (rows[0].at(field.column).is(Holds::words)) {
            names.push_back(&field);
        }
    }
    if (names.size() == 2)
        std::tie(names[0]->heading, names[1]->heading) = std::pair(Heading::of("White"), Heading::of("Black"));
    return is_sure;
}

// Nothing unless each row is a game.
std::optional<Columns> of_a_list_of_games(std::vector<Field> fields, TableRows rows, bool has_header) {
    const auto count = [&](const auto& holds) { return std::ranges::count_if(fields, holds, &Field::heading); };
    const bool has_tags =
        count([](const Heading& each) { return each.is(Heads::tag, Heads::player, Heads::game); }) > 0;
    const bool is_numbered = count([](const Heading& each) { return each.is(Heads::number); }) > 0;
    const bool has_a_move_a_column =
        has_tags && count([](const Heading& each) { return each.is(Heads::move) && each.is_counted; }) > 2;
    std::vector<Field*> moves;
    for (Field& field : fields) {
        const Heading& heading = field.heading;
        const bool is_named = heading.is(Heads::moves, Heads::move, Heads::game);
        int most = 0;
        for (const TableRow& row : rows)
            if (is_named || row.at(field.column).is(Holds::several_moves))
                most = std::max(
                    most, row.at(field.column).moves +
                              (is_named && row.cells.size() > fields.size() ? row.at(field.column + 1).moves : 0));
        const bool is_plain = heading.is(Heads::moves) && has_tags && (most == 0 || (most > 1 && !is_numbered)) &&
                              count_of(rows, field.column, Holds::number) == 0;
        if (has_a_move_a_column ? heading.is(Heads::move)
                                : is_plain || (most > 2 && (is_named || heading.is(Heads::unknown))))
            moves.push_back(&field);
    }
    // Beside the column that is named for them, any other with moves is a fault of its row.
    if (std::ranges::any_of(moves, [](const Field* each) { return each->heading.is(Heads::moves); }))
        std::erase_if(moves, [](const Field* each) { return each->heading.is(Heads::unknown); });
    const auto has_others = [&](const TableRow& row) {
        return row.has(Holds::move) || std::ranges::count(row.cells, Holds::several_moves, &TableCell::kind) > 1;
    };
    if (moves.empty() || (!has_header && (std::ranges::any_of(rows, has_others) || !guess_headings(fields, rows))))
        return std::nullopt;
    Columns columns{.has_a_game_a_row = true};
    if (moves.size() > 1 && !has_a_move_a_column) refuse(columns, moves, rows[0]);
    for (Field& field : fields)
        (std::ranges::contains(moves, &field) ? columns.plies : columns.about_the_game).push_back(std::move(field));
    return columns;
}

}  // namespace

std::optional<Columns> Columns::of(std::vector<Heading> headings, std::span<const TableRow> rows) {
    const bool has_header = !headings.empty();
    // The numbers often have no heading.
    if (has_header && headings[0].is(Heads::player) && rows[0].at(0).is(Holds::number))
        headings.insert(headings.begin(), Heading());
    while (!headings.empty() && headings.back().text.empty()) headings.pop_back();
    std::size_t width = headings.size();
    std::vector<Field> fields;
    for (const TableRow& row : rows) width = std::max(width, row.cells.size());
    for (std::size_t column = 0; column < width; ++column)
        fields.push_back({column < headings.size() ? headings[column] : Heading(), {}, {}, column});
    // What runs over the header's end is the rest of a game whose commas were not quoted.
    auto columns = of_a_list_of_games(
        {fields.begin(), has_header ? fields.begin() + std::ssize(headings) : fields.end()}, rows, has_header);
    if (columns && has_header) width = headings.size();
    if (!columns) columns = of_a_score_sheet(std::move(fields), rows, has_header);
    if (columns) columns->width = width;
    return columns;
}

}  // namespace millwright
