#include "tuning/fit.hpp"

#include <cmath>

#include "search/score.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr double man_in_log_odds = 2.0;  // about what a free fit gives for sliding with many men
constexpr double ridge = 4;
constexpr int newton_steps = 10, sweeps = 300;

enum class Whose { both, mover, other };

struct Parameter {
    Term term;
    bool up_to_knee;
    Whose whose;
    int sign;  // 0 if either will do
};

// Threats depend on whose turn it is. Everything else is worth the same to both, so that equal counts cancel.
std::vector<Parameter> parameters() {
    std::vector<Parameter> all;
    for (const Term term : all_terms) {
        const bool is_threat = term == Term::open_twos || term == Term::safe_twos || term == Term::forks ||
                               term == Term::running_mills || term == Term::free_mills;
        const int sign = term == Term::turn ? 0 : term == Term::shut_in ? -1 : 1;
        for (const Whose whose : is_threat ? std::vector{Whose::mover, Whose::other} : std::vector{Whose::both}) {
            all.push_back({term, false, whose, sign});
            if (term != Term::turn && term != Term::forks && term != Term::men && term != Term::flying)
                all.push_back({term, true, whose, sign});
        }
    }
    return all;
}

struct Example {
    std::vector<std::pair<int, double>> features;  // those that are not zero
    Value value;
};

Example example_of(const Sample& sample, std::span<const Parameter> all) {
    const TermSets sets(sample.position);
    const std::array counts{sets.counts(sample.position, false), sets.counts(sample.position, true)};
    Example example{{}, sample.value};
    for (int i = 0; const Parameter& each : all) {
        const auto count = [&](int other) {
            return each.up_to_knee ? std::min(counts[other][each.term], knees[each.term]) : counts[other][each.term];
        };
        const int feature = (each.whose != Whose::other) * count(0) - (each.whose != Whose::mover) * count(1);
        // Where one side flies, the stage fixes whose turn it is, and the worth belongs to flying.
        const bool one_flies = counts[0][Term::flying] != counts[1][Term::flying];
        if (feature != 0 && (each.term != Term::turn || !one_flies)) example.features.emplace_back(i, feature);
        ++i;
    }
    return example;
}

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

// The chances of at least the true value, and of more than it. A draw is a band round zero.
std::pair<double, double> chances(const Example& example, std::span<const double> weights, double band) {
    double score = 0;
    for (const auto& [i, feature] : example.features) score += weights[i] * feature;
    const std::array reaching{1.0, sigmoid(score + band), sigmoid(score - band), 0.0};
    return {reaching[static_cast<int>(example.value)], reaching[static_cast<int>(example.value) + 1]};
}

double log_loss(std::span<const Example> examples, std::span<const double> weights, double band) {
    double loss = 0;
    for (const Example& example : examples) {
        const auto [at_least, more] = chances(example, weights, band);
        loss -= std::log(std::max(at_least - more, 1e-12));
    }
    return loss;
}

// One Newton step, its quadratic solved by coordinate descent so that the signs can be kept. A man's weight stays.
void improve(std::vector<double>& weights, double band, std::span<const Example> examples,
             std::span<const Parameter> all) {
    const std::size_t size = weights.size();
    std::vector<double> slope(size), curve(size * size);
    for (const Example& example : examples) {
        const auto [at_least, more] = chances(example, weights, band);
        for (const auto& [i, feature] : example.features) {
            slope[i] += (at_least + more - 1) * feature;
            for (const auto& [j, other] : example.features)
                curve[i * size + j] += (at_least * (1 - at_least) + more * (1 - more)) * feature * other;
        }
    }
    for (std::size_t i = 0; i < size; ++i) slope[i] += ridge * weights[i], curve[i * size + i] += ridge;
    for (int sweep = 0; sweep < sweeps; ++sweep)
        for (std::size_t i = 1; i < size; ++i) {
            const double most = all[i].term == Term::flying ? man_in_log_odds : 1e9;  // losing a man must never gain
            const double wanted = std::min(most, weights[i] - slope[i] / curve[i * size + i]);
            const double change = (wanted * all[i].sign < 0 ? 0 : wanted) - weights[i];
            weights[i] += change;
            for (std::size_t j = 0; j < size; ++j) slope[j] += curve[i * size + j] * change;
        }
}

}  // namespace

Fit fit_weights(std::span<const Sample> samples) {
    const auto all = parameters();
    std::array<std::vector<double>, stage_count> fitted;
    std::array<double, stage_count> losses{};
    parallel_for(stage_count, core_count(), [&](int stage, int) {
        std::vector<Example> examples;
        for (const Sample& sample : samples)
            if (stage_of(sample.position) == stage) examples.push_back(example_of(sample, all));
        fitted[stage].resize(all.size());
        fitted[stage].front() = man_in_log_odds;
        // Endings are more drawish than full boards, so each stage finds its own band.
        double band = 2;
        const auto loss_with = [&](double width) { return log_loss(examples, fitted[stage], width); };
        for (int step = 0; step < newton_steps; ++step) {
            band = std::ranges::min(std::array{0.8 * band, 0.95 * band, band, 1.05 * band, 1.25 * band}, {}, loss_with);
            improve(fitted[stage], band, examples, all);
        }
        losses[stage] = loss_with(band);
    });

    Fit fit;
    const double scale = one_man / man_in_log_odds;
    for (int stage = 0; stage < stage_count; ++stage) {
        fit.log_loss += losses[stage] / static_cast<double>(samples.size());
        for (std::size_t i = 0; i < all.size(); ++i)
            for (const Whose side : {Whose::mover, Whose::other}) {
                if (all[i].whose != Whose::both && all[i].whose != side) continue;
                Weight& weight = fit.weights[stage][side == Whose::other][all[i].term];
                (all[i].up_to_knee ? weight.first : weight.each) =
                    static_cast<int>(std::lround(fitted[stage][i] * scale));
            }
    }
    return fit;
}

std::string weights_source(const Fit& fit) {
    std::string text =
        "// Written by `millwright-cli fit`; docs/engine.md has the method. One pair of rows for each stage, in the "
        "order of Term.\n"
        "#pragma once\n\n#include \"search/terms.hpp\"\n\nnamespace millwright {\n\n// clang-format off\n"
        "inline constexpr std::array<StageWeights, stage_count> weights{{\n";
    for (const StageWeights& stage : fit.weights) {
        std::vector<std::string> rows;
        for (const ByTerm<Weight>& side : stage) {
            std::vector<std::string> cells;
            for (const Weight weight : side)
                cells.push_back("{" + std::to_string(weight.each) + "," + std::to_string(weight.first) + "}");
            rows.push_back("{{{" + joined(cells, ",") + "}}}");
        }
        text += "    {{" + joined(rows, ",\n      ") + "}},\n";
    }
    return text + "}};\n// clang-format on\n\n}  // namespace millwright\n";
}

}  // namespace millwright
