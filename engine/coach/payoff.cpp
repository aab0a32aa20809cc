#include "coach/payoff.hpp"

#include "judge/best_play.hpp"
#include "patterns/patterns.hpp"

namespace millwright {
namespace {

constexpr int longest_forced = 4;  // moves
constexpr std::uint64_t proof_nodes = 30'000;

// A lead counts once the opponent has no mill to answer with at once.
bool has_paid_off(const Position& start, const Position& now, const Pursuit& pursuit) {
    if (now.to_move() == pursuit.gainer) return false;
    const int answer = closing_points(now.mine(), now.empty(), now.my_phase()).any();
    const int needed = lead_in(start, pursuit.gainer) + pursuit.discounted;
    return is_lost(now) || (now.quiet_plies() == 0 && lead_in(now, pursuit.gainer) - answer > needed);
}

std::optional<Aim> what_is_forced(const Game& game, const Payoff& payoff, const std::stop_token& stop) {
    const std::size_t skipped = payoff.start.to_move() != payoff.side();
    if (payoff.moves() > longest_forced ||
        std::ranges::count_if(std::span(payoff.line).subspan(skipped), &Move::captures) > 1)
        return std::nullopt;
    const Position from = skipped ? after(payoff.start, payoff.line[0]) : payoff.start;
    const auto reaches = [&](Aim aim) {
        return Prover(game, stop, proof_nodes).reaches(from, payoff.line[skipped], {aim, payoff.moves()});
    };
    if (is_lost(payoff.end()) && reaches(Aim::win)) return Aim::win;
    if (payoff.line.back().captures() && reaches(Aim::capture)) return Aim::capture;
    return std::nullopt;
}

}  // namespace

Position Payoff::end() const { return std::ranges::fold_left(line, start, after); }

Game game_of(const Game& so_far, const Moves& line) {
    Game game = so_far.onward();
    for (const Move move : line) game.play(move);
    return game;
}

Continuation pursue(const Game& game, const Moves& first, const Pursuit& pursuit, const Judge& judge,
                    const std::stop_token& stop) {
    const auto has_paid = [&](const Game& now) { return has_paid_off(now.start(), now.position(), pursuit); };
    const auto gainer_wins = [&](const Game& now) {
        return judge.value(now) == (now.position().to_move() == pursuit.gainer ? Value::win : Value::loss);
    };
    Game line = game.onward();
    const auto has_ended = [&] { return line.plies() > 0 && (line.outcome() || has_paid(line)); };
    for (const Move move : first)
        if (!has_ended()) line.play(move);
    const int most = gainer_wins(line) ? pursuit.most_plies : pursuit.least_plies;
    if (!has_ended() && line.plies() < most)
        line = play_out(line, PlayStyle::plain, judge, stop,
                        [&](const Game& now) { return has_paid(now) || now.plies() >= most; });
    if (line.plies() == 0 || !has_paid(line)) return {line.moves()};
    Payoff payoff{line.start(), line.moves()};
    payoff.forced = what_is_forced(game, payoff, stop);
    return {line.moves(), payoff.forced || gainer_wins(line) ? std::optional(payoff) : std::nullopt};
}

}  // namespace millwright
