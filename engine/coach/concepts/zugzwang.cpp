// A side is in zugzwang if the tables say that every move loses, and that passing would hold.
#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"

namespace millwright::concepts {
namespace {

std::optional<int> can_wait(const Position& board, Side side, const Setting& setting) {
    if (board.placements_left() > 0 || board.to_move() != side || is_lost(board)) return std::nullopt;
    const auto value = setting.judge.in_theory(board);
    if (value != Value::loss) return value ? std::optional(1) : std::nullopt;
    return setting.judge.in_theory(passed(board)).value_or(Value::win) == Value::win ? std::nullopt : std::optional(0);
}

Caption zugzwang_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const bool is_stuck = branch == evidence.focus, flies = board.my_phase() == Phase::flying;
    const Moves moves = is_stuck ? legal_moves(board) : evidence.holding;
    Marks marks{.points = SideView(board, evidence.side).shut_in()};
    for (const Move move : flies ? Moves() : moves)
        marks.arrows.push_back(
            {move.without_capture(), evidence.side, is_stuck ? ArrowKind::mistake : ArrowKind::guide});
    return {say(is_stuck ? "zugzwang.stuck"_key : "zugzwang.free"_key,
                {{"side", evidence.side}, {"count", std::ssize(moves)}, {"move", moves.front()}}),
            marks};
}

}  // namespace

constexpr ConceptRules zugzwang{
    .is_a_squeeze = true,
    .is_fleeting = true,
    .count = can_wait,
    .tells_apart = is_less,
    .sentence = [](const Evidence& it) { return by_basis(it, "zugzwang.now", "zugzwang.forced", "zugzwang.usual"); },
    .caption = zugzwang_caption,
    .cause = [](const Evidence& it) { return it.is_missed() ? Cause::missed_squeeze : Cause::zugzwang; }};

}  // namespace millwright::concepts
