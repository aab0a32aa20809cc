#include "insights/survey.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

bool gives_value_away(const MoveReview& review) { return review.after() < review.before(); }

void count_for(Side learner, const Game& game, const Reviews& reviews, GameSurvey& survey) {
    for (int ply = 0; ply < game.plies(); ++ply) {
        const Position& position = game.positions()[ply];
        const MoveReview& review = *reviews[ply];
        if (position.to_move() != learner) {
            survey.best = std::max(survey.best, -review.after());
            if (!gives_value_away(review) || ply + 1 == game.plies()) continue;
            ++survey.punished.turns;
            survey.punished.kept += !gives_value_away(*reviews[ply + 1]);
            continue;
        }
        survey.best = std::max(survey.best, review.before());
        ++survey.moves[static_cast<int>(position.my_phase())];
        if (gives_value_away(review))
            survey.slips.push_back({ply, move_number(game, ply), position.my_phase(), review.before(), review.after(),
                                    review.explanation.cause.value_or(Cause::lost_ground), review.is_visible()});
    }
}

}  // namespace

std::optional<GameSurvey> survey_game(const Game& game, std::optional<Side> learner, Thoroughness wanted,
                                      Reviews& reviews, const Tables& tables, const std::stop_token& stop) {
    const auto is_wanted = [&](Side side) { return side == learner.value_or(side); };
    bool all_graded = true;
    for (int ply = 0; ply < game.plies() && !stop.stop_requested(); ++ply) {
        const Position& position = game.positions()[ply];
        const Move move = game.moves()[ply];
        std::optional<MoveReview>& review = reviews[ply];
        if (review && review->proof()) continue;
        const auto verdict = quick_verdict(position, move, tables);
        if (review && !verdict) continue;
        if (!verdict || (position.to_move() == learner && gives_value_away(*verdict))) {
            review = review_move(game.up_to(ply), move, tables, stop);
        } else if (wanted == Thoroughness::grades && is_wanted(position.to_move()) && verdict->choices > 1) {
            review = graded_move(game.up_to(ply), move, tables, stop);
        } else {
            review = verdict;
            all_graded = all_graded && (!is_wanted(position.to_move()) || verdict->choices == 1);
        }
    }
    if (stop.stop_requested()) return std::nullopt;

    const Summary summary = summarise(game, reviews, learner);
    GameSurvey survey{.thoroughness = wanted, .proven = summary.proven};
    if (const auto ply = summary.turning_point)
        survey.turning_point = {move_number(game, *ply), game.positions()[*ply].my_phase(),
                                game.positions()[*ply].to_move()};
    for (const Side side : side_names.values())
        if (summary.proven && all_graded && is_wanted(side))
            survey.accuracy[index(side)] = summary.sound[index(side)].overall.percent();
    if (learner) count_for(*learner, game, reviews, survey);
    return survey;
}

}  // namespace millwright
