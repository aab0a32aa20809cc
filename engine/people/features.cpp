#include "people/features.hpp"

#include <cmath>

#include "people/foresight.hpp"
#include "search/terms.hpp"

namespace millwright {
namespace {

constexpr PointSet middle_ring{0x00FF00U};

template <FeatureRun Run>
void put(Features& features, auto... values) {
    static_assert(sizeof...(values) == feature_counts[static_cast<int>(Run)]);
    std::ranges::copy(std::array{static_cast<float>(values)...}, features.begin() + start_of(Run));
}

void clear_run(Features& features, FeatureRun run) {
    std::fill_n(features.begin() + start_of(run), feature_counts[static_cast<int>(run)], 0.0F);
}

// Of the two lines through a point, those whose other points hold so many of each side's men.
int lines_with(Point point, PointSet men, int own, PointSet others, int foreign) {
    if (point == Point::none) return 0;
    return static_cast<int>(std::ranges::count_if(lines_through(point), [&](PointSet line) {
        return ((line - point) & men).size() == own && ((line - point) & others).size() == foreign;
    }));
}

bool share_a_line(Point one, Point other) {
    return one != Point::none && one != other && (lines_through(one)[0] | lines_through(one)[1]).has(other);
}

PointSet ring_of(Point point) { return PointSet(0xFFU << index(point) / 8 * 8); }

PointSet two_steps_from(Point point) { return adjacent(adjacent(point)); }

int steps_between(Point one, Point other) {
    int steps = 0;
    for (PointSet reached = one; other != Point::none && !reached.has(other); reached |= adjacent(reached)) ++steps;
    return steps;
}

// The empty points where one more man would make two lines of two.
PointSet fork_points(PointSet men, PointSet others) {
    PointSet points;
    for (const Point point : all_points - men - others)
        if (lines_with(point, men, 1, others, 0) == 2) points |= point;
    return points;
}

// A position, and how it is for each side before any move.
struct BoardFacts {
    Position position;
    SideView me, they;
    ByTerm<int> mine, theirs;

    BoardFacts(const Position& now, Side side)
        : position(now),
          me(now, side),
          they(now, opponent(side)),
          mine(TermSets(now).counts(now, now.to_move() != side)),
          theirs(TermSets(now).counts(now, now.to_move() == side)) {}
};

void put_own_men(Features& features, const BoardFacts& before, const Moves& moves, Move move, const BoardFacts& then,
                 int repetitions) {
    const auto [from, to, victim] = move;
    const int left = before.position.placements_left();
    const auto gain = [&](Term term) { return then.mine[term] - before.mine[term]; };
    const PointSet rest = before.me.men - from;
    put<FeatureRun::own_men>(
        features,
        // The stage of the game.
        left > 0, left / 18.0, left > 13, left > 0 && left < 5, left % 2, before.me.phase == Phase::flying,
        before.they.phase == Phase::flying, (before.position.my_total() - before.position.their_total()) / 3.0,
        before.position.my_total() / 9.0, before.me.threats().any(),
        // The points.
        junction_points.has(to), side_points.has(to), (middle_ring & corner_points).has(to), junction_points.has(from),
        side_points.has(from), (middle_ring & corner_points).has(from), move.captures(), junction_points.has(victim),
        side_points.has(victim), (neighbours(to) & rest).size() / 2.0, (neighbours(to) & then.me.empty).size() / 2.0,
        (adjacent(from) & rest).size() / 2.0, (two_steps_from(to) & rest).size() / 3.0,
        (two_steps_from(from) & rest).size() / 3.0, (ring_of(to) & rest).size() / 3.0,
        // Moves that differ only in the man taken, or in the man moved, share one idea.
        std::log(std::ranges::count(moves, move.without_capture(), &Move::without_capture)) / 2,
        std::log(std::ranges::count(moves, to, &Move::to)) / 2,
        // The lines.
        lines_with(to, rest, 1, then.they.men, 0), lines_with(to, rest, 0, then.they.men, 0),
        lines_with(from, rest, 1, before.they.men, 0), men_in_mills(before.me.men).has(from), then.me.threats().any(),
        then.me.threats().several(), (then.me.threats() - before.me.threats()).any(),
        (before.me.threats() - then.me.threats() - to).any(), then.me.threats().has(from), gain(Term::waiting_twos),
        gain(Term::running_mills), then.mine[Term::running_mills] > 0, gain(Term::free_moves) / 3.0,
        gain(Term::shut_in) / 2.0, left > 2 ? fork_points(then.me.men, then.they.men).size() / 2.0 : 0,
        (adjacent(then.me.gaps()) & then.me.empty).has(from), adjacent(before.me.gaps()).has(to),
        then.mine[Term::closed_mills] / 2.0, then.mine[Term::waiting_twos] / 2.0, then.mine[Term::shut_in] / 4.0,
        repetitions > 1, repetitions > 2);
}

void put_board(Features& features, const BoardFacts& before, Move move, const BoardFacts& then) {
    const auto [from, to, victim] = move;
    const PointSet mine = before.me.men, theirs = before.they.men;
    const bool they_place = then.they.phase == Phase::placing;
    const auto gain = [&](Term term) { return then.mine[term] - before.mine[term]; };
    const auto their_gain = [&](Term term) { return then.theirs[term] - before.theirs[term]; };
    const auto forks_in = [&](const BoardFacts& scene) {
        return they_place ? fork_points(scene.they.men, scene.me.men) : PointSet();
    };
    // Where they must block, and what else that would do for them.
    const PointSet blocks =
        then.they.phase == Phase::sliding ? then.me.threats() & adjacent(then.they.men) : then.me.threats();
    const Point block = blocks.several() ? Point::none : blocks.first();
    put<FeatureRun::board>(
        features,
        // Their threats.
        before.they.threats().any(), before.they.threats().several(), before.they.threats().has(to),
        before.they.gaps().has(to), then.they.threats().any(), then.they.threats().several(),
        then.they.threats().has(from), their_gain(Term::waiting_twos), their_gain(Term::free_mills),
        then.theirs[Term::running_mills] > 0, forks_in(before).has(to), forks_in(then).any(),
        then.theirs[Term::closed_mills] / 2.0, then.theirs[Term::free_mills] / 2.0, then.theirs[Term::safe_twos] > 0,
        then.theirs[Term::waiting_twos] / 2.0,
        // Their men about the points.
        (two_steps_from(to) & theirs).size() / 3.0, (two_steps_from(from) & theirs).size() / 3.0,
        (ring_of(to) & theirs).size() / 3.0, (neighbours(to) & theirs).size() / 2.0,
        (adjacent(from) & theirs).size() / 2.0, (neighbours(to) & men_in_mills(theirs)).any(),
        (adjacent(from) & men_in_mills(theirs)).any(), lines_with(to, mine, 0, theirs, 1),
        lines_with(to, mine - from, 1, theirs, 1), lines_with(from, mine, 0, theirs, 2),
        // The man taken.
        lines_with(victim, theirs, 1, mine, 0), lines_with(victim, theirs, 0, then.me.men, 2),
        lines_with(victim, theirs, 0, then.me.men, 1), (adjacent(victim) & then.me.empty).size() / 2.0,
        (adjacent(victim) & men_in_mills(then.me.men)).any(), neighbours(to).has(victim),
        // Room.
        their_gain(Term::free_moves) / 3.0, their_gain(Term::shut_in) / 2.0, their_gain(Term::own_points) / 2.0,
        gain(Term::own_points) / 2.0, gain(Term::free_mills), then.theirs[Term::free_moves] < 3,
        then.mine[Term::free_moves] < 3, before.mine[Term::free_moves] / 10.0, before.theirs[Term::free_moves] / 10.0,
        then.mine[Term::free_mills] / 2.0, then.theirs[Term::shut_in] / 4.0, then.theirs[Term::own_points] / 4.0,
        // Whether a threat can be met.
        then.mine[Term::safe_twos] > 0, blocks.any(), blocks.has(from), junction_points.has(block),
        side_points.has(block), lines_with(block, then.they.men, 1, then.me.men, 0),
        lines_with(block, then.they.men, 2, then.me.men, 0), (adjacent(block) & then.me.empty).size() / 2.0);
}

void put_latest_moves(Features& features, const Game& game, Move move) {
    const Move theirs = game.move_ago(1), own = game.move_ago(2);
    const auto is = [](Point one, Point other) { return one != Point::none && one == other; };
    const auto is_again = [&](Move earlier) { return is(move.from, earlier.from) && move.to == earlier.to; };
    int same_moves = 0, same_men = 0;
    for (int ago = 2; ago <= Game::plies_recalled; ago += 2) {
        same_moves += is_again(game.move_ago(ago));
        same_men += is(move.from, game.move_ago(ago).to);
    }
    put<FeatureRun::latest_moves>(
        features,
        // The opponent's.
        theirs.exists(), theirs.captures(), neighbours(move.to).has(theirs.to), share_a_line(move.to, theirs.to),
        ring_of(move.to).has(theirs.to), steps_between(move.to, theirs.to) / 4.0, is(move.to, theirs.from),
        is(move.to, theirs.capture), is(move.capture, theirs.to), adjacent(move.from).has(theirs.to),
        // Their own.
        is(move.from, own.to), is(move.from, own.to) && is(move.to, own.from), is(move.to, own.from),
        neighbours(move.to).has(own.to), share_a_line(move.to, own.to), ring_of(move.to).has(own.to),
        steps_between(move.to, own.to) / 4.0, is_again(game.move_ago(4)), is(move.from, game.move_ago(4).to),
        same_moves > 0, same_moves / 2.0, same_men / 2.0, std::min(game.position().quiet_plies(), 30) / 30.0);
}

double up_to(Score score, Score most) { return static_cast<double>(std::min(score, most)) / most; }

// How many games went on with each move. Moves that mirror each other divide theirs.
std::vector<double> games_after(const Position& position, const Moves& moves, const Popularity& popularity) {
    std::vector<std::uint64_t> keys;
    for (const Move move : moves) keys.push_back(canonical_key(after(position, move)));
    std::vector<double> games;
    for (const std::uint64_t key : keys)
        games.push_back(static_cast<double>(popularity(key)) / static_cast<double>(std::ranges::count(keys, key)));
    return games;
}

}  // namespace

std::vector<Features> features_of(const Game& game, const Popularity& popularity,
                                  const std::optional<MoveValues>& values, bool looks_far) {
    const Position& position = game.position();
    const Moves moves = legal_moves(position);
    const BoardFacts before(position, position.to_move());
    const Foresight foresight = foresee(position, looks_far);
    const std::vector<double> games =
        position.placements_left() > 0 ? games_after(position, moves, popularity) : std::vector<double>(moves.size());
    const double all_games = std::accumulate(games.begin(), games.end(), 0.0);
    const std::vector<Position> recent = game.recent();
    const Value best = values ? best_value(*values) : Value::draw;

    std::vector<Features> all(moves.size());
    for (std::size_t at = 0; at < moves.size(); ++at) {
        const BoardFacts then(after(position, moves[at]), position.to_move());
        const auto repeats = [&](const Position& each) { return is_repetition_of(each, then.position); };
        const auto& [near, far] = foresight.shortfalls[at];
        put_own_men(all[at], before, moves, moves[at], then,
                    1 + static_cast<int>(std::ranges::count_if(recent, repeats)));
        put_board(all[at], before, moves[at], then);
        put_latest_moves(all[at], game, moves[at]);
        put<FeatureRun::ahead>(all[at], up_to(near[0], 50), up_to(near[0], 300), near[1] == 0, up_to(near[1], 50),
                               up_to(near[1], 300), up_to(near[2], 50), up_to(near[2], 300), near[3] == 0,
                               up_to(near[3], 25), up_to(near[3], 100), up_to(near[3], 300),
                               std::tanh(foresight.best / 300.0), is_forced(foresight.best), games[at] > 0,
                               std::log1p(games[at]) / 2, games[at] / (all_games + 2), std::log1p(all_games) / 4);
        put<FeatureRun::far_ahead>(all[at], up_to(far, 100), far == 0, up_to(far, 25), up_to(far, 300));
        if (!values) continue;
        const Value value = (*values)[at].value;
        put<FeatureRun::values>(all[at], value < best, value < best && value == Value::loss, best == Value::win,
                                best == Value::loss);
    }
    return all;
}

double fault_of(const Features& features, Sight sight) {
    return features[start_of(sight == Sight::values ? FeatureRun::values : FeatureRun::far_ahead)];
}

Features as_seen(Features all, Sight sight) {
    all[static_cast<int>(sight)] = 1;
    if (sight < Sight::board) clear_run(all, FeatureRun::board), clear_run(all, FeatureRun::latest_moves);
    if (sight < Sight::ahead) clear_run(all, FeatureRun::ahead);
    if (sight != Sight::far_ahead) clear_run(all, FeatureRun::far_ahead);
    if (sight != Sight::values) clear_run(all, FeatureRun::values);
    return all;
}

Features without_the_latest_moves(Features all) {
    clear_run(all, FeatureRun::latest_moves);
    return all;
}

}  // namespace millwright
