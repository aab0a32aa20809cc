#include "activity/goal_checker.hpp"

#include "coach/error.hpp"
#include "coach/evidence/ladder.hpp"
#include "judge/best_play.hpp"
#include "opponents/levels.hpp"

namespace millwright {
namespace {

constexpr Milliseconds play_out_clock{500};
constexpr Target short_loss{Aim::win, 4};
constexpr std::uint64_t short_loss_nodes = 500'000;

// The reasons given, then what sets the move apart from `better`; if there is none to compare with, what the reply
// does.
Judgement refuted(const Game& game, Move move, Move reply, Move better, Reasons reasons, const Judge& judge,
                  const std::stop_token& stop) {
    const Position& position = game.position();
    if (!reply.exists()) return {Verdict::refuted, reply, reasons};
    std::optional<Explanation> in_full;
    if (better.exists()) {
        in_full = explain_error({game, move, better, reply}, judge, stop);
        const Reasons why = without_the_better_move(in_full->reasons);
        reasons.append_range(why);
        if (!why.empty()) return {.reply = reply, .reasons = reasons, .in_full = in_full};
    }
    const Position next = after(position, move);
    if (better.exists() && reply.captures()) return {.reply = reply, .reasons = reasons, .in_full = in_full};
    reasons.push_back(reply_reason(next, reply));
    if (const auto payoff = pursue(game.with(move), {reply},
                                   {.gainer = next.to_move(), .most_plies = Pursuit().least_plies}, judge, stop)
                                .payoff;
        payoff && payoff->forced)
        reasons.emplace_back(reason::Consequence{*payoff, 1});
    return {.reply = reply, .reasons = reasons, .in_full = in_full};
}

// The goal is a man, whatever the game is worth, so the tables have no say.
std::optional<Explanation> beside_the_answer(const Game& game, Move move, Move reply, Target target,
                                             const std::stop_token& stop) {
    const Move answer = best_answer(game.position(), target, stop);
    const auto evidence = answer.exists() ? find_evidence({game, move, answer, reply}, {}, stop) : std::nullopt;
    return evidence && evidence->basis != Basis::none ? std::optional(explanation_by(*evidence)) : std::nullopt;
}

Judgement judge_keeping(const KeepGoal& goal, const Game& game, Move move, const Judge& judge,
                        const std::stop_token& stop) {
    if (contains(goal.answers, move)) return {Verdict::done};
    const Position next = after(game.position(), move);
    const auto stored = std::ranges::find(goal.refutations, move, &Refutation::move);
    const bool known = stored != goal.refutations.end();
    const Move reply = known ? stored->reply : strongest_of(next, legal_moves(next), stop);
    reason::ValueLost lost;
    if (known || goal.value == Value::draw) lost.left = known ? stored->value : Value::loss;
    const auto twin = std::ranges::find(goal.answers, move.without_capture(), &Move::without_capture);
    if (twin == goal.answers.end()) return refuted(game, move, reply, goal.answers.front(), {lost}, judge, stop);
    Judgement judgement = refuted(game, move, reply, *twin, {reason::WrongMan(), lost}, judge, stop);
    judgement.verdict = Verdict::wrong_man;
    return judgement;
}

// How the line's board must be turned to become this one: if it can be, so that its next move becomes `move` too.
Symmetry facing(const Game& line, int ply, const Position& position, Move move) {
    for (const Symmetry symmetry : all_symmetries)
        if (transformed(line.positions()[ply], symmetry).key() == position.key() &&
            transformed(line.moves()[ply], symmetry) == move)
            return symmetry;
    return symmetry_between(line.positions()[ply], position);
}

Judgement judge_along(const Game& line, std::span<const KeepGoal> turns, const Game& game, int made, Move move,
                      const Judge& judge, const std::stop_token& stop) {
    const int ply = 2 * made;
    const Symmetry symmetry = facing(line, ply, game.position(), move);
    const KeepGoal goal = transformed(turns[made], symmetry);
    if (std::ranges::contains(goal.refutations, move, &Refutation::move))
        return judge_keeping(goal, game, move, judge, stop);
    if (!contains(goal.answers, move)) return {Verdict::sound};
    if (made + 1 == std::ssize(turns) || transformed(line.moves()[ply], symmetry) != move) return {Verdict::done};
    return {Verdict::on_course, transformed(line.moves()[ply + 1], symmetry)};
}

// The stored move at this point, as long as the game has followed the stored line.
Move on_line(const PlayOutGoal& goal, const Game& game, int plies) {
    const bool followed =
        plies < std::ssize(goal.line) && std::equal(game.moves().end() - plies, game.moves().end(), goal.line.begin());
    return followed ? goal.line[plies] : Move();
}

Judgement judge_ending(const PlayOutGoal& goal, const Game& game, Move move, Move reply, const Outcome& outcome,
                       const Judge& judge) {
    if (outcome.winner == game.position().to_move() || (!outcome.winner && goal.first.value == Value::draw))
        return {Verdict::done, reply, {reason::GameOver{outcome}}};
    Reasons reasons{reason::GameOver{outcome}};
    if (reply.exists()) reasons.insert(reasons.begin(), reply_reason(after(game.position(), move), reply));
    return {Verdict::refuted, reply, reasons, judge.value(game) < goal.first.value};
}

Judgement judge_play_out(const PlayOutGoal& goal, const Game& game, int made, Move move, const Judge& judge,
                         const Clocks& clocks, const std::stop_token& stop) {
    const Game next = game.with(move);
    if (next.outcome()) return judge_ending(goal, game, move, {}, *next.outcome(), judge);
    if (made == 0 && !goal.first.answers.empty() && !contains(goal.first.answers, move))
        return judge_keeping(goal.first, game, move, judge, stop);
    const auto theirs = judge.outlook(next, stop);
    if (theirs && theirs->is_proven() && -theirs->value() < goal.first.value) {
        const Move reply = choose(next, PlayStyle::plain, judge, stop);
        const reason::ValueLost lost{-theirs->value()};
        if (theirs->rule) return {Verdict::refuted, reply, {lost, reason::DrawRule{*theirs}}};
        return refuted(game, move, reply, choose(game, PlayStyle::strongest, judge, stop), {lost}, judge, stop);
    }
    if (!theirs && Prover(stop, short_loss_nodes).can_reach(next.position(), short_loss)) {
        Judgement judgement = refuted(game, move, best_answer(next.position(), short_loss, stop), {},
                                      {reason::ValueLost{Value::loss}}, judge, stop);
        judgement.restarts = true;  // without the tables, the error may lie further back
        return judgement;
    }
    if (made + 1 == goal.moves) return {Verdict::done};
    Move reply = on_line(goal, next, 2 * made + 1);
    if (!reply.exists()) reply = Player(Level::perfect, 0, clocks, judge).choose(next, stop);
    if (const auto outcome = next.with(reply).outcome()) return judge_ending(goal, game, move, reply, *outcome, judge);
    return {Verdict::on_course, reply};
}

}  // namespace

GoalChecker GoalChecker::of(Target target, Defence defence) {
    const auto left = [target](int made) { return Target{target.aim, target.moves - made}; };
    return {[left, defence = std::move(defence)](const Game& game, int made, Move move, const std::stop_token& stop) {
                Judgement judgement = judge_attempt(game.position(), move, left(made), stop);
                const Move stored = defence.reply_to(std::span(game.with(move).moves()).last(2 * made + 1));
                if (judgement.verdict == Verdict::on_course && stored.exists()) judgement.reply = stored;
                if (judgement.verdict == Verdict::refuted)
                    judgement.in_full = beside_the_answer(game, move, judgement.reply, left(made), stop);
                return judgement;
            },
            [left](const Game& game, int made, const std::stop_token& stop) {
                return best_answer(game.position(), left(made), stop);
            }};
}

GoalChecker GoalChecker::of(const MoveGoal& goal, bool rule_only, const Judge& judge) {
    return {[=](const Game& game, int, Move move, const std::stop_token& stop) -> Judgement {
                if (goal.met_by(game, move)) return {Verdict::done};
                // A move that the author left out may be as good as theirs, so only a proof speaks against it.
                if (goal.deed == Deed::listed) {
                    const auto keep = rule_only ? std::nullopt : KeepGoal::from(game, judge);
                    if (!keep || contains(keep->answers, move)) return {Verdict::refuted};
                    return judge_keeping(*keep, game, move, judge, stop);
                }
                const Position next = after(game.position(), move);
                const Move reply = rule_only ? Move() : plainest_of(next, legal_moves(next), stop);
                return refuted(game, move, reply, {}, {}, {}, stop);
            },
            [=](const Game& game, int, const std::stop_token& stop) {
                return strongest_of(game.position(), goal.answers(game), stop);
            }};
}

GoalChecker GoalChecker::of(const KeepGoal& goal, const Judge& judge) {
    return {[goal, judge](const Game& game, int, Move move, const std::stop_token& stop) {
                return judge_keeping(goal, game, move, judge, stop);
            },
            [goal](const Game& game, int, const std::stop_token& stop) {
                return strongest_of(game.position(), goal.answers, stop);
            }};
}

GoalChecker GoalChecker::along(const Game& line, std::vector<KeepGoal> turns, const Judge& judge) {
    return {
        [line, turns = std::move(turns), judge](const Game& game, int made, Move move, const std::stop_token& stop) {
            return judge_along(line, turns, game, made, move, judge, stop);
        },
        [line](const Game& game, int made, const std::stop_token&) {
            const int ply = 2 * made;
            return transformed(line.moves()[ply], symmetry_between(line.positions()[ply], game.position()));
        }};
}

GoalChecker GoalChecker::of(const PlayOutGoal& goal, const Judge& judge, Pace pace) {
    const Clocks clocks{.champion = play_out_clock, .pace = pace};
    return {[goal, clocks, judge](const Game& game, int made, Move move, const std::stop_token& stop) {
                return judge_play_out(goal, game, made, move, judge, clocks, stop);
            },
            [goal, clocks, judge](const Game& game, int made, const std::stop_token& stop) {
                if (const Move stored = on_line(goal, game, 2 * made); stored.exists()) return stored;
                return judge.moves(game) ? choose(game, PlayStyle::strongest, judge, stop)
                                         : Player(Level::champion, 0, clocks).choose(game, stop);
            }};
}

GoalChecker GoalChecker::of(SmallGame goal, std::uint64_t seed, const Judge& judge) {
    return {[=](const Game& game, int made, Move move, const std::stop_token& stop) -> Judgement {
                const Game next = game.with(move);
                if (const auto result = goal.result(next, 2 * made + 1))
                    return {.verdict = result == Value::win ? Verdict::done : Verdict::refuted, .is_played_out = true};
                const Move reply = Computer(gentlest_partner, seed, judge).reply(next, {}, stop).move;
                const bool is_over = goal.result(next.with(reply), 2 * made + 2).has_value();
                return {.verdict = is_over ? Verdict::refuted : Verdict::on_course,
                        .reply = reply,
                        .is_played_out = is_over};
            },
            [goal](const Game& game, int, const std::stop_token& stop) {
                const Position& position = game.position();
                const Target near{goal.men > 0 ? Aim::capture : Aim::win, 3};
                const auto moves = Prover(stop, short_loss_nodes).shortest(position, near);
                if (moves) return best_answer(position, {near.aim, *moves}, stop);
                if (!goal.shuts_in) return strongest_of(position, legal_moves(position), stop);
                return std::ranges::min(legal_moves(position), {}, [&](Move move) {
                    const Position next = after(position, move);
                    return std::pair(move.captures() || can_close_a_mill(next), legal_moves(next).size());
                });
            }};
}

GoalChecker GoalChecker::improving(Move better, const Judge& judge) {
    return {[better, judge](const Game& game, int, Move move, const std::stop_token& stop) -> Judgement {
                const MoveReview review = review_move(game, move, judge, stop);
                if (!is_error(review.grade()))
                    return {.verdict = Verdict::done, .reasons = review.explanation.reasons, .review = review};
                // One search may doubt what another advised, but a proof overrules both.
                return move == better && !review.badge().proven() ? Judgement{Verdict::done} : refutation_by(review);
            },
            [better, judge](const Game& game, int, const std::stop_token& stop) {
                return judge.throws_away(game, better) ? choose(game, PlayStyle::advice, judge, stop) : better;
            }};
}

}  // namespace millwright
