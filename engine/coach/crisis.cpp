#include "coach/crisis.hpp"

#include "judge/danger.hpp"

namespace millwright {
namespace {

// In percent. With a lower one, alerts come so often that they are not heeded.
constexpr int alarming_risk = 25;

}  // namespace

bool is_critical(const Game& game, const Judge& judge) {
    const auto danger = danger_in(game, judge);
    return (danger ? danger->risk : in_percent(Prediction(game, std::nullopt).risk())) >= alarming_risk;
}

}  // namespace millwright
