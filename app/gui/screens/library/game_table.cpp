#include "gui/screens/library/game_table.hpp"

#include "gui/board/diagram.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

constexpr float least_width_for_columns = 740, game_cell_edge = 44;

// In the order of GameOrder.
Item in_columns(std::array<Item, game_order_names.names.size()> cells) {
    constexpr std::array shares{2.F, 1.05F, 1.25F, 1.5F, 1.25F, 1.75F};
    Items sized;
    for (std::size_t i = 0; i < cells.size(); ++i) sized.push_back(cells[i].exactly(0).filling(shares[i]));
    return row(std::move(sized));
}

Item two_lines(std::string first, std::string second, Style first_style = style::detail) {
    const Item top = label(std::move(first), first_style);
    return second.empty() ? top : stack({top, label(std::move(second), style::caption)}, Gap::none);
}

std::pair<std::string, Style> result_of(const GameEntry& game) {
    const auto own = game.side.and_then([&](Side side) { return result_for(side, game.result); });
    if (game.result == "*") return {game.ending, style::note};
    const Ink ink = own == Value::win ? &Palette::accent : own == Value::loss ? &Palette::blunder : &Palette::text;
    return {own                        ? say_of({"own-result", value_names}, *own)
            : game.result == "1/2-1/2" ? "½-½"
                                       : game.result,
            style::detail.medium().in(ink)};
}

std::string accuracy_text(const GameEntry& game) {
    std::vector<std::string> figures;
    for (const Side side : side_names.values())
        if (const auto percent = game.accuracy[index(side)]; percent && side == game.side.value_or(side))
            figures.push_back(say("ui.percent", {{"percent", *percent}}));
    return joined(figures, " · ");
}

struct TurnText {
    std::string when, whose;
    Style style = style::detail;
};

TurnText turning_point_of(const GameEntry& game) {
    if (game.has_a_slip) return {say("library.mend"), "", style::detail.medium().in(&Palette::wrong)};
    const auto& turn = game.turning_point;
    if (!turn) return {game.surveyed && game.proven ? say("library.no-turn") : "–", "", style::note};
    return {say(game.proven ? "library.turn"_key : "library.turn-estimated"_key, {{"number", turn->number}}),
            !game.side ? say("library.side-erred", {{"side", turn->side}})
                       : say(turn->side == game.side ? "library.own-error"_key : "library.their-error"_key)};
}

std::string opponent_in(const GameEntry& game) {
    return game.side ? game.players[index(opponent(*game.side))]
                     : say("library.players", {{"white", game.players[0]}, {"black", game.players[1]}});
}

std::string day_of_game(const GameEntry& game) {
    return date_in_words(game.date.value_or(date_text(game.started, "%Y-%m-%d")));
}

Item with_man(Side side, std::string words) {
    return row({man(side, 8), label(std::move(words), style::detail).exactly(0).filling()}, Gap::tight);
}

Item players_cell(const GameEntry& game) {
    if (!game.side)
        return stack({with_man(Side::white, game.players[0]), with_man(Side::black, game.players[1])}, Gap::none);
    return two_lines(opponent_in(game), say("library.length", {{"count", (game.plies + 1) / 2}}), style::body.medium());
}

Item game_columns(const GameEntry& game) {
    const auto [result, result_style] = result_of(game);
    const TurnText turn = turning_point_of(game);
    return in_columns({players_cell(game), game.side ? with_man(*game.side, name(*game.side)) : label("–", style::note),
                       two_lines(day_of_game(game), !game.imported ? date_text(game.started, "%H:%M")
                                                    : game.date    ? ""
                                                                   : say("library.imported")),
                       two_lines(result, game.result == "*" ? "" : game.ending, result_style),
                       label(accuracy_text(game).empty() ? "–" : accuracy_text(game), style::detail),
                       two_lines(turn.when, turn.whose, turn.style)});
}

Item game_in_brief(const GameEntry& game) {
    const auto [result, result_style] = result_of(game);
    const TurnText turn = turning_point_of(game);
    const std::string how = game.has_a_slip || game.turning_point ? turn.when : "";
    return stack(
        {label(opponent_in(game), style::body.medium()),
         label(joined(std::array{result, accuracy_text(game)}, " · "), result_style),
         label(joined(std::array{day_of_game(game), how}, " · "), game.has_a_slip ? turn.style : style::caption)},
        Gap::none);
}

void sort_by(GameQuery& query, GameOrder order) {
    query.descending = order == query.order ? !query.descending : order == GameOrder::date;
    query.order = order;
}

Item sort_title(GameQuery& query, GameOrder order) {
    const bool sorts = order == query.order;
    return pressable({"sort." + std::string(game_order_names[order])},
                     row({text(say_of({"column", game_order_names}, order),
                               sorts ? style::caption.bold().accented() : style::caption.bold()),
                          sorts ? icon(query.descending ? Icon::down : Icon::up, &Palette::accent, 13) : Item()},
                         Gap::tight),
                     [&query, order] { sort_by(query, order); });
}

// The first choice lets every game pass.
template <class T>
Item filter_by(Key key, const Choices<T>& choices, T& value) {
    return labelled(say(key), choice(std::string(key.name()), choices, value, [&value](T chosen) { value = chosen; }));
}

}  // namespace

Item game_table_heading(GameQuery& query, bool all_selected, Callback select_all) {
    return measured([&query, all_selected, select_all = std::move(select_all)](const Ui&, float width) {
        const Item box = checkbox("select.all", all_selected, {}, select_all).exactly(game_cell_edge);
        if (width < least_width_for_columns) {
            // Each press goes on to the next order, or turns this one round.
            const GameOrder next =
                game_order_names.values()[(static_cast<std::size_t>(query.order) + 1) % game_order_names.names.size()];
            return row({box, sort_title(query, query.order).filling(),
                        link("filter.order", [&query, next] { sort_by(query, next); })},
                       Gap::none);
        }
        std::array<Item, game_order_names.names.size()> titles;
        for (const GameOrder order : game_order_names.values())
            titles[static_cast<std::size_t>(order)] = sort_title(query, order);
        return row({box, in_columns(titles).filling(), spacer().filling(0).exactly(game_cell_edge)}, Gap::none);
    });
}

Item game_table_row(const GameEntry& game, bool is_selected, const GameRowPresses& presses) {
    return measured([&game, is_selected, presses](const Ui&, float width) {
        const std::string id = std::to_string(game.id);
        const Item line =
            row({checkbox("select." + id, is_selected, {}, presses.select).exactly(game_cell_edge),
                 pressable({"game." + id}, width < least_width_for_columns ? game_in_brief(game) : game_columns(game),
                           presses.open)
                     .exactly(0)
                     .filling(),
                 button({"delete." + id, "", Icon::bin, Look::bare, true, say("action.remove"), false}, presses.remove)
                     .exactly(game_cell_edge)},
                Gap::none);
        return padded(line, {0, 1}, [](Ui& ui, Rect rect) { ui.fill(rect.cut_top(1), ui.palette.hairline); });
    });
}

Item simple_game_row(const GameEntry& game, Callback open) {
    const auto [plain_result, result_style] = result_of(game);
    const auto own = game.side.and_then([&](Side side) { return result_for(side, game.result); });
    const std::string result = own ? say_of({"child.result", value_names}, *own) : plain_result;
    const std::string title = game.side ? say("child.against", {{"name", opponent_in(game)}}) : opponent_in(game);
    return padded(pressable({"game." + std::to_string(game.id), Pressable::Frame::tile},
                            row({two_lines(title, day_of_game(game), style::subheading).exactly(0).filling(),
                                 text(result, result_style.muted()), icon(Icon::right)}),
                            std::move(open)),
                  {0, 4});
}

Item GameFilters::show(GameQuery& query, Timestamp now) {
    using Percents = std::optional<std::pair<int, int>>;
    constexpr Timestamp seconds_a_day = 86'400;
    const std::string any = say("filter.any");
    Choices<std::optional<Value>> results{{any, std::nullopt}};
    for (const Value value : {Value::win, Value::draw, Value::loss})
        results.emplace_back(say_of({"own-result", value_names}, value), value);
    Choices<std::optional<Phase>> phases{{any, std::nullopt}};
    phases.append_range(each_of({"phase", phase_names}, phase_names));
    const Choices<int> periods{{any, 0}, {say("filter.week"), 7}, {say("filter.month"), 31}, {say("filter.year"), 366}};
    const auto choose_period = [this, &query, now](int days) {
        days_ = days;
        query.since = days == 0 ? "" : date_text(now - days * seconds_a_day, "%Y-%m-%d");
    };
    return grid(
        {labelled(say("column.opponent"), text_field(field_for("filter.opponent", query.opponent))),
         filter_by<std::optional<Seat>>("column.side",
                                        {{any, {}},
                                         {name(Side::white), Seat::white},
                                         {name(Side::black), Seat::black},
                                         {say("me.neither"), Seat::neither}},
                                        query.seat),
         labelled(say("column.date"), choice("column.date", periods, query.since.empty() ? 0 : days_, choose_period)),
         filter_by("column.result", results, query.result),
         filter_by<Percents>(
             "column.accuracy",
             {{any, {}}, {"< 80", std::pair(0, 79)}, {"80–89", std::pair(80, 89)}, {"90–100", std::pair(90, 100)}},
             query.accuracy),
         filter_by("column.turning-point", phases, query.turned_in)},
        400, 2, Gap::loose);
}

bool is_filtered(const GameQuery& query) { return query.unordered() != GameQuery{query.search}; }

}  // namespace millwright::gui
