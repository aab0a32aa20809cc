#include "content/thumb/thumb.hpp"

#include <map>
#include <mutex>

namespace millwright {
namespace {

// Ends the search for a pattern that is too rare to fill its half of the sample.
constexpr int most_sample_tries = 2'000'000;

struct OutcomeCount {
    int positions = 0, met = 0;

    int percent() const { return positions == 0 ? 0 : (100 * met + positions / 2) / positions; }
};

std::optional<ThumbShares> count_outcomes(const ThumbRule& rule, const Tables& tables, const std::stop_token& stop) {
    Random random(1);
    OutcomeCount with, without;
    for (int tries = 0; tries < most_sample_tries && std::min(with.positions, without.positions) < rule.positions;
         ++tries) {
        if (stop.stop_requested()) return std::nullopt;
        const auto position = rule.sample(random);
        if (!position) continue;
        OutcomeCount& count = rule.applies(*position) ? with : without;
        if (count.positions == rule.positions) continue;
        const auto met = rule.outcome(*position, tables);
        if (!met) return std::nullopt;
        ++count.positions;
        count.met += *met;
    }
    return ThumbShares{with.percent(), without.percent()};
}

}  // namespace

std::optional<ThumbShares> ThumbRule::measured(const Tables& tables, const std::stop_token& stop) const {
    if (!tables.complete(standard_rules)) return std::nullopt;
    static std::mutex mutex;
    static std::map<std::string, ThumbShares, std::less<>> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(name); found != known.end()) return found->second;
    const auto shares = count_outcomes(*this, tables, stop);
    if (shares) known.emplace(name, *shares);
    return shares;
}

std::vector<std::string> thumb_rule_names() {
    std::vector<std::string> names;
    for (const auto rules : {middle_game_rules(), ending_rules()})
        for (const ThumbRule& rule : rules) names.emplace_back(rule.name);
    return names;
}

const ThumbRule* find_thumb_rule(std::string_view name) {
    for (const auto rules : {middle_game_rules(), ending_rules()})
        for (const ThumbRule& rule : rules)
            if (rule.name == name) return &rule;
    return nullptr;
}

std::optional<Position> scattered_men(Random& random, int mover, int other) {
    PointSet mine, theirs;
    while (mine.size() < mover) mine |= point_at(random.below(point_count));
    while (theirs.size() < other) theirs |= PointSet(point_at(random.below(point_count))) - mine;
    const Position position = Position::trusted(mine, theirs, 0, Side::white);
    return is_lost(position) ? std::nullopt : std::optional(position);
}

std::optional<bool> mover_wins(const Position& position, const Tables& tables) {
    return tables.value(position).transform([](Value value) { return value == Value::win; });
}

std::optional<bool> mover_loses(const Position& position, const Tables& tables) {
    return tables.value(position).transform([](Value value) { return value == Value::loss; });
}

}  // namespace millwright
