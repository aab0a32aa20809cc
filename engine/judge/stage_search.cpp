#include "judge/stage_search.hpp"

namespace millwright {
namespace {

// A new position costs a look into the tables, and a second visit next to nothing.
constexpr std::size_t most_positions = 600;
constexpr int most_visits = 200'000;
constexpr int never = 1'000, deepest_to_the_limit = 20;  // plies

// No more than the moves in which these men could come to stand on those points.
int moves_between(Rules rules, PointSet men, PointSet points) {
    PointSet missing = points - men;
    if (rules.flies(men.size())) return missing.size();
    int moves = 0;
    for (PointSet reached = men - points; missing.any(); missing -= reached) {
        moves += missing.size();
        reached |= adjacent(reached);
    }
    return moves;
}

}  // namespace

StageSearch::StageSearch(const Game& game, Value value, const Tables& tables)
    : tables_(tables),
      root_(game.position()),
      winner_(value == Value::win ? root_.to_move() : opponent(root_.to_move())),
      plies_left_(quiet_ply_limit - root_.quiet_plies()) {
    longest_plies_ =
        2 * known(tables.longest_distance(root_.rules(), root_.total(winner_), root_.total(opponent(winner_))));
    // What is tried first decides how far the search gets, and that must not depend on how the board is turned.
    const Symmetry facing = standard_facing(game, game.plies());
    root_ = transformed(root_, facing);
    for (const Position& each : game.stood_twice()) {
        const Position position = transformed(each, facing);
        const auto found = tables.value(position);
        gave_up_ = gave_up_ || !found;
        if (found == value_of(position)) barred_.push_back({position, node_of(position).by_the_tables});
    }
}

int StageSearch::known(std::optional<int> answer) {
    gave_up_ = gave_up_ || !answer;
    return answer.value_or(never);
}

std::optional<bool> StageSearch::wins_in_time() {
    const bool wins = barred_.empty() ? plies_needed(root_, plies_left_) <= plies_left_ : fewest_plies().has_value();
    return gave_up_ ? std::nullopt : std::optional(wins);
}

// Allowing few plies at first keeps the search near the quickest ways.
std::optional<int> StageSearch::fewest_plies() {
    wants_the_fewest_ = true;
    for (int least = 0; least <= plies_left_ && !gave_up_;) {
        const int allowed = std::min(least + 1, plies_left_);
        least = plies_needed(root_, allowed);
        if (least <= allowed && !gave_up_) return least;
    }
    return std::nullopt;
}

Ending StageSearch::obstacle() {
    return barred_.empty() || node_of(root_).by_the_tables > plies_left_ ? Ending::no_capture : Ending::repetition;
}

StageSearch::Node& StageSearch::node_of(const Position& position) {
    const auto [entry, is_new] = nodes_.try_emplace(position.key() << 1 | index(position.to_move()));
    if (is_new && position.placements_left() == 0)
        entry->second.by_the_tables = 2 * known(tables_.distance(position)) - (position.to_move() == winner_);
    entry->second.at_least = std::max({entry->second.at_least, entry->second.by_the_tables, 1});
    gave_up_ = gave_up_ || nodes_.size() > most_positions;
    return entry->second;
}

bool StageSearch::has_plies_to_spare(const Position& position, int allowed) {
    if (position.placements_left() + longest_plies_ < allowed) return true;
    return position.placements_left() == 0 &&
           2 * known(tables_.distance_at_most(position, value_of(position))) < allowed;
}

bool StageSearch::is_barred(const Position& position) const {
    return std::ranges::any_of(barred_, [&](const Barred& each) { return is_repetition_of(each.position, position); });
}

// While the winner takes the quickest way, each ply brings the end of the stage at least one nearer.
bool StageSearch::could_meet_a_barred_position(const Position& position, int plies) const {
    return std::ranges::any_of(barred_, [&](const Barred& each) {
        const auto moves_by = [&](Side side) {
            return moves_between(position.rules(), position.men(side), each.position.men(side));
        };
        const int apart =
            std::max({1, 2 * moves_by(position.to_move()) - 1, 2 * moves_by(opponent(position.to_move()))});
        return apart <= plies - each.plies;
    });
}

int StageSearch::plies_needed(const Position& position, int allowed) {
    if (!wants_the_fewest_ && has_plies_to_spare(position, allowed)) return allowed;
    Node& node = node_of(position);
    gave_up_ = gave_up_ || ++visits_ > most_visits;
    if (gave_up_) return never;
    if (node.at_least > allowed) return node.at_least;
    if (node.success && node.success->allowed <= allowed) return node.success->needed;
    // The distance leaves out the last ply where that is a capture which the loser is forced to make.
    if (position.placements_left() == 0 && node.by_the_tables < allowed &&
        !could_meet_a_barred_position(position, node.by_the_tables))
        return node.by_the_tables;
    // Whether it is such a capture shows only at the end of every line, which from far off is out of reach.
    if (position.placements_left() == 0 && node.by_the_tables == quiet_ply_limit - position.quiet_plies() &&
        allowed > deepest_to_the_limit)
        return known(std::nullopt);
    const int needed = search_moves(position, node, allowed);
    if (needed > allowed)
        node.at_least = needed;
    else
        node.success = {allowed, needed};
    return needed;
}

int StageSearch::plies_needed_after(const Position& position, Move move, int allowed) {
    const Position next = after(position, move);
    if (move.captures() || is_lost(next)) return 1;
    return is_barred(next) ? never : 1 + plies_needed(next, allowed - 1);
}

int StageSearch::search_moves(const Position& position, Node& node, int allowed) {
    if (!node.moves) node.moves = moves_to_try(position);
    const bool is_winners_turn = position.to_move() == winner_;
    int needed = is_winners_turn ? never : 0;
    for (const Move move : *node.moves) {
        const int plies = plies_needed_after(position, move, allowed);
        needed = is_winners_turn ? std::min(needed, plies) : std::max(needed, plies);
        if ((needed <= allowed) == is_winners_turn) break;
    }
    return needed;
}

// Those that settle the matter at once come first.
Moves StageSearch::moves_to_try(const Position& position) {
    if (position.to_move() != winner_) {
        Moves moves = legal_moves(position);
        std::ranges::stable_partition(moves, [&](Move move) { return is_barred(after(position, move)); });
        return moves;
    }
    const auto values = tables_.move_values(position);
    gave_up_ = gave_up_ || !values;
    Moves moves = keeping_moves(values.value_or(MoveValues()));
    if (position.placements_left() == 1)
        std::ranges::stable_partition(moves, [&](Move move) {
            return !move.captures() && has_plies_to_spare(after(position, move), plies_left_ - root_.placements_left());
        });
    std::ranges::stable_partition(moves, &Move::captures);
    return moves;
}

}  // namespace millwright
