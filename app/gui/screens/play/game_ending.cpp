#include "gui/screens/play/game_ending.hpp"

#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

// The opponent who suits the learner, if that is another; after a win, at least the next one up.
std::optional<Opponent> other_opponent(const PlayActivity& play, const Tables& tables) {
    const SavedGame& game = play.saved();
    if (!game.against) return std::nullopt;
    const Ladder ladder = ladder_of(*game.against);
    const int rung = rung_of(*game.against, ladder);
    const int fitting = rung_of(play.fitting_opponent().value_or(*game.against), ladder);
    const int next = game.outcome->winner == game.own_side() ? std::max(rung + 1, fitting) : std::min(rung, fitting);
    const Opponent other = playable(opponent_on(next, ladder), tables);
    return other == game.against ? std::nullopt : std::optional(other);
}

Item next_games(const PlayActivity& play, Navigator& navigator) {
    const auto against = [&](std::optional<Opponent> who) -> Callback {
        return [&play, &navigator, who] {
            const Services& services = navigator.session().services();
            services.profile.settings.change(
                [&](Settings& settings) { settings.against = who.value_or(settings.against); });
            play_game(navigator, rematch(services, play.saved(), who));
        };
    };
    const auto other = other_opponent(play, *navigator.session().services().tables);
    return shared_row(
        {button("play.rematch", against(play.saved().against), Look::outlined, Icon::retry),
         other ? button({"play.other-level", say("play.other-level", {{"level", *other}}), Icon::play}, against(other))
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
