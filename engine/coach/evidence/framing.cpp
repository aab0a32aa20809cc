#include "coach/evidence/framing.hpp"

#include <ranges>

#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"
#include "patterns/jobs.hpp"

namespace millwright {
namespace {

constexpr double usual_share = 0.8;

// The one that is marked on the board in focus, if most continuations come to the same.
PointSet usual_mill(const Evidence& evidence, const Continuations& lines) {
    const Lines marked = rules_of(evidence.kind).caption(evidence, evidence.focus).marks.lines;
    if (marked.size() != 1) return {};
    const Side owner =
        owner_of(evidence.board(evidence.focus), (marked[0] - evidence.board(evidence.focus).empty()).first());
    if ((marked[0] & evidence.start.men(owner)).empty()) return {};
    const auto has_it = [&](const Game& line) {
        const auto covers = [&](const Position& board) { return board.men(owner).covers(marked[0]); };
        return std::ranges::any_of(line.positions() | std::views::drop(1) | std::views::take(evidence.plies() + 2),
                                   covers);
    };
    return lines.share(evidence.focus, has_it) >= (evidence.basis == Basis::usual ? usual_share : 1) ? marked[0]
                                                                                                     : PointSet();
}

std::optional<Preface> preface_to(const Evidence& evidence, const Moves& good) {
    const Position& start = evidence.start;
    const Side mover = evidence.mover(), other = opponent(mover);
    const Move played = evidence.played.front(), better = evidence.better.front();
    const auto threats_after = [&](Move move) { return SideView(after(start, move), other).threats(); };
    const bool all_allow_it = std::ranges::all_of(good, [&](Move move) { return threats_after(move).any(); });
    if (threats_after(played).empty() && threats_after(better).any() && !better.captures())
        return threats_after(better).has(played.to) && all_allow_it ? Preface::block : Preface::sacrifice;
    if (shows(start, played, Motif::lets_fly) && !better.captures()) return Preface::flight;
    const Position waiting = after(start, better);
    if (played.captures() && !better.captures() && threats_after(better).empty() &&
        SideView(waiting, mover).threats().has(played.to) &&
        !any_move_to(waiting, played.to, [](Move) { return true; }))
        return Preface::can_wait;
    const Position bad = evidence.board(Branch::played), fine = evidence.board(Branch::better);
    if ((evidence.basis == Basis::none ? evidence.reply.exists() && !evidence.reply.captures()
                                       : lead_in(bad, mover) > lead_in(fine, mover)) &&
        !better.captures() &&
        (played.captures() || (shows(start, played, Motif::fork) && !shows(start, better, Motif::fork))))
        return Preface::greed;
    const bool is_about_mills =
        evidence.side == other && (evidence.kind == Concept::locked_mill || evidence.kind == Concept::working_mill);
    const bool goes_on = evidence.kind != Concept::men || evidence.plies() > 2;
    if (threats_after(played).any() && threats_after(better).any() && goes_on &&
        (is_about_mills || evidence.reply.captures()))
        return Preface::either_way;
    if (!is_about_mills) return std::nullopt;
    const auto allows_a_fork = [&](Move move) { return shows(start, move, Motif::allows_fork); };
    return allows_a_fork(played) && allows_a_fork(better) ? std::optional(Preface::either_fork) : std::nullopt;
}

}  // namespace

void add_framing(Evidence& evidence, const Continuations& lines, const Moves& good) {
    if (evidence.basis != Basis::none) evidence.mill = usual_mill(evidence, lines);
    evidence.preface = preface_to(evidence, good);
}

}  // namespace millwright
