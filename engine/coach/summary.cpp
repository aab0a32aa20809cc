#include "coach/summary.hpp"

#include <map>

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

bool went_unpunished(const Reviews& reviews, int ply) {
    const auto slips = [&](int at) {
        return at < std::ssize(reviews) && reviews[at] && reviews[at]->proof() &&
               reviews[at]->after() != reviews[at]->before();
    };
    return slips(ply) && reviews[ply]->after() == Value::loss && slips(ply + 1);
}

Summary summarise(const Game& game, const Reviews& reviews, std::optional<Side> learner) {
    Summary summary{.proven = std::ranges::all_of(reviews, [](const auto& each) { return each && each->proof(); }),
                    .turning_point = turning_point(reviews)};
    const auto mover = [&](int ply) { return game.positions()[ply].to_move(); };
    const std::optional<Side> advised = learner ? learner : summary.turning_point.transform(mover);
    std::map<Cause, int> costs;
    for (int ply = 0; ply < std::ssize(reviews); ++ply) {
        if (!reviews[ply]) continue;
        const MoveReview& review = *reviews[ply];
        tally_choice(review, game.positions()[ply], summary);
        if (review.after() != review.before() && summary.turns++ == 0) summary.first_turn = ply;
        if (!is_error(review.grade()) || mover(ply) != advised.value_or(mover(ply))) continue;
        // What could have been seen is what can be trained.
        if (const auto cause = review.explanation.cause)
            costs[*cause] += severity(review.grade()) * (review.is_visible() ? 3 : 2) + (ply == summary.turning_point);
        if (!summary.main_error || severity(review.grade()) > severity(reviews[*summary.main_error]->grade()))
            summary.main_error = ply;
    }
    if (!costs.empty())
        summary.to_work_on = std::ranges::max_element(costs, {}, [](const auto& each) { return each.second; })->first;
    return summary;
}

}  // namespace millwright
