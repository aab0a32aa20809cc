// Play that keeps the value and looks natural, in many tastes. It is quick enough for dozens of games at once.
#pragma once

#include <unordered_map>

#include "judge/judge.hpp"
#include "search/tree.hpp"
#include "support/interface_thread.hpp"

namespace millwright {

class NaturalPlay {
public:
    explicit NaturalPlay(Judge judge) : judge_(std::move(judge)) { note_slow_work("natural play"); }

    // A taste likes some points more than others. `model` is played wherever it is sound and not plainly poor.
    // The value is the tables' own, without the draw rules. The game must not be over.
    Move choose(const Game& game, int taste, Move model = {});

private:
    struct Option {
        Move move;
        Score score;
        std::optional<bool> is_sound;
    };
    struct Options {
        std::optional<Value> value;
        std::vector<Option> all;
    };

    Options& options_in(const Position& position);

    Judge judge_;
    TranspositionTable table_{Searcher::tiny_table};
    Tree tree_{table_, Game(), [] { return false; }};
    std::unordered_map<std::uint64_t, Options> known_;
};

}  // namespace millwright
