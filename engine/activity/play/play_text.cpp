// What a PlayActivity says.
#include "activity/play/play_activity.hpp"
#include "notation/notation.hpp"

namespace millwright {

std::string PlayActivity::rating_text() const {
    if (!strength_) return {};
    if (!saved_.rated) return say("play.unrated");
    if (const auto rating = strength_->playing_rating()) return say("play.rated", {{"rating", *rating}});
    return say("play.rated-soon", {{"count", Strength::fewest_rated_games - strength_->rated_games}});
}

Feedback PlayActivity::final_feedback() const {
    const auto winner = saved_.outcome->winner;
    if (!winner || !saved_.against) return {Tone::plain, say("play.over"), saved_.ending()};
    if (winner != learner_) return {Tone::plain, say("play.lost"), saved_.ending()};
    return {Tone::right, say("play.won"), saved_.ending()};
}

Reasons PlayActivity::hint_reasons(const Presentation& presentation) const {
    Reasons reasons = turn_.hint->explanation.reasons;
    if (!presentation.is_simple) return within_a_comment(reasons);
    std::erase_if(reasons, [](const Reason& each) {
        const auto* seen = std::get_if<reason::Observed>(&each);
        return !seen || (seen->role != Role::first && seen->role != Role::sole) ||
               seen->observation.fact.motif == Motif::takes_junction;
    });
    if (!reasons.empty()) reasons.erase(reasons.begin() + 1, reasons.end());
    return reasons;
}

Feedback PlayActivity::hint_feedback(const Presentation& presentation) const {
    if (turn_.ladder.is_at_the_top()) {
        const Reasons reasons = hint_reasons(presentation);
        return {Tone::hint, say("play.hint", {{"move", hinted_move()}}),
                reasons.empty() ? say("play.plain-hint") : text_of(reasons), Badge(turn_.hint->move)};
    }
    return {Tone::hint, say_of({"hint-step", hint_step_names}, hint_step_names.values()[hints_given() - 1]),
            joined(turn_.ladder.clues(game().position(), hinted_move()))};
}

std::string PlayActivity::plain_objection() const {
    if (state_ == State::explaining) return simple_comment_on(turn_.objection, game().position());
    if (turn_.objection.is_about_a_draw_rule()) return {};
    const Position& position = game().position();
    const bool had_a_mill = is_only_a_reminder() ? SideView(position, position.to_move()).threats().any()
                                                 : turn_.objection.better.captures();
    if (had_a_mill && !turn_.tried.captures()) return say("tutor.plain-mill");
    const Position next = after(position, turn_.tried);
    return SideView(next, next.to_move()).threats().any() ? say("tutor.plain-threat", {{"other", next.to_move()}}) : "";
}

Feedback PlayActivity::tutor_feedback(const Presentation& presentation) const {
    if (is_only_a_reminder())
        return {Tone::hint, say("tutor.title"), joined(std::array{plain_objection(), say("tutor.no-error")})};
    const bool had_a_mill = std::ranges::any_of(legal_moves(game().position()), &Move::captures);
    const bool passes_up = turn_.objection.oversight ? had_a_mill && !turn_.tried.captures()
                                                     : turn_.objection.grade() == Grade::missed_win;
    const bool only_missed = passes_up || without_the_better_move(turn_.objection.explanation.reasons).empty();
    const std::string worry = say(turn_.objection.explanation.cause == Cause::draw_rule     ? "tutor.draw-rule"_key
                                  : turn_.objection.explanation.cause == Cause::missed_draw ? "tutor.missed-draw"_key
                                  : only_missed                                             ? "tutor.missed"_key
                                                                                            : "tutor.allows"_key,
                                  {{"move", turn_.tried}, {"other", opponent(game().position().to_move())}});
    if (const std::string plain = presentation.is_simple ? plain_objection() : ""; !plain.empty())
        return {Tone::wrong, say("tutor.title"), plain, turn_.objection.badge()};
    return {Tone::wrong, say("tutor.title"),
            joined(std::array{state_ == State::explaining
                                  ? joined(std::array{comment_on(turn_.objection), takeaway_of(turn_.objection)})
                                  : worry,
                              presentation.is_simple ? "" : standing_text(turn_.objection)}),
            turn_.objection.badge()};
}

std::optional<Feedback> PlayActivity::current_feedback(const Presentation& presentation) const {
    if (state_ == State::over) return final_feedback();
    if (state_ == State::asking_to_resign)
        return Feedback{Tone::plain, say("play.resign-title"), say("play.resign-text")};
    if (state_ == State::objecting || state_ == State::explaining) return tutor_feedback(presentation);
    if (turn_.hint) return hint_feedback(presentation);
    if (turn_.hinting.pending()) return Feedback{Tone::hint, say("play.hint-coming")};
    if (state_ == State::offering_a_draw)
        return Feedback{Tone::plain, say("offer.title"), say(saved_.against ? "offer.thinking"_key : "offer.ask"_key)};
    if (turn_.refusal)
        return Feedback{Tone::plain, say("offer.declined"),
                        say_of({"declines", draw_answer_names, {DrawAnswer::accepts}}, *turn_.refusal,
                               {{"level", *saved_.against}})};
    if (turn_.is_critical && has_help(&Settings::alerts))
        return Feedback{Tone::hint, say("play.critical"), say("play.critical-text"), Badge(Estimated(true))};
    return std::nullopt;
}

}  // namespace millwright
