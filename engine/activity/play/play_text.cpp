// What a PlayActivity says.
#include "activity/play/play_activity.hpp"
#include "coach/oversight.hpp"
#include "commentary/child_text.hpp"
#include "notation/notation.hpp"

namespace millwright {

std::string PlayActivity::rating_text() const {
    if (!strength_ || !saved_.rated) return {};
    if (const auto rating = strength_->playing_rating()) return say("play.rated", {{"rating", *rating}});
    return say("play.rated-soon", {{"count", Strength::fewest_rated_games - strength_->rated_games}});
}

std::optional<Debrief> PlayActivity::debrief() const {
    if (!saved_.against || !saved_.outcome || saved_.outcome->winner != opponent(learner_)) return std::nullopt;
    return millwright::debrief(game(), learner_);
}

Feedback PlayActivity::final_feedback() const {
    const auto winner = saved_.outcome->winner;
    if (winner && !saved_.learners[index(*winner)].empty())
        return {Tone::right, say("child.winner", {{"name", saved_.learners[index(*winner)]}}), saved_.ending()};
    if (!winner || !saved_.against) return {Tone::plain, say("play.over"), saved_.ending()};
    const std::string how = is_a_beginners_ ? saved_.ending_for_a_child() : saved_.ending();
    if (winner != learner_) return {Tone::plain, say("child.lost", {{"other", opponents_name()}}), how};
    return {Tone::right, say("child.won"), how};
}

Caption PlayActivity::hint_reasons(const Presentation& presentation) const {
    if (presentation.is_simple) return child::deed(game().position(), hinted_move());
    const Reasons reasons = within_a_comment(turn_.hint->explanation.reasons);
    return {reasons.empty() ? say("play.plain-hint") : text_of(reasons), marks_of(reasons)};
}

Feedback PlayActivity::hint_feedback(const Presentation& presentation) const {
    const auto clues = turn_.ladder.clues(game().position(), hinted_move(), presentation);
    const std::string why = turn_.ladder.is_at_the_top() ? hint_reasons(presentation).text : "";
    if (presentation.is_simple) return {Tone::hint, say("feedback.hint"), joined(std::array{clues.back(), why})};
    if (turn_.ladder.is_at_the_top())
        return {Tone::hint, say("play.hint", {{"move", hinted_move()}}), why, Badge(turn_.hint->move)};
    return {Tone::hint, say_of({"hint-step", hint_step_names}, hint_step_names.values()[hints_given() - 1]),
            joined(clues)};
}

Caption PlayActivity::overlooked() const {
    const Position& position = game().position();
    if (oversight_in(position, turn_.objection) == Oversight::mill)
        return child::own_mill(position, position.to_move());
    return child::danger(after(position, turn_.tried), position.to_move(), opponents_name());
}

Caption PlayActivity::cue(const Presentation& presentation) const {
    const Position& position = game().position();
    if (!has_help(&Settings::show_threats) || !persons_turn() || state_ != State::playing) return {};
    if (!presentation.is_simple) return child::danger(position, position.to_move(), opponents_name());
    return turn_.hint ? Caption() : child::cue(position, opponents_name());
}

Feedback PlayActivity::tutor_feedback() const {
    if (is_only_a_reminder())
        return {Tone::hint, say("tutor.title"),
                joined(std::array{overlooked().text, is_a_beginners_ ? "" : say("tutor.no-error")})};
    const bool had_a_mill = std::ranges::any_of(legal_moves(game().position()), &Move::captures);
    const bool passes_up = turn_.objection.oversight ? had_a_mill && !turn_.tried.captures()
                                                     : turn_.objection.grade() == Grade::missed_win;
    const bool only_missed = passes_up || without_the_better_move(turn_.objection.explanation.reasons).empty();
    const std::string worry = say(turn_.objection.explanation.cause == Cause::draw_rule     ? "tutor.draw-rule"_key
                                  : turn_.objection.explanation.cause == Cause::missed_draw ? "tutor.missed-draw"_key
                                  : only_missed                                             ? "tutor.missed"_key
                                                                                            : "tutor.allows"_key,
                                  {{"move", turn_.tried}, {"other", opponent(game().position().to_move())}});
    return {Tone::wrong, say("tutor.title"),
            joined(std::array{state_ == State::explaining
                                  ? joined(std::array{comment_on(turn_.objection), takeaway_of(turn_.objection)})
                                  : worry,
                              standing_text(turn_.objection)}),
            turn_.objection.badge()};
}

std::optional<Feedback> PlayActivity::feedback(const Presentation& presentation) const {
    if (state_ == State::over) return final_feedback();
    if (state_ == State::asking_to_resign && is_a_beginners_ && saved_.against)
        return Feedback{Tone::plain, say("play.resign-title"), say("child.stop", {{"other", opponents_name()}})};
    if (state_ == State::asking_to_resign)
        return Feedback{Tone::plain, say("play.resign-title"),
                        saved_.against ? say("play.resign-text")
                                       : say("play.who-resigns",
                                             {{"name", saved_.opponent_of(opponent(game().position().to_move()))}})};
    if (state_ == State::objecting || state_ == State::explaining) return tutor_feedback();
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
    if (!presentation.is_simple || !persons_turn() || state_ != State::playing) return std::nullopt;
    const std::string words = joined(std::array{
        game().last_move().captures() ? say("child.took", {{"other", opponents_name()}}) : "", cue(presentation).text});
    if (!words.empty()) return Feedback{Tone::hint, say("child.look"), words};
    return std::nullopt;
}

}  // namespace millwright
