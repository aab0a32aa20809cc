#include "activity/sheet_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/identity_cards.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/dates.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t corrections_shown_at_first = 3;

void draw_tag(Ui& ui, Rect rect, SheetActivity& sheet, const std::string& tag, const std::string& key) {
    std::string text = sheet.saved().imported->tags.value(tag);
    if (tag == "Date" && text == "????.??.??") text.clear();
    if (text_field(ui, rect, {.name = key, .placeholder = say(key), .is_saved = true}, text).changed)
        sheet.set_tag(tag, text);
}

void draw_details(Ui& ui, Column& column, SheetActivity& sheet) {
    const Rect names = column.take(36, 8), occasion = column.take(36, 8);
    draw_tag(ui, names.column(0, 2, 8), sheet, "White", "sheet.white");
    draw_tag(ui, names.column(1, 2, 8), sheet, "Black", "sheet.black");
    draw_tag(ui, occasion.column(0, 2, 8), sheet, "Date", "sheet.date");
    draw_tag(ui, occasion.column(1, 2, 8), sheet, "Event", "sheet.event");
    const SavedGame& game = sheet.saved();
    if (const std::string date = game.imported->tags.value("Date");
        !date.empty() && !date.contains('?') && !iso_date(date))
        ui.text(column, say("sheet.unclear-date"), type::caption, ui.palette.wrong, 8);

    Rect row = column.take(36, 8);
    ui.label(row.cut_left(84), say("column.result"), type::secondary, ui.palette.secondary);
    constexpr std::array results{"1-0", "1/2-1/2", "0-1", "*"};
    if (game.outcome)
        ui.label(row, describe(*game.outcome), type::secondary, ui.palette.text);
    else if (const auto chosen =
                 segmented(ui, "result", row, {"1-0", "½-½", "0-1", say("sheet.no-result")},
                           static_cast<int>(std::ranges::find(results, game.result()) - results.begin())))
        sheet.set_result(results[*chosen]);
    if (const auto seat = seat_choice(ui, column.take(36, 8), game.seat)) sheet.take_seat(*seat);
}

// Returns whether it was clicked.
bool draw_written_move(Ui& ui, Rect cell, const SheetActivity& sheet, int ply) {
    const Palette& palette = ui.palette;
    const int playable = sheet.playable().plies();
    const bool is_slip = ply == playable && sheet.has_a_slip();
    if (is_slip) ui.fill(cell, palette.wrong_tint, 6);
    const bool clicked =
        list_row(ui, "move." + std::to_string(ply), cell, ply == sheet.selected(), Reach::pointer_only).clicked;
    if (is_slip) draw_icon(ui, Icon::cross, cell.cut_right(28).centre(), 15, palette.wrong);
    const std::string text = ply < playable               ? pretty(sheet.playable().moves()[ply])
                             : ply < sheet.sheet().size() ? sheet.sheet().moves[ply].text
                                                          : "…";
    ui.label(cell.inset(8, 0), text, is_slip ? type::secondary.bold() : type::secondary,
             is_slip          ? palette.wrong
             : ply < playable ? palette.text
                              : palette.secondary);
    return clicked;
}

class SheetScreen final : public Screen {
public:
    explicit SheetScreen(const Services& services) : sheet_(services) {}
    SheetScreen(const Services& services, SavedGame game) : sheet_(services, std::move(game)) {}

    Activity* activity() override { return &sheet_; }

    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        SheetActivity& sheet = sheet_;
        const StageLayout layout(ui, area);
        stage_
            .draw(ui, layout, sheet.board(),
                  {.players = sheet.saved().players(), .below = sheet.saved().own_side().value_or(Side::white)})
            .send_to(sheet);

        Rect rect = panel(ui, layout.panel);
        if (screen_heading(ui, rect.cut_top(28, 8), say("sheet.title"), say("library.title")))
            navigator.open(Page::review);
        if (const auto tab =
                segmented(ui, "tab", rect.cut_top(36, 8), {say("play.moves"), say("sheet.details")}, shows_details_))
            shows_details_ = *tab == 1;
        const Rect buttons = rect.cut_bottom(40, 8);
        if (shows_details_)
            ui.scrolling("details", rect, [&](Column& column) { draw_details(ui, column, sheet); });
        else
            draw_moves(ui, rect);
        if (button(ui, step_buttons(ui, buttons, sheet),
                   {"sheet.review", say("sheet.review"), Icon::none, Look::filled, sheet.playable().plies() > 0}))
            open_review(navigator, sheet.saved());
    }

private:
    void draw_moves(Ui& ui, Rect rect) {
        SheetActivity& sheet = sheet_;
        draw_entry(ui, rect.cut_bottom(38, 8));
        const Rect advice = rect.cut_bottom(std::min(advice_height_, rect.h * 0.62F), 8);
        draw_grid(ui, rect);
        ui.scrolling("advice", advice, [&](Column& column) {
            const float top = column.y;
            ui.text(column, refusal_, type::secondary, ui.palette.wrong, 6);
            if (sheet.has_a_slip())
                draw_slip(ui, column);
            else
                ui.text(column, sheet.saved().outcome ? sheet.saved().ending() : say("sheet.how"), type::secondary,
                        ui.palette.secondary);
            advice_height_ = column.y - top + 1;
        });
    }

    void draw_entry(Ui& ui, Rect row) {
        SheetActivity& sheet = sheet_;
        action_button(ui, row.cut_right(36, 2), sheet, {Action::undo, Look::bare, ""});
        action_button(ui, row.cut_right(36, 2), sheet, {Action::remove, Look::bare, ""});
        action_button(ui, row.cut_right(64, 6), sheet, {Action::insert, Look::bare});
        const int turn = sheet.selected() + index(sheet.sheet().start.to_move());
        const std::string placeholder =
            say("sheet.entry", {{"number", turn / 2 + 1}, {"side", name(side_names.values()[turn % 2])}});
        if (!text_field(ui, row, {.name = "sheet.entry", .placeholder = placeholder, .stays_open = true}, entry_)
                 .submitted)
            return;
        const auto written = sheet.write(entry_);
        refusal_ = written.error_or(Error()).message;
        if (written) entry_.clear();
    }

    void draw_grid(Ui& ui, Rect rect) {
        SheetActivity& sheet = sheet_;
        const int offset = index(sheet.sheet().start.to_move()), cells = sheet.sheet().size() + 1;
        ui.scrolling("sheet", rect, [&](Column& column) {
            for (int number = 0; 2 * number < cells + offset; ++number) {
                Rect row = column.take(move_row_height);
                if (number == (sheet.selected() + offset) / 2)
                    spotlight_.follow(ui, row.inset(0, -move_row_height),
                                      std::to_string(sheet.selected()) + " " + std::to_string(rect.h));
                if (!ui.in_view(row)) continue;
                if (number % 2 == 0) ui.fill(row, ui.palette.well.faded(0.75F), 6);
                ui.label(row.cut_left(30, 16), std::to_string(number + 1), type::caption, ui.palette.secondary,
                         Align::right);
                for (int ply = std::max(0, 2 * number - offset); ply < std::min(cells, 2 * number + 2 - offset); ++ply)
                    if (draw_written_move(ui, row.column((ply + offset) % 2, 2, 4), sheet, ply)) sheet.select(ply);
            }
        });
    }

    void draw_slip(Ui& ui, Column& column) {
        SheetActivity& sheet = sheet_;
        std::optional<Correction> chosen;
        card(ui, column, ui.palette.wrong_tint, [&](Column& inner) {
            ui.text(inner, sheet.problem(), type::secondary.medium(), ui.palette.text, 6);
            if (sheet.thinking()) return;
            const std::vector<Correction>& all = sheet.corrections();
            ui.text(inner,
                    say(all.empty()             ? "sheet.no-correction"
                        : all[0].left_over == 0 ? "sheet.corrections"
                                                : "sheet.part-corrections"),
                    type::secondary, ui.palette.text, 6);
            const std::size_t shown = shows_all_ ? all.size() : std::min(all.size(), corrections_shown_at_first);
            for (std::size_t i = 0; i < shown; ++i)
                if (draw_correction(ui, inner, i)) chosen = all[i];
            if (shown < all.size() &&
                button(ui, inner.take(28),
                       {"sheet.more", say("sheet.more", {{"number", all.size() - shown}}), Icon::down, Look::bare}))
                shows_all_ = true;
        });
        column.y -= 12;
        if (!chosen) return;
        shows_all_ = false;
        sheet.correct(*chosen);
    }

    bool draw_correction(Ui& ui, Column& column, std::size_t number) const {
        const std::string text = sheet_.text_of(sheet_.corrections()[number]);
        const float lines = static_cast<float>(ui.wrapped(text, type::secondary, column.w - 20).size());
        const Rect row = column.take(lines * type::secondary.line + 12, 4);
        const bool pressed = button(ui, row, Button{"mend." + std::to_string(number)});
        ui.paragraph(row.inset(10, 6), text, type::secondary, ui.palette.text);
        return pressed;
    }

    SheetActivity sheet_;
    Stage stage_;
    Spotlight spotlight_;
    std::string entry_, refusal_;
    float advice_height_ = 60;
    bool shows_details_ = false, shows_all_ = false;
};

}  // namespace

void open_sheet(Navigator& navigator, std::optional<SavedGame> game) {
    navigator.request([game = std::move(game)](Pages& pages) {
        const Services& services = pages.session().services();
        pages.open_on(Page::review,
                      game ? std::make_unique<SheetScreen>(services, *game) : std::make_unique<SheetScreen>(services));
        pages.turn_to(Page::review);
    });
}

}  // namespace millwright::gui
