#include "training/check.hpp"

#include <map>

#include "coach/attempt.hpp"
#include "rules/symmetry.hpp"
#include "support/overloaded.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

using Causes = std::vector<std::string>;

// The answers to a target that must be reachable, and in no fewer moves.
Moves prove_target(const Position& position, Target target, const std::stop_token& stop, Causes& causes) {
    Prover prover(stop);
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

void require_sound(const Position& position, Target target, const Tables& tables, Causes& causes) {
    if (const Moves line = unsound_line(position, target, tables); !line.empty())
        causes.push_back(say("check.unsound", {{"move", joined(to_texts(line))}}));
}

void compare_answers(const Moves& stated, const Moves& found, Causes& causes) {
    for (const Move move : found)
        if (!contains(stated, move)) causes.push_back(say("check.missing-answer", {{"move", to_text(move)}}));
    for (const Move move : stated)
        if (!contains(found, move)) causes.push_back(say("check.false-answer", {{"move", to_text(move)}}));
}

void prove_keeping(const Position& position, const KeepGoal& goal, const Tables& tables, Causes& causes) {
    const auto values = is_lost(position) ? std::nullopt : tables.move_values(position);
    if (!values) return;
    if (best_value(*values) != goal.value)
        return causes.push_back(
            say("claim.false", {{"claimed", value_names[goal.value]}, {"found", value_names[best_value(*values)]}}));
    compare_answers(goal.answers, keeping_moves(*values), causes);
    for (const Refutation& refutation : goal.refutations) {
        const Position next = after(position, refutation.move);
        if (tables.value(next).value_or(-refutation.value) != -refutation.value ||
            tables.throws_away(next, refutation.reply))
            causes.push_back(say("check.refutation", {{"text", refutation.text()}}));
    }
}

void prove_play_out(const Game& start, const PlayOutGoal& goal, const Tables& tables, Causes& causes) {
    prove_keeping(start.position(), goal.first, tables, causes);
    Game game = start;
    bool sound = true;
    for (const Move move : goal.line) {
        sound = sound && !game.outcome() && !tables.throws_away(game.position(), move);
        game.play(move);
    }
    const auto outcome = game.outcome();
    const bool reached = goal.moves == 0 ? outcome && outcome->winner == start.position().to_move()
                         : outcome       ? !outcome->winner
                                         : std::ssize(goal.line) == 2 * goal.moves - 1;
    if (!sound || !reached) causes.push_back(say("check.line"));
}

// The first moves that meet the step's goal, if it is met by a move.
Moves prove_goal(const Step& step, const Tables& tables, const std::stop_token& stop, Causes& causes) {
    const Position& position = step.position();
    const bool must_be_sound = !step.rule_only && !step.shows_error;
    return std::visit(Overloaded{[](const auto&) { return Moves(); },
                                 [&](const MarkGoal& goal) {
                                     if (goal.query.in(position).empty()) causes.push_back(say("check.unreachable"));
                                     return Moves();
                                 },
                                 [&](const MoveGoal& goal) {
                                     Moves answers = goal.answers(step.game);
                                     if (answers.empty()) causes.push_back(say("check.unreachable"));
                                     for (const Move move : answers)
                                         if (must_be_sound && tables.throws_away(position, move))
                                             causes.push_back(say("check.unsound", {{"move", to_text(move)}}));
                                     return answers;
                                 },
                                 [&](const Target& target) {
                                     Moves answers = prove_target(position, target, stop, causes);
                                     if (must_be_sound && !answers.empty())
                                         require_sound(position, target, tables, causes);
                                     return answers;
                                 },
                                 [&](const KeepGoal& goal) {
                                     prove_keeping(position, goal, tables, causes);
                                     return goal.answers;
                                 },
                                 [&](const PlayOutGoal& goal) {
                                     prove_play_out(step.game, goal, tables, causes);
                                     return goal.first.answers;
                                 }},
                      step.goal);
}

Causes check_step(const Step& step, const Tables& tables, const std::stop_token& stop) {
    Causes causes;
    for (std::size_t i = 0; i < step.claims.size(); ++i)
        if (const auto disproof = step.claims[i].disproof(tables, stop))
            causes.push_back(say("check.claim", {{"number", i + 1}, {"cause", *disproof}}));
    const Moves answers = prove_goal(step, tables, stop, causes);
    if (!answers.empty() && step.game.outcome()) causes.push_back(say("refusal.game-over"));
    for (const WrongMoves& wrong : step.wrong)
        for (const Move move : wrong.moves)
            if (contains(answers, move)) causes.push_back(say("check.wrong-is-right", {{"move", to_text(move)}}));
    return causes;
}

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

Causes check_puzzle(const Puzzle& puzzle, const Tables& tables) {
    Causes causes;
    if (const auto* keep = std::get_if<KeepGoal>(&puzzle.goal)) {
        prove_keeping(puzzle.position, *keep, tables, causes);
        if (!line_keeps_value(puzzle, tables)) causes.push_back(say("check.line"));
        return causes;
    }
    const Target goal = std::get<Target>(puzzle.goal);
    const Moves answers = prove_target(puzzle.position, goal, {}, causes);
    if (!causes.empty()) return causes;
    compare_answers(puzzle.answers, answers, causes);
    require_sound(puzzle.position, goal, tables, causes);
    if (!line_reaches_goal(puzzle, goal)) causes.push_back(say("check.line"));
    return causes;
}

// Each puzzle that stands again, or further down the line of another.
void find_repeats(std::span<const Puzzle> puzzles, std::vector<Causes>& causes) {
    std::map<std::uint64_t, std::size_t> starts;
    for (std::size_t i = 0; i < puzzles.size(); ++i)
        if (const auto [first, fresh] = starts.emplace(canonical_key(puzzles[i].position), i); !fresh)
            causes[i].push_back(say("check.duplicate", {{"id", puzzles[first->second].id}}));
    for (const Puzzle& puzzle : puzzles)
        for (Position now = puzzle.position; const Move move : puzzle.line)
            if (const auto later = starts.find(canonical_key(now = after(now, move)));
                later != starts.end() && &puzzles[later->second] != &puzzle)
                causes[later->second].push_back(say("check.continuation", {{"id", puzzle.id}}));
}

}  // namespace

Moves unsound_line(const Position& position, Target target, const Tables& tables) {
    if (target.aim == Aim::win || !tables.value(position)) return {};
    for (const Move move : Prover().answers(position, target)) {
        if (tables.throws_away(position, move)) return {move};
        if (completes(position, move, target.aim)) continue;
        const Move reply = judge_attempt(position, move, target).reply;
        Moves rest = unsound_line(after(after(position, move), reply), {target.aim, target.moves - 1}, tables);
        if (rest.empty()) continue;
        rest.insert(rest.begin(), {move, reply});
        return rest;
    }
    return {};
}

Faults check(const Lesson& lesson, const Tables& tables, const std::stop_token& stop) {
    Faults faults;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i)
        for (const std::string& cause : check_step(lesson.steps[i], tables, stop))
            faults.push_back({lesson.file, say("content.step", {{"number", i + 1}}), cause});
    return faults;
}

Faults check(const Content& content, const Tables& tables) {
    Faults faults = content.faults;
    for (const auto* lessons : {&content.lessons, &content.references})
        for (const Lesson& lesson : *lessons) faults.append_range(check(lesson, tables, {}));

    std::vector<Causes> causes(content.puzzles.size());
    parallel_for(static_cast<int>(causes.size()), core_count(),
                 [&](int i, int) { causes[i] = check_puzzle(content.puzzles[i], tables); });
    find_repeats(content.puzzles, causes);
    for (std::size_t i = 0; const Puzzle& puzzle : content.puzzles)
        for (const std::string& cause : causes[i++])
            faults.push_back({puzzle.file, say("content.puzzle", {{"id", puzzle.id}}), cause});
    return faults;
}

}  // namespace millwright
