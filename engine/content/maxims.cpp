#include "content/maxims.hpp"

#include <cmath>
#include <mutex>
#include <ranges>
#include <set>

#include "coach/facts.hpp"
#include "opponents/match.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr int sampled_games = 400, sampled_plies = 80, fewest_positions = 30;
constexpr int share_tolerance = 5;  // the games change whenever a level does

struct SampledPosition {
    Position position;
    Moves moves;
    std::vector<std::uint64_t> motifs;  // for each move, a bit for each that it shows
    Moves keeping;                      // looked up when first needed
};

std::uint64_t bit_of(Motif motif) { return std::uint64_t{1} << static_cast<int>(motif); }

std::vector<SampledPosition> sample_game(int number) {
    constexpr std::array levels{Level::easy, Level::novice, Level::medium, Level::squire};
    Random random(number);
    const Level white = random.pick(levels);
    const Game game = play_game(white, random.pick(levels), random.next());
    std::vector<SampledPosition> sample;
    std::set<std::uint64_t> seen;
    for (int ply = 4; ply < std::min(game.plies(), sampled_plies); ++ply) {
        const Position position = game.positions()[ply].afresh();
        if (!seen.insert(position.key()).second) continue;
        SampledPosition& each = sample.emplace_back(position, legal_moves(position));
        for (const Move move : each.moves) {
            std::uint64_t& shown = each.motifs.emplace_back();
            for (const Fact& fact : facts_about(position, move)) shown |= bit_of(fact.motif);
        }
    }
    return sample;
}

std::vector<std::vector<SampledPosition>>& sampled_positions() {
    static auto games = [] {
        std::vector<std::vector<SampledPosition>> all(sampled_games);
        parallel_for(sampled_games, core_count(), [&](int game, int) { all[game] = sample_game(game); });
        return all;
    }();
    return games;
}

// The shares of the moves with the motif, and of those without, that keep the value.
std::optional<std::array<double, 2>> shares_at(SampledPosition& sample, Motif motif, const Tables& tables) {
    const bool is_about_the_man_taken = traits_of(motif).theme == Theme::which_man;
    std::array<Moves, 2> groups;
    for (std::size_t i = 0; i < sample.moves.size(); ++i)
        if (!is_about_the_man_taken || sample.moves[i].captures())
            groups[(sample.motifs[i] & bit_of(motif)) == 0].push_back(sample.moves[i]);
    if (groups[0].empty() || groups[1].empty()) return std::nullopt;
    std::array<double, 2> shares{};
    if (sample.keeping.empty())
        sample.keeping = keeping_moves(Judge(tables).move_values(Game(sample.position)).value_or(MoveValues()));
    const auto keeps = [&](Move move) { return contains(sample.keeping, move); };
    for (std::size_t i = 0; i < groups.size(); ++i)
        shares[i] =
            static_cast<double>(std::ranges::count_if(groups[i], keeps)) / static_cast<double>(groups[i].size());
    const bool matters = shares[0] + shares[1] > 0 && shares[0] + shares[1] < 2;
    return matters ? std::optional(shares) : std::nullopt;
}

}  // namespace

Maxim Maxim::read(const JsonValue& object) {
    object.allow_keys({"prefer", "phase", "with", "without", "weak"});
    const auto percent = [&](std::string_view key) { return object.find(key) ? object[key].number(0, 100) : 0; };
    return {object["prefer"].one_of(motif_names),
            object.find("phase").transform([](const JsonValue& value) { return value.one_of(phase_names); }),
            percent("with"), percent("without"), object.flag_at("weak")};
}

std::optional<MaximShares> Maxim::measured(const Tables& tables) const {
    if (!tables.complete(standard_rules) || !tables.value(Position())) return std::nullopt;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    auto& games = sampled_positions();
    std::vector<std::vector<std::array<double, 2>>> found(games.size());
    parallel_for(sampled_games, core_count(), [&](int game, int) {
        for (SampledPosition& sample : games[game])
            if (!phase || sample.position.my_phase() == phase)
                if (const auto shares = shares_at(sample, motif, tables)) found[game].push_back(*shares);
    });
    int positions = 0;
    std::array<double, 2> sums{};
    for (const auto& shares : found | std::views::join) {
        ++positions;
        sums = {sums[0] + shares[0], sums[1] + shares[1]};
    }
    const auto percent = [&](double sum) { return static_cast<int>(std::lround(100 * sum / std::max(positions, 1))); };
    return MaximShares{positions, percent(sums[0]), percent(sums[1])};
}

std::optional<std::string> Maxim::disproof(const Tables& tables) const {
    const auto found = measured(tables);
    if (!found) return std::nullopt;
    const auto report = [&](Key fault) {
        return say(fault, {{"motif", motif_names[motif]},
                           {"with", found->with},
                           {"without", found->without},
                           {"positions", found->positions}});
    };
    if (std::max(std::abs(with - found->with), std::abs(without - found->without)) > share_tolerance)
        return report("check.maxim.shares");
    if (!is_weak && (found->positions < fewest_positions || !found->beats_chance())) return report("check.maxim.weak");
    return std::nullopt;
}

}  // namespace millwright
