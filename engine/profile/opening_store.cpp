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

OpeningStore::Tally OpeningStore::count_games(int plies) {
    Tally tally;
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
        GameResults& results = tally[index(side)][canonical_key(position)];
        ++(result == Value::win ? results.wins : result == Value::draw ? results.draws : results.losses);
    };
    // A placement and its capture take six letters at most.
    store_->read(
        "SELECT substr(moves, 1, 6 * :plies) AS moves, seat, result FROM games "
        "WHERE seat IN ('white', 'black') AND start = :start AND plies >= :plies",
        {{"start", to_text(Position(), true)}, {"plies", plies}}, count);
    return tally;
}

GameResults OpeningStore::results(const Position& position, Side side, int library_revision) {
    constexpr int opening_plies = 12;
    const int plies = 2 * men_per_side - position.placements_left();
    if (plies == 0 || plies > opening_plies) return {};
    if (std::exchange(counted_revision_, library_revision) != library_revision) by_plies_.clear();
    if (!by_plies_.contains(plies)) by_plies_[plies] = count_games(plies);
    const auto& tally = by_plies_[plies][index(side)];
    const auto found = tally.find(canonical_key(position));
    return found == tally.end() ? GameResults() : found->second;
}

}  // namespace millwright
