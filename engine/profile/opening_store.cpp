#include "profile/opening_store.hpp"

#include <ranges>

#include "profile/saved_game.hpp"

namespace millwright {

OpeningStore::OpeningStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM drills ORDER BY id", {}, [&](const Row& row) {
        repertoire_.add(row.text("line"), row.number("day"),
                        recall_names.find(row.text("recall")).value_or(Recall::learnt));
    });
}

void OpeningStore::save(const std::string& line, Timestamp at, Recall recall) {
    repertoire_.add(line, day_of(at), recall);
    store_->put("drills", {{"line", line}, {"at", at}, {"day", day_of(at)}, {"recall", recall_names[recall]}});
}

ResultsBySide results_after(const Position& opening, Store& store) {
    constexpr int opening_plies = 12;
    const int plies = 2 * men_per_side - opening.placements_left();
    ResultsBySide tally{};
    if (plies == 0 || plies > opening_plies) return tally;
    const auto wanted = canonical_key(opening);
    const auto count = [&](const Row& row) {
        const Side side = side_names.find(row.text("seat")).value_or(Side::white);
        const auto result = result_for(side, row.text("result"));
        if (!result) return;
        const std::string moves = row.text("moves");
        Position position;
        for (const std::string_view word : words_of(moves) | std::views::take(plies)) {
            const auto move = parse_move_form(word);
            if (!move || !is_legal(position, *move)) return;
            position = after(position, *move);
        }
        if (canonical_key(position) != wanted) return;
        GameResults& results = tally[index(side)];
        ++(result == Value::win ? results.wins : result == Value::draw ? results.draws : results.losses);
    };
    // A placement and its capture take six letters at most.
    store.read(
        "SELECT substr(moves, 1, 6 * :plies) AS moves, seat, result FROM games "
        "WHERE seat IN ('white', 'black') AND start = :start AND plies >= :plies",
        {{"start", to_text(Position(), true)}, {"plies", plies}}, count);
    return tally;
}

}  // namespace millwright
