#include "openings/choice.hpp"

#include "content/book.hpp"

namespace millwright {
namespace {

// A move that everybody plays is easier to remember and to meet again, which is worth this much risk to the opponent.
constexpr double worth_of_being_usual = 0.6;
constexpr std::size_t most_weighed = 6;

}  // namespace

MoveChances without_mirror_images(const Position& position, const MoveChances& chances) {
    MoveChances distinct;
    std::vector<std::uint64_t> keys;
    for (const Chance& each : chances) {
        const std::uint64_t key = canonical_key(after(position, each.move));
        if (const auto known = std::ranges::find(keys, key); known != keys.end()) {
            distinct[known - keys.begin()].chance += each.chance;
            continue;
        }
        keys.push_back(key);
        distinct.push_back(each);
    }
    std::ranges::stable_sort(distinct, std::greater(), &Chance::chance);
    return distinct;
}

Move recommend(const Game& game, const MoveChances& chances, const Judge& judge, const PeopleWeights& weights) {
    const auto values = is_lost(game.position()) ? std::nullopt : judge.move_values(game);
    if (!values) return {};
    const Moves sound = keeping_moves(*values);
    MoveChances weighed = without_mirror_images(game.position(), chances);
    std::erase_if(weighed, [&](const Chance& each) { return !contains(sound, each.move); });
    if (weighed.empty()) return {};
    if (best_value(*values) != Value::draw) return weighed.front().move;
    weighed.resize(std::min(weighed.size(), most_weighed));
    for (Chance& each : weighed) {
        const Game next = game.with(each.move);
        const double risk = Prediction(next, judge.moves_in_theory(next.position()), weights).risk();
        each.chance = risk + worth_of_being_usual * each.chance;
    }
    return weighed.likeliest();
}

}  // namespace millwright
