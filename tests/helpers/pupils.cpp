#include "helpers/pupils.hpp"

#include <cmath>

#include "authoring/difficulty.hpp"

namespace millwright::testing {

Answerer solver_of_strength(int rating, std::optional<Skill> weak, int handicap) {
    return [=](const Puzzle& puzzle, Random& random) {
        const bool is_weak = weak && Topic(*weak).takes_in(puzzle);
        const int strength = rating - (is_weak ? handicap : 0);
        return random.below(10'000) < 10'000 / (1 + std::pow(10, (puzzle.rating - strength) / 400.0));
    };
}

Answerer solver_like(Partner partner) {
    return [partner](const Puzzle& puzzle, Random& random) {
        const auto* target = std::get_if<Target>(&puzzle.goal);
        if (target && target->moves == 1 && puzzle.answers.front().captures()) return true;
        return random.fraction() < PuzzleOdds(puzzle, {}).chance_for(character_of(partner).ability);
    };
}

Move childs_move(const Position& position, Random& random) {
    const Moves legal = legal_moves(position);
    const SideView theirs(position, opponent(position.to_move()));
    const bool heeds = random.below(5) > 0;
    for (const Moves& liked : {
             those_of(legal, [&](Move move) { return heeds && move.captures(); }),
             those_of(legal, [&](Move move) { return heeds && theirs.threats().has(move.to); }),
             those_of(legal,
                      [&](Move move) {
                          const SideView then(after(position, move), opponent(position.to_move()));
                          return heeds && theirs.phase == Phase::sliding && theirs.free_moves() <= 5 &&
                                 then.free_moves() < theirs.free_moves();
                      }),
             those_of(legal,
                      [&](Move move) {
                          return heeds && SideView(after(position, move), position.to_move()).threats().any();
                      }),
             those_of(legal, [&](Move move) { return (neighbours(move.to) & (position.mine() - move.from)).any(); }),
         })
        if (!liked.empty()) return liked[random.below(static_cast<int>(liked.size()))];
    return legal[random.below(static_cast<int>(legal.size()))];
}

std::vector<Puzzle> work_out(Profile& profile, Workout workout, int most, const Answerer& solver, Timestamp now,
                             Random& random) {
    const History& history = profile.puzzles.history();
    std::vector<Puzzle> met;
    workout.variety = history.variety();
    while (std::ssize(met) < most) {
        const auto puzzle =
            next_puzzle(workout, {shipped_content().puzzles, profile.puzzles.own()}, history, day_of(now), random);
        if (!puzzle) break;
        workout.passed.insert(puzzle->id);
        workout.variety.add(puzzle->themes);
        met.push_back(*puzzle);
        profile.puzzles.save({puzzle->id, now, day_of(now), workout.mode,
                              solver(*puzzle, random) ? Success::solved : Success::failed,
                              puzzle->is(LineGoal::Kind::choice) ? 0 : puzzle->rating, 0, puzzle->themes});
        if (workout.mode == Mode::placement && history.placement().asked() == 0) break;
    }
    return met;
}

}  // namespace millwright::testing
