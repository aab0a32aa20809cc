#include "training/mining.hpp"

#include <algorithm>

#include "coach/attempt.hpp"
#include "coach/explain.hpp"
#include "support/random.hpp"
#include "training/check.hpp"
#include "training/themes.hpp"

namespace millwright {
namespace {

constexpr int fewest_choices = 4;
constexpr int largest_lead = 2;  // in men; further ahead, anything wins
constexpr Target longest_win{Aim::win, 6}, longest_capture{Aim::capture, 5}, longest_punishment{Aim::capture, 4};
constexpr std::uint64_t proof_nodes = 20'000, search_nodes = 60'000;
constexpr Score visible_gap = 80;
constexpr int furthest_payoff = 5;  // moves
constexpr int tries = 4;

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

std::optional<Puzzle> with_target(const Position& position, Target limit, const Tables& tables) {
    Prover prover({}, proof_nodes);
    const auto shortest = prover.shortest(position, limit);
    if (!shortest) return std::nullopt;
    const Target goal{limit.aim, *shortest};
    const Moves answers = prover.answers(position, goal);
    if (prover.gave_up() || !is_single_idea(answers) || !unsound_main_line(position, goal, tables).empty())
        return std::nullopt;
    return Puzzle{.position = position, .goal = goal, .answers = answers, .line = main_line(position, goal)};
}

// Fair only if a person could work it out: a search tells the answer from the rest, and the reason comes soon.
std::optional<Puzzle> with_value_to_keep(const Position& position, Value value, const Tables& tables) {
    const Game game(position);
    Searcher searcher(Searcher::small_table);
    const Moves answers = tables.move_values(position).transform(keeping_moves).value_or(Moves());
    const Moves wrong = wrong_moves(position, answers);
    if (answers.empty() || answers.size() > 2 || !is_single_idea(answers)) return std::nullopt;
    const SearchResult right = searcher.search(game, {.nodes = search_nodes, .only = answers});
    const SearchResult rival = searcher.search(game, {.nodes = search_nodes, .only = wrong});
    if (right.score - rival.score < visible_gap) return std::nullopt;

    Puzzle puzzle{.position = position, .goal = KeepGoal{value, answers}, .answers = answers, .line = {right.best()}};
    if (value == Value::draw) {
        const auto is_punished = [&](Move move) {
            return Prover({}, proof_nodes).can_reach(after(position, move), longest_punishment);
        };
        return is_punished(rival.best()) ? std::optional(puzzle) : std::nullopt;
    }
    const auto payoff = follow(position, {right.best()}, {position.to_move()}, tables).payoff;
    if (!payoff || payoff->moves() > furthest_payoff) return std::nullopt;
    puzzle.line = payoff->line;
    return puzzle;
}

}  // namespace

std::optional<Puzzle> puzzle_at(const Position& position, Move last_move, const Tables& tables) {
    if (std::ssize(legal_moves(position)) < fewest_choices ||
        position.my_total() - position.their_total() > largest_lead)
        return std::nullopt;
    const auto value = tables.value(position);
    if (value == Value::loss) return std::nullopt;
    auto puzzle = value != Value::draw && position.placements_left() < 6 ? with_target(position, longest_win, tables)
                                                                         : std::nullopt;
    // Where a quick win has several first moves, a capture would be beside the point.
    if (!puzzle && Prover({}, proof_nodes).can_reach(position, {Aim::win, 3})) return std::nullopt;
    if (!puzzle) puzzle = with_target(position, longest_capture, tables);
    if (!puzzle && value) puzzle = with_value_to_keep(position, *value, tables);
    if (!puzzle || (puzzle->line.size() > 3 && !has_temptation(*puzzle))) return std::nullopt;
    puzzle->id = puzzle_id(position, puzzle->goal);
    puzzle->last_move = last_move;
    puzzle->themes = themes_of(*puzzle, tables);
    return puzzle->themes.empty() ? std::nullopt : puzzle;
}

int times_solved(const Puzzle& puzzle, Level level) {
    int solved = 0;
    for (int seed = 0; seed < tries; ++seed)
        solved += contains(puzzle.answers,
                           Player(level, scrambled(puzzle.position.key() + seed)).choose(Game(puzzle.position)));
    return solved;
}

int estimated_rating(const Puzzle& puzzle) {
    int misses = 0;
    for (const Level level : all_levels)
        if (level < Level::expert) misses += tries - times_solved(puzzle, level);
    const int further_moves = std::min(static_cast<int>(puzzle.line.size()) / 2, 4);
    const bool is_quiet = !puzzle.answers.front().captures();
    const bool names_no_target = std::holds_alternative<KeepGoal>(puzzle.goal);
    // A search sees a blockade as easily as a mill, and a person does not.
    const bool blockades = puzzle.line.size() <= 3 && std::ranges::contains(puzzle.themes, ThemeTag(Theme::blockade));
    const int men = (puzzle.position.mine() | puzzle.position.theirs()).size();
    return 300 + 170 * further_moves + 36 * misses + 60 * is_quiet + (is_quiet ? 120 : 260) * names_no_target +
           200 * blockades + 9 * men;
}

}  // namespace millwright
