#include "gui/screens/play/game_ending.hpp"

#include "commentary/child_text.hpp"
#include "gui/screens/course/lesson_links.hpp"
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
    const Opponent other = playable(opponent_on(next, ladder), tables, play.game().start().rules());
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
        {button({"play.rematch", say("scenes.play"), Icon::retry}, against(play.saved().against)),
         other ? button({"play.other-level", say("play.other-level", {{"level", *other}}), Icon::play}, against(other))
               : button("home.new-game", navigator.opener(Page::play), Look::outlined, Icon::play)});
}

Item remark(Icon sign, Key title, std::string words, Ink tint) {
    return card({row({icon(sign, &Palette::accent, 19), text(say(title), style::subheading.bold()).filling()}),
                 text(std::move(words))},
                tint);
}

Items result_of(const PlayActivity& play, Navigator& navigator) {
    const Feedback result = *play.feedback();
    const Item rating = text(play.rating_text(), style::note.centred());
    if (play.moment()) return {moment_card(*play.moment()), text(result.text, style::note.centred()), rating};
    if (result.tone == Tone::right) return {moment_card({result.title, result.text}), rating};
    Items items{stack({text(result.title, style::heading), text(result.text, style::body.muted())}, Gap::tight)};
    if (const auto debrief = play.debrief())
        items.append_range(
            Items{remark(Icon::star, "child.done-well", child::praise_in(*debrief), &Palette::accent_tint),
                  remark(Icon::bulb, "child.to-try", child::tip_in(*debrief), &Palette::well)});
    // Now it is of interest.
    Session& session = navigator.session();
    if (const Lesson* draws = session.content().lesson_called("draws");
        draws && is_a_draw_rule(play.saved().outcome->ending) &&
        session.profile().lessons.progress(draws->id).stars == 0)
        items.push_back(lesson_button(navigator, draws));
    items.push_back(rating);
    return items;
}

}  // namespace

Panel game_ending(const PlayActivity& play, const Onward& onward, Navigator& navigator,
                  const Presentation& presentation) {
    const bool goes_on = onward.leads() && onward.has_more();
    const Item review =
        button({"play.review", say(presentation.is_simple ? "scenes.title"_key : "play.review"_key),
                presentation.is_simple ? Icon::eye : Icon::graph, goes_on ? Look::outlined : Look::filled},
               [&play, &navigator] { look_back_on(navigator, play.saved()); });
    return {.body = result_of(play, navigator),
            .tools = {goes_on ? review : Item(), next_games(play, navigator)},
            .actions = {goes_on ? onward.button() : review},
            .subject = "the end"};
}

}  // namespace millwright::gui
