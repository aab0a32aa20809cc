// A safe move is a slide after which the opponent cannot win a man within four plies.
#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"

namespace millwright::concepts {
namespace {

constexpr int safety_plies = 4, few_safe_moves = 2, men_hemmed_in = 3;

// Whether the side to move can have at least this lead in men so many plies on.
bool can_lead_by(const Position& board, int lead, int plies) {
    if (is_lost(board)) return false;
    const int now = lead_in(board, board.to_move());
    if (now - plies / 2 >= lead) return true;
    if (now + (plies + 1) / 2 < lead) return false;
    return any_move_forcing_first(board,
                                  [&](Move move) { return !can_lead_by(after(board, move), 1 - lead, plies - 1); });
}

Moves safe_moves_of(const Position& board, Side side) {
    const Position turn = board.to_move() == side ? board : passed(board);
    return those_of(legal_moves(turn),
                    [&](Move move) { return !can_lead_by(after(turn, move), 1 - lead_in(turn, side), safety_plies); });
}

// Where a mill can close, or a side with room would lose a man by waiting too, the count would only say that.
std::optional<int> safe_count(const Position& board, Side side, const Setting&) {
    if (board.placements_left() > 0 || anyone_flies(board) || board.my_total() < 3) return std::nullopt;
    if (is_blocked(board) && board.to_move() == side) return 0;
    if (SideView(board, side).threats().any() || SideView(board, opponent(side)).threats().any()) return std::nullopt;
    const Position idle = board.to_move() == side ? passed(board) : board;
    if (SideView(board, side).shut_in().size() < men_hemmed_in &&
        can_lead_by(idle, 1 - lead_in(board, side), safety_plies))
        return std::nullopt;
    return std::ssize(safe_moves_of(board, side));
}

Key safe_sentence(const Evidence& evidence) {
    if (SideView(evidence.board(evidence.focus), evidence.side).shut_in().size() >= men_hemmed_in)
        return by_basis(evidence, "safe.now", "hemmed.forced", "hemmed.usual");
    return by_basis(evidence, "safe.now", "safe.forced", "safe.usual");
}

Caption safe_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const SideView view(board, evidence.side);
    Marks marks{.points = view.shut_in()};
    for (const Move move : safe_moves_of(board, evidence.side)) marks.arrows.push_back({move, evidence.side});
    const int safe = static_cast<int>(marks.arrows.size()), unsafe = view.free_moves() - safe;
    return {joined(std::array{
                say(safe == 0 ? "safe.none"_key : "safe.count"_key, {{"side", evidence.side}, {"count", safe}}),
                marks.points.any() ? say("safe.shut-in", {{"count", marks.points.size()}}) : "",
                unsafe > 0 ? say(safe == 0 ? "safe.all-lose"_key : "safe.unsafe"_key, {{"count", unsafe}}) : ""}),
            marks};
}

}  // namespace

constexpr ConceptRules safe_moves{
    .is_a_squeeze = true,
    .delay = 2,
    .count = safe_count,
    .tells_apart = [](int less, int more) { return less <= few_safe_moves && more > less + (less > 0); },
    .sentence = safe_sentence,
    .caption = safe_caption,
    .cause =
        [](const Evidence& it) {
            return it.is_missed()           ? Cause::missed_squeeze
                   : it.start.my_hand() > 0 ? Cause::cramped_placing
                                            : Cause::cramped_sliding;
        }};

}  // namespace millwright::concepts
