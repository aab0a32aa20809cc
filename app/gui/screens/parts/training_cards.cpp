#include "gui/screens/parts/training_cards.hpp"

#include <algorithm>
#include <ranges>

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"
#include "training/schedule.hpp"

namespace millwright::gui {
namespace {

void draw_curve(Ui& ui, Rect rect, std::span<const History::RatingPoint> curve) {
    constexpr std::size_t most_points = 60;
    constexpr float least_range = 100;
    const std::size_t count = std::min(curve.size(), most_points);
    std::vector<Vec> points;
    for (std::size_t i = 0; i < count; ++i) {
        const int rating = curve[i * (curve.size() - 1) / (count - 1)].rating;
        points.push_back({rect.x + rect.w * i / (count - 1), static_cast<float>(rating)});
    }
    const auto [low, high] = std::ranges::minmax(points, {}, &Vec::y);
    const float range = std::max(least_range, high.y - low.y);
    for (Vec& point : points) point.y = rect.centre().y - (point.y - (low.y + high.y) / 2) / range * (rect.h - 12);
    std::vector<Vec> area = points;
    area.insert(area.end(), {{rect.right(), rect.bottom()}, {rect.x, rect.bottom()}});
    ui.polygon(area, ui.palette.accent_tint);
    ui.path(points, ui.palette.accent, 2);
    ui.disc(points.back(), 4, ui.palette.accent);
}

}  // namespace

std::string signed_points(int points) { return (points < 0 ? "−" : "+") + std::to_string(std::abs(points)); }

void result_segments(Ui& ui, Rect rect, const std::vector<Success>& results, int count) {
    for (int i = 0; i < count; ++i) {
        const Rect cell = rect.column(i, count, 4);
        if (i < std::ssize(results) && results[i] != Success::solved)
            ui.outline(cell, ui.palette.wrong, cell.h / 2, 1.5F);
        else
            ui.fill(cell, i < std::ssize(results) ? ui.palette.accent : ui.palette.tray, cell.h / 2);
    }
}

void daily_card(Ui& ui, Column& column, Session& session, Navigator& navigator) {
    const int done = std::min(
        daily_puzzles,
        static_cast<int>(session.profile().puzzles.history().daily_set(day_of(session.services().now())).size()));
    const bool complete = done == daily_puzzles;
    ui.text(column, say("trainer.daily"), type::lesson.medium(), ui.palette.text, 10);
    Rect row = column.take(ui.compact ? 84 : 96);
    const Rect dial = row.cut_left(row.h, ui.gap());
    progress_ring(ui, dial.centre(), dial.w / 2 - 5, 9, static_cast<float>(done) / daily_puzzles);
    ui.label(dial, std::to_string(done) + "/" + std::to_string(daily_puzzles),
             ui.compact ? type::body.bold() : type::heading, ui.palette.text, Align::centre);
    ui.label(row.cut_top(ui.compact ? 36 : 46),
             complete ? say("trainer.done-today") : say("trainer.to-go", {{"number", daily_puzzles - done}}),
             type::body.medium(), ui.palette.text);
    const std::string label = say(complete ? "puzzle.more" : done > 0 ? "trainer.go-on" : "trainer.start");
    if (button(ui, row.cut_top(40).cut_left(std::min(row.w, 170.F)),
               {"trainer.daily", label, Icon::puzzle, Look::outlined, !session.content().puzzles.empty()}))
        open_puzzles(navigator, complete ? Mode::rated : Mode::daily);
}

void rating_card(Ui& ui, Column& column, const History& history, Timestamp now) {
    constexpr Timestamp month = Timestamp{30} * 24 * 3600;
    constexpr double settled_deviation = 110;
    const auto& curve = history.curve();
    if (curve.empty()) return;
    const bool settling = history.rating().deviation > settled_deviation;
    ui.text(column, say(settling ? "trainer.rating-early" : "trainer.rating"), type::secondary, ui.palette.secondary);
    const Rect row = column.take(40, 4);
    const float width = ui.label(row, std::to_string(history.shown_rating()), type::display, ui.palette.text);
    if (curve.size() < 2) return;
    const auto recent =
        std::ranges::partition_point(curve, [&](const History::RatingPoint& point) { return point.at < now - month; });
    const int before = recent == curve.begin() ? recent->rating : recent[-1].rating;
    const int change = history.shown_rating() - before;
    const bool spans_days = day_of(curve.front().at) != day_of(curve.back().at);
    if (!settling && spans_days)
        chip(ui, {row.x + width + 12, row.centre().y}, say("trainer.change", {{"change", signed_points(change)}}),
             change > 0 ? ui.palette.accent : ui.palette.secondary,
             change > 0 ? ui.palette.accent_tint : ui.palette.well);
    draw_curve(ui, column.take(64, 2), curve);
    const Rect dates = column.take(18, 12);
    if (!spans_days) return;
    ui.label(dates, date_text(curve.front().at, "%Y-%m-%d"), type::caption, ui.palette.secondary);
    ui.label(dates, date_text(curve.back().at, "%Y-%m-%d"), type::caption, ui.palette.secondary, Align::right);
}

void theme_tiles(Ui& ui, Column& column, Session& session, Navigator& navigator) {
    const History& history = session.profile().puzzles.history();
    auto records = history.themes();
    for (const Theme theme : theme_names.values()) records.emplace(theme, ThemeRecord());
    ThemeTags themes(std::from_range, records | std::views::keys);
    session.content().sort_as_taught(themes);
    Rect row;
    for (int i = 0; const ThemeTag& theme : themes) {
        if (i % 2 == 0) row = column.take(ui.compact ? 48 : 58, 6);
        Rect tile = row.column(i++ % 2, 2, 6);
        const ThemeRecord& record = records.at(theme);
        ui.fill(tile, ui.palette.well, 6);
        if (list_row(ui, "theme." + std::string(theme.id()), tile).clicked) open_puzzles(navigator, Mode::theme, theme);
        tile = Rect::around(tile.centre(), tile.w - 24, 38);
        ui.label(tile.cut_top(21), theme.name(), type::body.medium(), ui.palette.text);
        const std::string tally = record.tries > 0 ? say("ui.of", {{"number", record.solved()}, {"all", record.tries}})
                                                   : say("trainer.untried");
        const float width = ui.label(tile, tally, type::caption, ui.palette.secondary);
        tile.cut_left(std::max(width, 52.F), 8);
        if (record.tries > 0)
            progress_bar(ui, Rect::around(tile.centre(), tile.w, 5),
                         static_cast<float>(record.solved()) / record.tries);
    }
}

}  // namespace millwright::gui
