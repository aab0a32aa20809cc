#include "coach/advice.hpp"

#include "coach/outlook.hpp"
#include "patterns/patterns.hpp"
#include "search/prover.hpp"

namespace millwright {
namespace {

// A move that leaves a man, or gives one, must be this much better by the search to be advised.
constexpr Score real_compensation = 60;
constexpr std::uint64_t mending_nodes = 10'000;

bool wins_a_man_for_nothing(const Position& position) {
    const Side victim = opponent(position.to_move());
    const PointSet mills = Camp(position, position.to_move()).threats();
    if (mills.empty()) return Prover().can_reach(position, {Aim::capture, 2});
    return any_move_to(position, mills, [&](Move move) {
        const Position next = after(position, move);
        return move.captures() && (is_lost(next) || Camp(next, victim).threats().empty());
    });
}

bool can_draw_by_rule(Game game, const SoundMoves& sound, const Tables& tables) {
    game.play(sound.best.front());
    if (const auto outcome = game.outcome()) return !outcome->winner;
    const auto outlook = proven_outlook(game.position(), tables);
    return outlook && outlook->rescued;
}

Moves worth_advising(const Game& game, const SoundMoves& sound, const Tables& tables) {
    const Position& position = game.position();
    const Value value = best_value(sound.values);
    // The longest defence shuns every capture, the loser's own too. Against a person, that is no way to fight.
    if (value == Value::loss && !can_draw_by_rule(game, sound, tables)) return legal_moves(position);
    if (value != Value::win || is_lost(after(position, sound.best.front()))) return sound.best;
    Moves captures = keeping_moves(sound.values);
    std::erase_if(captures, [](Move move) { return !move.captures(); });
    return captures.empty() ? sound.best : captures;
}

}  // namespace

int plain_gain(const Position& position, Move move) {
    const Position next = after(position, move);
    if (is_lost(next)) return 1;
    const bool had_a_mill = Camp(position, position.to_move()).threats().any();
    const bool takes = move.captures() || (had_a_mill && Prover().reaches(position, move, {Aim::capture, 2}));
    return int{takes} - int{wins_a_man_for_nothing(next)};
}

std::optional<Advice> advise(const Game& game, const Tables& tables, const std::stop_token& stop) {
    const auto sound = sound_moves(game, tables);
    if (!sound) return std::nullopt;
    const Game fresh(game.position());
    const Moves choices = worth_advising(game, *sound, tables);
    Searcher searcher(Searcher::small_table);
    const SearchResult best = searcher.search(fresh, {.nodes = advice_nodes, .only = choices, .stop = stop});
    const Moves plain = cheapest(choices, [&](Move move) { return -plain_gain(game.position(), move); });
    if (contains(plain, best.best())) return Advice{*sound, best};
    const SearchResult simple =
        searcher.search(fresh, {.depth = best.depth, .nodes = advice_nodes, .only = plain, .stop = stop});
    return Advice{*sound, best.score - simple.score >= real_compensation ? best : simple};
}

Moves as_best_play(Game game, const Moves& line, const Tables& tables, const std::stop_token& stop) {
    std::optional<Searcher> searcher;
    Moves mended;
    for (Move move : line) {
        const Position position = game.position();
        if (is_lost(position) || stop.stop_requested()) break;
        // A move of the old line may be legal after a change, and yet make no sense there.
        const bool follows = std::ranges::equal(mended, std::span(line).first(mended.size()));
        const bool stands =
            mended.empty() || (follows && tables.value(position) == Value::draw && !tables.throws_away(position, move));
        const auto sound = stands ? std::nullopt : sound_moves(game, tables);
        if (sound && !(follows && contains(sound->best, move))) {
            if (!searcher) searcher.emplace(Searcher::tiny_table);
            move = searcher->search(game, {.nodes = mending_nodes, .only = sound->best, .stop = stop}).best();
        }
        if (!is_legal(position, move)) break;
        mended.push_back(move);
        game.play(move);
    }
    return mended;
}

}  // namespace millwright
