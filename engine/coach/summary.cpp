#include "coach/summary.hpp"

#include <map>

namespace millwright {
namespace {

std::optional<Value> kept_after(int turn, const Reviews& reviews) {
    const Value value = reviews[turn]->after();
    for (int ply = turn + 1; ply < std::ssize(reviews); ++ply) {
        const Value own = (ply - turn) % 2 == 0 ? value : -value;
        if (!reviews[ply] || !reviews[ply]->is_proven() || reviews[ply]->before() != own) return std::nullopt;
    }
    return turn + 1 < std::ssize(reviews) ? std::optional(value) : std::nullopt;
}

void tally_choice(const MoveReview& review, const Position& position, Summary& summary) {
    if (review.choices == 1) return;
    const int side = index(position.to_move());
    const bool sound = !is_error(review.grade());
    summary.sound[side].count(position.my_phase(), sound);
    if (review.held != review.choices)
        summary.critical[side].count(position.my_phase(), review.by_the_judge ? !review.gives_value_away() : sound);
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
        return at < std::ssize(reviews) && reviews[at] && reviews[at]->is_proven() && reviews[at]->gives_value_away();
    };
    return slips(ply) && reviews[ply]->after() == Value::loss && slips(ply + 1);
}

Summary summarise(const Game& game, const Reviews& reviews, std::optional<Side> learner) {
    Summary summary{.by_the_judge =
                        std::ranges::all_of(reviews, [](const auto& each) { return each && each->by_the_judge; })};
    bool has_erred = false;
    for (int ply = 0; ply < std::ssize(reviews); ++ply) {
        if (reviews[ply] && reviews[ply]->gives_value_away()) {
            summary.turning_point = ply;
            if (summary.turns++ == 0) {
                summary.first_turn = ply;
                summary.is_clean_until_the_turn = ply >= 2 && !has_erred;
            }
        }
        has_erred = has_erred || !reviews[ply] || is_error(reviews[ply]->grade());
    }
    if (summary.turning_point) summary.kept_after_the_turn = kept_after(*summary.turning_point, reviews);

    const auto mover = [&](int ply) { return game.positions()[ply].to_move(); };
    const std::optional<Side> advised = learner ? learner : summary.turning_point.transform(mover);
    std::map<Cause, int> costs;
    for (int ply = 0; ply < std::ssize(reviews); ++ply) {
        if (!reviews[ply]) continue;
        const MoveReview& review = *reviews[ply];
        tally_choice(review, game.positions()[ply], summary);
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
