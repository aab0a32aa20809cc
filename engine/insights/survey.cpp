#include "insights/survey.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

// A win that the judge could not prove is counted as none.
Value counted(const MoveReview& review, Value value) {
    return review.by_the_judge && !review.is_proven() ? Value::loss : value;
}

bool shows_a_win(const MoveReview& review, bool is_learners_move) {
    return is_learners_move ? review.before() == Value::win : review.after() == Value::loss;
}

void count_for(Side learner, const Game& game, const Reviews& reviews, GameSurvey& survey) {
    for (int ply = 0; ply < game.plies(); ++ply) {
        const Position& position = game.positions()[ply];
        const MoveReview& review = *reviews[ply];
        if (position.to_move() != learner) {
            survey.best = std::max(survey.best, counted(review, -review.after()));
            for (Slip& slip : survey.slips) slip.later = std::max(slip.later, -review.after());
            if (!review.gives_value_away() || ply + 1 == game.plies()) continue;
            ++survey.punished.turns;
            survey.punished.kept += !reviews[ply + 1]->gives_value_away();
            continue;
        }
        survey.best = std::max(survey.best, counted(review, review.before()));
        ++survey.moves[static_cast<int>(position.my_phase())];
        if (review.gives_value_away())
            survey.slips.push_back({ply, move_number(game, ply), position.my_phase(), review.before(), review.after(),
                                    review.explanation.cause.value_or(Cause::lost_ground), review.is_visible(),
                                    review.risk.value_or(unknown_risk), position.my_hand()});
    }
}

}  // namespace

std::optional<GameSurvey> survey_game(const Game& game, std::optional<Side> learner, Thoroughness wanted,
                                      Reviews& reviews, const Judge& judge, const std::stop_token& stop) {
    const auto is_wanted = [&](Side side) { return side == learner.value_or(side); };
    bool all_graded = true, seeks_a_win = learner.has_value();
    for (int ply = 0; ply < game.plies() && !stop.stop_requested(); ++ply) {
        const Position& position = game.positions()[ply];
        std::optional<MoveReview>& review = reviews[ply];
        if (review && review->by_the_judge) continue;
        // The full judge is needed where the value changes, and until one win of the learner's is proven.
        const bool is_learners_move = position.to_move() == learner;
        auto verdict = quick_verdict(game, ply, judge.hasty(), stop);
        const bool matters = verdict && (verdict->before() != verdict->after() ||
                                         (seeks_a_win && shows_a_win(*verdict, is_learners_move)));
        if (matters) verdict = quick_verdict(game, ply, judge, stop);
        if (verdict && verdict->is_proven() && shows_a_win(*verdict, is_learners_move)) seeks_a_win = false;
        if (review && !verdict) continue;
        if (!verdict || (is_learners_move && verdict->gives_value_away())) {
            review = review_ply(game, ply, judge, stop);
        } else if (wanted == Thoroughness::grades && is_wanted(position.to_move()) && verdict->choices > 1) {
            review = graded_ply(game, ply, matters ? judge : judge.hasty(), stop);
            if (!matters && is_error(review->grade())) review = graded_ply(game, ply, judge, stop);
        } else {
            review = verdict;
            all_graded = all_graded && (!is_wanted(position.to_move()) || verdict->choices == 1);
        }
    }
    if (stop.stop_requested()) return std::nullopt;

    const Summary summary = summarise(game, reviews, learner);
    GameSurvey survey{.thoroughness = wanted, .proven = summary.by_the_judge};
    if (const auto ply = summary.turning_point)
        survey.turning_point = {move_number(game, *ply), game.positions()[*ply].my_phase(),
                                game.positions()[*ply].to_move()};
    for (const Side side : side_names.values())
        if (summary.by_the_judge && all_graded && is_wanted(side))
            survey.accuracy[index(side)] = summary.sound[index(side)].overall.percent();
    if (learner) count_for(*learner, game, reviews, survey);
    return survey;
}

}  // namespace millwright
