// Fits the evaluation's weights to true values.
#pragma once

#include "search/terms.hpp"
#include "tuning/samples.hpp"

namespace millwright {

struct Fit {
    std::array<StageWeights, stage_count> weights{};
    double log_loss = 0;  // for each sample
};

// Ordinal logistic regression, stage by stage: a score well above zero predicts a win, well below it a loss.
// Every weight keeps the sign that a learner would expect.
Fit fit_weights(std::span<const Sample> samples);

// The text of search/weights.hpp.
std::string weights_source(const Fit& fit);

}  // namespace millwright
