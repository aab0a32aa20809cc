#include "gui/screens/progress/insight_charts.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/charts.hpp"
#include "gui/widgets/meters.hpp"
#include "insights/insight_text.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

// A rate of fewer moves than this says little.
constexpr int fewest_moves_charted = 20;
constexpr Style chart_title{type::subheading, type::secondary.bold()};

Item chart_card(Key title, std::vector<Datum> data, std::string note) {
    return card({text(say(title), chart_title), bar_chart(std::move(data)), text(std::move(note), style::caption)});
}

Item chart_of_phases(const Insights& insights) {
    std::vector<Datum> data;
    std::vector<std::string> counts;
    for (const Phase phase : phase_names.values()) {
        const ErrorRate rate = insights.by_phase[static_cast<int>(phase)];
        if (phase == Phase::flying && rate.among == 0) continue;  // their rules may have none
        const std::string title = say_of({"phase", phase_names}, phase);
        data.push_back(rate.among < fewest_moves_charted
                           ? Datum{title, 0, say("insights.too-few-short")}
                           : Datum{title, rate.each(), with_one_decimal(100 * rate.each())});
        counts.push_back(among_moves(rate));
    }
    return chart_card("insights.by-phase", data, joined(counts, " · "));
}

Item chart_of_move_numbers(const Insights& insights) {
    std::vector<Datum> data;
    for (std::size_t band = 0; const int errors : insights.by_move)
        data.push_back({band_text(band++), static_cast<double>(errors), std::to_string(errors)});
    return chart_card("insights.by-move", data, among_games({insights.errors(), insights.games}));
}

Item chart_of_colours(const Insights& insights) {
    std::vector<Datum> data;
    std::vector<std::string> counts;
    for (const Side side : side_names.values()) {
        const ErrorRate rate = insights.by_colour[index(side)];
        data.push_back(rate.among < fewest_games ? Datum{name(side), 0, say("insights.too-few-short")}
                                                 : Datum{name(side), rate.each(), with_one_decimal(rate.each())});
        counts.push_back(among_games(rate));
    }
    return chart_card("insights.by-colour", data, joined(counts, " · "));
}

Item chart_of_costs(const Insights& insights) {
    Items rows{text(say("insights.by-skill"), chart_title)};
    for (const auto& [skill, half_points] : insights.half_points)
        if (half_points > 0)
            rows.push_back(
                row({text(name(skill), style::detail).exactly(0).filling(),
                     progress_bar(1.0 * half_points / insights.half_points.front().second).exactly(0).filling(),
                     text(half_points_text(half_points), style::detail.right()).exactly(36)}));
    rows.push_back(text(say("insights.by-skill-note"), style::caption));
    return rows.size() > 2 ? card(std::move(rows)) : Item();
}

Item chances_card(const Chances& chances) {
    const int percent = chances.is_known() ? *chances.share.percent() : 0;
    return card(
        {row({progress_ring(percent / 100.0, chances.is_known() ? say("ui.percent", {{"percent", percent}}) : "–", 72),
              stack({text(chances.title(), chart_title), text(chances.text(), style::caption)}, Gap::tight).filling()},
             Gap::loose)});
}

Item trend_card(const Insights& insights) {
    std::vector<Datum> data;
    for (const Period& period : insights.periods)
        data.push_back(
            {date_in_words(period.last_date), period.per_game.each(), with_one_decimal(period.per_game.each())});
    return card({text(say("insights.trend"), style::subheading), text(trend_text(insights), style::note),
                 line_chart(std::move(data))});
}

}  // namespace

Item insight_charts(const Insights& insights) {
    Items chances;
    for (const Chances& each : chances_in(insights)) chances.push_back(chances_card(each));
    return stack({text(say("insights.where"), style::section.bold()),
                  grid({chart_of_costs(insights), chart_of_move_numbers(insights), chart_of_phases(insights),
                        chart_of_colours(insights)},
                       340, 2, Gap::loose),
                  text(say("insights.chances"), style::section.bold()), grid(std::move(chances), 300, 3, Gap::loose),
                  trend_card(insights)},
                 Gap::loose);
}

}  // namespace millwright::gui
