#include "coach/debrief.hpp"

#include "coach/oversight.hpp"

namespace millwright {

Debrief debrief(const Game& game, Side learner) {
    std::array<int, praise_names.names.size()> done{};
    std::array<int, tip_names.names.size()> needed{};
    const auto count = [](auto& tally, auto kind, bool has_happened) {
        tally[static_cast<std::size_t>(kind)] += has_happened;
    };
    for (int ply = 0; ply < game.plies(); ++ply) {
        const Position& position = game.positions()[ply];
        const Move move = game.moves()[ply];
        if (position.to_move() != learner) {
            count(needed, Debrief::Tip::fork, shows(position, move, Motif::fork));
            continue;
        }
        count(done, Debrief::Praise::mills, move.captures());
        count(done, Debrief::Praise::blocks, shows(position, move, Motif::blocks_mill));
        count(done, Debrief::Praise::junctions, junction_points.has(move.to));
        count(done, Debrief::Praise::threats, makes_a_threat(position, move));
        count(needed, Debrief::Tip::block, lets_a_mill_close(game, ply));
        count(needed, Debrief::Tip::close, passes_up_a_mill(position, move));
    }
    const auto best = std::ranges::find_if(done.begin(), done.end() - 1, [](int times) { return times > 0; });
    const auto most = std::ranges::max_element(needed);
    return {static_cast<Debrief::Praise>(best - done.begin()), *best,
            is_blocked(game.position()) ? Debrief::Tip::room
            : *most == 0                ? Debrief::Tip::two_lines
                                        : static_cast<Debrief::Tip>(most - needed.begin())};
}

}  // namespace millwright
