#include "profile/review_store.hpp"

#include "profile/review_codec.hpp"
#include "support/random.hpp"

namespace millwright {

std::vector<MoveKey> keys_of(const Game& line) {
    std::vector<MoveKey> keys;
    std::uint64_t key = 0;
    for (const Position& position : line.positions()) {
        key = scrambled(key + position.key());
        keys.push_back(static_cast<MoveKey>(key));
    }
    keys.erase(keys.begin());
    return keys;
}

Reviews ReviewStore::load(std::int64_t game, const Game& line) {
    const std::vector<MoveKey> keys = keys_of(line);
    Reviews reviews(line.plies());
    store_->read("SELECT move, ply, review FROM reviews WHERE game = :game AND coach = :coach",
                 {{"game", game}, {"coach", coach_version}}, [&](const Row& row) {
                     const int ply = row.number("ply");
                     if (ply >= 0 && ply < line.plies() && keys[ply] == MoveKey{row.big("move")})
                         reviews[ply] = decoded(row.text("review"), line.positions()[ply], line.moves()[ply]);
                 });
    return reviews;
}

void ReviewStore::save(std::int64_t game, std::span<const Item> items) {
    if (items.empty()) return;
    const auto write = [&](const Item& item) {
        return store_->write(
            "REPLACE INTO reviews SELECT id, :move, :ply, :coach, :proven, :grade, :theme, :review FROM games "
            "WHERE id = :game AND NOT EXISTS "
            "(SELECT 1 FROM reviews WHERE game = :game AND move = :move AND coach = :coach AND proven > :proven)",
            {{"game", game},
             {"move", static_cast<std::int64_t>(item.key)},
             {"ply", item.ply},
             {"coach", coach_version},
             {"proven", item.review->by_the_judge},
             {"grade", grade_names[item.review->grade()]},
             {"theme", theme_names[item.review->explanation.theme()]},
             {"review", encoded(*item.review)}});
    };
    store_->transaction([&] { return std::ranges::all_of(items, write); });
}

}  // namespace millwright
