#include "tuning/people_fit.hpp"

#include <cmath>
#include <format>
#include <map>
#include <set>

#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

// Chosen by cross-validation. Larger networks and longer training predicted no better.
constexpr int passes = 60, batch_size = 32, warm_up_steps = 200;
constexpr float learning_rate = 0.004F, weight_decay = 0.08F, first_spread = 0.3F;
constexpr int dropout_percent = 10, full_sight_percent = 40, set_up_percent = 10;
constexpr int fewest_games_known = 2;

struct Decision {
    std::vector<Features> moves;
    std::size_t played = 0;
};

std::set<std::uint64_t> placing_of(const Game& game) {
    std::set<std::uint64_t> keys;
    for (int ply = 0; ply < game.plies() && game.positions()[ply].placements_left() > 0; ++ply)
        keys.insert(canonical_key(game.positions()[ply + 1]));
    return keys;
}

// A game does not count towards its own openings, or the fit would trust them far too much.
std::vector<Decision> decisions_in(const Game& game, const PeopleWeights& all, const Judge& judge) {
    const std::set<std::uint64_t> own = placing_of(game);
    const auto popularity = [&](std::uint64_t key) {
        const int others = all.popularity(key) - int{own.contains(key)};
        return others >= fewest_games_known ? others : 0;
    };
    std::vector<Decision> decisions;
    for (Game so_far(game.start()); const Move move : game.moves()) {
        const Moves moves = legal_moves(so_far.position());
        if (const auto values = moves.size() > 1 ? judge.move_values(so_far) : std::nullopt)
            decisions.push_back({features_of(so_far, popularity, values, true),
                                 static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin())});
        so_far.play(move);
    }
    return decisions;
}

// Calls visit(weight, weight, ...) for each place in the networks.
void for_each_weight(const auto& visit, auto&... networks) {
    for (int unit = 0; unit < hidden_count; ++unit) visit(networks.bias[unit]...), visit(networks.outer[unit]...);
    for (int feature = 0; feature < feature_count; ++feature) {
        visit(networks.direct[feature]...);
        for (int unit = 0; unit < hidden_count; ++unit) visit(networks.inner[feature][unit]...);
    }
}

// Adam with weight decay. The result is the mean of the weights over the second half of the passes.
class Descent {
public:
    explicit Descent(std::uint64_t seed) : random_(seed) {
        for_each_weight([&](float& it) { it = first_spread * static_cast<float>(random_.fraction() - 0.5); }, now_);
        now_.direct = {};
    }

    Network run(std::vector<Decision>& decisions) {
        int seen = 0;
        for (int pass = 0; pass < passes; ++pass) {
            random_.shuffle(decisions);
            for (const Decision& decision : decisions) {
                learn_from(decision);
                if (++seen % batch_size == 0) step(2 * pass >= passes);
            }
        }
        return mean_;
    }

private:
    // One network serves every sight: each learns the best guess at a person's move from what it notices.
    void learn_from(const Decision& decision) {
        const Sight sight =
            random_.percent(full_sight_percent) ? Sight::values : static_cast<Sight>(random_.below(sight_count - 1));
        const bool is_set_up = random_.percent(set_up_percent);
        Hidden kept;
        for (float& each : kept) each = random_.percent(dropout_percent) ? 0 : 100.0F / (100 - dropout_percent);

        std::vector<std::pair<Features, Hidden>> moves;
        std::vector<double> chances;
        for (const Features& all : decision.moves) {
            const Features seen = as_seen(is_set_up ? without_the_latest_moves(all) : all, sight);
            Hidden hidden = now_.hidden(seen);
            std::ranges::transform(hidden, kept, hidden.begin(), std::multiplies());
            moves.emplace_back(seen, hidden);
            chances.push_back(now_.appeal(seen, hidden));
        }
        to_chances(chances);
        for (std::size_t at = 0; at < moves.size(); ++at)
            add_to_slope(moves[at].first, moves[at].second, kept,
                         static_cast<float>(chances[at] - (at == decision.played)));
    }

    void add_to_slope(const Features& features, const Hidden& hidden, const Hidden& kept, float excess) {
        Hidden blame;
        for (int unit = 0; unit < hidden_count; ++unit) {
            blame[unit] = hidden[unit] > 0 ? excess * now_.outer[unit] * kept[unit] : 0;
            slope_.outer[unit] += excess * hidden[unit];
            slope_.bias[unit] += blame[unit];
        }
        for (int feature = 0; feature < feature_count; ++feature) {
            const float value = features[feature];
            if (value == 0) continue;
            slope_.direct[feature] += excess * value;
            for (int unit = 0; unit < hidden_count; ++unit) slope_.inner[feature][unit] += blame[unit] * value;
        }
    }

    void step(bool counts_for_the_mean) {
        const float rate = learning_rate * std::min(1.0F, static_cast<float>(++steps_) / warm_up_steps);
        const float share = counts_for_the_mean ? 1.0F / static_cast<float>(++averaged_) : 0;
        for_each_weight(
            [&](float& weight, float& slope, float& drift, float& power, float& mean) {
                drift += 0.1F * (slope - drift);
                power += 0.005F * (slope * slope - power);
                weight -= rate * (drift / (std::sqrt(power) + 0.001F) + weight_decay * weight);
                mean += share * (weight - mean);
                slope = 0;
            },
            now_, slope_, drift_, power_, mean_);
    }

    Random random_;
    Network now_{}, slope_{}, drift_{}, power_{}, mean_{};
    int steps_ = 0, averaged_ = 0;
};

std::string row_of(std::span<const float> weights) {
    std::vector<std::string> numbers;
    for (const float weight : weights) numbers.push_back(std::format("{:.3f}F", weight));
    return "    {" + joined(numbers, ",") + "},\n";
}

}  // namespace

PeopleFit fit_people(std::span<const Game> games, const Judge& judge, std::uint64_t seed) {
    PeopleFit fit{.games = static_cast<int>(games.size())};
    std::map<std::uint64_t, int> counts;
    for (const Game& game : games)
        for (const std::uint64_t key : placing_of(game)) ++counts[key];
    for (const auto& [key, count] : counts)
        if (count >= fewest_games_known) fit.openings.push_back({key, count});

    std::vector<std::vector<Decision>> by_game(games.size());
    parallel_for(fit.games, core_count(),
                 [&](int game, int) { by_game[game] = decisions_in(games[game], fit.weights(), judge); });
    std::vector<Decision> decisions;
    for (std::vector<Decision>& some : by_game) std::ranges::move(some, std::back_inserter(decisions));
    fit.choices = static_cast<int>(decisions.size());
    fit.network = std::make_unique<Descent>(seed)->run(decisions);
    return fit;
}

std::string people_source(const PeopleFit& fit, std::string_view credit) {
    std::string text = std::format(
        "// Written by `millwright-cli fit-people`; docs/people.md has the method.\n"
        "// Fitted to {} choices in {} games. Source: {:?}.\n"
        "#include \"people/network.hpp\"\n\nnamespace millwright {{\nnamespace {{\n\n// clang-format off\n"
        "constexpr Network fitted_network{{{{{{\n",
        fit.choices, fit.games, credit);
    for (const Hidden& row : fit.network.inner) text += row_of(row);
    text += "    }},\n" + row_of(fit.network.bias) + row_of(fit.network.outer) + row_of(fit.network.direct) + "};\n\n";
    text += std::format("constexpr std::array<KnownPosition, {}> fitted_openings{{{{", fit.openings.size());
    for (std::size_t at = 0; at < fit.openings.size(); ++at)
        text +=
            std::format("{}{{{:#x},{}}},", at % 5 == 0 ? "\n    " : "", fit.openings[at].key, fit.openings[at].games);
    return text +
           "\n}};\n// clang-format on\n\n}  // namespace\n\n"
           "constinit const PeopleWeights shipped_people{fitted_network, fitted_openings};\n\n"
           "}  // namespace millwright\n";
}

}  // namespace millwright
