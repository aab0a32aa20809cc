#include "coach/hardship.hpp"

#include "judge/best_play.hpp"

namespace millwright {
namespace {

// One forced move is routine. It takes a run of them, which the better move would have spared, to make a game hard.
constexpr int turns_counted = 3;
constexpr double narrow_share = 1.0 / 3, marked_ratio = 2;
constexpr int marked_delay = 5;  // moves

// The share of the first mover's moves that keep the value, over their next turns in the line.
double leeway_in(const Game& line, const Judge& judge) {
    double sum = 0;
    for (int turn = 1; turn <= turns_counted; ++turn) {
        const auto danger = 2 * turn <= line.plies() ? danger_in(line.up_to(2 * turn), judge) : std::nullopt;
        sum += danger ? static_cast<double>(danger->safe) / danger->replies : 1;
    }
    return sum / turns_counted;
}

std::optional<reason::Harder> narrows_the_way(const MovePair& pair, Value value, const Judge& judge,
                                              const std::stop_token& stop) {
    const auto line_of = [&](Move move) {
        return game_of(pair.game, line_after(pair.game, move, 2 * turns_counted, PlayStyle::plain, judge, stop));
    };
    const Game line = line_of(pair.move);
    const auto danger = line.plies() >= 2 ? danger_in(line.up_to(2), judge) : std::nullopt;
    if (!danger || !danger->is_narrow()) return std::nullopt;
    const double leeway = leeway_in(line, judge);
    if (leeway > narrow_share || leeway_in(line_of(pair.better), judge) < marked_ratio * leeway) return std::nullopt;
    return reason::Harder{pair.position().to_move(), line.moves()[1], *danger, value};
}

std::optional<reason::Delays> puts_the_win_off(const MovePair& pair, Value value, const Judge& judge) {
    if (value != Value::win || pair.move.captures() || !completes(pair.position(), pair.better, Aim::capture))
        return std::nullopt;
    const int moves = judge.distance(pair.game.with(pair.move)).value_or(0);
    return moves >= marked_delay ? std::optional(reason::Delays{pair.position().to_move(), moves}) : std::nullopt;
}

}  // namespace

std::optional<Explanation> explain_hardship(MovePair pair, Value value, const Judge& judge,
                                            const std::stop_token& stop) {
    // While men are placed, one is often given up for good points. A lost game cannot become harder to hold.
    if (pair.position().placements_left() > 0 || value == Value::loss) return std::nullopt;
    std::optional<Reason> proof = puts_the_win_off(pair, value, judge);
    if (const auto harder = proof ? std::nullopt : narrows_the_way(pair, value, judge, stop)) {
        proof = *harder;
        pair.reply = harder->reply;
    }
    if (!proof) return std::nullopt;
    Explanation explanation = explain_error(pair, judge, stop);
    if (!explanation.evidence() || explanation.evidence()->kind != Concept::men) return std::nullopt;
    explanation.reasons.push_back(*proof);
    return explanation;
}

}  // namespace millwright
