#include "training/generator.hpp"

#include <map>
#include <set>

#include "coach/attempt.hpp"
#include "rules/symmetry.hpp"
#include "search/match.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

// The collection is spread evenly over these goals.
constexpr std::array<Target, 8> goals{{{Aim::win, 1},
                                       {Aim::capture, 1},
                                       {Aim::win, 2},
                                       {Aim::capture, 2},
                                       {Aim::win, 3},
                                       {Aim::capture, 3},
                                       {Aim::win, 4},
                                       {Aim::capture, 4}}};
constexpr std::array players{Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
constexpr int games_per_round = 16;
constexpr int fewest_choices = 5;
constexpr int largest_lead = 2;  // in men; further ahead, anything wins
constexpr std::uint64_t proof_nodes = 200'000;

// One move to find, though it may leave a choice of men to take.
bool is_single_idea(const Moves& answers) {
    return std::ranges::all_of(answers,
                               [&](Move move) { return move.without_capture() == answers[0].without_capture(); });
}

std::optional<Puzzle> puzzle_at(const Game& game, int ply, const Tables& tables) {
    const Position& seen = game.positions()[ply];
    const Position position = Position::trusted(seen.mine(), seen.theirs(), seen.placements_left(), seen.to_move());
    const Moves moves = legal_moves(position);
    if (std::ssize(moves) < fewest_choices || position.my_total() - position.their_total() > largest_lead) return {};
    Prover prover({}, proof_nodes);
    for (const Aim aim : aim_names.values()) {
        const auto shortest = prover.shortest(position, {aim, goals.back().moves});
        if (!shortest) continue;
        const Target goal{aim, *shortest};
        const Moves answers = prover.answers(position, goal);
        if (prover.gave_up() || !is_single_idea(answers)) return {};
        if (tables.value(position) == Value::loss ||
            std::ranges::any_of(answers, [&](Move move) { return tables.throws_away(position, move); }))
            return {};
        return Puzzle{puzzle_id(position, goal), position, goal, answers, {}, game.moves()[ply - 1]};
    }
    return {};
}

// At most one for each goal, and none that continues another.
std::vector<Puzzle> mine_game(std::uint64_t seed, const Tables& tables) {
    Random random(seed);
    const Level white = random.pick(players);
    const Game game = play_game(white, random.pick(players), random.next());
    std::vector<Puzzle> found;
    for (int ply = 1; ply < game.plies(); ++ply) {
        auto puzzle = puzzle_at(game, ply, tables);
        if (!puzzle || std::ranges::contains(found, puzzle->goal, &Puzzle::goal)) continue;
        ply += 2 * puzzle->goal.moves;
        found.push_back(*std::move(puzzle));
    }
    return found;
}

std::vector<std::string> themes_of(const Puzzle& puzzle) {
    constexpr std::array<std::pair<Motif, std::string_view>, 5> by_motif{{{Motif::blockade, "blockade"},
                                                                          {Motif::fork, "fork"},
                                                                          {Motif::builds_running_mill, "running-mill"},
                                                                          {Motif::runs_mill, "running-mill"},
                                                                          {Motif::opens_mill_safely, "open-mill"}}};
    std::set<std::string> themes{std::string(phase_names[puzzle.position.my_phase()])};
    Position position = puzzle.position;
    for (const Move move : puzzle.line) {
        for (const auto& [motif, theme] : by_motif)
            if (position.to_move() == puzzle.position.to_move() && shows(position, move, motif)) themes.emplace(theme);
        position = after(position, move);
    }
    if (puzzle.answers[0].captures() && std::ssize(puzzle.answers) < capturable(puzzle.position.theirs()).size())
        themes.emplace("which-man");
    return {themes.begin(), themes.end()};
}

int rating_of(const Puzzle& puzzle) {
    constexpr int tries = 4;
    int misses = 0;
    for (const Level level : all_levels)
        for (int seed = 0; level < Level::expert && seed < tries; ++seed)
            misses += !contains(puzzle.answers, Player(level, seed).choose(Game(puzzle.position)));
    return 400 + 200 * (puzzle.goal.moves - 1) + 35 * misses +
           5 * (puzzle.position.mine() | puzzle.position.theirs()).size();
}

}  // namespace

std::vector<Puzzle> generate_puzzles(const GeneratorOptions& options, const Tables& tables) {
    const auto share = (options.count + std::ssize(goals) - 1) / std::ssize(goals);
    std::vector<Puzzle> puzzles;
    std::set<std::uint64_t> seen;
    for (int round = 0; std::ssize(puzzles) < options.count; ++round) {
        std::vector<std::vector<Puzzle>> mined(games_per_round);
        parallel_for(games_per_round, core_count(), [&](int game, int) {
            mined[game] = mine_game(Random(options.seed, round * games_per_round + game).next(), tables);
        });
        for (const auto& from_one_game : mined)
            for (const Puzzle& puzzle : from_one_game)
                if (std::ssize(puzzles) < options.count &&
                    std::ranges::count(puzzles, puzzle.goal, &Puzzle::goal) < share &&
                    seen.insert(canonical_key(puzzle.position)).second)
                    puzzles.push_back(puzzle);
        if (options.on_progress) options.on_progress(static_cast<int>(puzzles.size()));
    }
    parallel_for(static_cast<int>(puzzles.size()), core_count(), [&](int i, int) {
        Puzzle& puzzle = puzzles[i];
        puzzle.line = main_line(puzzle.position, puzzle.goal);
        puzzle.themes = themes_of(puzzle);
        puzzle.rating = rating_of(puzzle);
    });
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    return puzzles;
}

}  // namespace millwright
