#include "gui/screens/parts/game_table.hpp"

#include "gui/widgets/text_field.hpp"

namespace millwright::gui {
namespace {

struct GameColumns {
    Rect box, bin, all;
    std::array<Rect, game_order_names.names.size()> by_order;

    GameColumns(const Ui& ui, Rect row) : box(row.cut_left(32, 4)), bin(row.cut_right(36, 4)), all(row) {
        const float stretch = ui.compact ? 1 : 1.2F;
        const auto cut = [&](GameOrder order, float width) { at(order) = row.cut_right(width * stretch, 8); };
        cut(GameOrder::turning_point, 116);
        cut(GameOrder::accuracy, 84);
        cut(GameOrder::result, 104);
        cut(GameOrder::date, 92);
        cut(GameOrder::side, 72);
        at(GameOrder::opponent) = row.inset(6, 0);
    }
    Rect& at(GameOrder order) { return by_order[static_cast<std::size_t>(order)]; }
};

void two_lines(Ui& ui, Rect cell, const std::string& first, const std::string& second, Colour colour,
               Font font = type::secondary) {
    cell = cell.inset(0, 5);
    ui.label(second.empty() ? cell : cell.cut_top(21), first, font, colour);
    ui.label(cell, second, type::caption, ui.palette.secondary);
}

void draw_result(Ui& ui, Rect cell, const GameEntry& game) {
    const auto own = game.side.and_then([&](Side side) { return result_for(side, game.result); });
    if (game.result == "*") return two_lines(ui, cell, game.ending, "", ui.palette.secondary);
    const std::string text = own                        ? say_of("own-result", value_names[*own])
                             : game.result == "1/2-1/2" ? "½-½"
                                                        : game.result;
    two_lines(ui, cell, text, game.ending,
              own == Value::win    ? ui.palette.accent
              : own == Value::loss ? ui.palette.blunder
                                   : ui.palette.text,
              type::secondary.medium());
}

std::string accuracy_text(const GameEntry& game) {
    std::vector<std::string> figures;
    for (const Side side : side_names.values())
        if (const auto percent = game.accuracy[index(side)]; percent && side == game.side.value_or(side))
            figures.push_back(say("ui.percent", {{"percent", *percent}}));
    return figures.empty() ? "–" : joined(figures, " · ");
}

void draw_turning_point(Ui& ui, Rect cell, const GameEntry& game) {
    if (game.has_a_slip)
        return two_lines(ui, cell, say("library.mend"), "", ui.palette.wrong, type::secondary.medium());
    const auto& turn = game.turning_point;
    if (!turn)
        return two_lines(ui, cell, game.surveyed && game.proven ? say("library.no-turn") : "–", "",
                         ui.palette.secondary);
    const std::string whose = !game.side                ? say("library.side-erred", {{"side", name(turn->side)}})
                              : turn->side == game.side ? say("library.own-error")
                                                        : say("library.their-error");
    two_lines(ui, cell, say(game.proven ? "library.turn" : "library.turn-estimated", {{"number", turn->number}}), whose,
              ui.palette.text);
}

// The first choice lets every game pass.
template <class T>
void filter_by(Ui& ui, Rect row, const std::string& key, const std::vector<std::pair<std::string, T>>& choices,
               T& value) {
    ui.label(row.cut_left(96), say(key), type::secondary, ui.palette.secondary);
    std::vector<std::string> labels;
    for (const auto& choice : choices) labels.push_back(choice.first);
    const auto current = std::ranges::find(choices, value, &std::pair<std::string, T>::second) - choices.begin();
    if (const auto chosen = segmented(ui, key, row, labels, static_cast<int>(current))) value = choices[*chosen].second;
}

}  // namespace

bool game_table_heading(Ui& ui, Rect row, GameQuery& query, bool all_selected) {
    GameColumns columns(ui, row);
    const bool pressed = checkbox(ui, "select.all", columns.box, all_selected);
    for (const GameOrder order : game_order_names.values()) {
        Rect cell = columns.at(order);
        if (list_row(ui, "sort." + std::string(game_order_names[order]), cell.inset(-4, 2)).clicked) {
            query.descending = order == query.order ? !query.descending : order == GameOrder::date;
            query.order = order;
        }
        const bool sorts = order == query.order;
        const Colour colour = sorts ? ui.palette.accent : ui.palette.secondary;
        cell.cut_left(ui.label(cell, say_of("column", game_order_names[order]), type::caption.bold(), colour), 3);
        if (sorts) draw_icon(ui, query.descending ? Icon::down : Icon::up, cell.cut_left(14).centre(), 13, colour);
    }
    return pressed;
}

RowPress game_table_row(Ui& ui, Rect row, const GameEntry& game, bool selected) {
    const Palette& palette = ui.palette;
    const std::string id = std::to_string(game.id);
    GameColumns columns(ui, row);
    RowPress press = RowPress::none;
    ui.fill({row.x, row.y, row.w, 1}, palette.hairline);
    if (checkbox(ui, "select." + id, columns.box, selected)) press = RowPress::select;
    if (list_row(ui, "game." + id, columns.all.inset(0, 2)).clicked) press = RowPress::open;
    if (button(ui, columns.bin.inset(0, 6), {"delete." + id, "", Icon::bin, Look::bare})) press = RowPress::remove;

    two_lines(ui, columns.at(GameOrder::opponent),
              game.side ? game.players[index(opponent(*game.side))]
                        : say("library.players", {{"white", game.players[0]}, {"black", game.players[1]}}),
              say("library.length", {{"count", (game.plies + 1) / 2}}), palette.text, type::body.medium());
    Rect side = columns.at(GameOrder::side);
    if (game.side) draw_man(ui, side.cut_left(16, 6).centre(), 8, *game.side);
    two_lines(ui, side, game.side ? name(*game.side) : "–", "", game.side ? palette.text : palette.secondary);
    two_lines(ui, columns.at(GameOrder::date), game.date.value_or(date_text(game.started, "%Y-%m-%d")),
              !game.imported ? date_text(game.started, "%H:%M")
              : game.date    ? ""
                             : say("library.imported"),
              palette.text);
    draw_result(ui, columns.at(GameOrder::result), game);
    two_lines(ui, columns.at(GameOrder::accuracy), accuracy_text(game), "", palette.text);
    draw_turning_point(ui, columns.at(GameOrder::turning_point), game);
    return press;
}

void GameFilters::draw(Ui& ui, Column& column, GameQuery& query, Timestamp now) {
    using Percents = std::optional<std::pair<int, int>>;
    constexpr Timestamp seconds_a_day = 86'400;
    const std::string any = say("filter.any");
    const auto own_result = [](Value value) {
        return std::pair(say_of("own-result", value_names[value]), std::optional(value));
    };
    const auto phase = [](Phase each) { return std::pair(say_of("phase", phase_names[each]), std::optional(each)); };

    Rect row = column.take(34, 6), left = row.column(0, 2, 16);
    ui.label(left.cut_left(96), say("column.opponent"), type::secondary, ui.palette.secondary);
    text_field(ui, left, "filter.opponent", query.opponent);
    filter_by<std::optional<Seat>>(ui, row.column(1, 2, 16), "column.side",
                                   {{any, {}},
                                    {name(Side::white), Seat::white},
                                    {name(Side::black), Seat::black},
                                    {say("me.neither"), Seat::neither}},
                                   query.seat);
    row = column.take(34, 6);
    if (query.since.empty()) period_ = 0;
    filter_by<int>(ui, row.column(0, 2, 16), "column.date",
                   {{any, 0}, {say("filter.week"), 7}, {say("filter.month"), 31}, {say("filter.year"), 366}}, period_);
    query.since = period_ == 0 ? "" : date_text(now - period_ * seconds_a_day, "%Y-%m-%d");
    filter_by<std::optional<Value>>(
        ui, row.column(1, 2, 16), "column.result",
        {{any, {}}, own_result(Value::win), own_result(Value::draw), own_result(Value::loss)}, query.result);
    row = column.take(34, 10);
    filter_by<Percents>(
        ui, row.column(0, 2, 16), "column.accuracy",
        {{any, {}}, {"< 80", std::pair(0, 79)}, {"80–89", std::pair(80, 89)}, {"90–100", std::pair(90, 100)}},
        query.accuracy);
    filter_by<std::optional<Phase>>(ui, row.column(1, 2, 16), "column.turning-point",
                                    {{any, {}}, phase(Phase::placing), phase(Phase::sliding), phase(Phase::flying)},
                                    query.turned_in);
}

bool is_filtered(const GameQuery& query) { return query.unordered() != GameQuery{query.search}; }

}  // namespace millwright::gui
