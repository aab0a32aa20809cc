// A mill works if a man can step out of it and no enemy stands beside his point, or if it is open already, with no
// enemy beside the gap.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

struct Working {
    PointSet line;
    std::vector<Arrow> steps;  // out of it, or back in
};

// An open one comes first, so that the sentence is the same however the board is turned.
std::optional<Working> working_mill_of(const Position& board, Side side) {
    std::optional<Working> closed;
    const PointSet own = board.men(side), watched = adjacent(board.men(opponent(side)));
    for (const PointSet line : mill_lines) {
        Working mill{line};
        if (own.covers(line)) mill.steps = ways_out(board, side, line - watched, ArrowKind::guide);
        // A man in hand could be put into the gap.
        if (const PointSet gap = line - own;
            gap.size() == 1 && (board.empty() - watched).covers(gap) && board.in_hand(opponent(side)) == 0)
            for (const Point from : (adjacent(gap) & own) - line) mill.steps.push_back({{from, gap.first()}, side});
        if (!mill.steps.empty() && !own.covers(line)) return mill;
        if (!mill.steps.empty() && !closed) closed = mill;
    }
    return closed;
}

std::optional<int> has_a_working_mill(const Position& board, Side side, const Setting&) {
    if (anyone_flies(board) || board.my_total() < 3 || can_close_a_mill(board)) return std::nullopt;
    if (working_mill_of(board, side)) return 1;
    return SideView(board, side).threats().several() ? std::nullopt : std::optional(0);  // a fork cannot be blocked
}

Key working_sentence(const Evidence& evidence) {
    const auto mill = working_mill_of(evidence.board(evidence.focus), evidence.side);
    if (mill && !evidence.board(evidence.focus).men(evidence.side).covers(mill->line))
        return by_basis(evidence, "open.now", "open.forced", "open.usual");
    return by_basis(evidence, "working.now", "working.forced", "working.usual");
}

Caption working_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    const SideView view(board, evidence.side);
    if (const auto mill = working_mill_of(board, evidence.side))
        return {say(view.men.covers(mill->line) ? "working.opens"_key : "working.closes"_key,
                    {{"side", evidence.side},
                     {"other", opponent(evidence.side)},
                     {"line", line_text(mill->line)},
                     {"move", mill->steps.front().move}}),
                {.lines = {mill->line}, .arrows = mill->steps}};
    if (view.mills().empty()) return {say("working.none", {{"side", evidence.side}})};
    const PointSet line = view.mills().front();
    const PointSet guards = adjacent(line - view.shut_in()) & board.men(opponent(evidence.side));
    return {say(guards.any() ? "working.guarded"_key : "locked.shut"_key,
                {{"side", evidence.side},
                 {"other", opponent(evidence.side)},
                 {"line", line_text(line)},
                 {"points", listed(guards, Conjunction::either)}}),
            {.points = guards.any() ? guards : adjacent(line) - line, .lines = {line}}};
}

}  // namespace

constexpr ConceptRules working_mill{
    .is_a_burden = false,
    .count = has_a_working_mill,
    .tells_apart = is_less,
    .sentence = working_sentence,
    .caption = working_caption,
    .cause = [](const Evidence& it) {
        const auto mill = working_mill_of(it.board(it.focus), it.side);
        if (mill && !it.board(it.focus).men(it.side).covers(mill->line) && !it.start.men(it.side).covers(mill->line))
            return it.is_missed() ? Cause::missed_walk : Cause::allowed_walk;
        return it.is_missed() ? Cause::missed_free_mill : Cause::allowed_free_mill;
    }};

}  // namespace millwright::concepts
