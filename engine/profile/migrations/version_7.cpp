#include "profile/migrations/version_7.hpp"

#include <algorithm>
#include <format>

#include "progress/rating.hpp"

namespace millwright {

// 0.1.0 rated puzzles by other rules. What they gave is stored with each attempt, so that no learner's curve changes.
Result<void> migrate_to_version_7(Database& database) {
    constexpr double first_rating = 800, lowest = 100, highest = 4000, deviation_of_a_puzzle = 100;
    Rating rating{.value = first_rating};
    std::vector<Database::Fields> ratings;
    const auto rate = [&](const Row& row) {
        const Encounter encounter{{static_cast<double>(row.number("difficulty")), deviation_of_a_puzzle},
                                  0.5 * std::clamp(row.number("success"), 0, 2)};
        rating = updated(rating, {&encounter, 1});
        rating.value = std::clamp(rating.value, lowest, highest);
        ratings.push_back({{"id", row.big("id")},
                           {"rating", std::format("{} {} {}", rating.value, rating.deviation, rating.volatility)}});
    };
    auto done = database.run(
        "SELECT * FROM attempts WHERE rating_rules = 1 AND difficulty > 0 AND mode NOT IN ('streak', 'rush') "
        "AND id IN (SELECT min(id) FROM attempts GROUP BY puzzle) ORDER BY id",
        {}, rate);
    if (done)
        done = database.run_script(
            "ALTER TABLE attempts DROP COLUMN rating_rules; "
            "ALTER TABLE attempts ADD COLUMN rating TEXT NOT NULL DEFAULT ''");
    for (const Database::Fields& fields : ratings)
        if (done) done = database.run("UPDATE attempts SET rating = :rating WHERE id = :id", fields);
    return done;
}

}  // namespace millwright
