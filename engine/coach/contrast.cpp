#include "coach/contrast.hpp"

#include "judge/danger.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_facts = 2;

std::optional<reason::Refuted> refuted_move(TemptingMove tempting, const Game& game, Move move, const Judge& judge,
                                            const std::stop_token& stop) {
    const Game next = game.with(move);
    const auto theirs = !next.outcome() && judge.throws_away(game, move) ? judge.outlook(next, stop) : std::nullopt;
    if (!theirs || !theirs->is_proven()) return std::nullopt;
    return reason::Refuted{tempting, next.position().to_move(), move, -theirs->value()};
}

}  // namespace

std::vector<Fact> telling_virtues(const Position& position, Move move) {
    const Moves moves = legal_moves(position);
    auto facts = virtues_of(position, move);
    if (is_lost(after(position, move))) return {facts.front()};
    std::erase_if(facts, [&](const Fact& fact) {
        const auto sharing = [&] {
            return std::ranges::count_if(moves, [&](Move other) { return shows(position, other, fact.motif); });
        };
        return fact.traits().is_commonplace() && 2 * sharing() > std::ssize(moves);
    });
    if (facts.size() > most_facts) facts.resize(most_facts);
    return facts;
}

std::optional<reason::Refuted> refuted_obvious(const Game& game, Move played, const Judge& judge,
                                               const std::stop_token& stop) {
    const Position& position = game.position();
    for (const TemptingMove tempting : {TemptingMove::capture, TemptingMove::block}) {
        const Side side = tempting == TemptingMove::capture ? position.to_move() : opponent(position.to_move());
        const PointSet points = SideView(position, side).threats();
        Moves moves = legal_moves(position);
        std::erase_if(moves, [&](Move move) {
            return !points.has(move.to) || move.captures() != (tempting == TemptingMove::capture);
        });
        // Against two threats, nobody expects a block to help.
        if (moves.empty() || contains(moves, played) || (tempting == TemptingMove::block && points.several())) continue;
        if (!std::ranges::all_of(moves, [&](Move move) { return judge.throws_away(game, move); })) continue;
        return refuted_move(tempting, game, predict(game, judge).chances().among(moves).likeliest(), judge, stop);
    }
    return std::nullopt;
}

std::optional<reason::Refuted> likeliest_error(const Game& game, const Judge& judge, const std::stop_token& stop) {
    const Position& position = game.position();
    const auto values = judge.move_values(game);
    if (!values) return std::nullopt;
    const Moves keeping = keeping_moves(*values);
    Moves errors = legal_moves(position);
    std::erase_if(errors, [&](Move each) { return contains(keeping, each); });
    if (errors.empty()) return std::nullopt;
    const MoveChances chances = Prediction(game, values).chances();
    const Move liked = chances.among(errors).likeliest();
    return refuted_move(liked == chances.likeliest() ? TemptingMove::natural : TemptingMove::other, game, liked, judge,
                        stop);
}

}  // namespace millwright
