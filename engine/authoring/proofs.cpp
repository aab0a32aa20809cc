#include "authoring/proofs.hpp"

#include "content/traps.hpp"

namespace millwright {

void Objections::report(const std::string& file, int format, const std::string& item, Findings& findings) const {
    for (const std::string& cause : always) findings.faults.push_back({file, item, cause});
    for (const std::string& cause : from_format_2)
        (format > 1 ? findings.faults : findings.warnings).push_back({file, item, cause});
}

Moves prove_target(const Position& position, Target target, const std::stop_token& stop, Causes& causes) {
    Prover prover(stop);
    const auto shortest = prover.shortest(position, target);
    Moves answers = shortest == target.moves ? prover.answers(position, target) : Moves();
    if (prover.gave_up())
        causes.push_back(say("check.too-deep"));
    else if (!shortest)
        causes.push_back(say("check.unreachable"));
    else if (*shortest < target.moves)
        causes.push_back(say("check.shorter", {{"count", *shortest}, {"stated", target.moves}}));
    return answers;
}

void prove_sound(const Position& position, Target target, const Defence& defence, const Judge& judge,
                 Objections& objections) {
    const Moves line = unsound_line(position, target, defence, judge);
    if (line.empty()) return;
    const Moves main = unsound_main_line(position, target, judge);
    if (main.empty())
        objections.from_format_2.push_back(say("check.other-defence", {{"move", joined(to_texts(line))}}));
    else
        objections.always.push_back(say("check.unsound", {{"move", joined(to_texts(line))}}));
}

void compare_answers(const Moves& stated, const Moves& found, Causes& causes) {
    for (const Move move : found)
        if (!contains(stated, move)) causes.push_back(say("check.missing-answer", {{"move", to_text(move)}}));
    for (const Move move : stated)
        if (!contains(found, move)) causes.push_back(say("check.false-answer", {{"move", to_text(move)}}));
}

void prove_refutations(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes) {
    for (const Refutation& refutation : goal.refutations) {
        const Game next = game.with(refutation.move);
        if (judge.value(next).value_or(-refutation.value) != -refutation.value ||
            judge.throws_away(next, refutation.reply))
            causes.push_back(say("check.refutation", {{"text", refutation.text()}}));
    }
}

void prove_keeping(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes) {
    const auto values = is_lost(game.position()) ? std::nullopt : judge.move_values(game);
    if (!values) return;
    if (best_value(*values) != goal.value)
        return causes.push_back(
            say("claim.false", {{"claimed", value_names[goal.value]}, {"found", value_names[best_value(*values)]}}));
    compare_answers(goal.answers, keeping_moves(*values), causes);
    prove_refutations(game, goal, judge, causes);
}

void prove_the_rest_sound(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes) {
    KeepGoal whole = goal;
    whole.answers = legal_moves(game.position());
    std::erase_if(whole.answers,
                  [&](Move move) { return std::ranges::contains(goal.refutations, move, &Refutation::move); });
    prove_keeping(game, whole, judge, causes);
}

void prove_traps(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes) {
    if (!judge.move_values(game)) return;
    prove_the_rest_sound(game, goal, judge, causes);
    const Moves traps = those_of(legal_moves(game.position()), [&](Move move) { return is_trap(game, move, judge); });
    compare_answers(goal.answers, traps, causes);
}

void require_as_data(std::string_view text, const Moves& data, Causes& causes) {
    for (const Move named : moves_named_in(text))
        if (!is_among(named, data)) causes.push_back(say("check.only-in-words", {{"move", to_text(named)}}));
}

}  // namespace millwright
