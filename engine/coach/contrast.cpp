#include "coach/contrast.hpp"

#include "judge/best_play.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_facts = 2;

std::vector<Fact> not_shared(const Position& position, Move move, Move other, bool drawback) {
    const auto theirs = facts_about(position, other);
    const PointSet enemy_threats = SideView(after(position, other), opponent(position.to_move())).threats();
    auto facts = facts_about(position, move);
    std::erase_if(facts, [&](const Fact& fact) {
        const bool both_stop_it = fact.motif == Motif::blocks_mill && !enemy_threats.covers(fact.points);
        // When both close the same mill, the difference lies in the man taken.
        return fact.traits().is_drawback() != drawback || both_stop_it ||
               std::ranges::any_of(theirs, [&](const Fact& each) {
                   return each.motif == fact.motif && (drawback || points_of(each.lines).covers(points_of(fact.lines)));
               });
    });
    return facts;
}

// The opponent's first two moves are near enough for a learner to connect them with the move before.
std::optional<Move> early_arrival(const Game& bad, Point point) {
    for (const int ply : {1, 3})
        if (ply < bad.plies() && bad.moves()[ply].to == point) return bad.moves()[ply];
    return std::nullopt;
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

std::vector<Fact> edges_over(const Position& position, Move move, Move other) {
    return not_shared(position, move, other, false);
}

std::vector<Fact> drawbacks_beside(const Position& position, Move move, Move other) {
    return not_shared(position, move, other, true);
}

std::optional<reason::Parries> plain_parry(const Game& bad, Move move, PointSet mill) {
    if (bad.plies() < 2) return std::nullopt;
    const Position next = after(bad.start(), move);
    const Move played = bad.moves()[0], reply = bad.moves()[1];
    const auto by = [&](Parry parry, PointSet points, Move met) {
        return reason::Parries{.parry = parry, .other = next.to_move(), .move = move, .reply = met, .points = points};
    };
    if (reply.to == move.to && move.to != played.to) return by(Parry::takes_point, move.to, reply);
    if (const auto arrival = early_arrival(bad, played.from); arrival && move.from != played.from)
        return by(Parry::stays, played.from, *arrival);
    if (move.captures() && move.capture != played.capture && (mill | reply.from).has(move.capture))
        return by(Parry::takes_man, move.capture, reply);
    for (const int ply : {3, 5})
        if (ply < bad.plies() && move.captures() && move.capture != played.capture &&
            bad.moves()[ply].from == move.capture && origin_of(bad, move.capture, 0, ply) == move.capture)
            return by(Parry::takes_runner, bad.moves()[ply].to, bad.moves()[ply]);
    if (mill.has(move.to) && !mill.has(played.to)) return by(Parry::enters_line, mill, reply);
    if (const auto arrival = early_arrival(bad, move.to); arrival && move.to != played.to)
        return by(Parry::takes_next_point, move.to, *arrival);
    // A block needs no time denied it.
    const bool only_blocks = shows(bad.positions()[1], reply, Motif::blocks_mill);
    if (makes_a_threat(bad.start(), move) && !reply.captures() && !only_blocks && is_legal(next, reply))
        if (const PointSet threats = SideView(after(next, reply), bad.start().to_move()).threats();
            threats.any() && SideView(bad.positions()[2], bad.start().to_move()).threats().empty())
            return by(Parry::no_time, threats, reply);
    return std::nullopt;
}

std::optional<Observation> prepared_in(const Game& line, bool even_a_threat) {
    if (line.plies() < 3) return std::nullopt;
    const Move next = line.moves()[2];
    const Position unopposed = passed(line.positions()[1]);
    for (const Motif motif :
         {Motif::builds_running_mill, Motif::fork, Motif::opens_mill_safely, Motif::locks_mill, Motif::threat}) {
        if (motif == Motif::threat && !even_a_threat) break;
        const auto shown_in = [&](const Position& each) { return is_legal(each, next) && shows(each, next, motif); };
        const auto fact = fact_about(line.positions()[2], next, motif);
        if (fact && shown_in(unopposed) && !shown_in(line.start()))
            return Observation{line.positions()[2], next, *fact};
    }
    return std::nullopt;
}

std::optional<reason::Refuted> refuted_move(TemptingMove tempting, const Game& game, Move move, const Judge& judge,
                                            const std::stop_token& stop) {
    const Game next = game.with(move);
    const auto theirs = !next.outcome() && judge.throws_away(game, move) ? judge.outlook(next, stop) : std::nullopt;
    if (!theirs || !theirs->is_proven()) return std::nullopt;
    return reason::Refuted{tempting, game.position(), move, choose(next, PlayStyle::plain, judge, stop),
                           -theirs->value()};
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
        const Move likeliest =
            Searcher(Searcher::tiny_table).search(Game(position), {.depth = 3, .only = moves, .stop = stop}).best();
        return refuted_move(tempting, game, likeliest, judge, stop);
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
    if (const Move natural = natural_move(position); contains(errors, natural))
        return refuted_move(TemptingMove::natural, game, natural, judge, stop);
    const Move liked =
        Searcher(Searcher::tiny_table).search(Game(position), {.depth = 2, .only = errors, .stop = stop}).best();
    return refuted_move(TemptingMove::other, game, liked, judge, stop);
}

std::optional<reason::OnlySuch> shared_by_the_good(const Game& game, Move bad, const Judge& judge) {
    const Position& position = game.position();
    const MoveValues values = judge.move_values(game).value_or(MoveValues());
    const Moves good = keeping_moves(values);
    if (good.size() < 2 || contains(good, bad) || bad.captures()) return std::nullopt;
    const auto threatens = [&](Move move) { return makes_a_threat(position, move); };
    const auto takes_a_junction = [](Move move) { return junction_points.has(move.to); };
    const auto only = [&](Trait trait) { return reason::OnlySuch{trait, best_value(values)}; };
    if (std::ranges::all_of(good, threatens) && !threatens(bad)) return only(Trait::threat);
    if (std::ranges::all_of(good, takes_a_junction) && !takes_a_junction(bad)) return only(Trait::junction);
    if (std::ranges::none_of(good, threatens) && threatens(bad) &&
        std::ranges::count_if(legal_moves(position), threatens) > 2)
        return only(Trait::no_threat);
    return std::nullopt;
}

bool is_trap(const Position& position, Move move, const Danger& danger) {
    const Position next = after(position, move);
    const bool is_plain =
        SideView(next, position.to_move()).threats().any() || SideView(next, next.to_move()).threats().any();
    return danger.is_narrow() && (danger.natural_error.exists() || !is_plain);
}

}  // namespace millwright
