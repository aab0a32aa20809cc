#include "coach/payoff.hpp"

#include "patterns/patterns.hpp"
#include "search/perfect.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int longest_forced = 4;  // moves
constexpr std::uint64_t choosing_nodes = 8'000, tie_break_nodes = 1'500, proof_nodes = 30'000;

int lead_of(const Position& position, Side side) { return position.total(side) - position.total(opponent(side)); }

// A lead counts once the opponent has no mill to answer with at once.
bool has_paid_off(const Position& start, const Position& now, const Pursuit& pursuit) {
    if (now.to_move() == pursuit.gainer) return false;
    const int answer = closing_points(now.mine(), now.empty(), now.my_phase()).any();
    const int needed = lead_of(start, pursuit.gainer) + pursuit.discounted;
    return is_lost(now) || (now.quiet_plies() == 0 && lead_of(now, pursuit.gainer) - answer > needed);
}

std::optional<Aim> what_is_forced(const Payoff& payoff, const std::stop_token& stop) {
    const std::size_t skipped = payoff.start.to_move() != payoff.side();
    if (payoff.moves() > longest_forced ||
        std::ranges::count_if(std::span(payoff.line).subspan(skipped), &Move::captures) > 1)
        return std::nullopt;
    const Position from = skipped ? after(payoff.start, payoff.line[0]) : payoff.start;
    const auto reaches = [&](Aim aim) {
        return Prover(stop, proof_nodes).reaches(from, payoff.line[skipped], {aim, payoff.moves()});
    };
    if (is_lost(payoff.end()) && reaches(Aim::win)) return Aim::win;
    if (payoff.line.back().captures() && reaches(Aim::capture)) return Aim::capture;
    return std::nullopt;
}

Moves blocks_in(const Position& position) {
    const PointSet threats = Camp(position, opponent(position.to_move())).threats();
    Moves blocks = legal_moves(position);
    std::erase_if(blocks, [&](Move move) { return !threats.has(move.to); });
    return blocks;
}

// Asks the tables as little as it can: the search's choice mostly stands, and one look-up shows that.
class LinePlayer {
public:
    LinePlayer(const Tables& tables, std::stop_token stop) : tables_(tables), stop_(std::move(stop)) {}

    Move choose(const Position& position, std::optional<Value> value) {
        const Game game(position.afresh());
        const auto holds = [&](Move move) {
            return !value || value == Value::loss || tables_.value(after(position, move)) == -*value;
        };
        Moves captures = legal_moves(position);
        std::erase_if(captures, [&](Move move) { return !move.captures() || !holds(move); });
        if (value && !captures.empty()) return best_of(game, captures, choosing_nodes);
        // A learner wants to see why the block fails, even where the search has seen that already.
        if (const Moves blocks = blocks_in(position);
            value == Value::loss && position.placements_left() > 0 && !blocks.empty())
            return best_of(game, blocks, choosing_nodes);

        if (value && value != Value::draw && position.placements_left() <= 2) {
            if (const Moves on_course = tables_.moves_on_course(position); !on_course.empty())
                return best_of(game, on_course, tie_break_nodes);
            if (const auto sound = sound_moves(game, tables_)) return best_of(game, sound->best, tie_break_nodes);
        }
        for (int moves = 2; value == Value::win && moves <= longest_forced; ++moves) {
            Moves forcing = Prover(stop_, proof_nodes).answers(position.afresh(), {Aim::capture, moves});
            std::erase_if(forcing, [&](Move move) { return !holds(move); });
            if (!forcing.empty()) return best_of(game, forcing, tie_break_nodes);
        }
        if (const Move liked = best_of(game, legal_moves(position), choosing_nodes); holds(liked)) return liked;
        const auto values = tables_.move_values(position);
        return best_of(game, values ? keeping_moves(*values) : legal_moves(position), choosing_nodes);
    }

private:
    Move best_of(const Game& game, const Moves& moves, std::uint64_t nodes) {
        if (moves.size() == 1) return moves.front();
        return searcher_.search(game, {.nodes = nodes, .only = moves, .stop = stop_}).best();
    }

    const Tables& tables_;
    std::stop_token stop_;
    Searcher searcher_{Searcher::tiny_table};
};

}  // namespace

Position Payoff::end() const { return std::ranges::fold_left(line, start, after); }

Game game_of(const Position& start, const Moves& line) {
    Game game(start);
    for (const Move move : line) game.play(move);
    return game;
}

bool can_force_a_capture(const Position& position, int moves, const std::stop_token& stop) {
    return Prover(stop, proof_nodes).can_reach(position.afresh(), {Aim::capture, moves});
}

Move plain_best_move(const Position& position, const Tables& tables, const std::stop_token& stop) {
    return LinePlayer(tables, stop).choose(position, tables.value(position));
}

Continuation follow(const Position& start, const Moves& first, const Pursuit& pursuit, const Tables& tables,
                    const std::stop_token& stop) {
    LinePlayer player(tables, stop);
    Continuation result;
    Moves& line = result.line;
    std::optional<Value> value;  // for the side to move, once the given moves are made
    for (Position now = start; !is_lost(now) && (line.size() < first.size() || !stop.stop_requested());) {
        if (line.size() == first.size()) value = tables.value(now);
        const bool wins = value == (now.to_move() == pursuit.gainer ? Value::win : Value::loss);
        const int most = wins ? pursuit.most_plies : pursuit.least_plies;
        if (line.size() >= first.size() && std::ssize(line) >= most) break;
        line.push_back(line.size() < first.size() ? first[line.size()] : player.choose(now, value));
        now = after(now, line.back());
        if (value) value = -*value;
        if (!has_paid_off(start, now, pursuit)) continue;
        Payoff payoff{start, line};
        payoff.forced = what_is_forced(payoff, stop);
        if (payoff.forced || tables.value(now) == Value::loss) result.payoff = std::move(payoff);
        break;
    }
    return result;
}

}  // namespace millwright
