// Goals that only the tables can judge. A file stores what the tables say, so that it plays without them.
#pragma once

#include "judge/judge.hpp"
#include "rules/game.hpp"
#include "rules/symmetry.hpp"
#include "support/json_reader.hpp"

namespace millwright {

struct Refutation {
    Move move;
    Value value;  // for the mover
    Move reply;

    // "d6 loss b4"
    std::string text() const;
};

std::vector<Refutation> read_refutations(const std::vector<JsonValue>& items, const Position& position);

// The answers are the only moves that keep the value.
struct KeepGoal {
    Value value = Value::draw;
    Moves answers;
    std::vector<Refutation> refutations;

    // Empty if the tables do not know the position.
    static std::optional<KeepGoal> from(const Game& game, const Judge& judge);
    // `item` is the step or puzzle that holds "answers" and "refutations".
    static KeepGoal read(Value value, const JsonValue& item, const Position& position);
    std::vector<std::string> refutation_texts() const;
};

KeepGoal transformed(KeepGoal goal, Symmetry symmetry);

inline constexpr int longest_hold = 50;

// A win played to the end of the game, or a draw held for so many moves.
struct PlayOutGoal {
    KeepGoal first;  // with only its value, where the tables will judge
    int moves = 0;   // for a draw
    Moves line;      // best play on both sides

    static std::optional<PlayOutGoal> from(const Game& game, int moves, const Judge& judge);
};

// For so many moves of the side to move, or with 0 to the end. Empty if the tables do not know.
Moves perfect_line(Game game, int moves, const Judge& judge);

}  // namespace millwright
