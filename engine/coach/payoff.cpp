#include "coach/payoff.hpp"

#include "search/perfect.hpp"
#include "search/prover.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int longest_estimated = 10, longest_proven = 60;  // plies
constexpr int longest_forced = 4, longest_expected = 4;     // moves
constexpr std::uint64_t nodes_per_move = 6'000, tie_break_nodes = 1'500, proof_nodes = 30'000;

int lead_of(const Position& position, Side side) { return position.total(side) - position.total(opponent(side)); }

// A lead counts once the opponent has no mill to answer with at once.
bool has_paid_off(const Position& start, const Position& now, Side gainer) {
    if (now.to_move() == gainer) return false;
    const int answer = closing_points(now.mine(), now.empty(), now.my_phase()).any();
    return is_lost(now) || (now.quiet_plies() == 0 && lead_of(now, gainer) - answer > lead_of(start, gainer));
}

bool is_forced_line(const Payoff& payoff, const std::stop_token& stop) {
    if (payoff.moves() > longest_forced) return false;
    const bool blockade = !payoff.line.back().captures();
    const Target target{blockade ? Aim::win : Aim::capture, payoff.moves()};
    const std::size_t skipped = payoff.start.to_move() != payoff.side();
    const Position from = skipped ? after(payoff.start, payoff.line[0]) : payoff.start;
    return Prover(stop, proof_nodes).reaches(from, payoff.line[skipped], target);
}

// Asks the tables as little as it can: the search's choice mostly stands, and one look-up shows that.
Move next_move(const Game& game, std::optional<Value> value, bool minds_history, const Tables& tables,
               Searcher& searcher, const std::stop_token& stop) {
    const Position& position = game.position();
    const auto best_of = [&](const Moves& moves, std::uint64_t nodes) {
        return moves.size() == 1 ? moves[0]
                                 : searcher.search(game, {.nodes = nodes, .only = moves, .stop = stop}).best();
    };
    if (value.value_or(Value::draw) == Value::draw || position.placements_left() > 2) {
        const Move liked = best_of(legal_moves(position), nodes_per_move);
        if (!value || value == Value::loss || tables.value(after(position, liked)) == -*value) return liked;
    } else if (const Moves on_course = minds_history ? Moves() : tables.moves_on_course(position); !on_course.empty()) {
        return best_of(on_course, tie_break_nodes);
    }
    const auto sound = sound_moves(game, tables);
    return best_of(sound ? sound->best : legal_moves(position), nodes_per_move);
}

}  // namespace

Position Payoff::end() const { return std::ranges::fold_left(line, start, after); }

Continuation follow(const Game& game, Move first, Side gainer, const Tables& tables, const std::stop_token& stop) {
    Searcher searcher(Searcher::tiny_table);
    Game now = game;
    Continuation result;
    bool proven = true;
    bool decisive = false;
    std::optional<Value> value;
    while (!now.outcome() && !stop.stop_requested() &&
           std::ssize(result.line) < (proven && decisive ? longest_proven : longest_estimated)) {
        Move move = result.line.empty() ? first : Move();
        if (!move.exists()) {
            value = value ? -*value : tables.value(now.position());
            proven = proven && value;
            decisive = value.value_or(Value::draw) != Value::draw;
            // Only the first moves are likely to bring back a position of the game.
            const bool minds_history = result.line.size() < 3 && game.position().quiet_plies() >= 4;
            move = next_move(now, value, minds_history, tables, searcher, stop);
        }
        now.play(move);
        result.line.push_back(move);
        if (!has_paid_off(game.position(), now.position(), gainer)) continue;
        Payoff payoff{game.position(), result.line, proven && decisive ? Certainty::best_play : Certainty::expected};
        if (is_forced_line(payoff, stop)) payoff.certainty = Certainty::forced;
        // A guess at something far off would be more often wrong than useful.
        if (payoff.certainty != Certainty::expected || payoff.moves() <= longest_expected)
            result.payoff = std::move(payoff);
        break;
    }
    return result;
}

}  // namespace millwright
