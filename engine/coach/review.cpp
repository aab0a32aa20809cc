#include "coach/review.hpp"

#include "coach/advice.hpp"
#include "coach/blame.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t review_nodes = 250'000;
constexpr Score decisive_lead = 2 * one_man;  // it is called a likely win
constexpr Score mistake_loss = 150;
constexpr Score inaccuracy_loss = 90;
constexpr int opening_placements = 15;  // every pair of first moves draws, whatever the search thinks

// The played move and its rival, searched to the same depth.
struct Comparison {
    SearchResult played, other;

    // Beyond a decisive lead, more men change little.
    Score loss() const {
        constexpr Score most = decisive_lead + one_man;
        return std::clamp(other.score, -most, most) - std::clamp(played.score, -most, most);
    }
};

Comparison compare_with_the_rest(const Game& before, Move move, const std::stop_token& stop) {
    Moves others = legal_moves(before.position());
    Searcher searcher(Searcher::small_table + 1);
    if (others.size() > 1) std::erase(others, move);
    const SearchResult other = searcher.search(before, {.nodes = review_nodes, .only = others, .stop = stop});
    if (other.best() == move) return {other, other};
    return {searcher.search(before, {.depth = other.depth, .nodes = 4 * review_nodes, .only = {move}, .stop = stop}),
            other};
}

ExactGrade exact_grade(const Proof& proof, int choices) {
    if (choices == 1) return ExactGrade::forced;
    if (proof.after < proof.before) return proof.after == Value::loss ? ExactGrade::loses : ExactGrade::drops_win;
    return proof.held == 1 ? ExactGrade::only_move : ExactGrade::keeps_value;
}

MoveReview proven_verdict(Move move, const MoveValues& values) {
    const Proof proof{best_value(values), std::ranges::find(values, move, &MoveValue::move)->value,
                      static_cast<int>(keeping_moves(values).size())};
    const int choices = static_cast<int>(values.size());
    return {move, choices, Proven(proof), Proven(exact_grade(proof, choices))};
}

// For a move that leaves the value as it was.
Grade search_opinion(const Position& position, const Comparison& comparison) {
    const Score loss = comparison.loss();
    if (loss < inaccuracy_loss) return comparison.played.score >= comparison.other.score ? Grade::best : Grade::good;
    if (position.placements_left() > opening_placements) return Grade::good;
    return loss >= mistake_loss ? Grade::mistake : Grade::inaccuracy;
}

// The tables' verdict stands, unless all that they say is that the value does.
MoveReview verdict_with_tables(const Position& position, Move move, const Advice& advice,
                               const Comparison& comparison) {
    MoveReview review = proven_verdict(move, advice.sound.values);
    if (review.grade() != Grade::good) return review;
    if (contains(advice.sound.drawn_by_rule, move))
        review.ruling = Estimated(Grade::mistake);
    else if (review.before() != Value::draw && advice.sound.best == Moves{move})
        review.ruling = Proven(ExactGrade::best_distance);
    else if (const Grade opinion = search_opinion(position, comparison); opinion != Grade::good)
        review.ruling = Estimated(opinion);
    return review;
}

// A man is lost for nothing, or a free one is passed up, and no quicker win excuses it.
bool counts_as_oversight(const Position& position, Move move, const std::optional<Advice>& advice,
                         const Comparison& comparison) {
    const bool is_quickest = advice && advice->value() == Value::win && position.placements_left() <= 2 &&
                             contains(advice->sound.best, move);
    const bool ends_as_soon =
        is_forced(comparison.played.score) && comparison.played.score >= std::max(0, comparison.other.score);
    if (is_quickest || ends_as_soon || (!advice && comparison.loss() <= 0)) return false;
    return plain_gain(position, move) < plain_gain(position, comparison.other.best());
}

MoveReview verdict_by_search(const Position& position, Move move, const Comparison& comparison) {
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
    return {move, choices, Estimated(Estimate{std::max(after, alternative), after}), Estimated(grade())};
}

// The search's doubts count only as far as the coach can show what they come to.
Ruling tempered(const MoveReview& error, const Explanation& explanation) {
    const Proof* proof = error.proof();
    const bool stands = proof && proof->after == proof->before;
    if (stands && (proof->before == Value::draw ? !names_a_difference(explanation) : !explanation.is_soon_shown()))
        return Proven(ExactGrade::keeps_value);
    if (error.grade() == Grade::mistake && explanation.depth == 0) return Estimated(Grade::inaccuracy);
    return error.ruling;
}

// Few moves kept the value, it is none of the plain ones, and the natural one was not among them.
bool is_hard_to_find(const Position& position, const MoveReview& review, const Advice& advice) {
    const Moves keeping = keeping_moves(advice.sound.values);
    return 4 * keeping.size() <= advice.sound.values.size() && !review.move.captures() &&
           !shows(position, review.move, Motif::blocks_mill) && !contains(keeping, natural_move(position));
}

void add_merits(MoveReview& review, const Position& position, const Advice& advice) {
    Reasons& reasons = review.explanation.reasons;
    if (is_hard_to_find(position, review, advice)) reasons.insert(reasons.begin(), reason::WellFound());
    if (review.danger && review.after() == Value::draw && is_trap(position, review.move, *review.danger))
        reasons.emplace_back(reason::Narrow{opponent(position.to_move()), *review.danger});
}

std::optional<Reason> draw_by_rule(Game game, Move move, bool throws_a_win_away, const Tables& tables) {
    const bool repeats = throws_a_win_away && walks_into_repetition(game, move);
    game.play(move);
    if (const auto outcome = game.outcome(); outcome && !outcome->winner) return reason::GameOver{*outcome};
    if (repeats) return reason::Repeats{move, game.position().to_move()};
    const auto outlook = proven_outlook(game.position(), tables);
    if (outlook && outlook->rescued) return reason::Rescued{*outlook};
    return std::nullopt;
}

// A doubt counts only if it can be explained, so an error comes with its explanation.
MoveReview judged(const Game& before, Move move, const std::optional<Advice>& advice, const Tables& tables,
                  const std::stop_token& stop) {
    const Position& position = before.position();
    const Comparison comparison = advice ? Comparison{rate_beside(position, move, *advice, stop), advice->search}
                                         : compare_with_the_rest(before, move, stop);
    MoveReview review = advice ? verdict_with_tables(position, move, *advice, comparison)
                               : verdict_by_search(position, move, comparison);
    review.score = comparison.played.score;
    review.oversight = counts_as_oversight(position, move, advice, comparison);
    review.drawn_by_rule = advice && contains(advice->sound.drawn_by_rule, move);
    const bool is_doubted = is_error(review.grade()) || review.oversight;
    const Move better = is_doubted && advice ? recommended(position, *advice, tables, stop) : comparison.other.best();
    if (review.drawn_by_rule) {
        const Moves better_line = follow(position, {better}, {position.to_move()}, tables, stop).line;
        review.explanation = {.reasons = {reason::PlainBetter{better, true}},
                              .line = {move},
                              .better_line = better_line,
                              .cause = Cause::draw_rule};
    } else if (is_doubted) {
        review.explanation = explain_error({position, move, better, review.grade() == Grade::missed_win}, tables, stop);
        review.ruling = tempered(review, review.explanation);
    }
    if (review.oversight && !is_error(review.grade())) review.ruling = Estimated(Grade::inaccuracy);
    if (is_error(review.grade())) review.better = better;
    return review;
}

}  // namespace

Value likely_value(Score score) {
    return score >= decisive_lead ? Value::win : score <= -decisive_lead ? Value::loss : Value::draw;
}

const Proof* MoveReview::proof() const {
    const auto* proven = std::get_if<Proven<Proof>>(&values);
    return proven ? &proven->value : nullptr;
}

Value MoveReview::before() const {
    return std::visit([](const auto& each) { return each.value.before; }, values);
}

Value MoveReview::after() const {
    return std::visit([](const auto& each) { return each.value.after; }, values);
}

std::optional<MoveReview> quick_verdict(const Position& position, Move move, const Tables& tables) {
    return tables.move_values(position).transform(
        [&](const MoveValues& values) { return proven_verdict(move, values); });
}

MoveReview graded_move(const Game& before, Move move, const Tables& tables, const std::stop_token& stop) {
    return judged(before, move, advise(before, tables, stop), tables, stop);
}

MoveReview review_move(const Game& before, Move move, const Tables& tables, const std::stop_token& stop,
                       Occasion occasion) {
    const Position& position = before.position();
    // The tables may go at any moment, so the whole verdict rests on this one answer from them.
    const auto advice = advise(before, tables, stop);
    MoveReview review = judged(before, move, advice, tables, stop);
    review.explained = true;
    if (advice) review.danger = danger_in(after(position, move), tables);
    if (!is_error(review.grade())) {
        review.explanation = explain_move(position, move, occasion, tables, stop);
        if (advice) add_merits(review, position, *advice);
    }
    Reasons& reasons = review.explanation.reasons;
    if (auto drawn = draw_by_rule(before, move, review.drawn_by_rule, tables))
        reasons.insert(review.drawn_by_rule ? reasons.begin() : reasons.end(), *std::move(drawn));
    if (review.before() == Value::win && review.after() != Value::win)
        if (const auto outlook = proven_outlook(position, tables); outlook && outlook->rescued)
            reasons.emplace_back(reason::EmptyWin{position.to_move()});
    return review;
}

Reviews review_game(const Game& game, const Tables& tables) {
    Reviews reviews(game.plies());
    parallel_for(game.plies(), core_count(),
                 [&](int ply, int) { reviews[ply] = review_move(game.up_to(ply), game.moves()[ply], tables); });
    return reviews;
}

}  // namespace millwright
