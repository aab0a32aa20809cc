#include "coach/candidates.hpp"

#include "coach/advice.hpp"
#include "coach/review.hpp"
#include "rules/symmetry.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t all_nodes = 20'000'000, counting_nodes = 3'000;

// Until the tables' count takes over, a capture by the loser is passed over: it brings the win no nearer.
std::optional<Finding<int>> distance_of(Game game, const Moves& shown, Value value, const Tables& tables,
                                        Searcher& searcher, const std::stop_token& stop) {
    const Side winner = value == Value::win ? game.position().to_move() : opponent(game.position().to_move());
    int moves = 0;
    Move move = shown.front();
    for (std::size_t ply = 1;; ++ply) {
        const bool is_winners = game.position().to_move() == winner;
        moves += is_winners;
        game.play(move);
        const bool counted = is_lost(game.position()) || (move.captures() && is_winners);
        if (counted || game.position().placements_left() == 0)
            return (counted ? std::optional(0) : tables.distance(game.position())).transform([&](int more) {
                return ply == 1 ? Finding<int>(Proven(moves + more)) : Estimated(moves + more);
            });
        if (ply < shown.size()) {
            move = shown[ply];
            continue;
        }
        const auto sound = stop.stop_requested() ? std::nullopt : sound_moves(game, tables);
        if (!sound) return std::nullopt;
        move = searcher.search(game, {.nodes = counting_nodes, .only = sound->best, .stop = stop}).best();
    }
}

// While men are placed no position repeats, so moves that are mirror images are equal in every way.
std::optional<Candidate> mirror_image(const Position& position, Move move, const std::vector<Candidate>& weighed) {
    for (const Symmetry symmetry : all_symmetries) {
        if (position.placements_left() == 0 || transformed(position, symmetry) != position) continue;
        const auto found = std::ranges::find(weighed, transformed(move, inverse(symmetry)), &Candidate::move);
        if (found == weighed.end()) continue;
        Candidate image = *found;
        image.move = move;
        for (Move& each : image.line) each = transformed(each, symmetry);
        if (image.danger) image.danger->natural_error = transformed(image.danger->natural_error, symmetry);
        return image;
    }
    return std::nullopt;
}

// Quick wins before slow ones, and long losses before short ones.
int urgency(const Candidate& candidate) {
    const int distance = candidate.distance ? value_of(*candidate.distance) : 0;
    return value_of(candidate.value) == Value::win ? -distance : distance;
}

}  // namespace

std::vector<Candidate> weigh_moves(const Game& game, int depth, const Tables& tables, const std::stop_token& stop) {
    const Moves moves = legal_moves(game.position());
    const auto advice = advise(game, tables, stop);
    const Move first = advice ? recommended(game.position(), *advice, tables, stop) : Move();
    Searcher searcher, counter(Searcher::small_table);
    std::vector<Candidate> candidates;
    for (const Move move : moves) {
        if (stop.stop_requested()) break;
        if (auto image = mirror_image(game.position(), move, candidates)) {
            candidates.push_back(*std::move(image));
            continue;
        }
        const SearchResult result =
            searcher.search(game, {.depth = depth, .nodes = all_nodes / moves.size(), .only = {move}, .stop = stop});
        Candidate& candidate = candidates.emplace_back(move, Estimated(likely_value(result.score)), std::nullopt,
                                                       result.score, as_best_play(game, result.line, tables, stop));
        if (!advice || stop.stop_requested()) continue;
        const Value value = std::ranges::find(advice->sound.values, move, &MoveValue::move)->value;
        candidate.drawn_by_rule = contains(advice->sound.drawn_by_rule, move);
        candidate.value = Proven(candidate.drawn_by_rule ? Value::draw : value);
        if (value == Value::draw) candidate.danger = danger_in(after(game.position(), move), tables);
        if (value != Value::draw && !candidate.drawn_by_rule)
            candidate.distance = distance_of(game, candidate.line, value, tables, counter, stop);
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& each) {
        return std::tuple(each.move == first, value_of(each.value), urgency(each), each.score);
    });
    return candidates;
}

}  // namespace millwright
