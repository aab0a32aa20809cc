#include "coach/questions.hpp"

#include "coach/attempt.hpp"
#include "judge/best_play.hpp"

namespace millwright {
namespace {

constexpr Target short_threat{Aim::capture, 3};
constexpr std::size_t most_jobs = 2;

}  // namespace

Threat threat_in(const Game& game, const Judge& judge, const std::stop_token& stop) {
    const Position& position = game.position();
    const Position theirs = passed(position);
    const auto is = [&](Threat::Kind kind, Move move = {}) { return Threat{position, kind, move}; };
    if (const Moves captures = those_of(legal_moves(theirs), std::mem_fn(&Move::captures)); !captures.empty())
        return is(Threat::Kind::mill, captures.front().without_capture());
    if (const Move move = best_answer(theirs, short_threat, stop); move.exists()) return is(Threat::Kind::man, move);
    // While men are placed a pass would cost one, so the tables cannot say.
    const auto now = judge.value(game), then = judge.value(Game(theirs));
    if (position.placements_left() > 0 || !now || !then || now == Value::loss) return is(Threat::Kind::none_in_sight);
    if (then != Value::win) return is(Threat::Kind::none);
    return is(Threat::Kind::game, choose(Game(theirs), PlayStyle::plain, judge, stop));
}

ManAtWork work_of(const Game& game, Point man, const Judge& judge) {
    ManAtWork work{game.position(), man, jobs_of(game.position(), man)};
    if (work.jobs.size() > most_jobs) work.jobs.resize(most_jobs);
    const Moves his = those_of(legal_moves(game.position()), [&](Move move) { return move.from == man; });
    work.must_stay = !his.empty() && std::ranges::all_of(his, [&](Move move) { return judge.throws_away(game, move); });
    return work;
}

}  // namespace millwright
