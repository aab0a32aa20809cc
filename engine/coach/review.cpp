#include "coach/review.hpp"

#include "search/perfect.hpp"
#include "search/search.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t review_nodes = 250'000;
constexpr Score decisive_lead = 2 * one_man;  // it is called a likely win
constexpr Score mistake_loss = 150;
constexpr Score inaccuracy_loss = 90;
constexpr int opening_placements = 15;  // every pair of first moves draws, whatever the search thinks

// The played move and the best of the others, searched to the same depth.
struct Comparison {
    SearchResult played, other;

    // Beyond a decisive lead, more men change little.
    Score loss() const {
        constexpr Score most = decisive_lead + one_man;
        return std::clamp(other.score, -most, most) - std::clamp(played.score, -most, most);
    }
};

Comparison compare(const Game& before, Move move, Moves others, const std::stop_token& stop) {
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
MoveReview verdict_with_tables(const Position& position, Move move, const SoundMoves& sound,
                               const Comparison& comparison) {
    MoveReview review = proven_verdict(move, sound.values);
    if (review.grade() != Grade::good) return review;
    if (review.before() != Value::draw && sound.best == Moves{move})
        review.ruling = Proven(ExactGrade::best_distance);
    else if (const Grade opinion = search_opinion(position, comparison); opinion != Grade::good)
        review.ruling = Estimated(opinion);
    return review;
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
    const bool decided_anyway = proof && proof->after == proof->before && proof->before != Value::draw;
    if (decided_anyway && !is_soon_shown(explanation)) return Proven(ExactGrade::keeps_value);
    if (error.grade() == Grade::mistake && std::ranges::none_of(explanation.reasons, payoff_in))
        return Estimated(Grade::inaccuracy);
    return error.ruling;
}

std::optional<Reason> draw_by_rule(Game game, Move move, const Tables& tables) {
    game.play(move);
    if (const auto outcome = game.outcome(); outcome && !outcome->winner) return reason::GameOver{*outcome};
    const auto outlook = proven_outlook(game.position(), tables);
    if (outlook && outlook->rescued) return reason::Rescued{*outlook};
    return std::nullopt;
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

MoveReview review_move(const Game& before, Move move, const Tables& tables, const std::stop_token& stop) {
    const Position& position = before.position();
    // The tables may go at any moment, so the whole verdict rests on this one answer from them.
    const auto sound = sound_moves(before, tables);
    const Moves keeping = sound ? keeping_moves(sound->values) : legal_moves(position);
    const Comparison comparison = compare(before, move, contains(keeping, move) ? keeping : sound->best, stop);

    MoveReview review =
        sound ? verdict_with_tables(position, move, *sound, comparison) : verdict_by_search(position, move, comparison);
    review.explained = true;
    review.score = comparison.played.score;
    if (is_error(review.grade())) {
        review.explanation =
            explain_error(before, move, comparison.other.best(), review.grade() == Grade::missed_win, tables, stop);
        review.ruling = tempered(review, review.explanation);
    }
    if (is_error(review.grade())) {
        review.better = comparison.other.best();
    } else {
        review.explanation = explain_move(before, move, tables, stop);
        leave_out<reason::NoShortReason>(review.explanation.reasons);
    }
    if (auto drawn = draw_by_rule(before, move, tables)) review.explanation.reasons.push_back(*std::move(drawn));
    return review;
}

Reviews review_game(const Game& game, const Tables& tables) {
    Reviews reviews(game.plies());
    parallel_for(game.plies(), core_count(),
                 [&](int ply, int) { reviews[ply] = review_move(game.up_to(ply), game.moves()[ply], tables); });
    return reviews;
}

}  // namespace millwright
