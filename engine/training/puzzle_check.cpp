#include <map>

#include "support/overloaded.hpp"
#include "support/parallel.hpp"
#include "training/proofs.hpp"

namespace millwright {
namespace {

bool line_reaches_goal(const Puzzle& puzzle, Target goal) {
    if (std::ssize(puzzle.line) != 2 * goal.moves - 1) return false;
    Prover prover;
    Position position = puzzle.position;
    for (int ply = 0; const Move move : puzzle.line) {
        const Target left{goal.aim, goal.moves - ply / 2};
        if (ply++ % 2 == 0 && prover.shortest_after(position, move, left) != left.moves) return false;
        position = after(position, move);
    }
    return true;
}

bool line_keeps_value(const Puzzle& puzzle, const Tables& tables) {
    for (Position now = puzzle.position; const Move move : puzzle.line) {
        if (now.to_move() == puzzle.position.to_move() && tables.throws_away(now, move)) return false;
        now = after(now, move);
    }
    return contains(puzzle.answers, puzzle.line.front());
}

void prove_puzzle_target(const Puzzle& puzzle, Target goal, const Tables& tables, Objections& objections) {
    const Moves answers = prove_target(puzzle.position, goal, {}, objections.always);
    if (!objections.always.empty()) return;
    compare_answers(puzzle.answers, answers, objections.always);
    if (!line_reaches_goal(puzzle, goal)) return objections.always.push_back(say("check.line"));
    prove_sound(puzzle.position, goal, {{puzzle.line}}, tables, objections);
}

Objections check_puzzle(const Puzzle& puzzle, const Tables& tables) {
    Objections objections;
    if (const auto* keep = std::get_if<KeepGoal>(&puzzle.goal)) {
        prove_keeping(puzzle.position, *keep, tables, objections.always);
        if (!line_keeps_value(puzzle, tables)) objections.always.push_back(say("check.line"));
    }
    if (const auto* target = std::get_if<Target>(&puzzle.goal)) prove_puzzle_target(puzzle, *target, tables, objections);
    return objections;
}

// Each puzzle that stands again, or further down the line of another.
void find_repeats(std::span<const Puzzle> puzzles, std::vector<Objections>& found) {
    std::map<std::uint64_t, std::size_t> starts;
    for (std::size_t i = 0; i < puzzles.size(); ++i)
        if (const auto [first, fresh] = starts.emplace(canonical_key(puzzles[i].position), i); !fresh)
            found[i].always.push_back(say("check.duplicate", {{"id", puzzles[first->second].id}}));
    for (const Puzzle& puzzle : puzzles)
        for (Position now = puzzle.position; const Move move : puzzle.line)
            if (const auto later = starts.find(canonical_key(now = after(now, move)));
                later != starts.end() && &puzzles[later->second] != &puzzle)
                found[later->second].always.push_back(say("check.continuation", {{"id", puzzle.id}}));
}

}  // namespace

Findings check(std::span<const Puzzle> puzzles, const Tables& tables) {
    std::vector<Objections> found(puzzles.size());
    parallel_for(static_cast<int>(found.size()), core_count(),
                 [&](int i, int) { found[i] = check_puzzle(puzzles[i], tables); });
    find_repeats(puzzles, found);
    Findings findings;
    for (std::size_t i = 0; const Puzzle& puzzle : puzzles)
        found[i++].report(puzzle.file, puzzle.format, say("content.puzzle", {{"id", puzzle.id}}), findings);
    return findings;
}

}  // namespace millwright
