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

void OpeningStore::count_games() {
    constexpr int opening_plies = 12;
    results_ = {};
    const auto count = [&](const Row& row) {
        const Side side = side_names.find(row.text("seat")).value_or(Side::white);
        const auto result = result_for(side, row.text("result"));
        if (!result) return;
        const std::string moves = row.text("moves");
        Position position;
        for (const std::string_view word :
             words_of(moves) | std::views::take(std::min(row.number("plies"), opening_plies))) {
            const auto move = parse_move_form(word);
            if (!move || !is_legal(position, *move)) return;
            position = after(position, *move);
            GameResults& results = results_[index(side)][canonical_key(position)];
            ++(result == Value::win ? results.wins : result == Value::draw ? results.draws : results.losses);
        }
    };
    store_->read(
        "SELECT substr(moves, 1, 72) AS moves, plies, seat, result FROM games "
        "WHERE seat IN ('white', 'black') AND start = :start",
        {{"start", to_text(Position(), true)}}, count);
}

GameResults OpeningStore::results(const Position& position, Side side, int shelf_revision) {
    if (std::exchange(counted_revision_, shelf_revision) != shelf_revision) count_games();
    const auto found = results_[index(side)].find(canonical_key(position));
    return found == results_[index(side)].end() ? GameResults() : found->second;
}

}  // namespace millwright
