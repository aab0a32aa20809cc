#include "coach/advice.hpp"

#include "coach/contrast.hpp"
#include "patterns/patterns.hpp"
#include "search/prover.hpp"

namespace millwright {
namespace {

// A move that leaves a man, or gives one, must be this much better by the search to be advised.
constexpr Score real_compensation = 60;
constexpr Score as_good = 40;
constexpr int most_alternatives = 3;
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

// In hundredths: the share of replies that lose, and twice the share of moves that hold after the best reply.
int comfort_of(const Position& position, Move move, const Tables& tables, const std::stop_token& stop) {
    const Position next = after(position, move);
    const auto theirs = is_lost(next) ? std::nullopt : danger_in(next, tables);
    const auto own = theirs ? danger_in(after(next, plain_best_move(next, tables, stop)), tables) : std::nullopt;
    if (!own || own->replies == 0) return 0;
    const auto ease = [](const Danger& danger) {
        return danger.natural_error.exists() ? 100 * danger.safe / danger.replies
                                             : 50 + 50 * danger.safe / danger.replies;
    };
    return 100 - ease(*theirs) + 2 * ease(*own);
}

}  // namespace

SearchResult rate_beside(const Position& position, Move move, const Advice& advice, const std::stop_token& stop) {
    if (move == advice.move()) return advice.search;
    const Limits limits{.depth = advice.search.depth, .nodes = 2 * advice_nodes, .only = {move}, .stop = stop};
    return Searcher(Searcher::small_table).search(Game(position), limits);
}

Move recommended(const Position& position, const Advice& advice, const Tables& tables, const std::stop_token& stop) {
    Move best = advice.move();
    if (advice.value() == Value::win) return best;
    Moves others = advice.sound.best;
    const int gain = plain_gain(position, best);
    std::erase_if(others, [&](Move move) { return move == best || plain_gain(position, move) < gain; });
    int most = others.empty() ? 0 : comfort_of(position, best, tables, stop);
    Searcher searcher(Searcher::tiny_table);
    for (int tried = 0; tried < most_alternatives && !others.empty(); ++tried) {
        const Move move =
            searcher.search(Game(position), {.nodes = mending_nodes, .only = others, .stop = stop}).best();
        std::erase(others, move);
        const int comfort = comfort_of(position, move, tables, stop);
        if (comfort <= most || rate_beside(position, move, advice, stop).score + as_good < advice.search.score)
            continue;
        best = move;
        most = comfort;
    }
    return best;
}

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
