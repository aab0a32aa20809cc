// What the learner's own games show when they are taken together.
#pragma once

#include <span>

#include "insights/survey.hpp"

namespace millwright {

// Nothing is said of fewer games than this.
inline constexpr int fewest_games = 5;

enum class Against { people, computer };
inline constexpr auto against_names = names_of<Against>("people", "computer");

struct OwnGame {
    std::int64_t id = 0;
    std::string date;
    Side side = Side::white;
    std::optional<Value> result;  // for the learner
    GameSurvey survey;
    Against against = Against::people;
    int arrived = 0;  // the day on which it was begun or imported
    bool is_imported = false;
    Rules rules;
};

struct Example {
    std::int64_t game;
    int ply;
};

// A skill that went wrong in several games.
struct HabitFinding {
    Skill skill;
    int count = 0, games = 0;
    int half_points = 0;  // that it cost in the end
    Cause commonest = Cause::lost_ground;
    std::vector<Example> examples;  // each from another game, the most avoidable first, then the latest
};

struct ErrorRate {
    int errors = 0, among = 0;

    double each() const { return among > 0 ? static_cast<double>(errors) / among : 0; }
};

// Some games in a row.
struct Period {
    std::string first_date, last_date;
    ErrorRate per_game;
};

enum class Trend { unclear, better, worse };
inline constexpr auto trend_names = names_of<Trend>("unclear", "better", "worse");

// The first move number of each band.
inline constexpr std::array move_bands{1, 4, 7, 10, 15, 20, 30};

// Errors are blunders and missed wins.
struct Insights {
    int games = 0;
    bool proven = true;
    std::vector<HabitFinding> habits;                // at most three, the costliest first
    std::vector<std::pair<Skill, int>> half_points;  // of every habit, in the same order

    std::array<ErrorRate, 3> by_phase;   // among moves
    std::array<ErrorRate, 2> by_colour;  // among games
    std::array<int, move_bands.size()> by_move{};

    Share converted;  // of the finished games with a win in hand, those won
    Share held;       // of the finished games with a draw in hand and never more, those not lost
    Share punished;
    int games_with_a_gift = 0;  // in which there was an error to punish

    std::vector<Period> periods;      // none, or at least two
    std::array<ErrorRate, 2> halves;  // the earlier and the later games
    Trend trend = Trend::unclear;

    int errors() const { return by_colour[0].errors + by_colour[1].errors; }
};

// Errors against people and against the computer are not alike, so they are never counted together. People come
// first, unless those games are too few, or all old while there are enough others.
Against usual_kind(std::span<const OwnGame> games, int today);
std::vector<OwnGame> of_kind(std::vector<OwnGame> games, Against against);

// Oldest first.
Insights insights_from(std::span<const OwnGame> games);

}  // namespace millwright
