#include "authoring/mining.hpp"

#include <algorithm>

#include "authoring/themes.hpp"
#include "coach/attempt.hpp"
#include "coach/explain.hpp"
#include "content/defence.hpp"
#include "content/traps.hpp"
#include "judge/danger.hpp"
#include "search/search.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr int fewest_choices = 4;
constexpr int largest_lead = 2;  // in men; further ahead, anything wins
constexpr Target longest_win{Aim::win, 6}, longest_capture{Aim::capture, 5}, longest_punishment{Aim::capture, 4};
constexpr std::uint64_t proof_nodes = 20'000, search_nodes = 30'000;
constexpr Score visible_gap = 80;
constexpr int furthest_payoff = 5, furthest_trap_payoff = 3;  // moves

// One move to find, though it may leave a choice of men to take.
bool is_single_idea(const Moves& answers) {
    return std::ranges::all_of(answers,
                               [&](Move move) { return move.without_capture() == answers[0].without_capture(); });
}

Moves wrong_moves(const Position& position, const Moves& answers) {
    Moves moves = legal_moves(position);
    std::erase_if(moves, [&](Move move) { return contains(answers, move); });
    return moves;
}

// Something else closes, threatens or blocks a mill, or takes a junction.
bool has_temptation(const Puzzle& puzzle) {
    return std::ranges::any_of(wrong_moves(puzzle.position, puzzle.answers),
                               [&](Move move) { return !telling_virtues(puzzle.position, move).empty(); });
}

// Neither side throws away the value on the way, whichever accepted moves the learner plays.
bool is_sound(const Puzzle& puzzle, Target goal, const Judge& judge) {
    for (Position now = puzzle.position; const Move move : puzzle.line) {
        if (judge.throws_away(Game(now), move)) return false;
        now = after(now, move);
    }
    return unsound_line(puzzle.position, goal, {{puzzle.line}}, judge).empty();
}

std::optional<Puzzle> with_target(const Position& position, Target limit, const Judge& judge) {
    Prover prover({}, proof_nodes);
    const auto shortest = prover.shortest(position, limit);
    if (!shortest) return std::nullopt;
    const Target goal{limit.aim, *shortest};
    const Moves answers = prover.answers(position, goal);
    if (prover.gave_up() || !is_single_idea(answers)) return std::nullopt;
    const Puzzle puzzle{.position = position, .goal = goal, .answers = answers, .line = main_line(position, goal)};
    return is_sound(puzzle, goal, judge) ? std::optional(puzzle) : std::nullopt;
}

// Fair only if a person could work it out: a search tells the answer from the rest, and the reason comes soon.
std::optional<Puzzle> with_value_to_keep(const Position& position, Value value, const Judge& judge) {
    const Moves answers = judge.move_values(Game(position)).transform(keeping_moves).value_or(Moves());
    const Moves wrong = wrong_moves(position, answers);
    if (answers.empty() || answers.size() > 2 || !is_single_idea(answers)) return std::nullopt;
    const Game game(position);
    Searcher searcher(Searcher::small_table);
    const SearchResult right = searcher.search(game, {.nodes = search_nodes, .only = answers});
    const SearchResult rival = searcher.search(game, {.nodes = search_nodes, .only = wrong});
    if (right.score - rival.score < visible_gap) return std::nullopt;

    Puzzle puzzle{.position = position, .goal = KeepGoal{value, answers}, .answers = answers, .line = {right.best()}};
    if (value == Value::draw) {
        const bool is_punished = Prover({}, proof_nodes).can_reach(after(position, rival.best()), longest_punishment);
        return is_punished ? std::optional(puzzle) : std::nullopt;
    }
    const Pursuit pursuit{.gainer = position.to_move(), .most_plies = 2 * furthest_payoff};
    const auto payoff = pursue(Game(position), {right.best()}, pursuit, judge).payoff;
    if (!payoff || payoff->moves() > furthest_payoff) return std::nullopt;
    puzzle.line = payoff->line;
    return puzzle;
}

// One for each of the solver's moves, for as long as there is something to find.
std::vector<KeepGoal> winning_turns(const Position& start, const Moves& line, const Judge& judge) {
    const Game game = game_of(start, line);
    std::vector<KeepGoal> turns;
    for (int ply = 0; ply < game.plies(); ply += 2) {
        const auto turn = KeepGoal::from(Game(game.positions()[ply]), judge);
        if (!turn || turn->answers.size() > turn->refutations.size()) break;
        turns.push_back(*turn);
    }
    return turns;
}

Moves drawing_moves(const Position& position, const Judge& judge) {
    const auto values = judge.move_values(Game(position));
    return values && best_value(*values) == Value::draw ? keeping_moves(*values) : Moves();
}

std::optional<Puzzle> with_an_error_to_punish(const Position& position, Move error, const Judge& judge) {
    Puzzle puzzle{.position = position, .goal = LineGoal{LineGoal::Kind::punish}, .last_move = error};
    if (judge.value(Game(position)) != Value::win || judge.value(Game(puzzle.before_the_error())) != Value::draw)
        return std::nullopt;
    const auto win = with_value_to_keep(position, Value::win, judge);
    const auto turns = win ? winning_turns(position, win->line, judge) : std::vector<KeepGoal>();
    if (turns.size() < 2) return std::nullopt;
    puzzle.goal = LineGoal{LineGoal::Kind::punish, turns, drawing_moves(puzzle.before_the_error(), judge)};
    puzzle.answers = win->answers;
    puzzle.line = win->line;
    return puzzle;
}

// The trap must be a choice, and what the obvious reply runs into must be there to be seen.
std::optional<Puzzle> with_a_trap(const Position& position, const Judge& judge) {
    const Moves sound = drawing_moves(position, judge);
    const Moves traps = those_of(sound, [&](Move move) { return is_trap(Game(position), move, judge); });
    if (traps.size() != 1 || traps[0].captures() || sound.size() < 3) return std::nullopt;
    const Position set = after(position, traps[0]);
    const Move error = strongest_of(set, obvious_replies(set));
    const Position sprung = after(set, error);
    const auto payoff =
        pursue(Game(sprung), {}, {position.to_move(), error.captures(), 2 * furthest_payoff}, judge).payoff;
    if (!payoff || payoff->moves() > furthest_trap_payoff) return std::nullopt;
    auto turns = winning_turns(sprung, payoff->line, judge);
    const auto first = traps_in(Game(position), judge);
    if (turns.empty() || !first) return std::nullopt;
    turns.insert(turns.begin(), *first);
    Moves line{traps[0], error};
    line.append_range(payoff->line);
    return Puzzle{.position = position,
                  .goal = LineGoal{LineGoal::Kind::trap, turns, drawing_moves(set, judge)},
                  .answers = traps,
                  .line = line};
}

// The losing move is the one that people like best, and its rival must look like it.
std::optional<Puzzle> with_two_moves(const Position& position, const Judge& judge) {
    Moves sound = drawing_moves(position, judge);
    const Moves losing = wrong_moves(position, sound);
    if (sound.empty() || losing.empty()) return std::nullopt;
    const Move wrong = predict(Game(position), judge).chances().among(losing).likeliest();
    const auto looks = [&](Move move) {
        return std::pair(move.captures(),
                         SideView(after(position, move), opponent(position.to_move())).threats().any());
    };
    std::erase_if(sound, [&](Move move) { return looks(move) != looks(wrong); });
    const Position next = after(position, wrong);
    const auto harm = sound.empty() ? std::nullopt : with_target(next, longest_punishment, judge);
    if (!harm || harm->line.size() < 3) return std::nullopt;
    const Move right = strongest_of(position, sound);
    if (Prover({}, proof_nodes).can_reach(after(position, right), longest_punishment)) return std::nullopt;
    const KeepGoal turn{Value::draw, {right}, {{wrong, Value::loss, harm->line.front()}}};
    const Moves offered = scrambled(position.key()) % 2 == 0 ? Moves{right, wrong} : Moves{wrong, right};
    return Puzzle{.position = position,
                  .goal = LineGoal{LineGoal::Kind::choice, {turn}, {}, offered},
                  .answers = {right},
                  .line = {right}};
}

bool offers_a_puzzle(const Position& position) {
    return std::ssize(legal_moves(position)) >= fewest_choices &&
           position.my_total() - position.their_total() <= largest_lead;
}

std::optional<Puzzle> labelled(Puzzle puzzle, Move last_move, const Judge& judge) {
    puzzle.id = puzzle_id(puzzle.position, puzzle.goal);
    puzzle.last_move = last_move;
    puzzle.themes = themes_of(puzzle, judge);
    return names_an_idea(puzzle.themes) ? std::optional(std::move(puzzle)) : std::nullopt;
}

}  // namespace

std::optional<Puzzle> puzzle_at(const Position& position, Move last_move, const Judge& judge) {
    const auto value = offers_a_puzzle(position) ? judge.value(Game(position)) : Value::loss;
    if (value == Value::loss) return std::nullopt;
    // No search is needed to know that nothing happens sooner than the tables' distance.
    const int distance = judge.distance(Game(position)).value_or(0);
    const bool may_end_soon = value != Value::draw && position.placements_left() < 6 && distance <= longest_win.moves;
    auto puzzle = may_end_soon ? with_target(position, longest_win, judge) : std::nullopt;
    // Where a quick win has several first moves, a capture would be beside the point.
    if (!puzzle && may_end_soon && Prover({}, proof_nodes).can_reach(position, {Aim::win, 3})) return std::nullopt;
    if (!puzzle && distance <= longest_capture.moves) puzzle = with_target(position, longest_capture, judge);
    if (!puzzle && value && distance <= furthest_payoff) puzzle = with_value_to_keep(position, *value, judge);
    if (!puzzle || (puzzle->line.size() > 3 && !has_temptation(*puzzle))) return std::nullopt;
    return labelled(*std::move(puzzle), last_move, judge);
}

std::optional<Puzzle> puzzle_at(const Position& position, Move last_move, LineGoal::Kind kind, const Judge& judge) {
    if (!offers_a_puzzle(position)) return std::nullopt;
    const auto puzzle = kind == LineGoal::Kind::trap     ? with_a_trap(position, judge)
                        : kind == LineGoal::Kind::punish ? with_an_error_to_punish(position, last_move, judge)
                                                         : with_two_moves(position, judge);
    return puzzle ? labelled(*puzzle, last_move, judge) : std::nullopt;
}

std::optional<Puzzle> if_still_fair(Puzzle puzzle, const Judge& judge) {
    if (const auto* target = std::get_if<Target>(&puzzle.goal); target && !is_sound(puzzle, *target, judge))
        return std::nullopt;
    const Move last_move = puzzle.last_move;
    return labelled(std::move(puzzle), last_move, judge);
}

}  // namespace millwright
