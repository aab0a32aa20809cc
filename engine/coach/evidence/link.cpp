#include "coach/evidence/link.hpp"

#include <map>
#include <ranges>

#include "coach/concepts/concept.hpp"
#include "coach/evidence/race.hpp"
#include "coach/facts.hpp"
#include "coach/jobs.hpp"

namespace millwright {
namespace {

constexpr double least_use = 0.4, clear_agreement = 0.65, nearly_always = 0.8;
constexpr int first_moves = 4, least_horizon = 8, plies_beyond = 4;
constexpr double agreement_worth = 50, use_worth = 30, on_the_board_worth = 15, unused_cost = 25, blame_worth = 15,
                 worth_a_sentence = 35, worth_a_second_sentence = 70;

// What an asset is worth before any evidence: where the concept is about men or mills, and where it is about room.
struct Prior {
    int in_a_fight, in_a_squeeze;
    bool can_deter = false;  // it may do its work without being used
};
constexpr Prior a_mill{45, 40, true}, a_threat{28, 18, true}, a_lead_in_a_race{20, 12}, two_threats{45, 20, true},
    a_fork_to_come{22, 8}, a_running_mill{55, 40, true}, a_way_out{35, 35, true}, a_shelter{55, 45}, a_free_man{0, 32},
    a_cramped_man{-10, 32}, a_point{5, 18}, a_junction{0, 10}, an_idle_threat{15, 25}, a_helpful_block{40, 55},
    a_poor_block{0, 28}, a_tempo{18, 18}, the_initiative{52, 52}, an_own_run{22, 22};

using LineTest = std::function<bool(const Game&)>;

// Something that one side has, more or less, right after a move.
struct Asset {
    Side owner;
    std::function<int(Move, const Position& next)> amount;
    LineTest is_used;
    Prior prior;
};

LineTest makes(Side side, int plies, auto is_such) {
    return [=](const Game& line) {
        for (int ply = 0; ply < std::min(plies, line.plies()); ++ply)
            if (line.positions()[ply].to_move() == side && is_such(line.positions()[ply], line.moves()[ply]))
                return true;
        return false;
    };
}

LineTest lands_on(Side side, PointSet points, int plies) {
    return makes(side, plies, [=](const Position&, Move move) { return points.has(move.to); });
}

// None if it is locked in, one if an enemy stands beside each man who can step out, and else two.
int freedom_of(PointSet mill, const Position& board, Side side) {
    const PointSet loose = mill - SideView(board, side).shut_in();
    return loose.any() + (loose - adjacent(board.men(opponent(side)))).any();
}

class LinkFinder {
public:
    LinkFinder(Evidence& evidence, const Continuations& lines, const Moves& good, PointSet key_points)
        : evidence_(evidence), lines_(lines), good_(good), key_points_(key_points) {}

    void weigh_all() {
        for (const Side side : {mover_, other_}) {
            for (std::size_t number = 0; number < mill_lines.size(); ++number) weigh_race(side, number);
            for (const PointSet mill : SideView(bad_board_, side).mills()) weigh_ways_out(side, mill);
            weigh_forks(side);
        }
        for (const PointSet mill : SideView(start_, mover_).mills()) weigh_shelter(mill);
        weigh_coming_mill();
        weigh_free_men();
        weigh_idle_men();
        weigh_points();
        weigh_threats();
        weigh_initiative();
        // One sentence says it, unless there is as much to say of the other move.
        const bool leads_with_the_fault = worth_[0] >= worth_[1];
        if (worth_[leads_with_the_fault] < worth_a_second_sentence ||
            (evidence_.fault && evidence_.remedy && evidence_.fault->points == evidence_.remedy->points))
            (leads_with_the_fault ? evidence_.remedy : evidence_.fault).reset();
    }

private:
    int horizon() const { return std::max(least_horizon, evidence_.plies() + plies_beyond); }
    Branch with(Side owner) const { return owner == mover_ ? Branch::better : Branch::played; }

    LineTest closes(Side side, PointSet mill) const {
        return makes(side, horizon(), [=](const Position& board, Move move) {
            return mill.has(move.to) && after(board, move).men(side).covers(mill);
        });
    }
    LineTest ends_shut_in(Side side, PointSet men) const {
        return [=, this](const Game& line) {
            return (SideView(board_at(line, evidence_.plies()), side).shut_in() & men).any();
        };
    }
    int steps(const Position& board, Side side, std::size_t line) {
        const auto [entry, is_new] = races_.try_emplace({board.key(), board.to_move(), side});
        if (is_new) entry->second = steps_to_mills(board, side);
        return entry->second[line];
    }

    // The one test of a link. The asset must differ between the two moves, and be used where it is there. It counts for
    // more, the better it sorts all legal moves into good and bad.
    void weigh(const Asset& asset, LinkKind kind, PointSet points) {
        const int sign = asset.owner == mover_ ? 1 : -1, as_played = sign * asset.amount(played_, bad_board_);
        const auto improves = [&](Move move) { return sign * asset.amount(move, after(start_, move)) > as_played; };
        if (!improves(better_)) return;
        const double use =
            lines_.share(with(asset.owner), asset.is_used) - lines_.share(other_than(with(asset.owner)), asset.is_used);
        const auto share_of = [&](const Moves& moves) {
            return static_cast<double>(std::ranges::count_if(moves, improves)) / std::max<double>(1, moves.size());
        };
        // Half a fork would puzzle.
        const PointSet threats = SideView(good_board_, mover_).threats();
        const bool is_a_fork = kind == LinkKind::threatens && threats.several();
        // Beside a man taken, whatever else the move prepares is a trifle.
        if (better_.captures() && !played_.captures() && (kind == LinkKind::threatens || kind == LinkKind::approaches))
            return;
        const Link link{is_a_fork ? LinkKind::forks : kind, is_a_fork ? threats : points};
        const bool is_a_fault = link.branch() == Branch::played;
        // A few good moves may each be good in its own way.
        const double of_the_good =
            is_a_fault || good_.size() >= bad_.size() ? share_of(good_) : (1 + share_of(good_)) / 2;
        const double agreement = of_the_good - share_of(bad_);
        const bool is_deterrent = asset.prior.can_deter && agreement >= clear_agreement && use >= 0;
        if ((use < least_use && !is_deterrent) || (is_a_fault && of_the_good < clear_agreement)) return;
        const double worth =
            (rules_of(evidence_.kind).is_a_squeeze ? asset.prior.in_a_squeeze : asset.prior.in_a_fight) +
            agreement_worth * agreement + use_worth * use - unused_cost * (use < least_use) +
            blame_worth * (is_a_fault && good_.size() >= bad_.size()) +
            on_the_board_worth * std::ranges::contains(marked_, points);
        if (worth <= std::max(worth_a_sentence, worth_[!is_a_fault])) return;
        worth_[!is_a_fault] = worth;
        (is_a_fault ? evidence_.fault : evidence_.remedy) = link;
    }

    void weigh_race(Side side, std::size_t number) {
        const PointSet line = mill_lines[number];
        const int before = steps(start_, side, number), bad = steps(bad_board_, side, number),
                  good = steps(good_board_, side, number), least = std::min(bad, good);
        // A mill that was closed already is nearer to its next capture when it is open.
        const bool was_closed = before == 0;
        const auto nearness = [=, this](Move, const Position& next) {
            const int left = steps(next, side, number);
            return was_closed ? left == 1 : -left;
        };
        Prior prior = was_closed || least == 1 ? side == other_ ? a_mill : a_threat
                      : least == 0             ? a_mill
                                               : a_lead_in_a_race;
        prior.can_deter = prior.can_deter || (least == 2 && start_.placements_left() <= 2);
        const Asset asset{side, nearness, closes(side, line), prior};
        using enum LinkKind;
        const bool by_the_capture = better_.captures() && played_.without_capture() == better_.without_capture();
        // Almost any man placed is the first of some line, and nearer to it.
        if (least > 1 &&
            (line & (good < bad ? good_board_ : bad_board_).men(side)).size() <
                (start_.placements_left() > 2 ? 2 : 1) &&
            side == mover_)
            return;
        if (side == mover_)
            return weigh(asset,
                         was_closed                       ? opens
                         : good == 0                      ? LinkKind::closes
                         : by_the_capture                 ? clears
                         : bad > before && good >= before ? breaks_pair
                         : good == 1                      ? threatens
                                                          : approaches,
                         line);
        if (was_closed) return;
        const LinkKind kind = bad < before && good <= before
                                  ? line.has(played_.from) && (line & start_.theirs()).any() ? leaves_line : opens_way
                              : line.has(better_.to) && !by_the_capture
                                  ? (line & start_.theirs()).size() == 2 ? blocks : spoils
                              : better_.captures() ? breaks_line
                                                   : cuts_off;
        weigh(asset, kind, line);
        // A threat gains time even if it is blocked.
        const auto threatens_it = makes(side, 2, [=](const Position& board, Move move) {
            return line.has(move.to) && makes_a_threat(board, move) && (line & after(board, move).theirs()).several();
        });
        weigh({side, nearness, threatens_it, a_point}, kind, line);
    }

    void weigh_ways_out(Side side, PointSet mill) {
        if (!good_board_.men(side).covers(mill) || concepts::anyone_flies(bad_board_)) return;
        const auto freedom = [=](Move, const Position& next) {
            return next.men(side).covers(mill) ? freedom_of(mill, next, side) : side == next.to_move() ? 0 : 2;
        };
        const auto steps_out = makes(side, horizon(), [=](const Position&, Move move) { return mill.has(move.from); });
        const int before = freedom({}, start_), bad = freedom({}, bad_board_), good = freedom({}, good_board_);
        using enum LinkKind;
        if (side == mover_ && bad > 0) return;
        if (side == other_ && good >= before && !(adjacent(mill).has(played_.from) && bad > before)) return;
        const LinkKind kind = side == mover_   ? mill.has(played_.to) || before == 0 ? frees_own_mill : walls_own_mill
                              : good >= before ? unlocks
                              : good == 0      ? locks
                                               : guards;
        weigh({side, freedom, steps_out, a_way_out}, kind, mill);
    }

    void weigh_shelter(PointSet mill) {
        if (!mill.has(played_.from) || SideView(bad_board_, other_).threats().empty()) return;
        const auto takes = makes(other_, 2, [=](const Position&, Move move) { return mill.has(move.capture); });
        const auto is_open = [=](Move move, const Position&) { return mill.has(move.from); };
        weigh({other_, is_open, takes, a_shelter}, LinkKind::unshelters, mill);
    }

    // The enemy's mill that is not there yet, and that the boards shown have locked in.
    void weigh_coming_mill() {
        for (const PointSet mill : SideView(evidence_.board(Branch::better), other_).locked_mills())
            if (!start_.theirs().covers(mill) && evidence_.side == other_ && evidence_.kind != Concept::men) {
                const auto is_beside = [=](Move move, const Position&) { return (adjacent(mill) - mill).has(move.to); };
                const auto is_locked = [=, this](const Game& line) {
                    return SideView(board_at(line, evidence_.plies()), other_).shut_in().covers(mill);
                };
                weigh({mover_, is_beside, is_locked, a_way_out}, LinkKind::walls_in, mill);
            }
    }

    void weigh_forks(Side side) {
        using enum LinkKind;
        const Position& board = side == mover_ ? good_board_ : bad_board_;
        const auto runs_again = makes(side, horizon(), [](const Position& now, Move move) {
            return move.captures() && shows(now, move, Motif::runs_mill);
        });
        const auto running = [=](Move, const Position& next) { return SideView(next, side).running_points().any(); };
        if (SideView(start_, side).running_points().any() == (side == other_))
            weigh({side, running, runs_again, a_running_mill}, side == mover_ ? runs : stops_running,
                  SideView(side == mover_ ? board : start_, side).running_points());
        const auto forking = [=](Move, const Position& next) { return SideView(next, side).threats().several(); };
        if (side == mover_)
            weigh({side, forking, lands_on(side, better_.to, 1), two_threats}, forks, SideView(board, side).threats());
        const auto forks_of = [=](const Position& now) {
            return fork_points(now.to_move() == side ? now : passed(now));
        };
        for (const Point point : forks_of(board)) {
            const auto has_it = [=](Move, const Position& next) { return forks_of(next).has(point); };
            const auto makes_it = makes(side, horizon(), [=](const Position& now, Move move) {
                return move.to == point && shows(now, move, Motif::fork);
            });
            weigh({side, has_it, makes_it, a_fork_to_come},
                  side == mover_                ? prepares_fork
                  : forks_of(start_).has(point) ? stops_fork
                                                : allows_fork,
                  point);
        }
    }

    void weigh_free_men() {
        if (concepts::anyone_flies(bad_board_)) return;
        const auto shut_in = [this](const Position& board) { return SideView(board, other_).shut_in(); };
        const PointSet tied = (shut_in(good_board_) - shut_in(bad_board_)) & bad_board_.men(other_);
        for (const auto& [men, kind] : {std::pair(tied & shut_in(start_), LinkKind::lets_out),
                                        std::pair(tied - shut_in(start_), LinkKind::shuts_in)}) {
            // Another man's move that lets them out is another matter.
            const auto is_free = [=, this](Move move, const Position& next) {
                return (men - shut_in(next)).any() && (kind == LinkKind::shuts_in || move.from == played_.from);
            };
            const auto moves_one = [=, this](int plies) {
                return makes(other_, plies, [=](const Position&, Move move) { return men.has(move.from); });
            };
            const auto stays_free = [=, this](const Game& line) { return !ends_shut_in(other_, men)(line); };
            for (const LineTest& is_used : {moves_one(2), moves_one(first_moves), LineTest(stays_free)})
                weigh({other_, is_free, is_used, a_free_man}, kind, men);
        }
    }

    // A man is placed where he has nothing to do.
    void weigh_idle_men() {
        if (!played_.places() || played_.captures()) return;
        const auto is_cramped = [this](Move move, const Position& next) {
            return !move.captures() &&
                   (neighbours(move.to) & next.empty()).size() <= (neighbours(played_.to) & bad_board_.empty()).size();
        };
        if ((neighbours(played_.to) & bad_board_.empty()).size() <= 1)
            weigh({other_, is_cramped, ends_shut_in(mover_, played_.to), a_cramped_man}, LinkKind::stranded,
                  played_.to);
        const auto is_dead = [this](Move move, const Position&) {
            return std::ranges::all_of(lines_through(move.to),
                                       [&](PointSet line) { return (line & start_.theirs()).size() == 1; });
        };
        weigh({other_, is_dead, lands_on(mover_, played_.to, 1), a_junction}, LinkKind::dead_man, played_.to);
    }

    void weigh_points() {
        using enum LinkKind;
        // A block goes wherever the threat is, so it shows no wish for the point.
        const PointSet gaps = SideView(bad_board_, mover_).threats() - SideView(start_, mover_).threats();
        for (const Point point : (PointSet(better_.to) | played_.from) - gaps) {
            const auto is_open = [=](Move, const Position& next) { return next.empty().has(point); };
            if (key_points_.has(point) || point == played_.from)
                weigh({other_, is_open, lands_on(other_, point, key_points_.has(point) ? 2 : first_moves),
                       key_points_.has(point) ? a_point : a_junction},
                      point == played_.from ? gives_point : takes_point, point);
        }
        const auto holds_one = [](Move move, const Position&) { return move.places() && junction_points.has(move.to); };
        weigh({mover_, holds_one, lands_on(mover_, better_.to, 1), a_junction}, takes_junction, better_.to);
        if (!played_.captures() || !better_.captures()) return;
        const auto spares_him = [this](Move move, const Position&) { return move.capture != better_.capture; };
        const auto moves_him =
            makes(other_, 2, [this](const Position&, Move it) { return it.from == better_.capture; });
        if (reply().from == better_.capture) weigh({other_, spares_him, moves_him, a_point}, takes_runner, reply().to);
        weigh({mover_, std::not_fn(spares_him), lands_on(other_, better_.capture, 2), a_junction}, takes_needed,
              better_.capture);
    }

    // A single threat decides where the opponent's next man goes, for better or worse.
    void weigh_threats() {
        const auto gap_after = [this](Move move) {
            const PointSet threats = SideView(after(start_, move), mover_).threats();
            const bool is_only_a_threat = makes_a_threat(start_, move) && !shows(start_, move, Motif::blocks_mill);
            return is_only_a_threat && !threats.several() ? threats : PointSet();
        };
        const auto blocks_at = [this](PointSet gap) {
            return makes(other_, 2, [=](const Position& board, Move move) {
                return gap.has(move.to) && shows(board, move, Motif::blocks_mill);
            });
        };
        const auto threat_at = [=](PointSet gap) {
            return [=](Move move, const Position&) { return gap_after(move) == gap; };
        };
        using enum LinkKind;
        const Moves answers = those_of(legal_moves(bad_board_), [&](Move it) { return gap_after(played_).has(it.to); });
        if (!answers.empty() && !answers.front().captures()) {
            const Move block = contains(answers, reply()) ? reply() : answers.front();
            const PointSet shut_in =
                SideView(after(bad_board_, block), mover_).shut_in() - SideView(bad_board_, mover_).shut_in();
            const LinkKind kind = makes_a_threat(bad_board_, block) ? helpful_threat
                                  : shut_in.any()                   ? cramping_threat
                                  : junction_points.has(block.to)   ? junction_threat
                                                                    : idle_threat;
            weigh({other_, threat_at(block.to), blocks_at(block.to),
                   kind == idle_threat ? an_idle_threat : a_helpful_block},
                  kind, block.to);
        }
        if (const PointSet gap = gap_after(better_); gap.any()) {
            const bool is_poor = good_board_.my_hand() > 0 && (adjacent(gap) & good_board_.empty()).size() <= 1 &&
                                 rules_of(evidence_.kind).is_a_squeeze;
            weigh({mover_, threat_at(gap), blocks_at(gap), is_poor ? a_poor_block : a_tempo},
                  is_poor ? drives : threatens,
                  is_poor ? gap : SideView(good_board_, mover_).lines_closing_at(gap).front());
        }
    }

    // Who makes the threats, while the other side only blocks.
    void weigh_initiative() {
        if (evidence_.kind == Concept::men && evidence_.basis != Basis::usual) return;  // its sentence says so
        const auto has_a_run = [](int first) {
            return [first](const Game& line) {
                const auto presses = [&](int ply) {
                    return ply < line.plies() && makes_a_threat(line.positions()[ply], line.moves()[ply]) &&
                           SideView(line.positions()[ply + 1], line.positions()[ply + 1].to_move()).threats().empty();
                };
                return presses(first) && presses(first + 2);
            };
        };
        const auto threatens = [this](Move move, const Position&) { return makes_a_threat(start_, move); };
        if (good_.size() > 1 && std::ranges::all_of(good_, [&](Move move) { return threatens(move, start_); }))
            weigh({mover_, threatens, lands_on(mover_, better_.to, 1), a_point}, LinkKind::too_slow, played_.to);
        const auto is_played = [this](Move move, const Position&) { return move == played_; };
        const auto is_better = [this](Move move, const Position&) { return move == better_; };
        weigh({other_, is_played, has_a_run(1), the_initiative}, LinkKind::allows_run, played_.to);
        weigh({mover_, is_better, has_a_run(0), an_own_run}, LinkKind::starts_run, better_.to);
    }

    Move reply() const { return evidence_.played.size() > 1 ? evidence_.played[1] : Move(); }

    Evidence& evidence_;
    const Continuations& lines_;
    const Moves& good_;
    PointSet key_points_;
    const Position start_ = evidence_.start;
    const Side mover_ = start_.to_move(), other_ = opponent(mover_);
    const Move played_ = evidence_.played.front(), better_ = evidence_.better.front();
    const Position bad_board_ = after(start_, played_), good_board_ = after(start_, better_);
    const Moves bad_ = those_of(legal_moves(start_), [this](Move move) { return !contains(good_, move); });
    const Lines marked_ = rules_of(evidence_.kind).caption(evidence_, evidence_.focus).marks.lines;
    std::map<std::tuple<std::uint64_t, Side, Side>, StepsToMills> races_;
    std::array<double, 2> worth_{};  // of the fault, and of the remedy
};

// The one that is marked on the board in focus, if most continuations come to the same.
PointSet usual_mill(const Evidence& evidence, const Continuations& lines) {
    const Lines marked = rules_of(evidence.kind).caption(evidence, evidence.focus).marks.lines;
    if (marked.size() != 1) return {};
    const Side owner =
        owner_of(evidence.board(evidence.focus), (marked[0] - evidence.board(evidence.focus).empty()).first());
    const auto has_it = [&](const Game& line) {
        const auto covers = [&](const Position& board) { return board.men(owner).covers(marked[0]); };
        return std::ranges::any_of(line.positions() | std::views::drop(1) | std::views::take(evidence.plies() + 2),
                                   covers);
    };
    return lines.share(evidence.focus, has_it) >= (evidence.basis == Basis::usual ? nearly_always : 1) ? marked[0]
                                                                                                       : PointSet();
}

std::optional<Preface> preface_to(const Evidence& evidence, const Moves& good) {
    const Position& start = evidence.start;
    const Side mover = evidence.mover(), other = opponent(mover);
    const Move played = evidence.played.front(), better = evidence.better.front();
    const auto threats_after = [&](Move move) { return SideView(after(start, move), other).threats(); };
    const bool all_allow_it = std::ranges::all_of(good, [&](Move move) { return threats_after(move).any(); });
    if (threats_after(played).empty() && threats_after(better).any() && !better.captures())
        return threats_after(better).has(played.to) && all_allow_it ? Preface::block : Preface::sacrifice;
    const Position bad = evidence.board(Branch::played), fine = evidence.board(Branch::better);
    if (lead_in(bad, mover) > lead_in(fine, mover) && evidence.kind != Concept::flight &&
        (played.captures() || shows(start, played, Motif::fork)))
        return Preface::greed;
    const bool is_about_mills = evidence.kind == Concept::locked_mill || evidence.kind == Concept::working_mill;
    if (is_about_mills && evidence.side == other && threats_after(played).any() && threats_after(better).any())
        return Preface::either_way;
    return std::nullopt;
}

}  // namespace

void add_links(Evidence& evidence, const Continuations& lines, Moves good, PointSet key_points) {
    // Where the tables do not fault the move, all that is known is that one move is better.
    if (good.empty() || contains(good, evidence.played.front())) good = {evidence.better.front()};
    evidence.mill = usual_mill(evidence, lines);
    evidence.preface = preface_to(evidence, good);
    LinkFinder(evidence, lines, good, key_points).weigh_all();
}

}  // namespace millwright
