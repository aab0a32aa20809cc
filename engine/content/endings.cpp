// Some materials are won once in 20,000 positions, and long wins are rarer still. So the search takes any win that it
// comes across, and walks back from it, a move at a time, until the win is far enough away.
#include "content/endings.hpp"

#include "coach/payoff.hpp"
#include "notation/notation.hpp"
#include "patterns/patterns.hpp"
#include "solver/solve.hpp"

namespace millwright {
namespace {

struct Distances {
    int least, most;
};

constexpr Distances distances_for(const EndingKind& kind) {
    constexpr auto wins = std::to_array<Distances>({{2, 4}, {5, 9}, {10, 20}});
    constexpr auto squeezes = std::to_array<Distances>({{2, 3}, {4, 5}, {6, 12}});
    constexpr auto dangers = std::to_array<Distances>({{1, 2}, {3, 5}, {6, 20}});
    const auto& table = kind.goal == EndingGoal::win ? wins : kind.goal == EndingGoal::hold ? dangers : squeezes;
    return table[static_cast<std::size_t>(kind.difficulty)];
}

constexpr std::array moves_to_hold{6, 10, 15};
constexpr std::array longest_pars{10, 25, 45};
constexpr int most_effort = 1'000'000;
constexpr int fewest_to_squeeze = 5;  // men

PointSet scattered(int count, PointSet taken, Random& random) {
    PointSet men;
    while (men.size() < count) men |= PointSet(point_at(random.below(point_count))) - taken;
    return men;
}

Position any_position(Rules rules, Forces forces, Random& random) {
    const PointSet mine = scattered(forces.mine, {}, random);
    return Position::trusted(mine, scattered(forces.theirs, mine, random), 0, Side::white).under(rules);
}

// The positions that lead here by a move without a capture, in a random order.
std::vector<Position> one_move_before(const Position& position, Random& random) {
    std::vector<Position> all;
    const PointSet men = position.theirs();
    for (const Point man : position.rules().can_take_one_of(position.mine()) ? men - men_in_mills(men) : men)
        for (const Point from :
             position.their_phase() == Phase::flying ? position.empty() : neighbours(man) & position.empty()) {
            all.push_back(Position::trusted((men - man) | from, position.mine(), 0, opponent(position.to_move()))
                              .under(position.rules()));
            std::swap(all.back(), all[random.below(static_cast<int>(all.size()))]);
        }
    return all;
}

// Men are moved about at random, keeping what leaves the side to move no more room.
std::optional<Position> any_blockade(Rules rules, Forces forces, Random& random) {
    const auto room = [](const Position& position) { return SideView(position, position.to_move()).free_moves(); };
    Position position = any_position(rules, forces, random);
    for (int attempt = 0; attempt < 3000 && room(position) > 0; ++attempt) {
        const PointSet man = scattered(1, position.empty(), random);
        const PointSet moved = man | scattered(1, all_points - position.empty(), random);
        const auto with = [&](PointSet men) { return men.covers(man) ? (men | moved) - man : men; };
        const Position next = position.rearranged(with(position.mine()), with(position.theirs()));
        if (room(next) <= room(position)) position = next;
    }
    return is_blocked(position) ? std::optional(position) : std::nullopt;
}

class EndingSearch {
public:
    EndingSearch(const EndingKind& kind, Random& random, const Tables& tables, std::stop_token stop)
        : kind_(kind), random_(random), tables_(tables), stop_(std::move(stop)) {}

    std::optional<FreshEnding> run() {
        const Distances range = distances_for(kind_);
        while (has_time()) {
            const auto seed = some_win();
            const int wanted = range.least + random_.below(range.most - range.least + 1);
            steps_left_ = steps_from_one_seed;
            const auto won = seed ? walked_back(*seed, range.least, wanted) : std::nullopt;
            if (!won || distance_of(*won) > range.most) continue;
            if (auto ending = kind_.goal == EndingGoal::hold ? to_hold(*won) : to_win(*won)) return ending;
        }
        return std::nullopt;
    }

private:
    static constexpr int steps_from_one_seed = 150;

    // Small tables stay in memory whole, and are far quicker to ask.
    int cost_of_a_look() const {
        const int men = kind_.forces.mine + kind_.forces.theirs;
        return men <= 8 ? 1 : men <= 10 ? 8 : 40;
    }
    bool has_time() const { return effort_ < most_effort && !stop_.stop_requested(); }
    bool is(Value value, const Position& position) {
        effort_ += cost_of_a_look();
        return tables_.value(position) == value;
    }
    int distance_of(const Position& position) const { return tables_.distance(position).value_or(0); }

    // For the learner, or if the learner is to hold, for the opponent.
    std::optional<Position> some_win() {
        if (kind_.goal != EndingGoal::squeeze) {
            const Position position = any_position(
                kind_.rules, kind_.goal == EndingGoal::hold ? kind_.forces.reversed() : kind_.forces, random_);
            return is(Value::win, position) ? std::optional(position) : std::nullopt;
        }
        effort_ += 100;
        const auto end = any_blockade(kind_.rules, kind_.forces.reversed(), random_);
        const auto before = end ? one_move_before(*end, random_) : std::vector<Position>();
        return before.empty() ? std::nullopt : std::optional(before.front());
    }

    // As far as `wanted` if it can be, and at least as far as `least`.
    std::optional<Position> walked_back(const Position& won, int least, int wanted) {
        const int distance = distance_of(won);
        for (const Position& lost : distance < wanted ? one_move_before(won, random_) : std::vector<Position>()) {
            if (!has_time() || --steps_left_ < 0) break;
            if (!is(Value::loss, lost) || distance_of(lost) != distance) continue;
            for (const Position& earlier : one_move_before(lost, random_)) {
                effort_ += cost_of_a_look();
                if (steps_left_ < 0 || distance_of(earlier) <= distance) continue;
                if (const auto far = walked_back(earlier, least, wanted)) return far;
            }
        }
        return distance >= least ? std::optional(won) : std::nullopt;
    }

    Position in_either_colour(const Position& position) {
        return Position::trusted(position.mine(), position.theirs(), 0, random_.pick(side_names.values()))
            .under(position.rules());
    }

    std::optional<FreshEnding> to_win(const Position& won) {
        const Position position = in_either_colour(won);
        const Moves line = perfect_line(Game(position), 0, tables_);
        effort_ += 2500 * static_cast<int>(line.size() + 1);  // each of its moves takes a search
        const FreshEnding ending{position, {{Value::win}, 0, line}, kind_.difficulty};
        const auto outcome = game_of(position, line).outcome();
        // A quick capture may lead into a long ending, which will do only where nothing shorter turns up.
        const int longest_par =
            effort_ < most_effort / 6 ? longest_pars[static_cast<std::size_t>(kind_.difficulty)] : longest_pars.back();
        const bool is_fair = outcome && outcome->winner == position.to_move() && ending.par() <= longest_par &&
                             (kind_.goal != EndingGoal::squeeze || std::ranges::none_of(line, &Move::captures));
        return is_fair ? std::optional(ending) : std::nullopt;
    }

    // Of the draws from which the learner could step into that loss, the one with a fitting share of moves that hold.
    std::optional<FreshEnding> to_hold(const Position& lost_by_an_error) {
        constexpr std::array shares{0.7, 0.35, 0.0};
        std::optional<Position> fittest;
        double least_misfit = effort_ < most_effort / 10 ? 0.25 : 1;
        for (const Position& position : one_move_before(lost_by_an_error, random_)) {
            if (can_close_a_mill(position) || !is(Value::draw, position)) continue;
            const MoveValues values = Judge(tables_).move_values(Game(position)).value_or(MoveValues());
            effort_ += cost_of_a_look() * static_cast<int>(values.size());
            const double share = static_cast<double>(keeping_moves(values).size()) / static_cast<double>(values.size());
            const double misfit = std::abs(share - shares[static_cast<std::size_t>(kind_.difficulty)]);
            if (misfit >= least_misfit) continue;
            fittest = position;
            least_misfit = misfit;
        }
        if (!fittest) return std::nullopt;
        const int moves = moves_to_hold[static_cast<std::size_t>(kind_.difficulty)];
        return FreshEnding{in_either_colour(*fittest), {{Value::draw}, moves}, kind_.difficulty};
    }

    EndingKind kind_;
    Random& random_;
    const Tables& tables_;
    std::stop_token stop_;
    int effort_ = 0, steps_left_ = 0;
};

}  // namespace

std::optional<Forces> parse_forces(std::string_view text) {
    if (text.size() != 3 || (text[1] != 'v' && text[1] != 'V')) return std::nullopt;
    const Forces forces{text[0] - '0', text[2] - '0'};
    const auto [fewer, more] = std::minmax(forces.mine, forces.theirs);
    return fewer >= 3 && more <= men_per_side ? std::optional(forces) : std::nullopt;
}

bool EndingKind::exists(const solver::Tallies& tallies) const {
    const Forces winners = goal == EndingGoal::hold ? forces.reversed() : forces;
    const auto tally = tallies.find({0, winners.mine, winners.theirs});
    if (goal == EndingGoal::squeeze && (forces.mine < fewest_to_squeeze || rules.flies(forces.theirs))) return false;
    return tally != tallies.end() && tally->second.longest_win >= distances_for(*this).least;
}

std::optional<FreshEnding> fresh_ending(const EndingKind& kind, Random random, const Tables& tables,
                                        const std::stop_token& stop) {
    if (kind.exists(solver::read_tallies(tables.set(kind.rules)).value_or(solver::Tallies())))
        if (auto ending = EndingSearch(kind, random, tables, stop).run()) return ending;
    if (kind.difficulty == Difficulty::easy) return std::nullopt;
    return fresh_ending(kind.easier(), random, tables, stop);
}

Position random_ending(Forces forces, Random& random) {
    for (;;)
        if (const Position position = any_position(standard_rules, forces, random);
            !is_lost(position) && SideView(position, position.to_move()).threats().empty())
            return position;
}

}  // namespace millwright
