#include "activity/examiner.hpp"

#include "coach/blame.hpp"
#include "search/levels.hpp"
#include "search/perfect.hpp"

namespace millwright {
namespace {

constexpr Milliseconds play_out_clock{500};
constexpr Target short_loss{Aim::win, 4};
constexpr std::uint64_t short_loss_nodes = 500'000;

Game with(Game game, Move move) {
    game.play(move);
    return game;
}

// The reasons given, then what sets the move apart from `better`; if there is none to compare with, what the reply
// does.
Judgement refuted(const Game& game, Move move, Move reply, Move better, Reasons reasons, const Tables& tables,
                  const std::stop_token& stop) {
    const Position& position = game.position();
    if (!reply.exists()) return {Verdict::refuted, reply, reasons};
    if (better.exists()) {
        const bool only_draws = tables.value(after(position, move)) == Value::draw;
        const Reasons why =
            without_the_better_move(explain_error({position, move, better, only_draws, reply}, tables, stop).reasons);
        reasons.append_range(why);
        if (!why.empty()) return {Verdict::refuted, reply, reasons};
    }
    const Position next = after(position, move);
    if (better.exists() && reply.captures()) return {Verdict::refuted, reply, reasons};
    reasons.push_back(reply_reason(next, reply));
    if (const auto payoff =
            follow(next, {reply}, {.gainer = next.to_move(), .most_plies = Pursuit().least_plies}, tables, stop).payoff;
        payoff && payoff->forced)
        reasons.emplace_back(reason::Consequence{*payoff, 1});
    return {Verdict::refuted, reply, reasons};
}

Judgement judge_keeping(const KeepGoal& goal, const Game& game, Move move, const Tables& tables,
                        const std::stop_token& stop) {
    if (contains(goal.answers, move)) return {Verdict::done};
    const Position next = after(game.position(), move);
    const auto stored = std::ranges::find(goal.refutations, move, &Refutation::move);
    const bool known = stored != goal.refutations.end();
    const Move reply = known ? stored->reply : strongest_of(next, legal_moves(next), stop);
    reason::ValueLost lost;
    if (known || goal.value == Value::draw) lost.left = known ? stored->value : Value::loss;
    const auto twin = std::ranges::find(goal.answers, move.without_capture(), &Move::without_capture);
    if (twin == goal.answers.end()) return refuted(game, move, reply, goal.answers.front(), {lost}, tables, stop);
    Judgement judgement = refuted(game, move, reply, *twin, {reason::WrongMan(), lost}, tables, stop);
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
                      const Tables& tables, const std::stop_token& stop) {
    const int ply = 2 * made;
    const Symmetry symmetry = facing(line, ply, game.position(), move);
    const KeepGoal goal = transformed(turns[made], symmetry);
    if (std::ranges::contains(goal.refutations, move, &Refutation::move))
        return judge_keeping(goal, game, move, tables, stop);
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

// Whether another move here would avoid the repetition, and still win.
bool can_steer_clear(const Game& game, const Outcome& outcome, const Tables& tables) {
    const Move other = outcome.ending == Ending::repetition ? tables_choice(game, tables) : Move();
    return other.exists() && !walks_into_repetition(game, other);
}

Judgement judge_ending(const PlayOutGoal& goal, const Game& game, Move move, Move reply, const Outcome& outcome,
                       const Tables& tables) {
    if (outcome.winner == game.position().to_move() || (!outcome.winner && goal.first.value == Value::draw))
        return {Verdict::done, reply, {reason::GameOver{outcome}}};
    Reasons reasons{reason::GameOver{outcome}};
    if (reply.exists()) reasons.insert(reasons.begin(), reply_reason(after(game.position(), move), reply));
    return {Verdict::refuted, reply, reasons, !can_steer_clear(game, outcome, tables)};
}

Judgement judge_play_out(const PlayOutGoal& goal, const Game& game, int made, Move move, const Tables& tables,
                         const Clocks& clocks, const std::stop_token& stop) {
    const Game next = with(game, move);
    if (next.outcome()) return judge_ending(goal, game, move, {}, *next.outcome(), tables);
    if (made == 0 && !goal.first.answers.empty() && !contains(goal.first.answers, move))
        return judge_keeping(goal.first, game, move, tables, stop);
    const auto theirs = tables.value(next.position());
    if (theirs && -*theirs < goal.first.value)
        return refuted(game, move, refuting_reply(next.position(), tables), tables_choice(game, tables),
                       {reason::ValueLost{-*theirs}}, tables, stop);
    if (!theirs && Prover(stop, short_loss_nodes).can_reach(next.position(), short_loss)) {
        Judgement judgement = refuted(game, move, best_answer(next.position(), short_loss, stop), {},
                                      {reason::ValueLost{Value::loss}}, tables, stop);
        judgement.restarts = true;  // without the tables, the error may lie further back
        return judgement;
    }
    if (made + 1 == goal.moves) return {Verdict::done};
    Move reply = on_line(goal, next, 2 * made + 1);
    if (!reply.exists()) reply = Player(Level::perfect, 0, clocks, tables).choose(next, stop);
    if (const auto outcome = with(next, reply).outcome())
        return judge_ending(goal, game, move, reply, *outcome, tables);
    return {Verdict::on_course, reply};
}

}  // namespace

Examiner Examiner::of(Target target, Defence defence) {
    const auto left = [target](int made) { return Target{target.aim, target.moves - made}; };
    return {[left, defence = std::move(defence)](const Game& game, int made, Move move, const std::stop_token& stop) {
                Judgement judgement = judge_attempt(game.position(), move, left(made), stop);
                const Move stored = defence.reply_to(std::span(with(game, move).moves()).last(2 * made + 1));
                if (judgement.verdict == Verdict::on_course && stored.exists()) judgement.reply = stored;
                return judgement;
            },
            [left](const Game& game, int made, const std::stop_token& stop) {
                return best_answer(game.position(), left(made), stop);
            }};
}

Examiner Examiner::of(const MoveGoal& goal, bool rule_only, const Tables& tables) {
    return {[=, &tables](const Game& game, int, Move move, const std::stop_token& stop) -> Judgement {
                if (goal.met_by(game, move)) return {Verdict::done};
                // A move that the author left out may be as good as theirs, so only a proof speaks against it.
                if (goal.deed == Deed::listed) {
                    const auto keep = rule_only ? std::nullopt : KeepGoal::from(game.position(), tables);
                    if (!keep || contains(keep->answers, move)) return {Verdict::refuted};
                    return judge_keeping(*keep, game, move, tables, stop);
                }
                const Position next = after(game.position(), move);
                const Move reply = rule_only ? Move() : plainest_of(next, legal_moves(next), stop);
                return refuted(game, move, reply, {}, {}, Tables::none(), stop);
            },
            [=](const Game& game, int, const std::stop_token& stop) {
                return strongest_of(game.position(), goal.answers(game), stop);
            }};
}

Examiner Examiner::of(const KeepGoal& goal, const Tables& tables) {
    return {[goal, &tables](const Game& game, int, Move move, const std::stop_token& stop) {
                return judge_keeping(goal, game, move, tables, stop);
            },
            [goal](const Game& game, int, const std::stop_token& stop) {
                return strongest_of(game.position(), goal.answers, stop);
            }};
}

Examiner Examiner::along(const Game& line, std::vector<KeepGoal> turns, const Tables& tables) {
    return {
        [line, turns = std::move(turns), &tables](const Game& game, int made, Move move, const std::stop_token& stop) {
            return judge_along(line, turns, game, made, move, tables, stop);
        },
        [line](const Game& game, int made, const std::stop_token&) {
            const int ply = 2 * made;
            return transformed(line.moves()[ply], symmetry_between(line.positions()[ply], game.position()));
        }};
}

Examiner Examiner::of(const PlayOutGoal& goal, const Tables& tables, Pace pace) {
    const Clocks clocks{.champion = play_out_clock, .pace = pace};
    return {[goal, clocks, &tables](const Game& game, int made, Move move, const std::stop_token& stop) {
                return judge_play_out(goal, game, made, move, tables, clocks, stop);
            },
            [goal, clocks, &tables](const Game& game, int made, const std::stop_token& stop) {
                if (const Move stored = on_line(goal, game, 2 * made); stored.exists()) return stored;
                const Move proven = tables_choice(game, tables);
                return proven.exists() ? proven : Player(Level::champion, 0, clocks).choose(game, stop);
            }};
}

Examiner Examiner::improving(Move better, const Tables& tables) {
    return {[better, &tables](const Game& game, int, Move move, const std::stop_token& stop) -> Judgement {
                const MoveReview review = review_move(game, move, tables, stop);
                if (!is_error(review.grade()))
                    return {.verdict = Verdict::done, .reasons = review.explanation.reasons, .review = review};
                // One search may doubt what another advised, but a proof overrules both.
                return move == better && !review.badge().proven() ? Judgement{Verdict::done} : refutation_by(review);
            },
            [better, &tables](const Game& game, int, const std::stop_token&) {
                const Move proven = tables.throws_away(game.position(), better) ? tables_choice(game, tables) : Move();
                return proven.exists() ? proven : better;
            }};
}

}  // namespace millwright
