// A slow and obvious search that plays a game out under both draw rules. For so few men that no stage is long.
#pragma once

#include <map>

#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright::testing {

class ExactSearch {
public:
    explicit ExactSearch(const Tables& tables) : tables_(tables) {}

    // For the side to move. Empty if that takes too long.
    std::optional<Value> value(Game game) {
        if (const auto outcome = game.outcome()) return outcome->winner ? Value::loss : Value::draw;
        const Value in_theory = tables_.value(game.position()).value();
        if (in_theory == Value::draw) return Value::draw;
        winner_ = in_theory == Value::win ? game.position().to_move() : opponent(game.position().to_move());
        const int plies_left = quiet_ply_limit - game.position().quiet_plies();
        // Remembering a position forgets the way to it, so that is done only where there are too many ways to try all.
        remembers_ = plies_left > every_way_within;
        known_.clear();
        visits_left_ = most_visits;
        bool is_won = false;
        for (int plies = 1; plies <= plies_left && !is_won; ++plies) is_won = wins(game, plies);
        if (visits_left_ < 0) return std::nullopt;
        return is_won ? in_theory : Value::draw;
    }

private:
    static constexpr int every_way_within = 8, most_visits = 12'000;

    bool wins(Game& game, int plies) {
        const Position position = game.position();
        const Value wanted = position.to_move() == winner_ ? Value::win : Value::loss;
        // The draw rules never help a winner, and never make a win quicker.
        if (plies == 0 || tables_.value(position) != wanted ||
            2 * distance_of(position) - (wanted == Value::win) > plies)
            return false;
        const auto key = std::tuple(position.key(), position.to_move(), plies);
        if (const auto found = known_.find(key); remembers_ && found != known_.end()) return found->second;
        if (--visits_left_ < 0) return false;
        const auto wins_after = [&](Move move) {
            game.play(move);
            const auto outcome = game.outcome();
            const bool result = outcome           ? outcome->winner == winner_
                                : move.captures() ? tables_.value(game.position()) == -wanted
                                                  : wins(game, plies - 1);
            game.undo();
            return result;
        };
        Moves moves = legal_moves(position);
        // The order changes only the time that it takes.
        const Moves quickest = wanted == Value::win ? tables_.moves_on_course(position) : Moves();
        std::ranges::stable_partition(
            moves, [&](Move move) { return contains(quickest, move) || game.with(move).outcome().has_value(); });
        return known_[key] = wanted == Value::win ? std::ranges::any_of(moves, wins_after)
                                                  : std::ranges::all_of(moves, wins_after);
    }

    int distance_of(const Position& position) {
        const auto [entry, is_new] = distances_.try_emplace(position.key());
        if (is_new) entry->second = tables_.distance(position).value_or(0);
        return entry->second;
    }

    const Tables& tables_;
    std::map<std::uint64_t, int> distances_;
    Side winner_ = Side::white;
    bool remembers_ = false;
    int visits_left_ = 0;
    std::map<std::tuple<std::uint64_t, Side, int>, bool> known_;
};

}  // namespace millwright::testing
