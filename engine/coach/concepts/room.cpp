// A side's steps to an empty point, safe or not. Alone it often points the wrong way, so it is the last resort.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

constexpr int few_steps = 5, marked_difference = 2;

std::optional<int> free_steps(const Position& board, Side side, const Setting&) {
    if (board.placements_left() > 0 || anyone_flies(board) || board.my_total() < 3) return std::nullopt;
    return SideView(board, side).free_moves();
}

Caption room_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const std::vector<Arrow> steps = ways_out(board, evidence.side, board.men(evidence.side), ArrowKind::guide);
    return {say("room.count", {{"side", evidence.side}, {"count", std::ssize(steps)}}),
            {.points = SideView(board, evidence.side).shut_in(), .arrows = steps}};
}

}  // namespace

constexpr ConceptRules room{
    .is_a_squeeze = true,
    .delay = 12,
    .count = free_steps,
    .tells_apart = [](int less, int more) { return less <= few_steps && more >= less + marked_difference; },
    .sentence = [](const Evidence& it) { return by_basis(it, "room.now", "room.forced", "room.usual"); },
    .in_a_childs_words = "plain.room",
    .caption = room_caption,
    .cause = cause_of_a_squeeze};

}  // namespace millwright::concepts
