#include "opponents/draw_offer.hpp"

namespace millwright {
namespace {

constexpr int offer_depth = 7, standstill_plies = 20;
constexpr Score clear_lead = 60;

Value prospects(const Game& game, Opponent who, const Judge& judge, const std::stop_token& stop) {
    if (const auto value = who == Level::perfect ? judge.value(game) : std::nullopt) return *value;
    const Score score = Searcher(Searcher::small_table).search(game, {.depth = offer_depth, .stop = stop}).score;
    return score >= clear_lead ? Value::win : score <= -clear_lead ? Value::loss : Value::draw;
}

}  // namespace

DrawAnswer answer_draw_offer(const Game& game, Side computer, Opponent who, const Judge& judge,
                             const std::stop_token& stop) {
    const Position& position = game.position();
    if (position.placements_left() > 0) return DrawAnswer::too_early;
    const Value for_mover = prospects(game, who, judge, stop);
    const Value own = position.to_move() == computer ? for_mover : -for_mover;
    if (own == Value::win) return DrawAnswer::stands_better;
    const int slides = game.plies() - game.start().placements_left();
    const bool stands_still = std::min(position.quiet_plies(), slides) >= standstill_plies || game.repetitions() > 1;
    return own == Value::loss || stands_still ? DrawAnswer::accepts : DrawAnswer::plays_on;
}

}  // namespace millwright
