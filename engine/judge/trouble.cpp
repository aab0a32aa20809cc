#include "judge/trouble.hpp"

#include "judge/danger.hpp"
#include "people/foresight.hpp"

namespace millwright {
namespace {

constexpr std::size_t moves_followed = 4, replies_followed = 2;
// In chances of an error. Pressure is what makes later traps possible.
constexpr double cost_of_a_repetition = 0.1, weight_of_own_risk = 0.5;
// A person learns from a hint, so there a trap has to make up for more.
double cost_of_a_man(NextTurn next_turn) { return next_turn == NextTurn::own_risk ? 0.3 : 0.08; }

struct Try : Trouble {
    double risk = 0;
    MoveChances sound_replies;
};

std::vector<Try> best_first(const Game& game, const Moves& moves, NextTurn next_turn, const Judge& judge,
                            const std::stop_token& stop) {
    const Moves all = legal_moves(game.position());
    const Foresight foresight = foresee(game.position(), false);
    std::vector<Try> tries;
    for (const Move move : moves) {
        const Game next = game.with(move);
        Try& each = tries.emplace_back(Trouble{move, -1});
        if (next.outcome() || stop.stop_requested()) continue;
        const Prediction reply = predict(next, judge);
        const Score shortfall = foresight.shortfalls[std::ranges::find(all, move) - all.begin()].far;
        each.risk = reply.risk();
        each.worth =
            each.risk - cost_of_a_man(next_turn) * in_men(shortfall) - cost_of_a_repetition * (next.repetitions() - 1);
        each.sound_replies = reply.chances().among(reply.sound()).few_likeliest(replies_followed);
    }
    std::ranges::stable_sort(tries, std::greater(), &Trouble::worth);
    return tries;
}

double worth_of(NextTurn next_turn, const Game& game, const Judge& judge, const std::stop_token& stop) {
    const auto values = game.outcome() ? std::nullopt : judge.moves_in_theory(game.position());
    if (!values) return 0;
    if (next_turn == NextTurn::own_risk) return -weight_of_own_risk * Prediction(game, values).risk();
    return std::max(0.0, best_first(game, keeping_moves(*values), next_turn, judge, stop).front().worth);
}

}  // namespace

std::vector<Trouble> most_troubling(const Game& game, const Moves& moves, NextTurn next_turn, const Judge& judge,
                                    const std::stop_token& stop) {
    if (moves.size() == 1) return {{moves.front(), 0}};
    std::vector<Try> tries = best_first(game, moves, next_turn, judge, stop);
    tries.resize(std::min(tries.size(), moves_followed));
    for (Try& each : tries)
        for (const auto& [reply, chance] : each.sound_replies)
            each.worth += (1 - each.risk) * chance * worth_of(next_turn, game.with(each.move).with(reply), judge, stop);
    std::ranges::stable_sort(tries, std::greater(), &Trouble::worth);
    return {tries.begin(), tries.end()};
}

}  // namespace millwright
