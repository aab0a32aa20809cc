#include "gui/screens/parts/insight_charts.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/charts.hpp"
#include "insights/insight_text.hpp"

namespace millwright::gui {
namespace {

// A rate of fewer moves than this says little.
constexpr int fewest_moves_charted = 20;

// Returns the room between the title and the note.
Rect chart_box(Ui& ui, Rect rect, const std::string& title, const std::string& note) {
    ui.fill(rect, ui.palette.well, 12);
    rect = rect.inset(ui.compact ? 12 : 16, 12);
    ui.label(rect.cut_top(22, 2), title, ui.compact ? type::secondary.bold() : type::subheading, ui.palette.text);
    ui.paragraph(rect.cut_bottom(type::caption.line * (ui.compact ? 3 : 2), 4), note, type::caption,
                 ui.palette.secondary);
    return rect;
}

void chart_phases(Ui& ui, Rect rect, const Insights& insights) {
    std::vector<Datum> data;
    std::vector<std::string> counts;
    for (const Phase phase : phase_names.values()) {
        const ErrorRate rate = insights.by_phase[static_cast<int>(phase)];
        const std::string label = say_of("phase", phase_names[phase]);
        data.push_back(rate.among < fewest_moves_charted
                           ? Datum{label, 0, say("insights.too-few-short")}
                           : Datum{label, rate.each(), with_one_decimal(100 * rate.each())});
        counts.push_back(among_moves(rate));
    }
    bar_chart(ui, chart_box(ui, rect, say("insights.by-phase"), joined(counts, " · ")), data);
}

void chart_move_numbers(Ui& ui, Rect rect, const Insights& insights) {
    std::vector<Datum> data;
    for (std::size_t band = 0; const int errors : insights.by_move)
        data.push_back({band_text(band++), static_cast<double>(errors), std::to_string(errors)});
    bar_chart(ui, chart_box(ui, rect, say("insights.by-move"), among_games({insights.errors(), insights.games})), data);
}

void chart_colours(Ui& ui, Rect rect, const Insights& insights) {
    std::vector<Datum> data;
    std::vector<std::string> counts;
    for (const Side side : side_names.values()) {
        const ErrorRate rate = insights.by_colour[index(side)];
        data.push_back(rate.among < fewest_games ? Datum{name(side), 0, say("insights.too-few-short")}
                                                 : Datum{name(side), rate.each(), with_one_decimal(rate.each())});
        counts.push_back(among_games(rate));
    }
    bar_chart(ui, chart_box(ui, rect, say("insights.by-colour"), joined(counts, " · ")), data);
}

void chart_skill(Ui& ui, Rect rect, const Skill& skill) {
    ui.fill(rect, ui.palette.well, 12);
    rect = rect.inset(ui.compact ? 12 : 16, 12);
    const Rect dial = rect.cut_left(ui.compact ? 60 : 76, 12);
    const int percent = skill.is_known() ? *skill.share.percent() : 0;
    progress_ring(ui, dial.centre(), dial.w / 2 - 5, 7, static_cast<float>(percent) / 100);
    ui.label(dial, skill.is_known() ? say("ui.percent", {{"percent", percent}}) : "–", type::secondary.bold(),
             ui.palette.text, Align::centre);
    ui.label(rect.cut_top(22, 2), skill.title(), ui.compact ? type::secondary.bold() : type::subheading,
             ui.palette.text);
    ui.paragraph(rect, skill.text(), type::caption, ui.palette.secondary);
}

void chart_trend(Ui& ui, Column& column, const Insights& insights) {
    card(ui, column, ui.palette.well, [&](Column& inner) {
        ui.text(inner, say("insights.trend"), type::subheading, ui.palette.text, 2);
        ui.text(inner, trend_text(insights), type::secondary, ui.palette.secondary, 4);
        std::vector<Datum> data;
        for (const Spell& spell : insights.spells)
            data.push_back({spell.last_date, spell.per_game.each(), with_one_decimal(spell.per_game.each())});
        if (!data.empty()) line_chart(ui, inner.take(130), data);
    });
}

}  // namespace

void insight_charts(Ui& ui, Column& column, const Insights& insights) {
    ui.text(column, say("insights.where"), type::lesson.bold(), ui.palette.text, 8);
    Rect row = column.take(220, 20);
    const float narrow = row.w * 0.29F;
    chart_phases(ui, row.cut_left(narrow, 12), insights);
    chart_colours(ui, row.cut_right(narrow * 0.9F, 12), insights);
    chart_move_numbers(ui, row, insights);
    ui.text(column, say("insights.chances"), type::lesson.bold(), ui.palette.text, 8);
    row = column.take(ui.compact ? 120 : 104, 12);
    for (int i = 0; const Skill& skill : skills_in(insights)) chart_skill(ui, row.column(i++, 3, 12), skill);
    chart_trend(ui, column, insights);
}

}  // namespace millwright::gui
