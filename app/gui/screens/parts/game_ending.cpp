#include "gui/screens/parts/game_ending.hpp"

#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

// The level that suits the learner, if it is another; after a win, at least the next one up.
std::optional<Level> other_level(const PlayActivity& play, const Tables& tables) {
    const SavedGame& game = play.saved();
    if (!game.level) return std::nullopt;
    if (game.outcome->winner != game.own_side())
        return play.fitting_level() < game.level ? play.fitting_level() : std::nullopt;
    const Level next =
        all_levels[std::min<std::size_t>(static_cast<std::size_t>(*game.level) + 1, all_levels.size() - 1)];
    const Level level = playable_level(std::max(next, play.fitting_level().value_or(next)), tables);
    return level == game.level ? std::nullopt : std::optional(level);
}

void draw_next_games(Ui& ui, Rect row, const PlayActivity& play, Session& session, Navigator& navigator) {
    const auto start = [&](std::optional<Level> level) {
        Settings settings = session.profile().settings.get();
        settings.level = level.value_or(settings.level);
        session.profile().settings.save(settings);
        play_game(navigator, rematch(session.services(), play.saved(), level));
    };
    if (button(ui, row.column(0, 2, 8), "play.rematch", Look::outlined, Icon::retry)) start(play.saved().level);
    const auto level = other_level(play, *session.services().tables);
    if (level && button(ui, row.column(1, 2, 8),
                        {"play.other-level", say("play.other-level", {{"level", name(*level)}}), Icon::play}))
        start(level);
    if (!level && button(ui, row.column(1, 2, 8), "home.new-game", Look::outlined, Icon::play))
        navigator.open(Page::play);
}

}  // namespace

Rect game_ending(Ui& ui, Rect rect, const PlayActivity& play, const Onward& onward, double since, Session& session,
                 Navigator& navigator) {
    onward.draw(ui, rect, session.content(), navigator, onward.has_more() ? Look::filled : Look::outlined);
    draw_next_games(ui, rect.cut_bottom(ui.button_height(), 8), play, session, navigator);
    if (button(ui, rect.cut_bottom(ui.button_height(), 10), "play.review",
               onward.leads() && onward.has_more() ? Look::outlined : Look::filled, Icon::graph))
        open_review(navigator, play.saved());
    float height = 0;
    ui.scrolling("result", rect, [&](Column& column) {
        const float top = column.y;
        if (play.moment()) moment_card(ui, column, *play.moment(), since);
        if (const auto feedback = play.feedback(); feedback && play.moment())
            ui.text(column, feedback->text, type::secondary, ui.palette.secondary, 6, Align::centre);
        else if (feedback)
            feedback_card(ui, column, *feedback);
        ui.text(column, play.rating_text(), type::secondary, ui.palette.secondary, 6,
                play.moment() ? Align::centre : Align::left);
        height = column.y - top;
    });
    rect.cut_top(height, 8);
    return rect;
}

}  // namespace millwright::gui
