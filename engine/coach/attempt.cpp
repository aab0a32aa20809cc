#include "coach/attempt.hpp"

#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int slower_by_at_most = 2;
constexpr std::uint64_t slower_proof_nodes = 500'000;
constexpr std::uint64_t choice_nodes = 40'000;

// The moves that show the first of these motifs that any shows; else all of them.
Moves showing_first_of(const Position& position, const Moves& moves, std::initializer_list<Motif> motifs) {
    for (const Motif motif : motifs) {
        Moves showing = those_of(moves, [&](Move move) { return shows(position, move, motif); });
        if (!showing.empty()) return showing;
    }
    return moves;
}

bool has_right_mill(Prover& prover, const Position& position, Move move, Target target) {
    return move.captures() && any_move_to(position, move.to, [&](Move other) {
               return other.from == move.from && prover.reaches(position, other, target);
           });
}

Reasons shortfall(const Position& next, Move reply, Target target) {
    const Reason answer = reply_reason(next, reply);
    if (completes(next, reply, target.aim)) return {answer};
    if (target.moves == 1) return {reason::OutOfReach{target}, answer};
    return {answer, reason::OutOfReach{target}};
}

}  // namespace

Move strongest_of(const Position& position, const Moves& moves, const std::stop_token& stop) {
    if (moves.size() <= 1) return moves.empty() ? Move() : moves.front();
    return Searcher(Searcher::small_table)
        .search(Game(position), {.nodes = choice_nodes, .only = moves, .stop = stop})
        .best();
}

Move plainest_of(const Position& position, const Moves& moves, const std::stop_token& stop) {
    return strongest_of(position,
                        showing_first_of(position, moves, {Motif::runs_mill, Motif::closes_mill, Motif::fork}), stop);
}

Judgement judge_attempt(const Position& position, Move move, Target target, const std::stop_token& stop) {
    if (completes(position, move, target.aim)) return {Verdict::done};
    Prover prover(stop);
    const Position next = after(position, move);
    Moves replies = prover.stubborn_replies(position, move, target);
    // To a search all replies that lose next move are alike, but a person would at least block.
    if (target == Target{Aim::win, 2} && prover.reaches(position, move, target))
        replies = showing_first_of(next, replies, {Motif::blocks_mill});
    if (prover.reaches(position, move, target)) return {Verdict::on_course, strongest_of(next, replies, stop)};
    const Move reply =
        strongest_of(next, showing_first_of(next, replies, {Motif::runs_mill, Motif::closes_mill}), stop);

    Reasons why = shortfall(next, reply, target);
    if (has_right_mill(prover, position, move, target)) {
        why.insert(why.begin(), reason::WrongMan());
        return {Verdict::wrong_man, reply, why};
    }
    const Target later{target.aim, target.moves + slower_by_at_most};
    if (const auto moves = Prover(stop, slower_proof_nodes).shortest_after(position, move, later))
        return {Verdict::slower, reply, {reason::Slower{target, *moves}}};
    return {Verdict::refuted, reply, why};
}

Move best_answer(const Position& position, Target target, const std::stop_token& stop) {
    Prover prover(stop);
    target.moves = prover.shortest(position, target).value_or(target.moves);
    return strongest_of(position, prover.answers(position, target), stop);
}

Moves main_line(const Position& position, Target target, const std::stop_token& stop) {
    Moves line;
    for (Position now = position;; --target.moves) {
        const Move move = best_answer(now, target, stop);
        if (!move.exists()) return line;
        line.push_back(move);
        const Judgement judgement = judge_attempt(now, move, target, stop);
        if (judgement.verdict != Verdict::on_course) return line;
        line.push_back(judgement.reply);
        now = after(after(now, move), judgement.reply);
    }
}

Judgement refutation_by(const MoveReview& error) {
    const Explanation& explanation = error.explanation;
    const Move reply = explanation.line.size() > 1 ? explanation.line[1] : Move();
    return {.verdict = Verdict::refuted,
            .reply = reply,
            .reasons = without_the_better_move(explanation.reasons),
            .review = error,
            .in_full = explanation};
}

}  // namespace millwright
