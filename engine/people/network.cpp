#include "people/network.hpp"

#include <cmath>

namespace millwright {

Hidden Network::hidden(const Features& features) const {
    Hidden sums = bias;
    for (int feature = 0; feature < feature_count; ++feature) {
        const float value = features[feature];
        if (value == 0) continue;
        for (int unit = 0; unit < hidden_count; ++unit) sums[unit] += value * inner[feature][unit];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
}

float Network::appeal(const Features& features, const Hidden& hidden) const {
    return std::inner_product(features.begin(), features.end(), direct.begin(),
                              std::inner_product(hidden.begin(), hidden.end(), outer.begin(), 0.0F));
}

int PeopleWeights::popularity(std::uint64_t key) const {
    const auto found = std::ranges::lower_bound(openings, key, {}, &KnownPosition::key);
    return found != openings.end() && found->key == key ? found->games : 0;
}

void to_chances(std::span<double> appeals) {
    if (appeals.empty()) return;
    const double most = std::ranges::max(appeals);
    for (double& each : appeals) each = std::exp(each - most);
    const double sum = std::accumulate(appeals.begin(), appeals.end(), 0.0);
    for (double& each : appeals) each /= sum;
}

}  // namespace millwright
