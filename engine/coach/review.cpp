#include "coach/review.hpp"

#include "coach/outlook.hpp"
#include "notation/notation.hpp"
#include "search/perfect.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t review_nodes = 250'000;
constexpr Score decisive = 2 * one_man;  // a lead that is called a likely win
constexpr Score mistake_loss = 150;
constexpr Score inaccuracy_loss = 90;
constexpr int opening_placements = 15;  // every pair of first moves draws, whatever the search thinks
constexpr int visible_moves = 3;

// The played move and the best of the others, searched to the same depth.
struct Comparison {
    SearchResult played, other;

    // Beyond a decisive lead, more men change little.
    Score loss() const {
        const auto capped = [](Score score) { return std::clamp(score, -decisive - one_man, decisive + one_man); };
        return capped(other.score) - capped(played.score);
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

Grade grade_by_value(Value before, Value after) {
    return after >= before ? Grade::good : after == Value::loss ? Grade::blunder : Grade::missed_win;
}

Grade grade_by_search(const Comparison& comparison) {
    const Score loss = comparison.loss();
    if (loss >= inaccuracy_loss) return loss >= mistake_loss ? Grade::mistake : Grade::inaccuracy;
    return comparison.played.score >= comparison.other.score ? Grade::best : Grade::good;
}

MoveReview estimated_verdict(const Position& position, Move move, const Comparison& comparison) {
    MoveReview review{.move = move, .choices = static_cast<int>(legal_moves(position).size())};
    review.after = likely_value(comparison.played.score);
    // A small step across the line between "level" and "decisive" is no change of result.
    const Value alternative =
        std::abs(comparison.loss()) >= mistake_loss ? likely_value(comparison.other.score) : review.after;
    review.before = std::max(review.after, alternative);
    review.grade = review.choices == 1          ? Grade::forced
                   : alternative < review.after ? Grade::only_move
                                                : grade_by_value(review.before, review.after);
    return review;
}

}  // namespace

Value likely_value(Score score) {
    return score >= decisive ? Value::win : score <= -decisive ? Value::loss : Value::draw;
}

bool MoveReview::is_visible() const {
    return std::ranges::any_of(explanation.reasons, [](const Reason& reason) {
        return reason.payoff && reason.payoff->moves() <= visible_moves;
    });
}

std::string MoveReview::held_text() const {
    return proven && held < choices ? say_of("held", value_names[before], {{"number", held}, {"all", choices}}) : "";
}

std::string MoveReview::title() const {
    const bool is_about_value = after != before || grade == Grade::only_move;
    return say_of(proven && is_about_value ? "proven-grade" : "grade", grade_names[grade],
                  {{"before", say_of("value", value_names[before])}});
}

Marks MoveReview::marks(Side mover, std::string_view own_label) const {
    Marks shown = marks_of(explanation.reasons);
    if (better.exists())
        shown.arrows = {{move, mover, ArrowKind::mistake, say(own_label)},
                        {better, mover, ArrowKind::guide, say("arrow.better")}};
    else
        shown.arrows = {{move, mover}};
    return shown;
}

std::optional<MoveReview> quick_verdict(const Position& position, Move move, const Tables& tables) {
    const auto values = tables.move_values(position);
    if (!values) return std::nullopt;
    MoveReview review{.move = move,
                      .proven = true,
                      .before = best_value(*values),
                      .after = std::ranges::find(*values, move, &MoveValue::move)->value,
                      .held = static_cast<int>(keeping_moves(*values).size()),
                      .choices = static_cast<int>(values->size())};
    const Grade by_value = grade_by_value(review.before, review.after);
    review.grade = review.choices == 1                           ? Grade::forced
                   : by_value == Grade::good && review.held == 1 ? Grade::only_move
                                                                 : by_value;
    return review;
}

MoveReview review_move(const Game& before, Move move, const Tables& tables, const std::stop_token& stop) {
    const Position& position = before.position();
    const auto quick = quick_verdict(position, move, tables);
    const auto sound = sound_moves(before, tables);
    const bool is_sound = quick && !is_error(quick->grade);
    const Moves others = !sound ? legal_moves(position) : is_sound ? keeping_moves(sound->values) : sound->best;
    const Comparison comparison = compare(before, move, others, stop);

    MoveReview review = quick ? *quick : estimated_verdict(position, move, comparison);
    if (review.grade == Grade::good)
        review.grade =
            is_sound && review.before != Value::draw && contains(sound->best, move) && sound->best.size() == 1
                ? Grade::best
                : grade_by_search(comparison);
    if (position.placements_left() > opening_placements && review.after == review.before && is_error(review.grade))
        review.grade = Grade::good;
    review.explained = true;
    review.score = comparison.played.score;
    if (is_error(review.grade)) {
        review.explanation =
            explain_error(before, move, comparison.other.best(), review.grade == Grade::missed_win, tables, stop);
        // A slower win is still a win, so the search's doubts count only if they come to a man or a blockade.
        if (is_sound && review.before != Value::draw && !review.is_visible()) review.grade = Grade::good;
        if (review.grade == Grade::mistake &&
            !std::ranges::any_of(review.explanation.reasons,
                                 [](const Reason& reason) { return reason.payoff.has_value(); }))
            review.grade = Grade::inaccuracy;
    }
    if (is_error(review.grade)) {
        review.better = comparison.other.best();
    } else {
        review.explanation = explain_move(before, move, tables, stop);
        std::erase_if(review.explanation.reasons, [](const Reason& reason) { return reason.kind == "estimate"; });
    }

    Game next = before;
    next.play(move);
    if (const auto outcome = next.outcome(); outcome && !outcome->winner)
        review.explanation.reasons.push_back({"draw-rule", describe(*outcome)});
    else if (const auto outlook = proven_outlook(next.position(), tables); outlook && outlook->rescued)
        review.explanation.reasons.push_back(
            {"draw-rule", joined(std::array{outlook->verdict() + ".", outlook->detail()})});
    return review;
}

void review_game(const Game& game, const Tables& tables, const std::function<void(int ply, MoveReview)>& report,
                 const std::stop_token& stop) {
    std::vector<std::pair<Grade, int>> order(game.plies());
    parallel_for(game.plies(), core_count(), [&](int ply, int) {
        const auto verdict =
            stop.stop_requested() ? std::nullopt : quick_verdict(game.positions()[ply], game.moves()[ply], tables);
        order[ply] = {verdict ? verdict->grade : Grade::good, ply};
        if (verdict) report(ply, *verdict);
    });
    std::ranges::sort(order);
    parallel_for(game.plies(), core_count(), [&](int number, int) {
        const int ply = order[number].second;
        if (!stop.stop_requested()) report(ply, review_move(game.up_to(ply), game.moves()[ply], tables, stop));
    });
}

}  // namespace millwright
