#include "training/generator.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "search/match.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "training/mining.hpp"
#include "training/themes.hpp"

namespace millwright {
namespace {

constexpr std::array players{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
constexpr int games_per_round = 32;
constexpr int longest_game = 110;  // plies; after that, men only shuffle
constexpr int most_per_game = 4, plies_apart = 6;

// The collection is spread evenly over the pairs of a leading theme and a band of difficulty.
enum class Band { plain, easy, middle, hard };
using Shelf = std::pair<ThemeTag, Band>;
constexpr int shelves = 32;                // fewer than there are, as some stay nearly empty
constexpr int rare_share = 28;             // one puzzle in so many for each rare theme
constexpr int rare_games_per_puzzle = 20;  // then the search for them gives up

Band band_of(const Puzzle& puzzle) {
    if (puzzle.line.size() <= 3 && times_solved(puzzle, Level::beginner) >= 3) return Band::plain;
    if (puzzle.line.size() <= 3 && times_solved(puzzle, Level::squire) >= 3) return Band::easy;
    return times_solved(puzzle, Level::hard) == 0 ? Band::hard : Band::middle;
}

struct Find {
    Puzzle puzzle;
    Shelf shelf;
    int ply;
};

// With themes to look for, only positions that promise one of them.
std::vector<Find> mine_game(std::uint64_t seed, std::span<const Theme> themes, const Tables& tables) {
    Random random(seed);
    const Level white = random.pick(players);
    const Game game = play_game(white, random.pick(players), random.next());
    std::vector<Find> found;
    std::set<std::uint64_t> looked_at;
    for (int ply = 4; ply < std::min(game.plies(), longest_game); ++ply) {
        const Position& seen = game.positions()[ply];
        if (!looked_at.insert(seen.key()).second) continue;
        const Position position = seen.afresh();
        const auto is_promised = [&](Theme theme) { return promises(position, theme, tables); };
        if (!themes.empty() && std::ranges::none_of(themes, is_promised)) continue;
        const auto puzzle = puzzle_at(position, game.moves()[ply - 1], tables);
        if (puzzle && (themes.empty() || std::ranges::contains(themes, puzzle->themes.front(),
                                                               [](Theme each) { return ThemeTag(each); })))
            found.push_back({*puzzle, {puzzle->themes.front(), band_of(*puzzle)}, ply});
    }
    return found;
}

class Collection {
public:
    std::vector<Puzzle> puzzles;

    // The finds for the emptiest shelves first, and none close to another in the same game.
    void take_from(std::vector<Find> finds, int shelf_size, int wanted) {
        std::ranges::stable_sort(finds, {}, [&](const Find& find) { return filled_[find.shelf]; });
        std::vector<int> plies;
        for (const Find& find : finds) {
            const bool is_close =
                std::ranges::any_of(plies, [&](int ply) { return std::abs(ply - find.ply) < plies_apart; });
            if (std::ssize(puzzles) >= wanted || plies.size() >= most_per_game) return;
            if (is_close || filled_[find.shelf] >= shelf_size || !claim(find.puzzle)) continue;
            ++filled_[find.shelf];
            plies.push_back(find.ply);
            puzzles.push_back(find.puzzle);
        }
    }

    std::vector<Theme> rare_themes_below(int wanted) const {
        std::vector<Theme> themes;
        for (const Theme theme : rare_themes)
            if (std::ranges::count_if(puzzles, [&](const Puzzle& puzzle) { return puzzle.themes.front() == theme; }) <
                wanted)
                themes.push_back(theme);
        return themes;
    }

private:
    // No two puzzles share a position, at the start or further down their lines.
    bool claim(const Puzzle& puzzle) {
        std::vector keys{canonical_key(puzzle.position)};
        for (Position now = puzzle.position; const Move move : puzzle.line)
            keys.push_back(canonical_key(now = after(now, move)));
        if (std::ranges::any_of(keys, [&](std::uint64_t key) { return positions_.contains(key); })) return false;
        positions_.insert_range(keys);
        return true;
    }

    std::map<Shelf, int> filled_;
    std::set<std::uint64_t> positions_;
};

}  // namespace

std::vector<Puzzle> generate_puzzles(const GeneratorOptions& options, const Tables& tables) {
    Collection collection;
    std::vector<Puzzle>& puzzles = collection.puzzles;
    int games = 0;
    const auto mine_round = [&](std::span<const Theme> themes, int shelf_size) {
        std::vector<std::vector<Find>> mined(games_per_round);
        parallel_for(games_per_round, core_count(), [&](int game, int) {
            mined[game] = mine_game(Random(options.seed, games + game).next(), themes, tables);
        });
        games += games_per_round;
        for (std::vector<Find>& finds : mined) collection.take_from(std::move(finds), shelf_size, options.count);
        if (options.on_progress) options.on_progress(static_cast<int>(puzzles.size()));
    };
    while (tables.complete() && games < rare_games_per_puzzle * options.count) {
        const auto lacking = collection.rare_themes_below(options.count / rare_share);
        if (lacking.empty()) break;
        mine_round(lacking, options.count);
    }
    // The shelves grow once each has had its chance, so the search always ends.
    for (const int first = games; std::ssize(puzzles) < options.count;)
        mine_round({}, 1 + std::max(options.count, 2 * (games - first)) / shelves);
    parallel_for(static_cast<int>(puzzles.size()), core_count(), [&](int i, int) {
        Puzzle& puzzle = puzzles[i];
        if (auto* keep = std::get_if<KeepGoal>(&puzzle.goal))
            *keep = KeepGoal::from(puzzle.position, tables).value_or(*keep);
        puzzle.rating = estimated_rating(puzzle);
    });
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    return puzzles;
}

}  // namespace millwright
