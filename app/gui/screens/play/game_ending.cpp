#include "gui/screens/play/game_ending.hpp"

#include "gui/widgets/cards.hpp"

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

Item next_games(const PlayActivity& play, Navigator& navigator) {
    const auto against = [&](std::optional<Level> level) -> Callback {
        return [&play, &navigator, level] {
            const Services& services = navigator.session().services();
            services.profile.settings.change(
                [&](Settings& settings) { settings.level = level.value_or(settings.level); });
            play_game(navigator, rematch(services, play.saved(), level));
        };
    };
    const auto level = other_level(play, *navigator.session().services().tables);
    return shared_row(
        {button("play.rematch", against(play.saved().level), Look::outlined, Icon::retry),
         level ? button({"play.other-level", say("play.other-level", {{"level", *level}}), Icon::play}, against(level))
               : button("home.new-game", navigator.opener(Page::play), Look::outlined, Icon::play)});
}

}  // namespace

Panel game_ending(const PlayActivity& play, const Onward& onward, Navigator& navigator) {
    const Feedback result = *play.feedback();
    const bool goes_on = onward.leads() && onward.has_more();
    const Item review = button(
        "play.review", [&play, &navigator] { open_review(navigator, play.saved()); },
        goes_on ? Look::outlined : Look::filled, Icon::graph);
    const Item on = onward.button(goes_on ? Look::filled : Look::outlined);
    return {.body = play.moment() ? Items{moment_card(*play.moment()), text(result.text, style::note.centred()),
                                          text(play.rating_text(), style::note.centred())}
                                  : Items{feedback_card(result), text(play.rating_text(), style::note)},
            .tools = {goes_on ? review : on, next_games(play, navigator)},
            .actions = {goes_on ? on : review},
            .subject = "the end"};
}

}  // namespace millwright::gui
