#include "insights/insights.hpp"

#include <cmath>
#include <ranges>
#include <utility>

namespace millwright {
namespace {

constexpr std::size_t most_habits = 3, most_examples = 10;
constexpr int fewest_games_for_a_habit = 2, most_spells = 8;
constexpr double beyond_chance = 2.1;  // standard errors

class HabitCount {
public:
    // The latest game first.
    void add(const OwnGame& game, const Slip& slip) {
        if (std::exchange(last_game_, &game) != &game) {
            ++finding_.games;
            examples_.push_back({slip.risk, {game.id, slip.ply}});
        }
        const int lost = slip.half_points_lost(game.result);
        finding_.half_points += lost;
        ++finding_.count;
        ++causes_[static_cast<std::size_t>(slip.cause)];
        if (slip.risk < examples_.back().risk) examples_.back() = {slip.risk, {game.id, slip.ply}};
    }

    HabitFinding finding(Skill skill) const {
        HabitFinding found = finding_;
        found.skill = skill;
        found.commonest = static_cast<Cause>(std::ranges::max_element(causes_) - causes_.begin());
        std::vector<Ranked> ranked = examples_;
        std::ranges::stable_sort(ranked, {}, &Ranked::risk);
        for (const Ranked& each : ranked | std::views::take(most_examples)) found.examples.push_back(each.example);
        return found;
    }

private:
    struct Ranked {
        int risk;
        Example example;
    };

    HabitFinding finding_{};
    std::array<int, cause_names.names.size()> causes_{};
    std::vector<Ranked> examples_;  // one from each game
    const OwnGame* last_game_ = nullptr;
};

std::vector<HabitFinding> costliest_habits(std::span<const OwnGame> games) {
    if (std::ssize(games) < fewest_games) return {};
    std::array<HabitCount, skill_names.names.size()> counts;
    for (const OwnGame& game : std::views::reverse(games))
        for (const Slip& slip : game.survey.slips)
            if (const auto skill = slip.skill()) counts[static_cast<std::size_t>(*skill)].add(game, slip);
    std::vector<HabitFinding> found;
    for (const Skill skill : skill_names.values())
        if (auto finding = counts[static_cast<std::size_t>(skill)].finding(skill);
            finding.games >= fewest_games_for_a_habit)
            found.push_back(std::move(finding));
    std::ranges::stable_sort(found, std::greater(),
                             [](const HabitFinding& each) { return std::pair(each.half_points, each.count); });
    return found;
}

void count_errors(const OwnGame& game, Insights& insights) {
    ErrorRate& colour = insights.by_colour[index(game.side)];
    ++colour.among;
    for (std::size_t phase = 0; phase < insights.by_phase.size(); ++phase)
        insights.by_phase[phase].among += game.survey.moves[phase];
    for (const Slip& slip : game.survey.slips) {
        ++colour.errors;
        ++insights.by_phase[static_cast<int>(slip.phase)].errors;
        ++insights.by_move[std::ranges::upper_bound(move_bands, slip.number) - move_bands.begin() - 1];
    }
}

void count_chances(const OwnGame& game, Insights& insights) {
    const GameSurvey& survey = game.survey;
    insights.punished.turns += survey.punished.turns;
    insights.punished.kept += survey.punished.kept;
    insights.games_with_a_gift += survey.punished.turns > 0;
    if (!game.result || survey.best == Value::loss) return;
    Share& share = survey.best == Value::win ? insights.converted : insights.held;
    ++share.turns;
    share.kept += game.result >= survey.best;
}

ErrorRate errors_per_game(std::span<const OwnGame> games) {
    ErrorRate rate{.among = static_cast<int>(games.size())};
    for (const OwnGame& game : games) rate.errors += static_cast<int>(game.survey.slips.size());
    return rate;
}

// Of the mean, squared.
double uncertainty_of(std::span<const OwnGame> games) {
    const double mean = errors_per_game(games).each(), count = static_cast<double>(games.size());
    double squares = 0;
    for (const OwnGame& game : games) squares += std::pow(static_cast<double>(game.survey.slips.size()) - mean, 2);
    return squares / (count - 1) / count;
}

void find_trend(std::span<const OwnGame> games, Insights& insights) {
    const std::size_t periods = std::min<std::size_t>(games.size() / fewest_games, most_spells);
    if (periods < 2) return;
    for (std::size_t i = 0; i < periods; ++i) {
        const std::size_t first = games.size() * i / periods, end = games.size() * (i + 1) / periods;
        insights.periods.push_back(
            {games[first].date, games[end - 1].date, errors_per_game(games.subspan(first, end - first))});
    }
    const auto earlier = games.first(games.size() / 2), later = games.subspan(games.size() / 2);
    insights.halves = {errors_per_game(earlier), errors_per_game(later)};
    const double change = insights.halves[1].each() - insights.halves[0].each();
    if (std::abs(change) > beyond_chance * std::sqrt(uncertainty_of(earlier) + uncertainty_of(later)))
        insights.trend = change < 0 ? Trend::better : Trend::worse;
}

}  // namespace

Against usual_kind(std::span<const OwnGame> games, int today) {
    constexpr int days_until_old = 60;
    const auto is_fresh = [&](const OwnGame& game) {
        return game.against == Against::people && game.arrived > today - days_until_old;
    };
    const auto people = std::ranges::count(games, Against::people, &OwnGame::against),
               others = std::ssize(games) - people;
    if (people < fewest_games) return people >= others ? Against::people : Against::computer;
    return others < fewest_games || std::ranges::any_of(games, is_fresh) ? Against::people : Against::computer;
}

std::vector<OwnGame> of_kind(std::vector<OwnGame> games, Against against) {
    std::erase_if(games, [&](const OwnGame& game) { return game.against != against; });
    return games;
}

Insights insights_from(std::span<const OwnGame> games) {
    Insights insights{.games = static_cast<int>(games.size()), .habits = costliest_habits(games)};
    for (const HabitFinding& each : insights.habits) insights.half_points.emplace_back(each.skill, each.half_points);
    insights.habits.resize(std::min(insights.habits.size(), most_habits));
    for (const OwnGame& game : games) {
        insights.proven = insights.proven && game.survey.proven;
        count_errors(game, insights);
        count_chances(game, insights);
    }
    find_trend(games, insights);
    return insights;
}

}  // namespace millwright
