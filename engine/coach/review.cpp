#include "coach/review.hpp"

#include "coach/error.hpp"
#include "coach/estimate.hpp"
#include "coach/hardship.hpp"
#include "coach/vouching.hpp"
#include "judge/best_play.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

// The judge's word on one move, all of it for the mover. The tables may go at any moment, so it is taken only once.
struct Verdicts {
    MoveWorths moves;
    Outlook before, after;
};

std::optional<Verdicts> verdicts_on(const Game& game, Move move, const Judge& judge, const std::stop_token& stop) {
    const auto moves = judge.moves(game);
    const auto theirs = moves ? judge.outlook(game.with(move), stop) : std::nullopt;
    if (!theirs) return std::nullopt;
    const Outlook after = -*theirs;
    // Nothing is worth more than a win, so the move's own line proves it.
    if (after.is_proven() && after.value() == Value::win) return Verdicts{*moves, after, after};
    const auto before = judge.outlook(game, *moves, stop);
    if (!before) return std::nullopt;
    // The move may have found more than the judge's line did.
    return Verdicts{*moves, after.value() > before->value() ? after : *before, after};
}

ExactGrade exact_grade(Values values, std::optional<int> held, int choices) {
    if (choices == 1) return ExactGrade::forced;
    if (values.after < values.before) return values.after == Value::loss ? ExactGrade::loses : ExactGrade::drops_win;
    return held == 1 ? ExactGrade::only_move : ExactGrade::keeps_value;
}

MoveReview verdict_from(const Verdicts& verdicts, Move move) {
    const Values values{verdicts.before.value(), verdicts.after.value()};
    MoveReview review{move, static_cast<int>(verdicts.moves.size()), Estimated(values)};
    review.by_the_judge = true;
    if (!verdicts.before.is_proven() || !verdicts.after.is_proven()) {
        // That a draw rule may come into it is no fault.
        const bool keeps_the_theory = verdicts.before.in_theory == verdicts.after.in_theory;
        const Values graded = keeps_the_theory ? Values{values.after, values.after} : values;
        review.ruling = Estimated(grade_of(Proven(exact_grade(graded, std::nullopt, review.choices))));
        return review;
    }
    if (const auto all = values_of(verdicts.moves)) review.held = static_cast<int>(keeping_moves(*all).size());
    review.values = Proven(values);
    review.ruling = Proven(exact_grade(values, review.held, review.choices));
    return review;
}

// The board would be as good as ever, but for a draw rule.
Explanation lets_a_draw_in(const Game& game, Move move, Move better, const Verdicts& verdicts, const Judge& judge,
                           const std::stop_token& stop) {
    const Outlook& after = verdicts.after;
    const Side side = game.position().to_move();
    const auto outcome = game.with(move).outcome();
    const Reason first =
        outcome ? Reason(reason::GameOver{*outcome}) : reason::AllowsDraw{move, *after.rule, opponent(side)};
    const Moves line = pursue(game, {move}, {opponent(side)}, judge, stop).line;
    return {.reasons = {first, reason::PlainBetter{better, verdicts.before.is_proven()}},
            .line = line,
            .better_line = pursue(game, {better}, {side}, judge, stop).line,
            .cause = Cause::draw_rule,
            .is_missed = true,
            .depth = game_of(game, line).outcome() ? static_cast<int>(line.size() + 1) / 2 : 0};
}

// The game was lost on the board, and only a draw rule could have saved it.
Explanation passes_up_a_draw(const Game& game, Move move, Move better, const Outlook& before, const Judge& judge,
                             const std::stop_token& stop) {
    const Side side = game.position().to_move();
    const auto outcome = game.with(better).outcome();
    const Moves line = pursue(game, {move}, {opponent(side)}, judge, stop).line;
    const Moves better_line = pursue(game, {better}, {side}, judge, stop).line;
    Reasons reasons{reason::PassesUpDraw{better, outcome ? outcome->ending : *before.rule, outcome.has_value()}};
    if (line.size() > 1) reasons.push_back(reply_reason(after(game.position(), move), line[1]));
    return {.reasons = reasons,
            .line = line,
            .better_line = better_line,
            .cause = Cause::missed_draw,
            .depth = game_of(game, better_line).outcome() ? static_cast<int>(better_line.size() + 1) / 2 : 0};
}

Explanation explain_lost_value(const MovePair& pair, const Verdicts& verdicts, const Judge& judge,
                               const std::stop_token& stop) {
    const auto& [game, move, better, reply] = pair;
    const auto& [moves, before, after] = verdicts;
    if (after.value() == Value::draw && (after.in_theory == Value::win || game.with(move).outcome()))
        return lets_a_draw_in(game, move, better, verdicts, judge, stop);
    if (before.value() == Value::draw && (before.in_theory == Value::loss || game.with(better).outcome()))
        return passes_up_a_draw(game, move, better, before, judge, stop);
    Explanation explanation = explain_error(pair, judge, stop);
    // The verdict has followed the line, on which a loss may come to a draw by rule.
    explanation.is_missed |= after.value() == Value::draw;
    return explanation;
}

// An error comes with its explanation. `advised` is asked only where the answer matters, as it takes a long search.
MoveReview graded(const Game& game, Move move, const Verdicts& verdicts, const auto& advised, const Judge& judge,
                  const std::stop_token& stop) {
    MoveReview review = verdict_from(verdicts, move);
    const int gain = plain_gain(game, move);
    const auto gains_more = [&](const MoveWorth& each) {
        return each.worth.least >= review.before() && plain_gain(game, each.move) > gain;
    };
    review.oversight = std::ranges::any_of(verdicts.moves, gains_more) && plain_gain(game, advised()) > gain;
    if (is_error(review.grade())) {
        review.better = advised();
        review.risk = danger_in(game, judge).transform([](const Danger& danger) { return danger.risk; });
        review.explanation = explain_lost_value({game, move, review.better}, verdicts, judge, stop);
    } else if (review.oversight && review.is_proven()) {
        if (auto hardship = explain_hardship({game, move, advised()}, review.after(), judge, stop)) {
            review.ruling = Estimated(Grade::inaccuracy);
            review.better = advised();
            review.explanation = *std::move(hardship);
        }
    }
    return review;
}

// Few moves kept the value, it is none of the plain ones, and most people would have missed it.
bool is_hard_to_find(const Game& game, const MoveReview& review, const Moves& keeping, const Judge& judge) {
    return 4 * std::ssize(keeping) <= review.choices && !review.move.captures() &&
           !shows(game.position(), review.move, Motif::blocks_mill) && predict(game, judge).chances().of(keeping) < 0.5;
}

void add_merits(MoveReview& review, const Game& game, const Verdicts& verdicts, Move advised, const Judge& judge) {
    const Position& position = game.position();
    const auto values = values_of(verdicts.moves);
    if (!review.is_proven() || !values) return;
    const Moves keeping = keeping_moves(*values);
    const bool is_as_advised = canonical_key(after(position, review.move)) == canonical_key(after(position, advised)) &&
                               (review.move == advised || position.placements_left() > 0);
    if (review.grade() == Grade::good && is_as_advised) {
        const bool is_alone = review.before() != Value::draw && game.stood_twice().empty() &&
                              judge.on_course(game, keeping, review.before()) == Moves{review.move};
        review.ruling = is_alone ? Ruling(Proven(ExactGrade::best_distance)) : Estimated(Grade::best);
    }
    Reasons& reasons = review.explanation.reasons;
    if (is_hard_to_find(game, review, keeping, judge)) reasons.insert(reasons.begin(), reason::WellFound());
    if (review.danger && verdicts.after.in_theory == Value::draw && review.danger->is_a_trap())
        reasons.emplace_back(reason::Narrow{opponent(position.to_move()), *review.danger});
}

// The grade, the better move and the reply are the host's. The rest is what can be shown without tables.
MoveReview graded_from_afar(const Game& game, Move move, const Verdicts& verdicts, const Judge& judge,
                            const std::stop_token& stop) {
    MoveReview review = verdict_from(verdicts, move);
    if (!is_error(review.grade())) return review;
    review.better = advise_from(game, verdicts.moves, judge, stop);
    review.oversight = plain_gain(game, review.better) > plain_gain(game, move);
    const Game next = game.with(move);
    const auto reply = judge.waiting(Judge::Wait::not_at_all).asking(stop, [&](const Judge& there) {
        return there.moves(next).transform(
            [&](const MoveWorths&) { return choose(next, PlayStyle::plain, there, stop); });
    });
    review.explanation = explain_lost_value(
        {game, move, review.better, next.outcome() ? Move() : reply.value_or(Move())}, verdicts, {}, stop);
    review.explanation = vouched_for(std::move(review.explanation), game, judge, stop);
    return review;
}

// Without an occasion, only an error is explained.
MoveReview reviewed(const Game& game, Move move, std::optional<Occasion> occasion, const Judge& judge,
                    const std::stop_token& stop) {
    const bool is_afar = judge.must_ask_about(game);
    const auto ask = [&](const Judge& there) { return verdicts_on(game, move, there, stop); };
    const auto verdicts = is_afar ? judge.asking(stop, ask) : ask(judge);
    std::optional<Move> advice;
    const auto advised = [&] {
        return advice ? *advice : advice.emplace(choose(game, PlayStyle::advice, judge, stop));
    };
    MoveReview review = !verdicts ? estimated_review(game, move, stop)
                        : is_afar ? graded_from_afar(game, move, *verdicts, judge, stop)
                                  : graded(game, move, *verdicts, advised, judge, stop);
    if (!occasion) return review;
    review.explained = true;
    if (!is_error(review.grade())) review.explanation = explain_move(game, move, *occasion, judge, stop);
    if (!verdicts) return review;
    if (is_afar && !is_error(review.grade()))
        review.explanation = vouched_for(std::move(review.explanation), game, judge, stop);
    review.danger = danger_in(game.with(move), judge);
    if (!is_error(review.grade()) && !is_afar) add_merits(review, game, *verdicts, advised(), judge);
    if (verdicts->after.rule && !review.is_about_a_draw_rule())
        review.explanation.reasons.emplace_back(reason::DrawRule{verdicts->after});
    return review;
}

// The coach breaks many a tie by the order of the points, so it always looks at the board from the same side.
MoveReview reviewed_facing_the_standard_way(const Game& game, int ply, std::optional<Occasion> occasion,
                                            const Judge& judge, const std::stop_token& stop) {
    const Symmetry facing = standard_facing(game, ply), back = inverse(facing);
    MoveReview review = reviewed(game.up_to(ply).onward().turned(facing), transformed(game.moves()[ply], facing),
                                 occasion, judge, stop);
    for (Move* move : {&review.move, &review.better}) *move = transformed(*move, back);
    if (review.danger) review.danger->natural_error = transformed(review.danger->natural_error, back);
    review.explanation = turned(std::move(review.explanation), back);
    return review;
}

}  // namespace

std::optional<MoveReview> quick_verdict(const Game& game, int ply, const Judge& judge, const std::stop_token& stop) {
    const Move move = game.moves()[ply];
    return verdicts_on(game.up_to(ply), move, judge, stop).transform([&](const Verdicts& verdicts) {
        return verdict_from(verdicts, move);
    });
}

std::optional<MoveReview> first_verdict(const Game& game, int ply, const Judge& judge) {
    const Position& position = game.positions()[ply];
    const auto before = judge.in_theory(position), theirs = judge.in_theory(game.positions()[ply + 1]);
    if (!before || !theirs) return std::nullopt;
    const Values values{*before, -*theirs};
    MoveReview review{game.moves()[ply], static_cast<int>(legal_moves(position).size()), Estimated(values)};
    const Proven grade(exact_grade(values, std::nullopt, review.choices));
    review.by_the_judge = true;
    review.ruling = Estimated(grade_of(grade));
    if (values.before != Value::draw || values.after != Value::draw) return review;
    review.values = Proven(values);
    review.ruling = grade;
    return review;
}

MoveReview graded_ply(const Game& game, int ply, const Judge& judge, const std::stop_token& stop) {
    return reviewed_facing_the_standard_way(game, ply, std::nullopt, judge, stop);
}

MoveReview review_ply(const Game& game, int ply, const Judge& judge, const std::stop_token& stop, Occasion occasion) {
    return reviewed_facing_the_standard_way(game, ply, occasion, judge, stop);
}

MoveReview review_move(const Game& before, Move move, const Judge& judge, const std::stop_token& stop,
                       Occasion occasion) {
    return review_ply(before.with(move), before.plies(), judge, stop, occasion);
}

Reviews review_game(const Game& game, const Judge& judge) {
    Reviews reviews(game.plies());
    parallel_for(game.plies(), core_count(), [&](int ply, int) { reviews[ply] = review_ply(game, ply, judge); });
    return reviews;
}

}  // namespace millwright
