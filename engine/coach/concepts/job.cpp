// A man has a job if he keeps enemy men shut in. The count is how many of those whom the move played lets out can move.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

PointSet let_out(const Position& start, const Position& next) {
    const Side side = next.to_move();
    return (SideView(start, side).shut_in() - SideView(next, side).shut_in()) & next.men(side);
}

std::optional<int> men_let_out(const Position& board, Side side, const Setting& setting) {
    const PointSet tied = let_out(setting.start, setting.origin);
    if (board.placements_left() > 0 || anyone_flies(board) || !board.men(side).covers(tied)) return std::nullopt;
    return (tied - SideView(board, side).shut_in()).size();
}

Caption job_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const PointSet tied = let_out(evidence.start, evidence.board(Branch::played)) &
                          SideView(evidence.board(Branch::better), evidence.side).shut_in();
    return {say(branch == Branch::better ? "job.tied"_key : "job.loose"_key,
                {{"side", evidence.side}, {"points", listed(tied)}, {"count", tied.size()}}),
            {.points = tied, .arrows = ways_out(board, evidence.side, tied, ArrowKind::guide)}};
}

}  // namespace

constexpr ConceptRules job{
    .is_a_burden = false,
    .is_a_squeeze = true,
    .is_fleeting = true,
    .is_only_now = true,
    .speaks_of_both_boards = true,
    .count = men_let_out,
    .tells_apart = is_less,
    .sentence = [](const Evidence&) { return "job.freed"_key; },
    .in_a_childs_words = "plain.job",
    .caption = job_caption,
    .cause = [](const Evidence& it) { return it.played.front().captures() ? Cause::wrong_man : Cause::left_post; }};

}  // namespace millwright::concepts
