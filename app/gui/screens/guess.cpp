#include "activity/guess_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

void draw_tally(Ui& ui, Rect row, const GuessActivity::Tally& tally) {
    const std::array counts{
        std::pair("guess.count-sound", say("ui.of", {{"number", tally.sound}, {"all", tally.guesses}})),
        std::pair("guess.count-same", std::to_string(tally.same)),
        std::pair("guess.count-better", std::to_string(tally.better))};
    for (int i = 0; const auto& [key, count] : counts) {
        Rect tile = row.column(i++, 3, 8);
        ui.fill(tile, ui.palette.well, 12);
        tile = tile.inset(4, 6);
        ui.label(tile.cut_top(22), count, type::lesson.bold(), ui.palette.text, Align::centre);
        ui.label(tile, say(key), type::caption, ui.palette.secondary, Align::centre);
    }
}

void draw_guess_answer(Ui& ui, Column& column, const GuessActivity& guess, Navigator& navigator) {
    const auto& [own, played] = guess.answer();
    const bool differs = own && own->move != played.move;
    if (differs)
        card(ui, column, ui.palette.well, [&](Column& inner) {
            move_verdict(ui, inner, say("guess.yours", {{"move", to_text(own->move)}}), &*own);
            if (guess.variation()) line_button(ui, inner.take(36), navigator, guess);
        });
    card(ui, column, ui.palette.well, [&](Column& inner) {
        move_verdict(ui, inner, numbered_move(guess.game(), guess.ply()), &played);
        if (const std::string note = guess.note(); !note.empty())
            ui.text(inner, say("review.remark", {{"text", note}}), type::secondary, ui.palette.secondary, 8);
        if (!differs && guess.variation()) line_button(ui, inner.take(36), navigator, guess);
    });
}

class GuessScreen final : public Screen {
public:
    GuessScreen(const Services& services, SavedGame game, Side side) : guess_(services, std::move(game), side) {}

    Activity* activity() override { return &guess_; }

    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        using State = GuessActivity::State;
        GuessActivity& guess = guess_;
        const StageLayout layout(ui, area);
        stage_
            .draw(ui, layout, guess.board(),
                  {.players = guess.saved().players(),
                   .shows_turn = guess.state() == State::asking,
                   .below = guess.side()})
            .send_to(guess);
        chime_.follow(ui, guess.feedback().tone == Tone::right);

        Rect rect = panel(ui, layout.panel);
        if (screen_heading(ui, rect.cut_top(28, 10), say("guess.title"), say("review.title")))
            open_review(navigator, guess.saved());
        if (const auto side = segmented(ui, "guess-side", rect.cut_top(36, 8), {name(Side::white), name(Side::black)},
                                        index(guess.side())))
            guess.take_side(side_names.values()[*side]);
        draw_tally(ui, rect.cut_top(52, 8), guess.tally());
        progress_bar(ui, rect.cut_top(7, 12),
                     static_cast<float>(guess.ply()) / static_cast<float>(std::max(1, guess.game().plies())));
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("guess", rect, [&](Column& column) {
            feedback_card(ui, column, guess.feedback());
            if (guess.state() == State::told) draw_guess_answer(ui, column, guess, navigator);
        });
        if (guess.state() != State::finished)
            action_row(ui, buttons, guess, {{Action::show}, {Action::next, Look::filled}});
        else if (button(ui, buttons, "sheet.review", Look::filled))
            open_review(navigator, guess.saved());
    }

private:
    GuessActivity guess_;
    Stage stage_;
    Chime chime_;
};

}  // namespace

void guess_moves(Navigator& navigator, SavedGame game, Side side) {
    navigator.request([game = std::move(game), side](Pages& pages) {
        pages.open_on(Page::review, std::make_unique<GuessScreen>(pages.session().services(), game, side));
        pages.turn_to(Page::review);
    });
}

}  // namespace millwright::gui
