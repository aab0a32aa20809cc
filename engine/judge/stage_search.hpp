// Whether a win by the tables can be pushed through to the next capture before a draw rule ends the game.
#pragma once

#include <unordered_map>

#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright {

// A stage ends with either side's capture, or with the loser blocked. The quickest way there never repeats itself, so
// only a position that has stood twice already can be a draw on it. Where none of those is on the way and there are
// plies to spare, the tables' distance settles the matter, and the search goes only as far as that.
class StageSearch {
public:
    // The game must not be over, and `value` is the tables' for its position: a win or a loss.
    StageSearch(const Game& game, Value value, const Tables& tables);

    // Against every defence. Empty if that takes too long to find out.
    std::optional<bool> wins_in_time();
    // The fewest plies in which it does, if it does.
    std::optional<int> fewest_plies();
    // Once the win has failed: which rule stands in its way.
    Ending obstacle();

private:
    struct Barred {
        Position position;
        int plies;  // by the tables
    };
    struct Success {
        int allowed, needed;
    };
    struct Node {
        int by_the_tables = 0, at_least = 0;
        std::optional<Success> success;
        std::optional<Moves> moves;
    };

    // At most `allowed` if those are enough, and else no more than it takes.
    int plies_needed(const Position& position, int allowed);
    int plies_needed_after(const Position& position, Move move, int allowed);
    int search_moves(const Position& position, Node& node, int allowed);
    Node& node_of(const Position& position);
    Moves moves_to_try(const Position& position);
    bool has_plies_to_spare(const Position& position, int allowed);
    bool is_barred(const Position& position) const;
    bool could_meet_a_barred_position(const Position& position, int plies) const;
    Value value_of(const Position& position) const { return position.to_move() == winner_ ? Value::win : Value::loss; }
    int known(std::optional<int> answer);

    const Tables& tables_;
    Position root_;
    Side winner_;
    int plies_left_, longest_plies_ = 0;
    std::vector<Barred> barred_;
    std::unordered_map<std::uint64_t, Node> nodes_;
    int visits_ = 0;
    bool gave_up_ = false, wants_the_fewest_ = false;
};

}  // namespace millwright
