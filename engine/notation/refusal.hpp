#pragma once

#include <string>

#include "rules/position.hpp"

namespace millwright {

// In the order in which a move is looked at: where it starts, where it ends, and what it takes.
enum class Refusal {
    game_over,
    still_placing,
    hand_empty,
    not_yours,
    no_man,
    shut_in,
    occupied,
    not_adjacent,
    no_mill,
    nothing_to_take,
    all_safe,
    must_take,
    in_a_mill,
    not_theirs
};
inline constexpr auto refusal_names =
    names_of<Refusal>("game-over", "still-placing", "hand-empty", "not-yours", "no-man", "shut-in", "occupied",
                      "not-adjacent", "no-mill", "nothing-to-take", "all-safe", "must-take", "protected", "not-theirs");
Refusal fault_of(const Position& position, Move illegal);

// The rule that refuses an attempt, in words. An attempt may be partial: a man picked up that has nowhere to go.
std::string refusal(const Position& position, Move illegal);

}  // namespace millwright
