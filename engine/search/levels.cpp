#include "search/levels.hpp"

#include "search/glance.hpp"
#include "search/perfect.hpp"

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

constexpr std::uint64_t perfect_nodes = 100'000;  // to choose among moves that the tables rate alike
constexpr int expert_varied_placements = 6;

}  // namespace

Player::Player(Level level, std::uint64_t seed, Clocks clocks, const Tables& tables)
    : level_(level),
      seed_(seed),
      clocks_(clocks),
      tables_(tables),
      searcher_(level < Level::expert ? Searcher::small_table : Searcher::large_table) {}

Move Player::choose(const Game& game, const std::stop_token& stop) {
    const Position& position = game.position();
    if (const Moves moves = legal_moves(position); moves.size() == 1) return moves.front();

    const Style& style = styles[static_cast<std::size_t>(level_)];
    Random random(seed_, game.plies());
    if (const auto sound = level_ == Level::perfect ? sound_moves(game, tables_) : std::nullopt) {
        if (best_value(sound->values) == Value::draw) return best_trap(game, sound->best, tables_, random, stop);
        return searcher_.search(game, {.nodes = perfect_nodes, .only = sound->best, .stop = stop}).best();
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
