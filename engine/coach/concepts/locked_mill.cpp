// A mill is locked in if no empty point lies beside any of its men. The count is a side's ways out of its mills.
#include "coach/concepts/concept.hpp"

namespace millwright::concepts {
namespace {

std::vector<Arrow> exits_of(const Position& board, Side side) {
    return ways_out(board, side, men_in_mills(board.men(side)), ArrowKind::guide);
}

std::optional<int> exit_count(const Position& board, Side side, const Setting&) {
    if (anyone_flies(board) || board.my_total() < 3 || mill_count(board.men(side)) == 0) return std::nullopt;
    return std::ssize(exits_of(board, side));
}

Key locked_sentence(const Evidence& evidence) {
    if (!evidence.is_missed()) return by_basis(evidence, "locked.now", "locked.forced", "locked.usual");
    if (evidence.plies() == 1 && evidence.better_shows(Motif::locks_mill)) return "unlocked.that";
    return by_basis(evidence, "unlocked.now", "unlocked.forced", "unlocked.usual");
}

Caption locked_caption(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    // Where it can be, both boards speak of the same mill.
    const Position free = evidence.board(other_than(evidence.focus));
    const PointSet line = std::ranges::max(SideView(board, evidence.side).mills(), {}, [&](PointSet mill) {
        return std::pair(free.men(evidence.side).covers(mill) && (adjacent(mill) & free.empty()).any(),
                         evidence.board(evidence.focus).men(evidence.side).covers(mill));
    });
    const std::vector<Arrow> own = ways_out(board, evidence.side, line, ArrowKind::guide);
    return {say(own.empty() ? "locked.shut"_key : "locked.free"_key,
                {{"side", evidence.side}, {"line", line_text(line)}, {"count", std::ssize(own)}}),
            {.points = own.empty() ? adjacent(line) - line : PointSet(), .lines = {line}, .arrows = own}};
}

}  // namespace

constexpr ConceptRules locked_mill{
    .speaks_of_both_boards = true,
    .count = exit_count,
    .tells_apart = [](int less, int more) { return less == 0 && more > 0; },
    .sentence = locked_sentence,
    .caption = locked_caption,
    .cause = [](const Evidence& it) { return it.is_missed() ? Cause::allowed_free_mill : Cause::locked_mill; }};

}  // namespace millwright::concepts
