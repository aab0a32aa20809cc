#include "opponents/levels.hpp"

#include "judge/best_play.hpp"
#include "judge/trouble.hpp"
#include "search/glance.hpp"

namespace millwright {
namespace {

enum class Eye { beginner, full };

struct Style {
    int depth;
    Eye eye;
    int careless_percent;  // how often it looks at its own move only, with a beginner's eye
    Score variety;
};

constexpr std::array<Style, all_levels.size()> styles{{
    {2, Eye::beginner, 67, 12},
    {2, Eye::beginner, 20, 12},
    {2, Eye::beginner, 0, 12},
    {2, Eye::full, 27, 10},
    {3, Eye::full, 0, 10},
    {5, Eye::full, 0, 6},
    {7, Eye::full, 0, 4},
    {max_depth, Eye::full, 0, 4},
    {max_depth, Eye::full, 0, 0},
    {max_depth, Eye::full, 0, 0},
}};

constexpr int expert_varied_placements = 6;
constexpr double trap_variety = 0.02;  // in chances of an error

Move best_trap(const Game& game, const Moves& drawing, const Judge& judge, Random& random,
               const std::stop_token& stop) {
    // Ties go to the first, and games should not all be alike.
    Moves shuffled = drawing;
    random.shuffle(shuffled);
    std::vector<Trouble> traps = most_troubling(game, shuffled, NextTurn::next_trap, judge, stop);
    for (Trouble& each : traps) each.worth += trap_variety * random.fraction();
    return std::ranges::max(traps, {}, &Trouble::worth).move;
}

}  // namespace

Player::Player(Level level, std::uint64_t seed, Clocks clocks, const Judge& judge)
    : level_(level),
      seed_(seed),
      clocks_(clocks),
      judge_(judge),
      searcher_(level < Level::expert ? Searcher::small_table : Searcher::large_table) {}

Move Player::choose(const Game& game, const std::stop_token& stop) {
    const Position& position = game.position();
    if (const Moves moves = legal_moves(position); moves.size() == 1) return moves.front();

    const Style& style = styles[static_cast<std::size_t>(level_)];
    Random random(seed_, game.plies());
    if (const auto moves = level_ == Level::perfect ? judge_.moves(game) : std::nullopt) {
        const auto values = values_of(*moves);
        return values && best_value(*values) == Value::draw
                   ? best_trap(game, keeping_moves(*values), judge_, random, stop)
                   : millwright::choose(game, PlayStyle::strongest, judge_, stop);
    }
    const bool careless = random.percent(style.careless_percent);
    if (careless || style.eye == Eye::beginner) return glance(position, !careless, style.variety, random);

    Limits limits{.depth = style.depth, .variety = style.variety, .seed = random.next(), .stop = stop};
    if (level_ < Level::expert) {
        searcher_.forget();
    } else {
        clocks_.pace.allow(limits, level_ == Level::expert ? clocks_.expert : clocks_.champion);
        if (position.placements_left() <= 2 * men_per_side - expert_varied_placements) limits.variety = 0;
    }
    return searcher_.search(game, limits).best();
}

}  // namespace millwright
