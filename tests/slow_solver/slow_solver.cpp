#include "slow_solver/slow_solver.hpp"

#include <map>

#include "notation/notation.hpp"
#include "rules/symmetry.hpp"

namespace millwright::testing {
namespace {

struct Board {
    PointSet mine, theirs;
};

bool stands_in_a_mill(PointSet men, Point man) {
    return men.covers(lines_through(man)[0]) || men.covers(lines_through(man)[1]);
}

PointSet may_be_taken(Rules rules, PointSet men) {
    PointSet outside;
    for (const Point man : men)
        if (!stands_in_a_mill(men, man)) outside |= man;
    if (rules.has(HouseRule::mills_open)) return men;
    if (rules.has(HouseRule::mills_safe)) return outside;
    return outside.any() ? outside : men;
}

// Calls visit(the board for the other side, whether a man was taken) until it returns true.
bool any_plain_move(Rules rules, Board board, bool places, const auto& visit) {
    const PointSet empty = all_points - board.mine - board.theirs;
    const auto arrive = [&](PointSet staying, Point to) {
        const PointSet men = staying | to;
        const PointSet victims = stands_in_a_mill(men, to) ? may_be_taken(rules, board.theirs) : PointSet();
        for (const Point victim : victims)
            if (visit(Board{board.theirs - victim, men}, true)) return true;
        return victims.empty() && visit(Board{board.theirs, men}, false);
    };
    const bool flies = board.mine.size() == 3 && !rules.has(HouseRule::no_flying);
    for (const Point to : places ? empty : PointSet())
        if (arrive(board.mine, to)) return true;
    for (const Point from : places ? PointSet() : board.mine)
        for (const Point to : flies ? empty : neighbours(from) & empty)
            if (arrive(board.mine - from, to)) return true;
    return false;
}

// Every set of three or four points.
class Sets {
public:
    struct Entry {
        PointSet set;
        Symmetry to_first;  // of its images
        int number, kind;   // among the sets of its size, and among those that are the first of their images
    };

    Sets() : places_(all_points.bits() + 1) {
        for (std::uint32_t bits = 0; bits <= all_points.bits(); ++bits) {
            const PointSet set(bits);
            if (set.size() != 3 && set.size() != 4) continue;
            const Symmetry turn =
                std::ranges::min(all_symmetries, {}, [&](Symmetry each) { return transformed(set, each).bits(); });
            auto& firsts = firsts_[set.size()];
            const int kind =
                transformed(set, turn) == set ? static_cast<int>(firsts.size()) : of(transformed(set, turn)).kind;
            if (transformed(set, turn) == set) firsts.push_back(set);
            places_[bits] = static_cast<std::uint16_t>(entries_.size());
            entries_.push_back({set, turn, static_cast<int>(all_[set.size()].size()), kind});
            all_[set.size()].push_back(set);
        }
    }

    const Entry& of(PointSet set) const { return entries_[places_[set.bits()]]; }
    const std::vector<PointSet>& all(int size) const { return all_[size]; }
    const std::vector<PointSet>& firsts(int size) const { return firsts_[size]; }

private:
    std::vector<std::uint16_t> places_;
    std::vector<Entry> entries_;
    std::array<std::vector<PointSet>, 5> all_, firsts_;
};

struct Solved {
    Value value = Value::draw;
    std::uint8_t distance = 0;
};

class SlowSolver {
public:
    explicit SlowSolver(Rules rules) : rules_(rules) {}

    // So many men against three, with either to move. Fewer must be solved already.
    std::vector<Board> solve(int more) {
        std::vector<Board> boards;
        for (const auto& [mine, theirs] : std::map<int, int>{{3, more}, {more, 3}}) {
            solved_[mine][theirs].resize(sets().firsts(mine).size() * sets().all(theirs).size());
            for (const PointSet own : sets().firsts(mine))
                for (const PointSet other : sets().all(theirs))
                    if ((own & other).empty()) boards.push_back({own, other});
        }
        std::vector<Board> open = boards;
        settle(open, Value::loss, 0);
        for (int distance = 1; settle(open, Value::win, distance); ++distance) settle(open, Value::loss, distance);
        return boards;
    }

    Solved& at(Board board) {
        const Sets::Entry& mine = sets().of(board.mine);
        const int size = board.theirs.size();
        return solved_[board.mine.size()][size][mine.kind * sets().all(size).size() +
                                                sets().of(transformed(board.theirs, mine.to_first)).number];
    }

private:
    static const Sets& sets() {
        static const Sets all;
        return all;
    }

    Value value_of(Board board) { return board.mine.size() < 3 ? Value::loss : at(board).value; }

    // A pass writes only one value, and reads only the opposite one.
    bool settle(std::vector<Board>& open, Value value, int distance) {
        return std::erase_if(open, [&](Board board) {
                   const bool holds =
                       value == Value::win
                           ? any_plain_move(rules_, board, false,
                                            [&](Board next, bool) { return value_of(next) == Value::loss; })
                           : !any_plain_move(rules_, board, false,
                                             [&](Board next, bool) { return value_of(next) != Value::win; });
                   if (holds) at(board) = {value, static_cast<std::uint8_t>(distance)};
                   return holds;
               }) > 0;
    }

    Rules rules_;
    std::array<std::array<std::vector<Solved>, 5>, 5> solved_;  // by the mover's men and the other's
};

}  // namespace

Comparison compare_with_slow_solver(const Tables& tables, Rules rules, int most_on_board) {
    constexpr int one_distance_in = 61;
    SlowSolver slow(rules);
    Comparison found;
    for (int more = 3; more + 3 <= most_on_board; ++more)
        for (const Board board : slow.solve(more)) {
            const Position position = Position::trusted(board.mine, board.theirs, 0, Side::white).under(rules);
            const Solved expected = slow.at(board);
            found.wins += expected.value == Value::win;
            const bool is_measured = ++found.positions % one_distance_in == 0 && expected.value != Value::draw;
            found.distances += is_measured;
            if (tables.value(position) == expected.value &&
                (!is_measured || tables.distance(position) == expected.distance))
                continue;
            if (found.wrong.size() < 5) found.wrong.push_back(to_text(position, true));
        }
    return found;
}

bool follows_from_its_moves(const Tables& tables, const Position& position) {
    const int left = position.placements_left();
    Value best = Value::loss;
    int soonest = 1000, longest = 0;
    any_plain_move(position.rules(), {position.mine(), position.theirs()}, left > 0, [&](Board board, bool takes) {
        const Position next =
            Position::trusted(board.mine, board.theirs, std::max(0, left - 1), opponent(position.to_move()))
                .under(position.rules());
        const Value value = -tables.value(next).value();
        const int distance = takes ? 0 : tables.distance(next).value_or(0);
        best = std::max(best, value);
        if (value == Value::win) soonest = std::min(soonest, distance + 1);
        longest = std::max(longest, distance);
        return false;
    });
    if (tables.value(position) != best) return false;
    return left > 0 || best == Value::draw || tables.distance(position) == (best == Value::win ? soonest : longest);
}

}  // namespace millwright::testing
