#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/training_cards.hpp"
#include "training/schedule.hpp"

namespace millwright::gui {
namespace {

void draw_mode(Ui& ui, Column& column, Navigator& navigator, Mode mode, const std::string& tally) {
    const std::string key(mode_names[mode]);
    Rect row = column.take(ui.compact ? 52 : 62, 8);
    if (list_row(ui, "mode." + key, row).clicked) open_puzzles(navigator, mode);
    ui.outline(row, ui.palette.button_edge, 6);
    draw_icon(ui, Icon::right, row.cut_right(32).centre(), 17, ui.palette.secondary);
    row = Rect::around(row.centre() + Vec{7, 0}, row.w - 14, 42);
    Rect top = row.cut_top(22);
    top.w -= ui.label(top, tally, type::secondary, ui.palette.accent, Align::right);
    ui.label(top, say_of("mode", key), type::subheading, ui.palette.text);
    ui.label(row, say_of("mode-note", key), type::secondary, ui.palette.secondary);
}

void draw_modes(Ui& ui, Column& column, Session& session, Navigator& navigator) {
    const History& history = session.profile().puzzles.history();
    daily_card(ui, column, session, navigator);
    divider(ui, column, ui.gap());
    draw_mode(ui, column, navigator, Mode::rated,
              history.curve().empty() ? "" : say("puzzle.your-rating", {{"rating", history.shown_rating()}}));
    Settings settings = session.profile().settings.get();
    if (const auto chosen = segmented(ui, "challenge", column.take(36, ui.gap()),
                                      {say("trainer.easier"), say("trainer.fitting"), say("trainer.harder")},
                                      static_cast<int>(settings.challenge))) {
        settings.challenge = challenge_names.values()[*chosen];
        session.profile().settings.save(settings);
    }
    for (const Mode mode : {Mode::streak, Mode::rush})
        draw_mode(ui, column, navigator, mode,
                  history.best_run(mode) ? say("trainer.best-run", {{"number", history.best_run(mode)}}) : "");
    const auto due = due_puzzles(session.profile().puzzles.own(), history, day_of(session.services().now())).size();
    draw_mode(ui, column, navigator, Mode::own, due ? say("trainer.waiting", {{"number", due}}) : "");
    draw_mode(ui, column, navigator, Mode::placement, "");
}

class TrainerScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        if (session.content().puzzles.empty()) {
            ui.label(area, session.shelf().loading() ? "" : say("puzzle.none"), type::lesson, ui.palette.secondary,
                     Align::centre);
            return;
        }
        area = page_area(ui, area, 1060);
        ui.scrolling("modes", panel(ui, area.column(0, 2, ui.gap())),
                     [&](Column& column) { draw_modes(ui, column, session, navigator); });
        ui.scrolling("themes", panel(ui, area.column(1, 2, ui.gap())), [&](Column& column) {
            Rect head = column.take(32, 10);
            if (button(ui, head.cut_right(130, 8), "worksheet.open", Look::bare, Icon::printer))
                open_worksheet(navigator);
            ui.label(head, say("trainer.by-theme"), type::lesson.medium(), ui.palette.text);
            theme_tiles(ui, column, session, navigator);
        });
    }
};

}  // namespace

std::unique_ptr<Screen> make_puzzles_page(Session&) { return std::make_unique<TrainerScreen>(); }

}  // namespace millwright::gui
