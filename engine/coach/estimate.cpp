#include "coach/estimate.hpp"

#include "coach/error.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t review_nodes = 250'000;
constexpr Score decisive_lead = 2 * one_man;  // it is called a likely win
constexpr Score mistake_loss = 150;
constexpr Score inaccuracy_loss = 90;
constexpr int opening_placements = 15;  // every pair of first moves draws, whatever the search thinks

// The played move and its rival, searched to the same depth.
struct BothScores {
    SearchResult played, other;

    // Beyond a decisive lead, more men change little.
    Score loss() const {
        constexpr Score most = decisive_lead + one_man;
        return std::clamp(other.score, -most, most) - std::clamp(played.score, -most, most);
    }
};

BothScores compare_with_the_rest(const Game& before, Move move, const std::stop_token& stop) {
    Moves others = legal_moves(before.position());
    Searcher searcher(Searcher::small_table + 1);
    if (others.size() > 1) std::erase(others, move);
    const SearchResult other = searcher.search(before, {.nodes = review_nodes, .only = others, .stop = stop});
    if (other.best() == move) return {other, other};
    return {searcher.search(before, {.depth = other.depth, .nodes = 4 * review_nodes, .only = {move}, .stop = stop}),
            other};
}

// For a move that leaves the value as it was.
Grade search_opinion(const Position& position, const BothScores& comparison) {
    const Score loss = comparison.loss();
    if (loss < inaccuracy_loss) return comparison.played.score >= comparison.other.score ? Grade::best : Grade::good;
    if (position.placements_left() > opening_placements) return Grade::good;
    return loss >= mistake_loss ? Grade::mistake : Grade::inaccuracy;
}

// A man is lost for nothing, or a free one is passed up, and no end as quick excuses it.
bool is_an_oversight(const Game& before, Move move, const BothScores& comparison) {
    const bool ends_as_soon =
        is_forced(comparison.played.score) && comparison.played.score >= std::max(0, comparison.other.score);
    return !ends_as_soon && comparison.loss() > 0 &&
           plain_gain(before, move) < plain_gain(before, comparison.other.best());
}

MoveReview verdict_by_search(const Position& position, Move move, const BothScores& comparison) {
    const int choices = static_cast<int>(legal_moves(position).size());
    const Value after = likely_value(comparison.played.score);
    // A small step across the line between "level" and "decisive" is no change of result.
    const Value alternative =
        std::abs(comparison.loss()) >= mistake_loss ? likely_value(comparison.other.score) : after;
    const auto grade = [&] {
        if (choices == 1) return Grade::forced;
        if (alternative < after) return Grade::only_move;
        if (alternative > after) return after == Value::loss ? Grade::blunder : Grade::missed_win;
        return search_opinion(position, comparison);
    };
    return {move, choices, Estimated(Values{std::max(after, alternative), after}), Estimated(grade())};
}

}  // namespace

Value likely_value(Score score) {
    return score >= decisive_lead ? Value::win : score <= -decisive_lead ? Value::loss : Value::draw;
}

MoveReview estimated_review(const Game& before, Move move, const std::stop_token& stop) {
    const BothScores comparison = compare_with_the_rest(before, move, stop);
    MoveReview review = verdict_by_search(before.position(), move, comparison);
    review.score = comparison.played.score;
    review.oversight = is_an_oversight(before, move, comparison);
    if (!is_error(review.grade()) && !review.oversight) return review;
    review.better = comparison.other.best();
    review.explanation = explain_error({before, move, review.better}, {}, stop);
    review.explanation.is_missed = review.grade() == Grade::missed_win;
    // The search's doubts count only as far as the coach can show what they come to.
    if (!is_error(review.grade()) || (review.grade() == Grade::mistake && review.explanation.depth == 0))
        review.ruling = Estimated(Grade::inaccuracy);
    return review;
}

}  // namespace millwright
