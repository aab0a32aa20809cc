#include "opponents/partners.hpp"

#include "judge/danger.hpp"
#include "patterns/patterns.hpp"

namespace millwright {
namespace {

// Set by matches, so that the steps are even. Leaving out the unlikeliest moves spares some errors, so Bear, who errs
// as often as the people in the games do, stands a little below them on the dial.
constexpr std::array<Character, all_partners.size()> characters{{
    {-3.2, Liking::own_rows},
    {-2.84, Liking::mills},
    {-2.54, Liking::blocking},
    {-2.08, Liking::junctions},
    {-1.8, Liking::forks},
    {-1.22, Liking::squeezing},
    {-0.45, Liking::none},
    {-0.1, Liking::traps},
    {1.35, Liking::room},
}};

// The model gives every move some chance. Beside the likeliest, those below this share would look like dice.
constexpr double least_share = 0.02;
constexpr double trap_share = 0.1, trap_liking = 4;
constexpr Milliseconds least_thought{500};
constexpr int patience = 12;  // plies without a capture, after which the one who is ahead wants to get on

MoveChances considered(const MoveChances& chances, double share) {
    const double least = share * chances.of({chances.likeliest()});
    Moves moves;
    for (const auto& [move, chance] : chances)
        if (chance >= least) moves.push_back(move);
    return chances.among(moves);
}

double liking_for(Liking liking, const Game& game, Move move, const Judge& judge) {
    const Position& position = game.position();
    const Position next = after(position, move);
    const Side me = position.to_move();
    const SideView mine(position, me), theirs(position, opponent(me));
    const SideView mine_then(next, me), theirs_then(next, opponent(me));
    switch (liking) {
    case Liking::none: break;
    case Liking::own_rows: return 0.8 * (neighbours(move.to) & (mine.men - move.from)).any();
    case Liking::mills: return 1.5 * (move.captures() || (mine_then.gaps() - mine.gaps()).any());
    case Liking::blocking: return 1.5 * theirs.gaps().has(move.to) + 0.8 * (neighbours(move.to) & theirs.men).any();
    case Liking::junctions: return 1.5 * (junction_points.has(move.to) - junction_points.has(move.from));
    case Liking::forks: return 2.0 * mine_then.threats().several();
    // From the first move, it would make every game begin alike.
    case Liking::room: return mine.men.size() < 2 ? 0 : 0.4 * mine_then.free_moves();
    case Liking::squeezing: return -0.7 * theirs_then.free_moves();
    case Liking::traps: return game.with(move).outcome() ? 0 : trap_liking * predict(game.with(move), judge).risk();
    }
    return 0;
}

// Left to itself, the model shuffles about in a won game as it does in a drawn one.
MoveChances pressing(const MoveChances& chances, Ability ability, const Game& game, const Judge& judge) {
    const Position& position = game.position();
    if (position.placements_left() > 0) return chances;
    const bool is_won = judge.in_theory(position) == Value::win;
    if (!is_won && position.my_total() <= position.their_total()) return chances;
    const Moves on_course = is_won ? judge.on_course_in_theory(position) : Moves();
    const double urge = std::max(0.0, 1 + ability / 4) * position.quiet_plies() / patience;
    return chances.leaning(
        [&](Move move) { return urge * contains(on_course, move) - 3.0 * (game.with(move).repetitions() - 1); });
}

// A plain move comes at once. A wide choice takes longer, and a dangerous one longer still. The weak are hasty.
Milliseconds thought_over(const MoveChances& chances, double risk, Ability ability, Random& random) {
    const double pondering = 0.5 * std::log(chances.spread()) + 4 * std::min(risk, 0.5);
    const double seconds = pondering * std::clamp(1 + ability / 6, 0.4, 1.2);
    return least_thought + Milliseconds(std::lround(1000 * seconds * (0.7 + 0.6 * random.fraction())));
}

}  // namespace

Character character_of(Partner partner) { return characters[static_cast<std::size_t>(partner)]; }

Reply reply_of(Character character, const Game& game, const Judge& judge, Random& random) {
    const Prediction prediction = predict(game, judge);
    // Whatever it likes, a partner closes the mill that ends the game.
    if (const Moves captures = those_of(legal_moves(game.position()), [](Move move) { return move.captures(); });
        game.position().their_total() == 3 && !captures.empty())
        return {prediction.chances().among(captures).likeliest(), least_thought};
    const MoveChances plausible =
        considered(pressing(prediction.chances(character.ability), character.ability, game, judge),
                   character.liking == Liking::traps ? trap_share : least_share);
    const MoveChances chances = plausible.size() == 1 ? plausible : plausible.leaning([&](Move move) {
        return liking_for(character.liking, game, move, judge);
    });
    return {chances.drawn(random), thought_over(chances, prediction.risk(), character.ability, random)};
}

}  // namespace millwright
