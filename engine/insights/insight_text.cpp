#include "insights/insight_text.hpp"

#include <cmath>

namespace millwright {

std::string basis_of(const Insights& insights) {
    return say(insights.proven ? "insights.basis"_key : "insights.basis-estimated"_key,
               {{"games", insights.games}, {"count", insights.errors()}});
}

std::string title_of(const HabitFinding& finding) { return name(finding.skill); }

std::string evidence_for(const HabitFinding& finding, int games) {
    return joined(std::array{
        finding.half_points == 0 ? say("insights.no-cost")
                                 : say(finding.half_points > 2 ? "insights.cost"_key : "insights.small-cost"_key,
                                       {{"points", half_points_text(finding.half_points)}}),
        say("insights.count", {{"number", finding.count}, {"games", finding.games}, {"all", games}}),
        say("insights.commonest", {{"clause", say_of({"cause", cause_names}, finding.commonest)}})});
}

std::string half_points_text(int half_points) {
    return (half_points == 1 ? "" : std::to_string(half_points / 2)) + (half_points % 2 == 1 ? "½" : "");
}

std::string why_no_habits(const Insights& insights) {
    if (!insights.habits.empty()) return {};
    if (insights.games == 0) return say("insights.no-games");
    if (insights.games < fewest_games)
        return say("insights.too-few", {{"count", insights.games}, {"least", fewest_games}});
    return say("insights.no-habit", {{"number", insights.games}});
}

std::string Chances::title() const { return say_of({"chances", chance_names}, kind); }

std::string Chances::text() const {
    if (!is_known()) return say("insights.not-yet", {{"number", games}, {"least", fewest_games}});
    return say_of({"chances-note", chance_names}, kind,
                  {{"number", share.kept}, {"all", share.turns}, {"games", games}});
}

std::array<Chances, 3> chances_in(const Insights& insights) {
    return {Chances{Chances::Kind::converted, insights.converted, insights.converted.turns},
            Chances{Chances::Kind::held, insights.held, insights.held.turns},
            Chances{Chances::Kind::punished, insights.punished, insights.games_with_a_gift}};
}

std::string among_moves(ErrorRate rate) {
    return say("insights.among-moves", {{"number", rate.errors}, {"count", rate.among}});
}

std::string among_games(ErrorRate rate) {
    return say("insights.among-games", {{"number", rate.errors}, {"count", rate.among}});
}

std::string trend_text(const Insights& insights) {
    if (insights.periods.empty())
        return say("insights.not-yet", {{"number", insights.games}, {"least", 2 * fewest_games}});
    const auto& [earlier, later] = insights.halves;
    return say_of({"trend", trend_names}, insights.trend,
                  {{"then", with_one_decimal(earlier.each())},
                   {"now", with_one_decimal(later.each())},
                   {"first", earlier.among},
                   {"last", later.among}});
}

std::string band_text(std::size_t band) {
    if (band + 1 == move_bands.size()) return say("insights.last-band", {{"first", move_bands[band]}});
    return say("insights.band", {{"first", move_bands[band]}, {"last", move_bands[band + 1] - 1}});
}

std::string with_one_decimal(double number) {
    const long tenths = std::lround(number * 10);
    return say("insights.decimal", {{"whole", tenths / 10}, {"tenths", tenths % 10}});
}

}  // namespace millwright
