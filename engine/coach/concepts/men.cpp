// The lead in men, counted when no capture is at hand that would change it.
#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"

namespace millwright::concepts {
namespace {

constexpr int longest_exchange = 3;  // plies
constexpr int all_men = 2 * men_per_side;

// For the side to move, who may take or leave a capture.
int lead_after_exchanges(const Position& board, int plies) {
    int best = lead_in(board, board.to_move());
    if (plies > 0)
        any_move_to(board, SideView(board, board.to_move()).threats(), [&](Move move) {
            if (move.captures()) best = std::max(best, -lead_after_exchanges(after(board, move), plies - 1));
            return false;
        });
    return best;
}

std::optional<int> men_gained(const Position& board, Side side, const Setting& setting) {
    if (board.my_total() < 3) return side == board.to_move() ? -all_men : all_men;
    if (lead_after_exchanges(board, longest_exchange) != lead_in(board, board.to_move())) return std::nullopt;
    return lead_in(board, side) - lead_in(setting.origin, side);
}

enum class Means { at_once, fork, chain, other };

// How the side that gains goes about it, from its first move to its capture.
Means means_of(const Evidence& evidence) {
    const Moves& line = evidence.line(evidence.focus);
    if (evidence.basis == Basis::usual || (!evidence.is_missed() && !evidence.names_reply)) return Means::other;
    const std::size_t first = evidence.is_missed() ? 0 : 1;
    Position board = std::ranges::fold_left(std::span(line).first(first), evidence.start, after);
    for (std::size_t ply = first; ply < line.size(); ply += 2) {
        if (line[ply].captures() && ply == first && line.size() <= first + 2) return Means::at_once;
        if (line[ply].captures() && ply > first) return ply == first + 2 ? Means::fork : Means::chain;
        const bool comes_next = ply == first && ply + 2 < line.size() && line[ply + 2].captures();
        if (!makes_a_threat(board, line[ply]) || ply + 1 == line.size() || line[ply + 1].captures() ||
            (comes_next && !shows(board, line[ply], Motif::fork)))
            break;
        board = after(after(board, line[ply]), line[ply + 1]);
    }
    return Means::other;
}

Key men_sentence(const Evidence& evidence) {
    const Position board = evidence.board(evidence.focus), origin = after(evidence.start, evidence.played.front());
    const bool is_usual = evidence.basis == Basis::usual;
    if (board.my_total() < 3 && means_of(evidence) == Means::other)
        return is_usual ? "men.game.usual"_key : "men.game.forced"_key;
    const bool took_one = evidence.played.front().captures();
    if (took_one && evidence.is_missed() && evidence.better.front().captures())
        return is_usual ? "men.further.usual"_key : "men.further.forced"_key;
    if ((took_one && evidence.is_missed()) ||
        lead_in(evidence.board(other_than(evidence.focus)), evidence.side) < lead_in(origin, evidence.side))
        return is_usual ? "men.more.usual"_key : "men.more.forced"_key;
    if (took_one) return is_usual ? "men.back.usual"_key : "men.back.forced"_key;
    const bool could_anyway =
        SideView(after(evidence.start, evidence.better.front()), origin.to_move()).threats().any();
    switch (means_of(evidence)) {
    case Means::at_once:
        return evidence.is_missed() ? "men.takes"_key : could_anyway ? "men.pays"_key : "men.loses"_key;
    case Means::fork:
        return evidence.is_missed() ? evidence.better_shows(Motif::fork) ? "men.that-fork"_key : "men.own-fork"_key
                                    : "men.fork"_key;
    case Means::chain: return evidence.is_missed() ? "men.own-chain"_key : "men.chain"_key;
    case Means::other: break;
    }
    return is_usual ? "men.usual"_key : "men.forced"_key;
}

Caption men_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const Side gainer = opponent(evidence.side);
    const std::string count =
        say("men.count", {{"white", board.total(Side::white)}, {"black", board.total(Side::black)}});
    Lines latest;
    Position now = evidence.start;
    for (const Move move : evidence.line(branch)) {
        if (move.captures() && now.to_move() == gainer) latest = mills_closed(now.mine(), move);
        now = after(now, move);
    }
    if (latest.empty() || !board.men(gainer).covers(latest.front())) return {count};
    return {joined(std::array{say("men.closed", {{"side", gainer}, {"line", line_text(latest.front())}}), count}),
            {.lines = {latest.front()}}};
}

Cause men_cause(const Evidence& evidence) {
    const bool is_missed = evidence.is_missed();
    const Means means = means_of(evidence);
    if (is_missed && evidence.better.front().captures() && !evidence.played.front().captures())
        return Cause::missed_mill;
    if (anyone_flies(evidence.start)) return Cause::flying;
    if (means == Means::at_once && !is_missed) return Cause::missed_block;
    if (means == Means::fork) return is_missed ? Cause::missed_fork : Cause::allowed_fork;
    if (means == Means::chain) return is_missed ? Cause::missed_chain : Cause::allowed_chain;
    return is_missed ? Cause::missed_walk : Cause::allowed_walk;
}

}  // namespace

constexpr ConceptRules men{.count = men_gained,
                           .tells_apart = [](int less, int more) { return less < 0 && less < more; },
                           .sentence = men_sentence,
                           .caption = men_caption,
                           .cause = men_cause};

}  // namespace millwright::concepts
