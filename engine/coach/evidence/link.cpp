#include "coach/evidence/link.hpp"

#include "coach/concepts/concept.hpp"
#include "coach/reasons.hpp"
#include "patterns/jobs.hpp"

namespace millwright {
namespace {

constexpr double least_use = 0.4, clear_agreement = 0.65, nearly_always = 0.8;
constexpr int first_moves = 4;
constexpr double agreement_worth = 50, use_worth = 30, on_the_board_worth = 15, unused_cost = 25;

// What an asset is worth before any evidence: where the concept is about men or mills, and where it is about room.
struct Prior {
    int in_a_fight, in_a_squeeze;
};
constexpr Prior a_mill{45, 40}, a_threat{28, 22}, a_start{20, 5}, a_job{55, 55}, a_way_out{40, 40}, a_shelter{55, 55},
    a_free_man{0, 28}, a_cramped_man{10, 45}, a_point{10, 18}, a_point_named{-25, -20}, the_key_point{35, 45},
    a_poor_block{-10, 15}, an_own_run{22, 22}, a_last_man{25, 30};
// The reply is worth more if hardly another will do, and if it does more than threaten.
constexpr double a_reply = 55, an_only_reply = 25, a_heavy_reply = 15, a_kept_post = 45;
constexpr double a_rejoinder = 50, a_needed_rejoinder = 25, against_a_threat = 35;

Prior prior_of(const MotifTraits& traits) {
    if (traits.force == Force::positional && traits.theme != Theme::fork) return a_free_man;
    const int worth = traits.is_drawback() ? 10 + traits.weight / 2 : traits.weight / 5;
    return {worth, worth - 10};
}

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

class LinkFinder {
public:
    LinkFinder(Evidence& evidence, const Continuations& lines, const Stakes& stakes)
        : evidence_(evidence), lines_(lines), stakes_(stakes) {}

    void weigh_all() {
        for (const Fact& fact : facts_about(start_, played_))
            if (fact.traits().is_drawback() && (fact.motif != Motif::allows_fork || !outcome_says_it_all()) &&
                (fact.motif != Motif::misses_mill || better_.captures()))
                weigh_fact(fact);
        for (const Fact& fact : virtues_of(start_, better_)) weigh_fact(fact);
        for (const PointSet line : mill_lines) weigh_line(line);
        for (const PointSet mill : SideView(start_, mover_).mills()) weigh_shelter(mill);
        weigh_free_men();
        weigh_jobs();
        weigh_coming_mill();
        weigh_idle_men();
        weigh_points();
        weigh_threats();
        weigh_initiative();
        // Where the reply comes either way, that has been said.
        const bool either_way = evidence_.preface >= Preface::either_way;
        if (!either_way || evidence_.kind != Concept::locked_mill) weigh_the_rejoinder();
        if (!either_way || (!evidence_.names_reply && evidence_.kind != Concept::locked_mill)) weigh_the_reply();

        if (((evidence_.fault && evidence_.fault->cause() == Cause::left_post) || reply_.to == played_.from) &&
            better_.from != played_.from)
            offer({LinkKind::keeps_post, played_.from}, a_kept_post);
        if (evidence_.fault && evidence_.remedy && evidence_.fault->is_about_a_line() &&
            evidence_.fault->points == evidence_.remedy->points)
            evidence_.remedy.reset();
        if (evidence_.remedy && evidence_.remedy->kind == LinkKind::meets)
            evidence_.rejoinder = {stakes_.rejoinder->reply, stakes_.rejoinder->move};
    }

private:
    int horizon() const { return horizon_of(evidence_); }
    Branch with(Side owner) const { return owner == mover_ ? Branch::better : Branch::played; }

    LineTest closing(Side side, PointSet mill) const {
        return makes(side, horizon(), [=](const Position& board, Move move) {
            return mill.has(move.to) && after(board, move).men(side).covers(mill);
        });
    }

    void offer(const Link& link, double worth) {
        const bool is_a_fault = link.branch() == Branch::played;
        if (worth <= worth_[is_a_fault]) return;
        worth_[is_a_fault] = worth;
        (is_a_fault ? evidence_.fault : evidence_.remedy) = link;
    }

    // The one test of a link. The asset must differ between the two moves. It counts for more if it is used where it is
    // there, and the better it sorts all legal moves into good and bad. A fault must pass both.
    void weigh(const Asset& asset, LinkKind kind, PointSet points, std::optional<Motif> motif = {}) {
        const int sign = asset.owner == mover_ ? 1 : -1, as_played = sign * asset.amount(played_, bad_board_);
        const auto improves = [&](Move move) { return sign * asset.amount(move, after(start_, move)) > as_played; };
        if (!improves(better_)) return;
        const auto share_of = [&](const Moves& moves) {
            return static_cast<double>(std::ranges::count_if(moves, improves)) / std::max<double>(1, moves.size());
        };
        const double use =
            lines_.share(with(asset.owner), asset.is_used) - lines_.share(other_than(with(asset.owner)), asset.is_used);
        const Link link{kind, points, motif};
        const bool is_unused = use < least_use, is_a_fault = link.branch() == Branch::played;
        if (is_a_fault ? is_unused || share_of(good_) < clear_agreement : is_unused && link.is_about_a_line()) return;
        // Several good moves may each be good in its own way.
        const double agreement = (is_a_fault ? share_of(good_) : (1 + share_of(good_)) / 2) - share_of(bad_);
        offer(link, (rules_of(evidence_.kind).is_a_squeeze ? asset.prior.in_a_squeeze : asset.prior.in_a_fight) +
                        agreement_worth * agreement + use_worth * use - unused_cost * is_unused +
                        on_the_board_worth * std::ranges::contains(marked_, points));
    }

    void weigh_fact(const Fact& fact) {
        const MotifTraits& traits = fact.traits();
        const bool takes = traits.naming == Naming::capture;
        if (fact.points.empty() || (takes && played_.captures() && played_.to == better_.to)) return;
        const auto has_it = [&](Move move, const Position&) {
            const auto its = fact_about(start_, move, fact.motif);
            return its && (takes ? move.to == better_.to : its->points.covers(fact.points));
        };
        // Whoever the fact is about goes to its points, or from them.
        const bool is_theirs =
            traits.light == Light::men
                ? start_.theirs().covers(fact.points)
                : traits.is_drawback() || traits.light == Light::enemy_lines || traits.light == Light::enemy_threat;
        const LineTest acts =
            makes(is_theirs ? other_ : mover_, traits.light == Light::men ? first_moves : horizon(),
                  [&](const Position& now, Move move) {
                      return now != start_ && (fact.points.has(move.to) || fact.points.has(move.from));
                  });
        const auto is_used = [&](const Game& line) {
            return takes ? line.moves()[0].captures() : acts(line) == (traits.is_drawback() || !is_theirs);
        };
        weigh({traits.is_drawback() ? other_ : mover_, has_it, is_used, prior_of(traits)},
              traits.is_drawback() ? LinkKind::drawback : LinkKind::virtue, fact.points, fact.motif);
    }

    // What the better move does for a mill that is closed later, or against one.
    void weigh_line(PointSet line) {
        const int friends = (line & start_.mine()).size(), foes = (line & start_.theirs()).size();
        const auto opens = [=](Move move, const Position&) { return line.has(move.from) && !move.captures(); };
        const auto enters = [=](Move move, const Position&) { return line.has(move.to) && !line.has(move.from); };
        const auto takes = [=](Move move, const Position&) { return line.has(move.capture); };
        if (friends == 3) weigh({mover_, opens, closing(mover_, line), a_threat}, LinkKind::opens, line);
        if (friends == 1 && foes == 0 && !better_.captures() && !makes_a_threat(start_, better_))
            weigh({mover_, enters, closing(mover_, line), a_start}, LinkKind::approaches, line);
        if ((line & bad_board_.men(mover_)).any() || foes == 0) return;
        const LineTest stays_open = std::not_fn(closing(other_, line));
        weigh({mover_, takes, stays_open, foes == 2 ? a_mill : a_start}, LinkKind::breaks_line, line);
        if (shows(start_, better_, Motif::blocks_mill)) return;
        weigh({mover_, enters, stays_open, foes == 2 ? a_mill : a_start}, LinkKind::spoils, line);
        const auto forks_on_it = makes(other_, horizon(), [=](const Position& board, Move move) {
            const auto fork = fact_about(board, move, Motif::fork);
            return fork && std::ranges::contains(fork->lines, line);
        });
        weigh({mover_, enters, std::not_fn(forks_on_it), a_threat}, LinkKind::spoils, line);
    }

    void weigh_jobs() {
        for (const ManJob& job : played_.places() ? std::vector<ManJob>() : jobs_of(start_, played_.from)) {
            const auto deserts = [&, this](Move move, const Position& next) {
                return move.from == played_.from && !std::ranges::contains(jobs_of(next, move.to), job);
            };

            if (job.duty > Duty::guards) return;
            weigh({other_, deserts, closing(other_, job.points), a_job}, LinkKind::leaves_job, job.points);
            weigh({other_, deserts, lands_on(other_, job.points, first_moves), a_mill}, LinkKind::leaves_job,
                  job.points);
        }
    }

    void weigh_shelter(PointSet mill) {
        const auto takes =
            makes(other_, 2, [=, this](const Position&, Move move) { return (mill | played_.to).has(move.capture); });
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

    PointSet men_let_out() const {
        const auto shut_in = [this](const Position& board) { return SideView(board, other_).shut_in(); };
        if (concepts::anyone_flies(bad_board_) || played_.places()) return {};
        return shut_in(start_) & shut_in(good_board_) & bad_board_.men(other_) & neighbours(played_.from);
    }

    void weigh_free_men() {
        const PointSet men = men_let_out();
        const auto leaves = [this](Move move, const Position&) { return move.from == played_.from; };
        for (const int plies : {2, first_moves}) {
            const auto moves_one = makes(other_, plies, [=](const Position&, Move move) { return men.has(move.from); });
            weigh({other_, leaves, moves_one, men.has(reply_.from) ? a_job : a_free_man}, LinkKind::lets_out, men);
        }
    }

    // A man is placed where he will not move again, or make a mill.
    void weigh_idle_men() {
        if (!played_.places() || played_.captures()) return;
        const auto is_stranded = [this](const Game& line) {
            return SideView(board_at(line, horizon()), mover_).shut_in().has(line.moves()[0].to);
        };
        const auto is_cramped = [this](Move move, const Position& next) {
            return move == played_ || (neighbours(move.to) & next.empty()).empty();
        };
        const auto is_idle = [this](Move move, const Position& next) {
            const auto is_open = [&](PointSet line) { return line.has(move.to) && (line & next.men(other_)).empty(); };
            return std::ranges::none_of(mill_lines, is_open);
        };
        const auto starts_idle = [&](const Game& line) { return is_idle(line.moves()[0], board_at(line, 1)); };
        // A sharp reply says more.
        if (!stakes_.is_a_missed_win && !shows(bad_board_, reply_, Motif::fork)) {
            if (lines_.share(Branch::played, is_stranded) >= clear_agreement)
                weigh({other_, is_cramped, is_stranded, a_cramped_man}, LinkKind::stranded, played_.to);
            if (evidence_.basis >= Basis::usual && !shows(start_, played_, Motif::blocks_mill))
                weigh({other_, is_idle, starts_idle, a_point}, LinkKind::idle_man, played_.to);
        }
        const auto exits = [](Move move, const Position& next) { return (neighbours(move.to) & next.empty()).size(); };
        const auto has_room = [&](const Game& line) {
            const Position& board = board_at(line, first_moves + 2);
            return board.men(mover_).has(line.moves()[0].to) && exits(line.moves()[0], board) > 1;
        };
        weigh({mover_, exits, has_room, a_free_man}, LinkKind::roomier, better_.to);
    }

    void weigh_points() {
        using enum LinkKind;
        const PointSet blocks = SideView(start_, other_).threats() | SideView(bad_board_, other_).threats();
        const auto is_open = [](Point point) {
            return [=](Move, const Position& next) { return next.empty().has(point); };
        };
        // A block goes wherever the threat is, so it shows no wish for the point.
        const bool is_key = !answers_a_threat() && (stakes_.key_points - blocks).has(reply_.to);
        if (is_key && reply_.to == played_.from && men_let_out().empty() && !played_.captures())
            weigh({other_, is_open(reply_.to), lands_on(other_, reply_.to, 2), the_key_point}, gives_point, reply_.to);
        const LineTest wants_it = lands_on(other_, better_.to, reply_.to == better_.to ? 2 : first_moves);
        if (reply_.to == better_.to
                ? is_key
                : !blocks.has(better_.to) && lines_.share(Branch::played, wants_it) >= nearly_always)
            weigh({other_, is_open(better_.to), wants_it, a_point_named}, takes_point, better_.to);
        const auto takes_him = [this](Move move, const Position&) { return move.capture == better_.capture; };
        if (played_.captures() && lines_.share(Branch::better, lands_on(other_, better_.capture, 2)) >= nearly_always)
            weigh({mover_, takes_him, lands_on(other_, better_.capture, 2), a_mill}, takes_needed, better_.capture);
    }

    bool outcome_says_it_all() const {
        return evidence_.basis != Basis::usual &&
               (evidence_.kind == Concept::men || (evidence_.kind == Concept::fork && evidence_.plies() == 2));
    }

    bool answers_a_threat() const {
        return makes_a_threat(start_, played_) && !shows(start_, played_, Motif::blocks_mill) && !reply_.captures() &&
               SideView(bad_board_, mover_).threats() == reply_.to;
    }

    void weigh_the_rejoinder() {
        const auto& it = stakes_.rejoinder;
        if (!it || answers_a_threat() || shows(start_, better_, Motif::fork) ||
            (!it->is_needed && it->motif.value_or(Motif::threat) == Motif::threat))
            return;
        const bool is_sharp = reply_.captures() || makes_a_threat(bad_board_, reply_);
        if (!is_sharp && makes_a_threat(start_, better_)) return;  // the threat itself says as much
        offer({LinkKind::meets, it->move.to, it->motif},
              a_rejoinder + a_needed_rejoinder * (it->is_needed && it->motif) + against_a_threat * is_sharp +
                  a_heavy_reply * (is_sharp && it->move.captures()));
    }

    // The tables bear it out: this reply does after the move played what it cannot do after the better one.
    void weigh_the_reply() {
        const Reason does = reply_reason(bad_board_, reply_);
        const Observation* seen = observation_in(does);
        if (!answers_a_threat() && evidence_.names_reply && (outcome_says_it_all() || !seen)) return;
        const bool is_met = evidence_.remedy && evidence_.remedy->kind == LinkKind::meets;
        const bool fits_both = any_move_to(good_board_, reply_.to, [&](Move move) {
            return move.from == reply_.from && (!seen || shows(good_board_, move, seen->fact.motif));
        });
        if (fits_both && !is_met && evidence_.names_reply && !stakes_.is_a_missed_win && !answers_a_threat()) return;
        const bool comes_anyway =
            answers_a_threat() &&
            lines_.share(Branch::better, lands_on(other_, reply_.to, horizon())) >= clear_agreement;
        const bool is_heavy = seen && seen->fact.traits().weight > traits_of(Motif::threat).weight;
        using enum LinkKind;
        offer({answers_a_threat()        ? idle_threat
               : stakes_.is_a_missed_win ? allows_defence
                                         : allows_reply,
               reply_.to},
              a_reply + an_only_reply * stakes_.key_points.has(reply_.to) + a_heavy_reply * is_heavy -
                  unused_cost * comes_anyway);
    }

    // A single threat decides where the opponent's next man goes.
    void weigh_threats() {
        const PointSet gap = SideView(good_board_, mover_).threats();
        if (!makes_a_threat(start_, better_) || gap.several()) return;
        const auto threatens = [=, this](Move, const Position& next) {
            return SideView(next, mover_).threats().covers(gap);
        };
        const auto blocks = makes(other_, 2, [=](const Position& board, Move move) {
            return gap.has(move.to) && shows(board, move, Motif::blocks_mill);
        });
        if (good_board_.my_hand() > 0 && (adjacent(gap) & good_board_.empty()).size() <= 1)
            weigh({mover_, threatens, blocks, a_poor_block}, LinkKind::drives, gap);
        if (good_board_.my_hand() == 1) weigh({mover_, threatens, blocks, a_last_man}, LinkKind::draws_last, gap);
    }

    // Who makes the threats, while the other side only blocks.
    void weigh_initiative() {
        if (evidence_.kind == Concept::men && evidence_.basis != Basis::usual) return;  // its sentence says so
        const auto has_a_run = [](const Game& line) {
            const auto presses = [&](int ply) {
                return ply < line.plies() && makes_a_threat(line.positions()[ply], line.moves()[ply]) &&
                       SideView(line.positions()[ply + 1], line.positions()[ply + 1].to_move()).threats().empty();
            };
            return presses(0) && presses(2);
        };
        const auto threatens = [this](Move move, const Position&) { return makes_a_threat(start_, move); };
        if (good_.size() > 1 && std::ranges::all_of(good_, [&](Move move) { return threatens(move, start_); }))
            weigh({mover_, threatens, lands_on(mover_, better_.to, 1), a_point}, LinkKind::too_slow, played_.to);

        const auto is_better = [this](Move move, const Position&) { return move == better_; };

        if (lines_.share(Branch::better, has_a_run) >= clear_agreement)
            weigh({mover_, is_better, has_a_run, an_own_run}, LinkKind::starts_run, better_.to);
    }

    Evidence& evidence_;
    const Continuations& lines_;
    const Stakes& stakes_;
    const Moves& good_ = stakes_.good;
    const Position start_ = evidence_.start;
    const Side mover_ = start_.to_move(), other_ = opponent(mover_);
    const Move played_ = evidence_.played.front(), better_ = evidence_.better.front(), reply_ = evidence_.reply;
    const Position bad_board_ = after(start_, played_), good_board_ = after(start_, better_);
    const Moves bad_ = those_of(legal_moves(start_), [this](Move move) { return !contains(good_, move); });
    const Lines marked_ = rules_of(evidence_.kind).caption(evidence_, evidence_.focus).marks.lines;
    std::array<double, 2> worth_{-unused_cost, -unused_cost};  // of the remedy, and of the fault
};

}  // namespace

void add_links(Evidence& evidence, const Continuations& lines, const Stakes& stakes) {
    if (evidence.reply.exists()) LinkFinder(evidence, lines, stakes).weigh_all();
}

}  // namespace millwright
