#include "authoring/difficulty.hpp"

#include "judge/danger.hpp"
#include "patterns/patterns.hpp"
#include "search/prover.hpp"

namespace millwright {
namespace {

// The games have no ratings, so this scale is our own. It keeps the spread that learners' ratings were earned on.
struct Panellist {
    Ability ability;
    double rating;
};
constexpr auto panel =
    std::to_array<Panellist>({{-3, 650}, {-2.5, 850}, {-2, 1100}, {-1, 1400}, {0, 1600}, {1, 1800}, {2, 2000}});
constexpr int easiest = 300, hardest = 2600, rating_step = 20;
// A solver who has been told to win a man looks at threats sooner than a player does.
constexpr double urge_to_threaten = 1.5;

Moves threats_in(const Position& position) {
    return those_of(legal_moves(position),
                    [&](Move move) { return SideView(after(position, move), position.to_move()).threats().any(); });
}

double expected_score(int rating) {
    double sum = 0;
    for (const Panellist& each : panel) sum += 1 / (1 + std::pow(10, (rating - each.rating) / 400));
    return sum;
}

}  // namespace

PuzzleOdds::PuzzleOdds(const Puzzle& puzzle, const Judge& judge) {
    const auto* target = std::get_if<Target>(&puzzle.goal);
    const auto* along = std::get_if<LineGoal>(&puzzle.goal);
    if (along) offered_ = along->offered;
    std::span<const Move> line = puzzle.played();
    // In a game a mill is often put off, but a solver who has prepared one closes it.
    if (target && line.size() > 1 && line.back().captures()) line = line.first(line.size() - 1);
    for (Game game(puzzle.position, puzzle.last_move); const Move move : line) {
        const int made = game.plies() / 2;
        if (game.plies() % 2 == 0)
            turns_.push_back(
                {predict(game, judge),
                 target && target->aim == Aim::capture && target->moves > 1 ? threats_in(game.position()) : Moves(),
                 along                ? along->turns[made].answers
                 : target && made > 0 ? Prover().answers(game.position(), {target->aim, target->moves - made})
                                      : puzzle.answers});
        game.play(move);
    }
}

double PuzzleOdds::chance_for(Ability ability) const {
    double chance = 1;
    for (const auto& [prediction, urged, answers] : turns_) {
        const MoveChances chances =
            prediction.chances(ability).leaning([&](Move move) { return urge_to_threaten * contains(urged, move); });
        chance *= (offered_.empty() ? chances : chances.among(offered_)).of(answers);
    }
    return chance;
}

int PuzzleOdds::rating() const {
    double score = 0;
    for (const Panellist& each : panel) score += chance_for(each.ability);
    int rating = easiest;
    while (rating < hardest && expected_score(rating + rating_step / 2) > score) rating += rating_step;
    return rating;
}

}  // namespace millwright
