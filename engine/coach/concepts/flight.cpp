// A side that is down to three men may fly, which is often worth more than the man that it lost.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

std::optional<int> flies(const Position& board, Side side, const Setting& setting) {
    if (side == setting.start.to_move() || setting.start.total(side) != 4 || board.placements_left() > 0)
        return std::nullopt;
    return board.phase(side) == Phase::flying;
}

Caption flight_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    if (branch == evidence.focus) return {say("flight.flies", {{"side", evidence.side}}), {.points = board.mine()}};
    const std::vector<Arrow> slides = ways_out(board, evidence.side, board.mine(), ArrowKind::guide);
    return {say("flight.slides", {{"side", evidence.side}, {"count", std::ssize(slides)}}), {.arrows = slides}};
}

}  // namespace

constexpr ConceptRules flight{.is_a_burden = false,
                              .is_fleeting = true,
                              .is_only_now = true,
                              .speaks_of_both_boards = true,
                              .delay = 3,
                              .count = flies,
                              .tells_apart = is_less,
                              .sentence = [](const Evidence&) { return "flight.now"_key; },
                              .in_a_childs_words = "plain.flight",
                              .caption = flight_caption,
                              .cause = [](const Evidence&) { return Cause::early_flying; }};

}  // namespace millwright::concepts
