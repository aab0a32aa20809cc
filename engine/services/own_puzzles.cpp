#include "services/own_puzzles.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_from_one_game = 3, audited_at_once = 8;

// A puzzle is a position without its past, so an error that rests on the past would be none there.
bool is_fair_to_ask(const MoveReview& review) {
    return is_error(review.grade()) && review.before() != Value::loss && !review.is_about_a_draw_rule();
}

}  // namespace

Puzzle puzzle_from(std::int64_t game, const Position& position, Move last_move, const MoveReview& error) {
    return {.id = puzzle_id(position, ImproveGoal()),
            .position = position.afresh(),
            .goal = ImproveGoal{error.move, error.by_the_judge, game, error.risk},
            .answers = {error.better},
            .line = error.explanation.better_line,
            .last_move = last_move,
            .themes = {theme_of(error.explanation.cause.value_or(Cause::lost_ground), error.skill(position),
                                position.my_hand())}};
}

std::vector<Puzzle> puzzles_from(const SavedGame& saved, const Reviews& reviews) {
    // The moves before a slip may be miswritten too.
    if (!saved.own_side() || saved.has_a_slip()) return {};
    const Game game = saved.tree.played();
    std::vector<int> plies;
    for (int ply = 0; ply < game.plies(); ++ply) {
        const auto& review = reviews[ply];
        if (review && is_fair_to_ask(*review) && is_serious(review->grade()) && review->is_visible() &&
            game.positions()[ply].to_move() == saved.own_side())
            plies.push_back(ply);
    }
    std::ranges::stable_sort(plies, {}, [&](int ply) {
        return std::pair(reviews[ply]->risk.value_or(unknown_risk), -severity(reviews[ply]->grade()));
    });
    plies.resize(std::min(plies.size(), most_from_one_game));
    std::vector<Puzzle> puzzles;
    for (const int ply : plies)
        puzzles.push_back(
            puzzle_from(saved.id, game.positions()[ply], ply > 0 ? game.moves()[ply - 1] : Move(), *reviews[ply]));
    return puzzles;
}

void PuzzleAuditor::consult_tables() {
    auditing_.cancel();
    waiting_.clear();
    for (const Puzzle& puzzle : services_.profile.puzzles.own())
        if (const auto& goal = std::get<ImproveGoal>(puzzle.goal); !goal.answer_is_proven || !goal.risk)
            waiting_.push_back(puzzle);
    if (!waiting_.empty() && services_.tables->complete(standard_rules)) start_batch();
}

void PuzzleAuditor::start_batch() {
    const auto first = waiting_.end() - static_cast<std::ptrdiff_t>(std::min(waiting_.size(), audited_at_once));
    const auto audit = [batch = std::vector(first, waiting_.end()),
                        tables = services_.tables](const std::stop_token& stop) {
        std::vector<Audit> audits;
        for (const Puzzle& puzzle : batch) {
            const auto& goal = std::get<ImproveGoal>(puzzle.goal);
            const MoveReview review = review_move(Game(puzzle.position, puzzle.last_move), goal.played, *tables, stop);
            if (!review.by_the_judge) continue;
            audits.push_back({puzzle.id});
            if (!is_fair_to_ask(review)) continue;
            audits.back().corrected = puzzle_from(goal.game, puzzle.position, puzzle.last_move, review);
            audits.back().corrected->id = puzzle.id;
        }
        return audits;
    };
    waiting_.erase(first, waiting_.end());
    auditing_.start(services_.executor, audit, Priority::normal);
}

void PuzzleAuditor::update() {
    const auto audits = auditing_.take();
    if (!audits) return;
    for (const auto& [id, corrected] : *audits) {
        if (corrected)
            services_.profile.puzzles.save_own(*corrected);
        else
            services_.profile.puzzles.retract_own(id);
    }
    if (!waiting_.empty()) start_batch();
}

}  // namespace millwright
