#include "activity/play_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/game_ending.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

std::string prompt_of(const PlayActivity& play) {
    if (play.saved().outcome || play.can(Action::insist)) return {};
    if (!play.persons_turn()) return say("play.thinking");
    return play.saved().level ? say("play.your-move")
                              : say("play.side-to-move", {{"side", name(play.game().position().to_move())}});
}

void draw_buttons(Ui& ui, Rect rect, PlayActivity& play) {
    using State = PlayActivity::State;
    if (play.can(Action::insist))
        return action_row(ui, rect, play,
                          {{Action::retry, Look::filled, say("tutor.think"), Icon::none},
                           {Action::show, Look::outlined, {}, Icon::none},
                           {Action::insist}});
    if (play.state() == State::asking_to_resign)
        return action_row(ui, rect, play,
                          {{Action::offer_draw, Look::outlined, say("play.offer")},
                           {Action::confirm, Look::outlined, say("action.resign")},
                           {Action::cancel, Look::filled}});
    if (play.state() == State::offering_a_draw && !play.saved().level)
        return action_row(ui, rect, play,
                          {{Action::confirm, Look::outlined, say("play.agree")}, {Action::cancel, Look::filled}});
    const std::string end = say(play.has_moved() ? "play.end" : "play.leave");
    if (play.saved().rated) return action_row(ui, rect, play, {{Action::resign, Look::outlined, end}});
    for (const Action action : {Action::undo, Action::redo})
        action_button(ui, rect.cut_left(rect.h, 8), play, {action, Look::outlined, ""});
    action_row(ui, rect, play,
               {{Action::hint, Look::filled, say(play.hints_given() > 0 ? "play.more-hint" : "action.hint")},
                {Action::resign, Look::outlined, end}});
}

void draw_clocks(Ui& ui, Rect row, const RunningClock& clock) {
    constexpr Milliseconds little_time{20'000};
    for (const Side side : side_names.values()) {
        Rect face = row.column(index(side), 2, 8);
        const bool runs = clock.running() == side, is_short = clock.left(side) < little_time;
        const Colour colour = is_short ? ui.palette.blunder : runs ? ui.palette.accent : ui.palette.secondary;
        ui.fill(face, !runs ? ui.palette.well : is_short ? ui.palette.blunder_tint : ui.palette.accent_tint, 10);
        if (runs) ui.outline(face, colour, 10, 1.5F);
        face = face.inset(12, 0);
        draw_man(ui, face.cut_left(20, 8).centre(), 10, side);
        if (runs) draw_icon(ui, Icon::clock, face.cut_left(18).centre(), 17, colour);
        ui.label(face, clock_face(clock.left(side)), type::heading, colour, Align::right);
    }
}

class PlayScreen final : public Screen {
public:
    PlayScreen(const Services& services, SavedGame game) : play_(services, std::move(game)), onward_(services) {}

    std::int64_t id() const { return play_.saved().id; }
    Activity* activity() override { return &play_; }
    bool is_over() const override { return play_.state() == PlayActivity::State::over; }
    bool yields_to_front() const override { return false; }
    bool suits_letters() const override { return true; }

    void follow(const News&, Session&, Navigator& navigator) override {
        play_.set_watched(&navigator.pages().in_view() == this);
        if (play_.state() == PlayActivity::State::abandoned)
            navigator.request([](Pages& pages) { pages.open_on(Page::play, nullptr); });
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        play_.speak_plainly(ui.simple && !wants_details_);
        const StageLayout layout(ui, area);
        stage_
            .draw(ui, layout, play_.board(),
                  {play_.saved().players(), !is_over() && !play_.can(Action::insist), std::exchange(lit_, {})})
            .send_to(play_);
        chime_.follow(ui, play_.moment().has_value());
        Rect rect = panel(ui, layout.panel);
        if (is_over()) return draw_moves(ui, game_ending(ui, rect, play_, onward_, playing_at_, session, navigator));
        playing_at_ = ui.now();

        Settings settings = session.profile().settings.get();
        if (play_.clock()) draw_clocks(ui, rect.cut_top(36, 8), *play_.clock());
        if (play_.clock() && !play_.clock()->running() && play_.state() == PlayActivity::State::playing &&
            play_.game().plies() >= 2)
            ui.label(rect.cut_top(16, 4), say("play.paused"), type::caption, ui.palette.secondary);
        if (play_.saved().rated) return draw_rated(ui, rect);
        const bool has_details = settings.show_evaluation && (!ui.simple || wants_details_);
        draw_heading(ui, rect, layout.bar, settings.show_evaluation, has_details);
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        const Rect helps = rect.cut_bottom(28, 4);

        // The move list gives way first, down to a row or two; then the part above it scrolls.
        const float list_heading = 34;
        const float list_room = ui.letters.is_on() ? 0 : (ui.compact ? 1 : 2) * move_row_height;
        const float most = rect.h - list_heading - list_room;
        const Rect body = rect.cut_top(ui.letters.is_on() ? most : std::min(body_height_, most));
        ui.scrolling("body", body, [&](Column& column) { draw_body(ui, column, has_details, navigator); });
        Rect heading = rect.cut_top(list_heading - 4, 4);
        if (button(ui, heading.cut_right(140).moved(8, 0), settings.show_evaluation ? "play.hide" : "play.show",
                   Look::bare))
            settings.show_evaluation = !settings.show_evaluation;
        heading.cut_left(ui.label(heading, ui.letters.is_on() ? prompt_of(play_) : say("play.moves"), type::subheading,
                                  ui.palette.text),
                         10);
        if (!ui.letters.is_on())
            ui.label(heading.moved(0, 1), say_of("phase", phase_names[play_.board().position.my_phase()]),
                     type::caption, ui.palette.secondary);
        draw_moves(ui, rect);
        coaching_toggles(ui, helps, settings);
        session.profile().settings.save(settings);
        draw_buttons(ui, buttons, play_);
    }

private:
    void draw_moves(Ui& ui, Rect rect) {
        if (ui.letters.is_on() || rect.h < move_row_height) return;
        moves_.draw(ui, rect, play_.game(), {.current = play_.game().plies() - 1, .prompt = prompt_of(play_)});
    }

    void draw_rated(Ui& ui, Rect rect) {
        ui.label(rect.cut_top(30), prompt_of(play_), type::heading, ui.palette.text);
        ui.label(rect.cut_top(20, 12), say("new-game.rated"), type::secondary, ui.palette.secondary);
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        if (const auto feedback = play_.feedback()) {
            Column column(rect);
            feedback_card(ui, column, *feedback);
            rect.cut_top(column.y - rect.y);
        }
        draw_moves(ui, rect);
        draw_buttons(ui, buttons, play_);
    }

    // Takes its room from the top of the rectangle.
    void draw_heading(Ui& ui, Rect& rect, Rect bar, bool evaluates, bool has_details) {
        const Position position = has_details ? play_.board().position : play_.game().position();
        const Score score = at_rest(position);
        if (!evaluates) {
            if (!ui.letters.is_on()) ui.label(rect.cut_top(30, 12), prompt_of(play_), type::heading, ui.palette.text);
            return;
        }
        evaluation_bar(ui, bar, has_details ? play_.outlook().transform(standing).value_or(score) : score);
        if (has_details) {
            evaluation_heading(ui, rect.cut_top(ui.compact ? 42 : 48, ui.simple ? 0 : 8), score, play_.outlook());
        } else {
            // Always two lines high, so that nothing below it jumps.
            const Font font = ui.compact ? Font{18, 24, Weight::bold} : type::heading;
            ui.paragraph(rect.cut_top(2 * font.line), simple_evaluation(position), font, ui.palette.text);
        }
        if (!ui.simple) return;
        Rect row = rect.cut_top(24, 8);
        if (text_link(ui, row.cut_right(150), has_details ? "simple.less" : "simple.more", Align::right))
            wants_details_ = !wants_details_;
        if (!has_details) ui.label(row, say("simple.guess"), type::caption, ui.palette.secondary);
    }

    // What the coach says comes first, so that showing it scrolls nothing away.
    void draw_body(Ui& ui, Column& column, bool has_details, Navigator& navigator) {
        const Rect top = column.take(0);
        const auto feedback = play_.feedback();
        if (feedback) feedback_card(ui, column, *feedback);
        if (play_.variation() && !ui.letters.is_on()) line_button(ui, column.take(34, 10), navigator, play_);
        spotlight_.follow(ui, top, feedback ? feedback->title + feedback->text : "");
        if (has_details && play_.outlook())
            ui.text(column, rule_text(*play_.outlook()), type::secondary, ui.palette.wrong, 6);
        if (has_details) lit_ = linked_breakdown(ui, column, navigator, play_.on_the_board());
        body_height_ = column.y - top.y + 1;
    }

    PlayActivity play_;
    Onward onward_;
    Stage stage_;
    MoveList moves_;
    Spotlight spotlight_;
    Chime chime_;
    PointSet lit_;
    float body_height_ = 280;
    bool wants_details_ = false;
    double playing_at_ = 0;
};

bool is_on_the_board(const Pages& pages, std::int64_t id) {
    const auto* open = dynamic_cast<const PlayScreen*>(pages.opened(Page::play));
    return open && id != 0 && open->id() == id;
}

}  // namespace

void play_game(Navigator& navigator, SavedGame game, BoardEvent first) {
    navigator.request([game = std::move(game), first](Pages& pages) {
        if (!is_on_the_board(pages, game.id))
            pages.open_on(Page::play, std::make_unique<PlayScreen>(pages.session().services(), game));
        pages.turn_to(Page::play);
        first.send_to(*pages.in_view().activity());
    });
}

void resume_game(Navigator& navigator, bool turn) {
    navigator.request([turn](Pages& pages) {
        auto game = pages.session().profile().games.in_progress();
        if (!game) return;
        pages.open_on(Page::play, std::make_unique<PlayScreen>(pages.session().services(), *std::move(game)));
        if (turn) pages.turn_to(Page::play);
    });
}

void delete_game(Navigator& navigator, std::int64_t id) {
    navigator.request([id](Pages& pages) {
        if (is_on_the_board(pages, id)) pages.open_on(Page::play, nullptr);
        pages.session().library().remove(id);
    });
}

}  // namespace millwright::gui
