#include "activity/line_activity.hpp"
#include "commentary/story_text.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

class LineScreen final : public Screen {
public:
    LineScreen(const Services& services, const Variation& variation, bool suits_letters)
        : line_(services, variation), suits_letters_(suits_letters) {}

    Activity* activity() override { return &line_; }
    bool suits_letters() const override { return suits_letters_; }

    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        LineActivity& line = line_;
        const StageLayout layout(ui, area);
        const BoardView view = line.board();
        stage_.draw(ui, layout, view, {{}, !is_lost(view.position)}).send_to(line);

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(30, 8);
        const bool leaves =
            back_link(ui, head.cut_right(ui.width_of(say("line.back"), type::secondary) + 22), say("line.back"));
        ui.label(head, say("line.title"), type::heading, ui.palette.text);
        if (line.state() == LineActivity::State::telling)
            draw_story(ui, rect, navigator);
        else
            draw_defence(ui, rect);
        if (leaves || ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.close_overlay();
    }

private:
    void draw_moves(Ui& ui, Rect rect) {
        if (ui.letters.is_on()) return;
        const MoveList::Options options{
            .current = line_.ply() - 1, .clickable = true, .first_number = line_.source().plies_before / 2 + 1};
        if (const auto ply = moves_.draw(ui, rect, line_.line(), options)) line_.go_to(*ply + 1);
    }

    void draw_story(Ui& ui, Rect rect, Navigator& navigator) {
        LineActivity& line = line_;
        const Variation& source = line.source();
        if (!source.better.empty())
            if (const auto chosen = segmented(
                    ui, "story", rect.cut_top(36, 8),
                    ui.letters.is_on() ? std::vector{say("plain.played"), say("plain.better")}
                                       : std::vector{say("line.played", {{"move", pretty(source.moves[0])}}),
                                                     say("line.better", {{"move", pretty(source.better[0])}})},
                    line.shows_better()))
                line.tell(*chosen == 1);
        if (button(ui, step_buttons(ui, rect.cut_bottom(40, 8), line), "review.explore", Look::outlined, Icon::compass))
            open_explorer(navigator, Cursor(line.line(), line.ply()));
        if (line.can(Action::practise))
            action_button(ui, rect.cut_bottom(40, 8), line, {Action::practise, Look::filled, say("line.defend")});
        if (line.state() != LineActivity::State::telling) return;
        if (!ui.letters.is_on()) draw_moves(ui, rect.cut_bottom((ui.compact ? 2 : 4) * move_row_height, 8));
        ui.scrolling("stages", rect, [&](Column& column) { draw_stages(ui, column); });
    }

    void draw_stages(Ui& ui, Column& column) {
        const Font font = ui.enlarged(ui.compact ? type::secondary : type::body);
        const int current = line_.stage();
        for (int number = 0; number < std::ssize(line_.stages()); ++number) {
            // Letters for every stage at once would crowd the board.
            if (ui.letters.is_on() && number != std::max(current, 0)) continue;
            const std::string text = ui.letters.reworded(text_of(line_.stages()[number], line_.line()));
            Rect row = column.take(font.line * ui.wrapped(text, font, column.w - 46).size() + 14, 2);
            if (list_row(ui, "stage." + std::to_string(number), row, number == current).clicked)
                line_.play_stage(number);
            if (number == current) spotlight_.follow(ui, row, text);
            const Colour colour = number == current ? ui.palette.text : ui.palette.secondary;
            row = row.inset(8, 7);
            ui.label(row.cut_left(22, 8).cut_top(font.line), std::to_string(number + 1), font.bold(), colour,
                     Align::centre);
            ui.paragraph(row, text, font, colour);
        }
        column.y += 4;
        ui.text(column, line_.thinking() && line_.ply() == 1 ? "" : line_.caption(), type::caption,
                ui.palette.secondary);
    }

    void draw_defence(Ui& ui, Rect rect) {
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("defence", rect.cut_top(190, 4),
                     [&](Column& column) { feedback_card(ui, column, line_.feedback()); });
        draw_moves(ui, rect);
        action_row(ui, buttons, line_, {{Action::undo}, {Action::cancel, Look::outlined, say("line.story")}});
    }

    LineActivity line_;
    bool suits_letters_;  // as the screen that it came from does
    Stage stage_;
    MoveList moves_;
    Spotlight spotlight_;
};

}  // namespace

void show_line(Navigator& navigator, const Variation& variation) {
    navigator.request([variation](Pages& pages) {
        pages.lay_over(
            std::make_unique<LineScreen>(pages.session().services(), variation, pages.in_view().suits_letters()));
    });
}

}  // namespace millwright::gui
