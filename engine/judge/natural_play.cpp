#include "judge/natural_play.hpp"

#include "patterns/patterns.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

// Deeper searches and other amounts of taste found no more causes.
constexpr int natural_depth = 3;
constexpr Score most_taste = 25;
// A line in which a threat is ignored hides how the man is won against the block.
constexpr Score going_round = 60, taking = 700, forking = 80, blocking = 500, like_the_model = 60;

}  // namespace

NaturalPlay::Options& NaturalPlay::options_in(const Position& position) {
    Options& options = known_[position.key()];
    if (!options.all.empty()) return options;
    options.value = judge_.in_theory(position);
    // A short search would let the winner wander for ever.
    const bool heads_for_the_win = options.value == Value::win && position.placements_left() == 0;
    for (const Move move : heads_for_the_win ? judge_.on_course_in_theory(position) : legal_moves(position))
        options.all.push_back(
            {move, -tree_.search(after(position, move).afresh(), -infinite, infinite, natural_depth - 1, 1)});
    return options;
}

Move NaturalPlay::choose(const Game& game, int taste, Move model) {
    const Position& position = game.position();
    auto& [value, all] = options_in(position);
    const std::vector<Position> recent = game.recent();
    const PointSet threats = SideView(position, opponent(position.to_move())).threats();
    std::vector<std::pair<Score, Option*>> ranked;
    for (Option& option : all) {
        const Position next = after(position, option.move);
        const auto repeats = [&](const Position& each) { return is_repetition_of(each, next); };
        const Score liking = Random(taste, 2 * index(option.move.to) + index(position.to_move())).below(most_taste);
        const Score habit = forking * SideView(next, position.to_move()).threats().several() +
                            taking * option.move.captures() + blocking * threats.has(option.move.to) +
                            like_the_model * (option.move == model) -
                            going_round * static_cast<Score>(std::ranges::count_if(recent, repeats));
        ranked.emplace_back(option.score + liking + habit, &option);
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    if (value.value_or(Value::loss) == Value::loss) return ranked.front().second->move;
    for (const auto& [score, option] : ranked) {
        if (!option->is_sound) option->is_sound = judge_.in_theory(after(position, option->move)) == -*value;
        if (*option->is_sound) return option->move;
    }
    return ranked.front().second->move;  // the tables have gone meanwhile
}

}  // namespace millwright
