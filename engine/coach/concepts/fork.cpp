// A fork is two threats at once, against a side that is to move and has no mill to close.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

std::optional<int> has_a_fork(const Position& board, Side side, const Setting&) {
    if (board.to_move() == side || is_lost(board)) return std::nullopt;
    return SideView(board, side).threats().several() && SideView(board, opponent(side)).threats().empty();
}

Caption fork_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const SideView view(board, evidence.side);
    const PointSet threats = view.threats();
    const Key key = branch == evidence.focus ? "fork.two"_key
                    : threats.several()      ? "fork.too-late"_key
                    : threats.any()          ? "fork.one"_key
                                             : "fork.none"_key;
    return {say(key, {{"side", evidence.side}, {"other", opponent(evidence.side)}, {"points", listed(threats)}}),
            {.threats = threats, .lines = view.lines_closing_at(threats)}};
}

Key fork_sentence(const Evidence& evidence) {
    if (evidence.plies() == 1 && evidence.better_shows(Motif::fork)) return "fork.that";
    const Moves& line = evidence.line(evidence.focus);
    const bool starts_with_one = evidence.names_reply ? shows(after(evidence.start, line[0]), line[1], Motif::fork)
                                                      : evidence.better_shows(Motif::fork) && evidence.is_missed();
    if (starts_with_one && evidence.plies() > 2 && evidence.basis == Basis::usual) return "fork.again";
    return by_basis(evidence, "fork.now", "fork.forced", "fork.usual");
}

}  // namespace

constexpr ConceptRules fork{
    .is_a_burden = false,
    .is_fleeting = true,
    .delay = 3,  // if the man that it wins can be counted, that says more
    .count = has_a_fork,
    .tells_apart = is_less,
    .sentence = fork_sentence,
    .caption = fork_caption,
    .cause = [](const Evidence& it) { return it.is_missed() ? Cause::missed_fork : Cause::allowed_fork; }};

}  // namespace millwright::concepts
