#include "people/prediction.hpp"

#include <cmath>

namespace millwright {
namespace {

constexpr Ability own_men_only = -3;
// For each step of ability: below the lowest sight, and above the typical one.
constexpr double wavering = 0.35, steadying = 0.15, care_gained = 1;
// A search finds fewer errors than the values do. With this much more care, as few are made.
constexpr double care_without_values = 0.7;
// The people in the games often put a mill off. Whoever sees less than they do has no such reason, and takes the man.
constexpr std::array<double, sight_count> greed_with{3, 1.5, 0, 0, 0};
// The games are cut off before their ends, so they cannot teach that a move which wins at once is played.
constexpr std::array<double, sight_count> urge_to_finish_with{1.5, 4, 7, 7, 7};

MoveChances normalised(MoveChances chances) {
    double sum = 0;
    for (const Chance& each : chances) sum += each.chance;
    for (Chance& each : chances) each.chance /= sum;
    return chances;
}

}  // namespace

double MoveChances::of(const Moves& moves) const {
    double sum = 0;
    for (const auto& [move, chance] : *this) sum += contains(moves, move) ? chance : 0;
    return sum;
}

Move MoveChances::likeliest() const { return empty() ? Move() : std::ranges::max(*this, {}, &Chance::chance).move; }

Move MoveChances::drawn(Random& random) const {
    double left = random.fraction();
    for (const auto& [move, chance] : *this) {
        left -= chance;
        if (left < 0) return move;
    }
    return likeliest();
}

MoveChances MoveChances::among(const Moves& moves) const {
    MoveChances some = *this;
    std::erase_if(some, [&](const Chance& each) { return !contains(moves, each.move); });
    return normalised(std::move(some));
}

MoveChances MoveChances::few_likeliest(std::size_t most) const {
    MoveChances few = *this;
    std::ranges::stable_sort(few, std::greater(), &Chance::chance);
    few.resize(std::min(size(), most));
    return normalised(std::move(few));
}

MoveChances MoveChances::leaning(const std::function<double(Move)>& liking) const {
    MoveChances leant = *this;
    for (auto& [move, chance] : leant) chance *= std::exp(liking(move));
    return normalised(std::move(leant));
}

double MoveChances::spread() const {
    double entropy = 0;
    for (const auto& [move, chance] : *this) entropy -= chance > 0 ? chance * std::log(chance) : 0;
    return std::exp(entropy);
}

Prediction::Prediction(const Game& game, const std::optional<MoveValues>& values, const PeopleWeights& weights)
    : network_(&weights.network),
      moves_(legal_moves(game.position())),
      finishing_(those_of(moves_, [&](Move move) { return is_lost(after(game.position(), move)); })),
      features_(features_of(
          game, [&](std::uint64_t key) { return weights.popularity(key); }, values, !values)),
      best_sight_(values ? Sight::values : Sight::far_ahead) {
    for (std::size_t at = 0; at < moves_.size(); ++at)
        if (fault_of(features_[at], best_sight_) < 1) sound_.push_back(moves_[at]);
}

std::vector<double> Prediction::chances_with(Sight sight, double sharpness, double care) const {
    if (sight == Sight::far_ahead) care += care_without_values;
    std::vector<double> appeals;
    for (std::size_t at = 0; at < moves_.size(); ++at) {
        const auto seen = static_cast<std::size_t>(sight);
        const double urge =
            greed_with[seen] * moves_[at].captures() + urge_to_finish_with[seen] * contains(finishing_, moves_[at]);
        appeals.push_back(sharpness * (network_->appeal(as_seen(features_[at], sight)) + urge) -
                          care * fault_of(features_[at], best_sight_));
    }
    to_chances(appeals);
    return appeals;
}

MoveChances Prediction::chances(Ability ability) const {
    std::vector<double> chances;
    if (ability >= typical_ability) {
        chances = chances_with(best_sight_, 1 + steadying * ability, care_gained * ability);
    } else if (ability <= own_men_only) {
        chances = chances_with(Sight::own_men, std::exp(wavering * (ability - own_men_only)), 0);
    } else {
        // Between two sights, a person has now the one and now the other.
        const std::array sights{Sight::own_men, Sight::board, Sight::ahead, best_sight_};
        const auto lower = static_cast<std::size_t>(ability - own_men_only);
        const double share = ability - std::floor(ability);
        chances = chances_with(sights[lower], 1, 0);
        std::ranges::transform(chances, chances_with(sights[lower + 1], 1, 0), chances.begin(),
                               [&](double dim, double keen) { return std::lerp(dim, keen, share); });
    }
    MoveChances all;
    for (std::size_t at = 0; at < moves_.size(); ++at) all.push_back({moves_[at], chances[at]});
    return all;
}

double Prediction::risk(Ability ability) const {
    return chances(ability).of(those_of(moves_, [&](Move move) { return !contains(sound_, move); }));
}

}  // namespace millwright
