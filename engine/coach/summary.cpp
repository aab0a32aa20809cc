#include "coach/summary.hpp"

namespace millwright {
namespace {

std::optional<int> turning_point(const Reviews& reviews) {
    for (int ply = static_cast<int>(reviews.size()) - 1; ply >= 0; --ply)
        if (reviews[ply] && reviews[ply]->after() != reviews[ply]->before()) return ply;
    return std::nullopt;
}

void tally_choice(const MoveReview& review, const Position& position, Summary& summary) {
    if (review.choices == 1) return;
    const int side = index(position.to_move());
    const bool sound = !is_error(review.grade());
    summary.sound[side].count(position.my_phase(), sound);
    if (const Proof* proof = review.proof(); !proof || proof->held < review.choices)
        summary.critical[side].count(position.my_phase(), proof ? proof->after == proof->before : sound);
}

}  // namespace

void Accuracy::count(Phase phase, bool kept) {
    for (Share* share : {&overall, &by_phase[static_cast<int>(phase)]}) {
        ++share->turns;
        share->kept += kept;
    }
}

Summary summarise(const Game& game, const Reviews& reviews, std::optional<Side> learner) {
    Summary summary{.proven = std::ranges::all_of(reviews, [](const auto& each) { return each && each->proof(); }),
                    .turning_point = turning_point(reviews)};
    const auto mover = [&](int ply) { return game.positions()[ply].to_move(); };
    const std::optional<Side> advised = learner ? learner : summary.turning_point.transform(mover);
    std::optional<int> first_visible;
    for (int ply = 0; ply < std::ssize(reviews); ++ply) {
        if (!reviews[ply]) continue;
        const MoveReview& review = *reviews[ply];
        tally_choice(review, game.positions()[ply], summary);
        if (!is_error(review.grade()) || mover(ply) != advised.value_or(mover(ply))) continue;
        if (!first_visible && review.is_visible()) first_visible = ply;
        if (!summary.main_error || severity(review.grade()) > severity(reviews[*summary.main_error]->grade()))
            summary.main_error = ply;
    }
    if (const auto turn = summary.turning_point; turn && mover(*turn) == advised) {
        summary.turn_is_deep = reviews[*turn]->explained && !reviews[*turn]->is_visible();
        summary.main_error = summary.turn_is_deep && first_visible ? first_visible : turn;
    }
    if (summary.main_error && reviews[*summary.main_error]->explained)
        summary.theme = reviews[*summary.main_error]->explanation.theme;
    return summary;
}

}  // namespace millwright
