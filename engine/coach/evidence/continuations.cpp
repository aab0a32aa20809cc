#include "coach/evidence/continuations.hpp"

namespace millwright {
namespace {

constexpr int continuation_count = 24, without_rivals = 14;

}  // namespace

Continuations::Continuations(const MovePair& pair, const Moves& rivals, Branch decisive, const Judge& judge)
    : play_(judge), decisive_(decisive) {
    const Game start = pair.game.onward();
    Game played = start.with(pair.move);
    if (pair.reply.exists()) played.play(pair.reply);
    lines_[0].assign(continuation_count, played);
    for (int number = 0; number < continuation_count; ++number)
        lines_[1].push_back(
            start.with(number < without_rivals || rivals.empty() ? pair.better : rivals[number % rivals.size()]));
    // Where the opponent is lost anyway, the learner wants to see the same reply fail.
    const bool is_natural = pair.reply.captures() || !makes_a_threat(pair.position(), pair.better);
    for (int number = 0; decisive == Branch::better && is_natural && number < without_rivals; number += 2)
        if (is_legal(lines_[1][number].position(), pair.reply)) lines_[1][number].play(pair.reply);
}

void Continuations::grow_to(int plies) {
    for (int taste = 0; taste < std::ssize(lines_[0]); ++taste) {
        Game &model = lines_[static_cast<int>(decisive_)][taste],
             &twin = lines_[static_cast<int>(other_than(decisive_))][taste];
        while (model.plies() < plies && !model.outcome()) model.play(play_.choose(model, taste));
        while (twin.plies() < plies && !twin.outcome())
            twin.play(play_.choose(twin, taste, twin.plies() < model.plies() ? model.moves()[twin.plies()] : Move()));
    }
}

}  // namespace millwright
