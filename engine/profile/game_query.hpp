// Which of the library's games to list, and in what order.
#pragma once

#include "insights/survey.hpp"
#include "profile/database.hpp"
#include "profile/saved_game.hpp"

namespace millwright {

enum class GameOrder { opponent, side, date, result, accuracy, turning_point };
inline constexpr auto game_order_names =
    names_of<GameOrder>("opponent", "side", "date", "result", "accuracy", "turning-point");

// What is left empty lets every game pass.
struct GameQuery {
    std::string search;                           // each word is in the names, tags, date or ending
    std::string opponent;                         // a part of the name; in other people's games, of either
    std::optional<Seat> seat;                     // `neither` takes in the games where it is unknown
    std::optional<Value> result;                  // for the learner
    std::string since;                            // YYYY-MM-DD
    std::optional<std::pair<int, int>> accuracy;  // the least and the most
    std::optional<Phase> turned_in;

    GameOrder order = GameOrder::date;
    bool descending = true;

    // The same games, in the usual order.
    GameQuery unordered() const { return {search, opponent, seat, result, since, accuracy, turned_in}; }
    bool operator==(const GameQuery&) const = default;
};

// A row of the library, read without replaying its game.
struct GameEntry {
    std::int64_t id;
    std::optional<std::string> date;
    Timestamp started;
    bool imported, has_a_slip;
    std::array<std::string, 2> players;
    std::optional<Side> side;
    std::string result, ending;
    int plies;

    std::optional<Thoroughness> surveyed;
    bool proven;
    std::array<std::optional<int>, 2> accuracy;
    std::optional<TurningPoint> turning_point;
};

struct Statement {
    std::string text;
    Database::Fields fields;
};

// It wants the field `most`, and gives rows for entry_of().
Statement listing_of(const GameQuery& query);
// It gives rows with `id`.
Statement ids_of(const GameQuery& query);
// It gives one row, with `games`.
Statement counting_of(const GameQuery& query);
GameEntry entry_of(const SavedGame& heading, const Row& row);

}  // namespace millwright
