#include "authoring/generator.hpp"

#include <algorithm>

#include "authoring/check.hpp"
#include "authoring/collection.hpp"
#include "authoring/difficulty.hpp"
#include "authoring/mining.hpp"
#include "authoring/themes.hpp"
#include "content/endings.hpp"
#include "opponents/partners.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr int games_per_round = 32;
constexpr int longest_game = 70, longest_flight = 10;  // plies; after that, men only shuffle
constexpr int most_per_game = 6, plies_apart = 3;
constexpr int rare_share = 95;    // one puzzle in so many for each rare theme
constexpr int flying_share = 55;  // and for the harder flying ones
constexpr int hard_flying = 1200, hardest_met_in_games = 1299;
constexpr int rare_games_per_puzzle = 1;  // then the search for them gives up

// What a round looks for. By default, anything.
struct Quarry {
    std::vector<Theme> rare;
    bool flying = false;
    bool deep = false;  // wins of several moves, after any error that could have been made
    std::vector<LineGoal::Kind> kinds;
};

// The strongest two are slow, and leave little to find.
Game game_between_partners(const Position& start, int plies, const Judge& judge, Random& random) {
    const auto players = std::span(all_partners).first(all_partners.size() - 2);
    const std::array sides{character_of(random.pick(players)), character_of(random.pick(players))};
    Game game(start);
    while (!game.outcome() && game.plies() < plies)
        game.play(reply_of(sides[game.plies() % 2], game, judge, random).move);
    return game;
}

bool is_rare(const Puzzle& puzzle) {
    return std::ranges::any_of(rare_themes, [&](Theme theme) { return puzzle.themes.front() == theme; });
}

Find rated(Puzzle puzzle, const Tables& tables) {
    puzzle.rating = PuzzleOdds(puzzle, tables).rating();
    const bool routine = is_routine(puzzle), only_speed = tests_only_speed(puzzle, tables);
    return {std::move(puzzle), routine, only_speed};
}

// Most positions make no puzzle, or a dull one, and the tables tell that sooner than a search.
int percent_worth_a_look(const Position& position, const Collection& collection, const Tables& tables) {
    const auto values = Judge(tables).move_values(Game(position));
    if (!values) return 100;
    const Moves keeping = keeping_moves(*values);
    const bool is_narrow = 3 * keeping.size() <= values->size();
    if (is_narrow && !is_routine({.position = position, .answers = keeping, .line = {keeping.front()}})) return 100;
    const bool takes_easy_ones = collection.has_room_at(0) || collection.has_room_at(highest_beginners_rating - 1);
    return takes_easy_ones ? 10 : !is_narrow && keeping.size() < values->size() ? 5 : 0;
}

std::optional<Puzzle> look_at(const Position& position, Move last_move, const Quarry& quarry, const Tables& tables) {
    for (const LineGoal::Kind kind : quarry.kinds)
        if (auto puzzle = puzzle_at(position, last_move, kind, tables)) return puzzle;
    if (!quarry.kinds.empty()) return std::nullopt;
    if (quarry.rare.empty()) return puzzle_at(position, last_move, tables);
    if (std::ranges::none_of(quarry.rare, [&](Theme theme) { return promises(position, theme, tables); }))
        return std::nullopt;
    auto puzzle = puzzle_at(position, last_move, tables);
    const auto leads = [&](Theme theme) { return puzzle->themes.front() == theme; };
    return puzzle && std::ranges::any_of(quarry.rare, leads) ? puzzle : std::nullopt;
}

// A move that leaves the opponent just one way to win, which takes three to six moves.
Move deep_error_in(const Position& position, Random& random, const Tables& tables) {
    Moves errors = position.placements_left() <= 1 ? legal_moves(position) : Moves();
    std::erase_if(errors, [&](Move move) {
        const Position next = after(position, move);
        const int distance = tables.value(next) == Value::win ? tables.distance(next).value_or(0) : 0;
        return distance < 3 || distance > 6 ||
               keeping_moves(tables.move_values(next).value_or(MoveValues())).size() != 1;
    });
    return errors.empty() ? Move() : random.pick(errors);
}

// None of them is close to another in the game.
std::vector<Find> mine_game(Random random, const Quarry& quarry, const Collection& collection, const Tables& tables) {
    constexpr auto flying = std::to_array<Forces>({{3, 3}, {3, 3}, {4, 3}, {5, 3}, {3, 5}, {3, 6}});
    const Game game = quarry.flying ? game_between_partners(random_ending(random.pick(flying), random), longest_flight,
                                                            tables, random)
                                    : game_between_partners({}, longest_game, tables, random);
    std::vector<Find> found;
    std::set<std::uint64_t> looked_at;
    for (int ply = quarry.flying ? 1 : 4; ply < game.plies() && found.size() < most_per_game; ++ply) {
        const Position& before = game.positions()[ply - 1];
        if (!looked_at.insert(before.key()).second) continue;
        const Move last_move = quarry.deep ? deep_error_in(before, random, tables) : game.moves()[ply - 1];
        if (!last_move.exists()) continue;
        const Position position = after(before, last_move).afresh();
        const bool takes_any = quarry.kinds.empty() && quarry.rare.empty();
        if (takes_any && !random.percent(percent_worth_a_look(position, collection, tables))) continue;
        auto puzzle = look_at(position, last_move, quarry, tables);
        if (!puzzle) continue;
        Find find = rated(*std::move(puzzle), tables);
        if (!collection.has_room_at(find.puzzle.rating) || (quarry.flying && find.puzzle.rating < hard_flying))
            continue;
        found.push_back(std::move(find));
        ply += plies_apart - 1;
    }
    return found;
}

class Generator {
public:
    Generator(const GeneratorOptions& options, const Tables& tables) : options_(options), tables_(tables) {}

    std::vector<Puzzle> run() {
        take_over_earlier();
        if (!options_.line_goals && tables_.complete(standard_rules)) seek_rarities();
        while (!is_done()) {
            const std::size_t before = collection_.puzzles().size();
            mine_round({.deep = !options_.line_goals && tables_.complete(standard_rules) && easier_ones_are_found(),
                        .kinds = kinds_lacking()});
            if (collection_.puzzles().size() == before) collection_.relax();
        }
        std::vector<Puzzle> puzzles = collection_.puzzles();
        parallel_for(static_cast<int>(puzzles.size()), core_count(), [&](int i, int) {
            auto* keep = std::get_if<KeepGoal>(&puzzles[i].goal);
            if (!keep || !keep->refutations.empty()) return;
            *keep = KeepGoal::from(Game(puzzles[i].position), tables_).value_or(*keep);
            // Very seldom, a draw rule comes into a refutation only at the end of its line.
            if (!check(std::span(puzzles).subspan(i, 1), tables_).faults.empty()) puzzles[i].id.clear();
        });
        std::erase_if(puzzles, [](const Puzzle& puzzle) { return puzzle.id.empty(); });
        std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
        return puzzles;
    }

private:
    bool is_done() {
        // The easy ones of format 2 are all choices.
        if (collection_.is_full() && !options_.line_goals) collection_.arrange();
        return collection_.is_full();
    }

    void take_over_earlier() {
        const std::vector<Puzzle>& earlier = options_.earlier;
        std::vector<std::optional<Find>> kept(earlier.size());
        parallel_for(static_cast<int>(earlier.size()), core_count(), [&](int i, int) {
            if (std::holds_alternative<LineGoal>(earlier[i].goal) != options_.line_goals) return;
            if (auto puzzle = if_still_fair(earlier[i], tables_)) kept[i] = rated(*std::move(puzzle), tables_);
        });
        // Those that were rare or hard first, and then in no order. A shelf grows, so each gets a few tries.
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        for (std::size_t i = 0; i < earlier.size(); ++i)
            if (kept[i])
                order.emplace_back(is_rare(kept[i]->puzzle)
                                       ? 0
                                       : scrambled(i) >> (earlier[i].rating > highest_beginners_rating ? 32 : 0),
                                   i);
        std::ranges::sort(order);
        for (bool has_grown = true; has_grown;)
            has_grown = std::erase_if(order, [&](const auto& each) {
                            return collection_.take_unless_dull(*kept[each.second]);
                        }) > 0;
        for (const Puzzle& puzzle : earlier) collection_.reserve(puzzle);
    }

    void seek_rarities() {
        const int missing = options_.count - static_cast<int>(collection_.puzzles().size());
        const auto may_go_on = [&](int since) {
            return !collection_.is_full() && games_ - since < rare_games_per_puzzle * missing;
        };
        while (may_go_on(0) && collection_.count(Theme::flying, hard_flying) < options_.count / flying_share)
            mine_round({.flying = true});
        for (const int since = games_; may_go_on(since);) {
            Quarry quarry;
            for (const Theme theme : rare_themes)
                if (collection_.count(theme) < options_.count / rare_share) quarry.rare.push_back(theme);
            if (quarry.rare.empty()) return;
            mine_round(quarry);
        }
    }

    bool easier_ones_are_found() const {
        return std::ranges::none_of(std::array{0, highest_beginners_rating - 1, hardest_met_in_games},
                                    [&](int rating) { return collection_.has_room_at(rating); });
    }

    std::vector<LineGoal::Kind> kinds_lacking() const {
        std::vector<LineGoal::Kind> kinds;
        for (const LineGoal::Kind kind : line_goal_names.values()) {
            const auto made =
                std::ranges::count_if(collection_.puzzles(), [&](const Puzzle& each) { return each.is(kind); });
            if (options_.line_goals && 3 * made <= options_.count) kinds.push_back(kind);
        }
        return kinds;
    }

    void mine_round(const Quarry& quarry) {
        std::vector<std::vector<Find>> mined(games_per_round);
        parallel_for(games_per_round, core_count(), [&](int game, int) {
            mined[game] = mine_game(Random(options_.seed, games_ + game), quarry, collection_, tables_);
        });
        games_ += games_per_round;
        for (const std::vector<Find>& finds : mined)
            for (const Find& find : finds) collection_.take(find);
        if (options_.on_progress) options_.on_progress(static_cast<int>(collection_.puzzles().size()));
    }

    const GeneratorOptions& options_;
    const Tables& tables_;
    Collection collection_{options_.count};
    int games_ = 0;
};

}  // namespace

std::vector<Puzzle> generate_puzzles(const GeneratorOptions& options, const Tables& tables) {
    return Generator(options, tables).run();
}

}  // namespace millwright
