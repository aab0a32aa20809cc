#include "coach/crisis.hpp"

#include "judge/danger.hpp"
#include "people/foresight.hpp"

namespace millwright {
namespace {

// In percent. With a lower one, alerts come so often that they are not heeded.
constexpr int alarming_risk = 25;
// Beyond these, a move that the search faults seldom changes the result.
constexpr Score hopeless = -one_man, safely_ahead = 2 * one_man;

}  // namespace

bool is_critical(const Game& game, const Judge& judge) {
    if (const auto danger = danger_in(game, judge)) return danger->risk >= alarming_risk;
    const Score standing = foresee(game.position(), false).best;
    return standing > hopeless && standing < safely_ahead &&
           in_percent(Prediction(game, std::nullopt).risk()) >= alarming_risk;
}

}  // namespace millwright
