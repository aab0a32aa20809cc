#include "coach/candidates.hpp"

#include "coach/review.hpp"
#include "judge/best_play.hpp"
#include "judge/danger.hpp"
#include "rules/symmetry.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t all_nodes = 20'000'000;

// Until the judge's count takes over, a capture by the loser is passed over: it brings the win no nearer.
std::optional<Finding<int>> distance_after(const Game& game, Move move, Side winner, const Judge& judge,
                                           const std::stop_token& stop) {
    const auto has_broken_through = [&](const Game& now) {
        return is_lost(now.position()) || (now.last_move().captures() && now.position().to_move() != winner);
    };
    const auto is_counted = [&](const Game& now) {
        return has_broken_through(now) || now.position().placements_left() == 0;
    };
    Game line = game.onward().with(move);
    if (!is_counted(line)) line = play_out(line, PlayStyle::plain, judge, stop, is_counted);
    const int moves = (line.plies() + (line.start().to_move() == winner)) / 2;
    return (has_broken_through(line) ? std::optional(0) : judge.distance(line)).transform([&](int more) {
        return line.plies() == 1 ? Finding<int>(Proven(moves + more)) : Estimated(moves + more);
    });
}

// Puts the judge's verdict in the place of the search's.
void consult(const Judge& judge, const Game& game, const Outlook& theirs, Candidate& candidate,
             const std::stop_token& stop) {
    candidate.value = (-theirs).finding;
    candidate.drawn_by_rule = !theirs.winner() && (theirs.rule || game.with(candidate.move).outcome());
    if (const auto winner = theirs.winner(); winner && !judge.must_ask_about(game))
        candidate.distance = distance_after(game, candidate.move, *winner, judge, stop);
}

std::optional<double> risk_after(const Game& game, const Candidate& candidate, const Judge& judge) {
    const Game next = game.with(candidate.move);
    if (next.outcome() || candidate.drawn_by_rule || value_of(candidate.value) == Value::win) return std::nullopt;
    return predict(next, judge).risk();
}

// While men are placed no position repeats, so moves that are mirror images have the same value.
std::optional<Candidate> mirror_image(const Position& position, Move move, const std::vector<Candidate>& weighed) {
    for (const Symmetry symmetry : all_symmetries) {
        if (position.placements_left() == 0 || transformed(position, symmetry) != position) continue;
        const auto found = std::ranges::find(weighed, transformed(move, inverse(symmetry)), &Candidate::move);
        if (found == weighed.end()) continue;
        Candidate image = *found;
        image.move = move;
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

std::vector<Candidate> weigh_moves(const Game& game, int depth, const Judge& judge, const std::stop_token& stop) {
    const Moves moves = legal_moves(game.position());
    if (moves.empty()) return {};
    const bool is_afar = judge.must_ask_about(game);
    const auto worths =
        judge.waiting(Judge::Wait::not_at_all).asking(stop, [&](const Judge& there) { return there.moves(game); });
    const Move first = !worths   ? Move()
                       : is_afar ? advise_from(game, *worths, judge, stop)
                                 : choose(game, PlayStyle::advice, judge, stop);
    const auto asked = judge.asking_each(
        worths && is_afar ? static_cast<int>(moves.size()) : 0, stop,
        [&](int number, const Judge& there) { return there.outlook(game.with(moves[number]), stop); });
    Searcher searcher;
    std::vector<Candidate> candidates;
    for (std::size_t number = 0; number < moves.size() && !stop.stop_requested(); ++number) {
        const Move move = moves[number];
        if (auto image = mirror_image(game.position(), move, candidates)) {
            candidates.push_back(*std::move(image));
            continue;
        }
        const SearchResult result =
            searcher.search(game, {.depth = depth, .nodes = all_nodes / moves.size(), .only = {move}, .stop = stop});
        candidates.emplace_back(move, Estimated(likely_value(result.score)), std::nullopt, result.score);
        if (!first.exists()) continue;
        if (const auto theirs = is_afar ? asked[number] : judge.outlook(game.with(move), stop))
            consult(judge, game, *theirs, candidates.back(), stop);
    }
    const MoveChances chances = predict(game, judge).chances();
    // People do not see a position and its image with the rings swapped alike, so each move gets its own estimates.
    for (Candidate& each : candidates) {
        if (stop.stop_requested()) break;
        each.chance = chances.of({each.move});
        each.risk = risk_after(game, each, judge);
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& each) {
        // Among moves that are proven equal, what people play says more than the search does.
        return std::tuple(each.move == first, value_of(each.value), urgency(each),
                          first.exists() ? each.chance : each.score);
    });
    return candidates;
}

}  // namespace millwright
