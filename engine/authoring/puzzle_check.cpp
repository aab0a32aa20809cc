#include <map>

#include "authoring/proofs.hpp"
#include "authoring/themes.hpp"
#include "coach/payoff.hpp"
#include "content/traps.hpp"
#include "support/parallel.hpp"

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

bool line_keeps_value(const Puzzle& puzzle, const Judge& judge) {
    for (Position now = puzzle.position; const Move move : puzzle.line) {
        if (now.to_move() == puzzle.position.to_move() && judge.throws_away(Game(now), move)) return false;
        now = after(now, move);
    }
    return contains(puzzle.answers, puzzle.line.front());
}

void prove_puzzle_target(const Puzzle& puzzle, Target goal, const Judge& judge, Objections& objections) {
    const Moves answers = prove_target(puzzle.position, goal, {}, objections.always);
    if (!objections.always.empty()) return;
    compare_answers(puzzle.answers, answers, objections.always);
    if (!line_reaches_goal(puzzle, goal)) return objections.always.push_back(say("check.line"));
    prove_sound(puzzle.position, goal, {{puzzle.line}}, judge, objections);
}

void prove_the_error(const Puzzle& puzzle, const LineGoal& goal, const Judge& judge, Causes& causes) {
    const Position before = puzzle.before_the_error();
    const bool is_a_trap = goal.kind == LineGoal::Kind::trap;
    const Move error = !is_a_trap ? puzzle.last_move : puzzle.line.size() > 1 ? puzzle.line[1] : Move();
    if (!error.exists() || contains(goal.better, error) || (is_a_trap && !contains(obvious_replies(before), error)))
        causes.push_back(say("check.no-slip"));
    prove_keeping(Game(before), {Value::draw, goal.better}, judge, causes);
}

void prove_line_goal(const Puzzle& puzzle, const LineGoal& goal, const Judge& judge, Causes& causes) {
    const Game line = game_of(puzzle.position, puzzle.line);
    for (std::size_t turn = 0; turn < goal.turns.size(); ++turn) {
        const Position& position = line.positions()[2 * turn];
        const KeepGoal& moves = goal.turns[turn];
        if (!contains(moves.answers, line.moves()[2 * turn])) causes.push_back(say("check.line"));
        if (goal.kind == LineGoal::Kind::choice) {
            if (judge.value(Game(position)).value_or(Value::draw) != Value::draw ||
                moves.refutations[0].value != Value::loss)
                causes.push_back(say("check.line"));
            prove_refutations(Game(position), moves, judge, causes);
        } else if (goal.kind == LineGoal::Kind::trap && turn == 0) {
            prove_traps(Game(position), moves, judge, causes);
        } else {
            prove_keeping(Game(position), moves, judge, causes);
            prove_the_rest_sound(Game(position), moves, judge, causes);
        }
    }
    if (goal.kind != LineGoal::Kind::choice) prove_the_error(puzzle, goal, judge, causes);
}

void prove_themes(const Puzzle& puzzle, const Judge& judge, Causes& causes) {
    const ThemeTags shown = themes_of(puzzle, judge);
    for (const ThemeTag& theme : puzzle.themes) {
        const bool is_unknown =
            theme.is_teachers() || (theme == Theme::zugzwang && !judge.value(Game(puzzle.position)));
        if (!is_unknown && !std::ranges::contains(shown, theme))
            causes.push_back(say("check.theme", {{"theme", theme.id()}}));
    }
    if (!puzzle.themes.empty() && !names_an_idea(puzzle.themes)) causes.push_back(say("check.only-a-phase"));
}

Objections check_puzzle(const Puzzle& puzzle, const Judge& judge) {
    Objections objections;
    if (const auto* keep = std::get_if<KeepGoal>(&puzzle.goal))
        prove_keeping(Game(puzzle.position), *keep, judge, objections.always);
    if (const auto* goal = std::get_if<LineGoal>(&puzzle.goal))
        prove_line_goal(puzzle, *goal, judge, objections.always);
    if (const auto* target = std::get_if<Target>(&puzzle.goal))
        prove_puzzle_target(puzzle, *target, judge, objections);
    else if (!line_keeps_value(puzzle, judge))
        objections.always.push_back(say("check.line"));
    if (objections.always.empty()) prove_themes(puzzle, judge, objections.from_format_2);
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
