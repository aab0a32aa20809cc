#include "progress/rating.hpp"

#include <cmath>
#include <numbers>

namespace millwright {
namespace {

constexpr double scale = 173.7178;
constexpr double tau = 0.5;  // how fast the volatility may change
constexpr double tolerance = 1e-6;

double squared(double x) { return x * x; }

// Step 5 of the paper, by the Illinois method.
double new_volatility(double volatility, double phi, double variance, double delta) {
    const double start = std::log(squared(volatility));
    const double excess = squared(delta) - squared(phi) - variance;
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (excess - e) / (2 * squared(squared(phi) + variance + e)) - (x - start) / squared(tau);
    };
    double a = start, b = excess > 0 ? std::log(excess) : start - tau;
    while (excess <= 0 && f(b) < 0) b -= tau;
    for (double at_a = f(a), at_b = f(b); std::abs(b - a) > tolerance;) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = f(c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return std::exp(a / 2);
}

}  // namespace

Rating updated(const Rating& rating, std::span<const Encounter> encounters) {
    const double phi = rating.deviation / scale;
    if (encounters.empty()) return {rating.value, scale * std::hypot(phi, rating.volatility), rating.volatility};
    double information = 0, surprise = 0;
    for (const auto& [opponent, score] : encounters) {
        const double g = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(g * (opponent.value - rating.value) / scale));
        information += squared(g) * expected * (1 - expected);
        surprise += g * (score - expected);
    }
    const double volatility = new_volatility(rating.volatility, phi, 1 / information, surprise / information);
    const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(volatility)) + information);
    return {rating.value + scale * squared(new_phi) * surprise, scale * new_phi, volatility};
}

}  // namespace millwright
