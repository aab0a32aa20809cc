#include "training/check.hpp"

#include <map>

#include "rules/symmetry.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

using Causes = std::vector<std::string>;

// The answers to a target that must be reachable, and in no fewer moves.
Moves prove_target(const Position& position, Target target, Causes& causes) {
    Prover prover;
    const auto shortest = prover.shortest(position, target);
    Moves answers = shortest == target.moves ? prover.answers(position, target) : Moves();
    if (prover.gave_up())
        causes.push_back(say("check.too-deep"));
    else if (!shortest)
        causes.push_back(say("check.unreachable"));
    else if (*shortest < target.moves)
        causes.push_back(say("check.shorter", {{"count", *shortest}, {"stated", target.moves}}));
    return answers;
}

void require_sound(const Position& position, const Moves& answers, const Tables& tables, Causes& causes) {
    for (const Move move : answers)
        if (tables.throws_away(position, move)) causes.push_back(say("check.unsound", {{"move", to_text(move)}}));
}

Causes check_step(const Step& step, const Tables& tables) {
    Causes causes;
    for (std::size_t i = 0; i < step.claims.size(); ++i)
        if (const auto disproof = step.claims[i].disproof())
            causes.push_back(say("check.claim", {{"number", i + 1}, {"cause", *disproof}}));

    Moves answers;
    const auto* move_goal = std::get_if<MoveGoal>(&step.goal);
    const auto* target = std::get_if<Target>(&step.goal);
    const auto* mark = std::get_if<MarkGoal>(&step.goal);
    if (target) answers = prove_target(step.position(), *target, causes);
    if (move_goal) answers = move_goal->answers(step.game);
    if ((move_goal && answers.empty()) || (mark && mark->query.in(step.position()).empty()))
        causes.push_back(say("check.unreachable"));
    if ((move_goal || target) && step.game.outcome()) causes.push_back(say("refusal.game-over"));
    if (!step.rule_only) require_sound(step.position(), answers, tables, causes);
    for (const WrongMoves& wrong : step.wrong)
        for (const Move move : wrong.moves)
            if (contains(answers, move)) causes.push_back(say("check.wrong-is-right", {{"move", to_text(move)}}));
    return causes;
}

bool line_reaches_goal(const Puzzle& puzzle) {
    if (std::ssize(puzzle.line) != 2 * puzzle.goal.moves - 1) return false;
    Prover prover;
    Position position = puzzle.position;
    for (int ply = 0; const Move move : puzzle.line) {
        const Target left{puzzle.goal.aim, puzzle.goal.moves - ply / 2};
        if (ply++ % 2 == 0 && prover.shortest_after(position, move, left) != left.moves) return false;
        position = after(position, move);
    }
    return true;
}

Causes check_puzzle(const Puzzle& puzzle, const Tables& tables) {
    Causes causes;
    const Moves answers = prove_target(puzzle.position, puzzle.goal, causes);
    if (!causes.empty()) return causes;
    for (const Move move : answers)
        if (!contains(puzzle.answers, move)) causes.push_back(say("check.missing-answer", {{"move", to_text(move)}}));
    for (const Move move : puzzle.answers)
        if (!contains(answers, move)) causes.push_back(say("check.false-answer", {{"move", to_text(move)}}));
    require_sound(puzzle.position, answers, tables, causes);
    if (!line_reaches_goal(puzzle)) causes.push_back(say("check.line"));
    return causes;
}

}  // namespace

Faults check(const Content& content, const Tables& tables) {
    Faults faults = content.faults;
    for (const Lesson& lesson : content.lessons)
        for (std::size_t i = 0; i < lesson.steps.size(); ++i)
            for (const std::string& cause : check_step(lesson.steps[i], tables))
                faults.push_back({lesson.file, say("content.step", {{"number", i + 1}}), cause});

    std::vector<Causes> causes(content.puzzles.size());
    parallel_for(static_cast<int>(causes.size()), core_count(),
                 [&](int i, int) { causes[i] = check_puzzle(content.puzzles[i], tables); });
    std::map<std::uint64_t, std::string> seen;
    for (std::size_t i = 0; const Puzzle& puzzle : content.puzzles) {
        if (const auto [first, fresh] = seen.emplace(canonical_key(puzzle.position), puzzle.id); !fresh)
            causes[i].push_back(say("check.duplicate", {{"id", first->second}}));
        for (const std::string& cause : causes[i++])
            faults.push_back({puzzle.file, say("content.puzzle", {{"id", puzzle.id}}), cause});
    }
    return faults;
}

}  // namespace millwright
