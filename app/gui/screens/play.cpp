#include "activity/play_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

std::string prompt_of(const PlayActivity& play) {
    if (play.saved().outcome) return {};
    if (!play.persons_turn()) return say("play.thinking");
    return play.saved().level ? say("play.your-move")
                              : say("play.side-to-move", {{"side", name(play.game().position().to_move())}});
}

void draw_buttons(Ui& ui, Rect rect, PlayActivity& play, Navigator& navigator) {
    if (play.saved().outcome) {
        if (button(ui, rect.column(1, 2, 10), "play.review", Look::filled, Icon::graph))
            open_review(navigator, play.saved());
        if (button(ui, rect.column(0, 2, 10), "home.new-game", Look::outlined, Icon::play)) navigator.open(Page::play);
    } else if (play.can(Action::insist)) {
        action_row(ui, rect, play,
                   {{Action::retry, Look::filled, say("tutor.think"), Icon::none},
                    {Action::show, Look::outlined, {}, Icon::none},
                    {Action::insist}});
    } else if (play.can(Action::confirm)) {
        action_row(ui, rect, play, {{Action::confirm}, {Action::cancel, Look::filled}});
    } else {
        action_row(ui, rect, play,
                   {{Action::undo},
                    {Action::hint, Look::filled, say(play.hints_given() > 0 ? "play.more-hint" : "action.hint")},
                    {Action::resign, Look::outlined, say(play.has_moved() ? "action.resign" : "play.leave")}});
    }
}

class PlayScreen final : public Screen {
public:
    PlayScreen(const Services& services, SavedGame game) : play_(services, std::move(game)) {}

    std::int64_t id() const { return play_.saved().id; }
    Activity* activity() override { return &play_; }
    bool is_over() const override { return play_.state() == PlayActivity::State::over; }
    bool yields_to_front() const override { return false; }

    void follow(const News&, Session&, Navigator& navigator) override {
        if (play_.state() == PlayActivity::State::abandoned)
            navigator.request([](Pages& pages) { pages.open_on(Page::play, nullptr); });
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        PlayActivity& play = play_;
        const StageLayout layout(ui, area);
        const bool over = play.saved().outcome.has_value();
        const BoardView view = play.board();
        stage_.draw(ui, layout, view, {play.saved().players(), !over, std::exchange(lit_, {})}).send_to(play);

        Settings settings = session.profile().settings.get();
        const bool evaluates = settings.show_evaluation && !play.saved().outcome;
        const Position& position = view.position;
        Rect rect = panel(ui, layout.panel);
        if (evaluates) {
            const Score score = at_rest(position);
            evaluation_bar(ui, layout.bar, play.outlook().transform(standing).value_or(score));
            evaluation_heading(ui, rect.cut_top(ui.compact ? 42 : 48, 8), score, play.outlook());
        } else if (!over) {
            ui.label(rect.cut_top(30, 12), prompt_of(play), type::heading, ui.palette.text);
        }
        const Rect buttons = rect.cut_bottom(ui.button_height(), 12);

        // The move list gives way first, down to a row or two; then the part above it scrolls.
        if (!over) coaching_toggles(ui, rect.cut_bottom(28, 4), settings);
        const float list_heading = 34;
        const Rect body =
            rect.cut_top(std::min(body_height_, rect.h - list_heading - (ui.compact ? 1 : 2) * move_row_height));
        ui.scrolling("body", body, [&](Column& column) {
            const Rect top = column.take(0);
            if (evaluates && play.outlook() && play.outlook()->rescued)
                ui.text(column, detail_of(*play.outlook()), type::secondary, ui.palette.wrong, 6);
            if (evaluates) lit_ = linked_breakdown(ui, column, navigator, play.on_the_board());
            const auto feedback = play.feedback();
            Rect box = feedback ? feedback_card(ui, column, *feedback) : top;
            if (play.variation()) line_button(ui, column.take(34, 4), navigator, play);
            if (feedback) box.h = column.y - box.y;
            spotlight_.follow(ui, box, feedback ? feedback->title + feedback->text : "");
            body_height_ = column.y - top.y + 1;
        });
        Rect heading = rect.cut_top(list_heading - 4, 4);
        if (!over && button(ui, heading.cut_right(140).moved(8, 0),
                            settings.show_evaluation ? "play.hide" : "play.show", Look::bare))
            settings.show_evaluation = !settings.show_evaluation;
        session.profile().settings.save(settings);
        const float width = ui.label(heading, say("play.moves"), type::subheading, ui.palette.text);
        if (!over)
            ui.label(heading.moved(width + 10, 1), say_of("phase", phase_names[position.my_phase()]), type::caption,
                     ui.palette.secondary);
        moves_.draw(ui, rect, play.game(), {.current = play.game().plies() - 1, .prompt = prompt_of(play)});
        draw_buttons(ui, buttons, play, navigator);
    }

private:
    PlayActivity play_;
    Stage stage_;
    MoveList moves_;
    Spotlight spotlight_;
    PointSet lit_;
    float body_height_ = 280;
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
