// Insights in words. A finding that rests on too few games has none.
#pragma once

#include "commentary/skill_text.hpp"
#include "insights/insights.hpp"

namespace millwright {

// How many games and errors they rest on, and whether those are proven.
std::string basis_of(const Insights& insights);
// Its skill's name.
std::string title_of(const HabitFinding& finding);
// What it cost, how often it happened, in how many of all the games, and in what way most often.
std::string evidence_for(const HabitFinding& finding, int games);
// "2½"
std::string half_points_text(int half_points);
// Why there are no habits to show; empty if there are.
std::string why_no_habits(const Insights& insights);

// A share of chances that were taken.
struct Chances {
    enum class Kind { converted, held, punished };

    Kind kind;
    Share share;
    int games;

    bool is_known() const { return games >= fewest_games; }
    std::string title() const;
    std::string text() const;
};
inline constexpr auto chance_names = names_of<Chances::Kind>("converted", "held", "punished");
std::array<Chances, 3> chances_in(const Insights& insights);

// "12 errors in 180 moves", "12 errors in 9 games"
std::string among_moves(ErrorRate rate);
std::string among_games(ErrorRate rate);
std::string trend_text(const Insights& insights);
// "7–9"
std::string band_text(std::size_t band);
// "1.4"
std::string with_one_decimal(double number);

}  // namespace millwright
