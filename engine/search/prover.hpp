// Exact answers to "win in N" and "capture in N", against every defence.
#pragma once

#include <optional>
#include <stop_token>
#include <unordered_map>

#include "rules/game.hpp"
#include "support/interface_thread.hpp"

namespace millwright {

// To capture is to take a man without losing one first; winning outright counts too.
enum class Aim { win, capture };
inline constexpr auto aim_names = names_of<Aim>("win", "capture");

struct Target {
    Aim aim = Aim::capture;
    int moves = 1;  // the attacker's own

    bool operator==(const Target&) const = default;
};

inline constexpr int longest_target = 12;

// True if this very move achieves the aim.
constexpr bool completes(const Position& position, Move move, Aim aim) {
    return (aim == Aim::capture && move.captures()) || is_lost(after(position, move));
}

// "Yes" is always proven. "No" is proven too, unless gave_up() is true afterwards.
class Prover {
public:
    explicit Prover(std::stop_token stop = {}, std::uint64_t node_limit = 200'000'000)
        : stop_(std::move(stop)), nodes_left_(node_limit) {
        note_slow_work("a proof");
    }
    // For positions that follow from this game, where a repetition may save the defender.
    explicit Prover(const Game& game, std::stop_token stop = {}, std::uint64_t node_limit = 200'000'000)
        : Prover(std::move(stop), node_limit) {
        stood_twice_ = game.stood_twice();
    }

    bool can_reach(const Position& position, Target target);
    bool reaches(const Position& position, Move move, Target target);
    // Every first move that reaches the target.
    Moves answers(const Position& position, Target target);

    // The fewest moves that reach the aim, if no more than `limit.moves` do.
    std::optional<int> shortest(const Position& position, Target limit);
    std::optional<int> shortest_after(const Position& position, Move move, Target limit);

    // The replies to `move` that hold out longest. If the move misses the target, each of them refutes it.
    Moves stubborn_replies(const Position& position, Move move, Target target);

    bool gave_up() const { return nodes_left_ == 0; }

private:
    struct Known {
        int fails_within = 0, reaches_within = longest_target + 1;
    };

    bool is_drawn(const Position& position) const;
    // True if the reply ends the attempt on the spot.
    bool foils(const Position& defending, Move reply, Aim aim) const;

    std::stop_token stop_;
    std::uint64_t nodes_left_;
    std::vector<Position> stood_twice_;
    std::unordered_map<std::uint64_t, Known> known_;
};

}  // namespace millwright
