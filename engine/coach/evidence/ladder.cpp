#include "coach/evidence/ladder.hpp"

#include <map>
#include <ranges>

#include "coach/concepts/concept.hpp"
#include "coach/evidence/framing.hpp"
#include "coach/evidence/link.hpp"
#include "coach/evidence/rejoinder.hpp"
#include "judge/best_play.hpp"
#include "judge/forcing.hpp"

namespace millwright {
namespace {

// Over all pairs of boards, the share that differ the right way, less the share that differ the wrong way.
constexpr double enough_to_part = 0.7, most_pairs = 0.55, nearly_all = 0.85, enough_to_last = 0.4, contradicting = -0.5;
constexpr int lasting_plies = 4, furthest_moment = 20, furthest_without_tables = 8;
// What happens on the drawn board says less than how the other one is won.
constexpr int aside_delay = 3;
// A few good moves may each be good in its own way.
constexpr int alone_delay = 2;
// A mill that comes late is mostly the fruit of a squeeze.
constexpr int fruit_delay = 4;
constexpr int most_pairs_tried = 6, near_plies = 4, most_key_points = 2;

// A concept, of whom it is said, and when.
struct Hypothesis {
    Concept kind;
    Side side;
    int ply = 0;
    bool is_alone = false;  // it is said of the better move, and may not hold for the other good ones

    const ConceptRules& rules() const { return rules_of(kind); }
    Hypothesis at(int other_ply) const { return {kind, side, other_ply, is_alone}; }
};

struct Parting {
    int balance = 0, counted = 0, all = 0;  // pairs

    double of_all() const { return all > 0 ? static_cast<double>(balance) / all : 0; }
    // Boards that are not fit to count need not spoil it, if they are few and the rest agree.
    bool parts() const {
        return of_all() >= enough_to_part || (of_all() >= most_pairs && balance >= nearly_all * counted);
    }
};

int men_apart(const Position& one, const Position& other) {
    return std::popcount(one.mine().bits() ^ other.mine().bits()) +
           std::popcount(one.theirs().bits() ^ other.theirs().bits());
}

class Ladder {
public:
    Ladder(const MovePair& pair, const Judge& judge, std::stop_token stop)
        : pair_(pair),
          setting_{pair.position(), after(pair.position(), pair.move), judge},
          stop_(std::move(stop)),
          values_(judge.move_values(pair.game)),
          // After a blunder the story is the opponent's, and after a missed win the mover's.
          decisive_(judge.value(pair.game.with(pair.move)) == Value::draw &&
                            judge.value(pair.game.with(pair.better)) == Value::loss
                        ? Branch::better
                        : Branch::played),
          lines_(pair, rivals_, decisive_, judge) {}

    std::optional<Evidence> climb() {
        for (const Hypothesis& guess : nearest_first()) {
            if (stop_.stop_requested()) return std::nullopt;
            if (auto found = evidence_for(guess)) return found;
        }

        Evidence bare{.start = pair_.position(),
                      .played = {pair_.move},
                      .better = {pair_.better},
                      .reply = pair_.reply,
                      .kind = Concept::safe_moves,
                      .basis = Basis::none};
        link(bare);
        if (faults_it()) return bare.fault || bare.remedy ? std::optional(bare) : std::nullopt;
        // Continuations that may be unsound vouch for nothing but the facts of the two moves.
        if (bare.remedy && bare.remedy->kind != LinkKind::virtue) bare.remedy.reset();
        return !values_ && bare.fault && bare.fault->kind == LinkKind::drawback ? std::optional(bare) : std::nullopt;
    }

private:
    Side mover() const { return pair_.position().to_move(); }

    // Where the tables do not fault the move, all that is known is that one move is better.
    Moves good_moves() const { return faults_it() ? keeping_moves(*values_) : Moves{pair_.better}; }
    bool faults_it() const { return values_ && !contains(keeping_moves(*values_), pair_.move); }
    Moves rivals() const {
        return those_of(good_moves(), [this](Move move) { return move != pair_.better; });
    }

    // Where the opponent has to go after the move played, if the tables leave little choice.
    PointSet key_points() const {
        PointSet points;
        for (const Move reply :
             keeping_moves(setting_.judge.move_values(pair_.game.with(pair_.move)).value_or(MoveValues())))
            points |= reply.to;
        return points.size() <= most_key_points ? points : PointSet();
    }

    // Where the side has the lower count, if the guess is true.
    Branch lower(const Hypothesis& guess) const { return guess.side == mover() ? Branch::played : Branch::better; }
    Branch focus(const Hypothesis& guess) const {
        return guess.rules().is_a_burden ? lower(guess) : other_than(lower(guess));
    }

    std::optional<int> count(const Hypothesis& guess, const Position& board) {
        const auto [entry, is_new] = counts_.try_emplace({board.key(), board.to_move(), guess.kind, guess.side});
        if (is_new) entry->second = guess.rules().count(board, guess.side, setting_);
        return entry->second;
    }

    bool differ(const Hypothesis& guess, const Position& played, const Position& better) {
        const auto less = count(guess, lower(guess) == Branch::played ? played : better),
                   more = count(guess, lower(guess) == Branch::played ? better : played);
        return less && more && guess.rules().tells_apart(*less, *more);
    }

    Parting parting(const Hypothesis& guess) {
        lines_.grow_to(guess.ply);
        const auto counts_in = [&](Branch branch) {
            std::vector<std::optional<int>> counts;
            for (const Game& line : lines_.of(branch))
                if (!guess.is_alone || line.moves()[0] == pair_.first_of(branch))
                    counts.push_back(count(guess, board_at(line, guess.ply)));
            return counts;
        };
        Parting found;
        const auto higher = counts_in(other_than(lower(guess)));
        for (const auto less : counts_in(lower(guess)))
            for (const auto more : higher) {
                ++found.all;
                if (!less || !more) continue;
                ++found.counted;
                found.balance += guess.rules().tells_apart(*less, *more) - guess.rules().tells_apart(*more, *less);
            }
        return found;
    }

    bool is_borne_out(const Hypothesis& guess) {
        if (!parting(guess).parts()) return false;
        if (parting({guess.kind, opponent(guess.side), guess.ply, guess.is_alone}).of_all() < contradicting)
            return false;
        const auto had_it_before = [&](const Game& line) {
            return std::ranges::any_of(std::views::iota(1, guess.ply),
                                       [&](int ply) { return count(guess, board_at(line, ply)) > 0; });
        };
        if (guess.kind == Concept::fork && lines_.share(lower(guess), had_it_before) > enough_to_last) return false;
        Parting later;
        for (int more = 1; more <= lasting_plies && !guess.rules().is_fleeting; ++more) {
            const Parting each = parting(guess.at(guess.ply + more));
            later.balance += each.balance;
            later.counted += each.counted;
        }
        return later.balance >= (guess.rules().is_a_squeeze ? 0 : enough_to_last) * later.counted;
    }

    // Where most moves are good, the error is unlike them all. Where few are, they are unlike all the rest.
    bool holds_now(const Hypothesis& guess) {
        const Moves good = good_moves(), all = legal_moves(pair_.position());
        if (guess.ply > 1 || !faults_it()) return false;
        for (const Move bad : 2 * good.size() >= all.size() ? Moves{pair_.move} : all)
            for (const Move each : contains(good, bad) ? Moves() : good)
                if (!differ(guess, after(pair_.position(), bad), after(pair_.position(), each))) return false;
        return true;
    }

    // Whether the side that gains by the board in focus can force as much, after so many moves of that branch.
    std::optional<bool> can_be_forced(const Hypothesis& guess, const Evidence& shown, Branch branch, int plies) {
        const Position other = shown.board(other_than(shown.focus));
        const auto goal = [&](const Position& board) {
            return shown.is_missed() ? differ(guess, other, board) : differ(guess, board, other);
        };
        Game game = pair_.game;
        for (const Move move : std::span(shown.line(branch)).first(plies)) game.play(move);
        const Side forcer = shown.is_missed() ? mover() : opponent(mover());
        if (is_lost(shown.board(shown.focus)) && !game.outcome()) return wins_within(game, forcer, guess.ply - plies);
        // A threat in between puts a capture off, and no more.
        const int slack = guess.kind == Concept::men && guess.ply > 2 ? 2 : 0;
        return can_force(game, forcer, guess.ply + slack - plies, goal, setting_.judge);
    }

    // The draw rules have had no say so far.
    bool keeps_the_value(const Game& line, int plies) const {
        for (int ply = 1; ply < std::min(plies, line.plies()); ++ply)
            if (setting_.judge.throws_away(line.up_to(ply), line.moves()[ply])) return false;
        return true;
    }

    // Of the pairs that show the guess, one whose lines are common and whose boards are most alike.
    std::optional<Evidence> boards_for(const Hypothesis& guess) {
        const auto rarity = [&](Branch branch, const Game& line) {
            const auto answers_alike = [&](const Game& each) { return board_at(each, 2) == board_at(line, 2); };
            const auto ends_alike = [&](const Game& each) {
                return count(guess, board_at(each, guess.ply)) == count(guess, board_at(line, guess.ply));
            };
            const bool is_a_twin =
                line.plies() > 1 && line.moves()[1].without_capture() == pair_.reply.without_capture();
            return 4 * (2 - is_a_twin - lines_.share(branch, answers_alike) - lines_.share(branch, ends_alike));
        };
        std::multimap<double, std::pair<const Game*, const Game*>> pairs;
        for (const Game& played : lines_.of(Branch::played)) {
            const double its_rarity = rarity(Branch::played, played);
            for (const Game& better : lines_.of(Branch::better))
                if (const Position &left = board_at(played, guess.ply), &right = board_at(better, guess.ply);
                    better.moves().front() == pair_.better && differ(guess, left, right))
                    pairs.insert(
                        {men_apart(left, right) + its_rarity + rarity(Branch::better, better), {&played, &better}});
        }
        const auto moves_of = [&](const Game& line) { return line.up_to(std::min(guess.ply, line.plies())).moves(); };
        for (const auto& [played, better] : pairs | std::views::values | std::views::take(most_pairs_tried))
            if (keeps_the_value(*played, guess.ply) && keeps_the_value(*better, guess.ply))
                return Evidence{.start = pair_.position(),
                                .played = moves_of(*played),
                                .better = moves_of(*better),
                                .reply = pair_.reply,
                                .kind = guess.kind,
                                .side = guess.side,
                                .focus = focus(guess)};
        return std::nullopt;
    }

    std::optional<Evidence> evidence_for(const Hypothesis& guess) {
        auto shown = is_borne_out(guess) ? boards_for(guess) : std::nullopt;
        if (!shown) return std::nullopt;
        const bool has_a_reply = !shown->is_missed() && shown->played.size() > 1;
        const auto elsewhere = can_be_forced(guess, *shown, other_than(shown->focus), 1);
        if (elsewhere == true) return std::nullopt;
        const bool is_forced =
            elsewhere == false && can_be_forced(guess, *shown, shown->focus, 1 + has_a_reply) == true;
        shown->basis = holds_now(guess) ? Basis::now : is_forced ? Basis::forced : Basis::usual;
        if (!values_ && shown->basis == Basis::usual) return std::nullopt;
        shown->names_reply = has_a_reply;
        if (guess.kind == Concept::zugzwang && !add_holding_moves(*shown)) return std::nullopt;

        link(*shown);
        return shown;
    }

    void link(Evidence& shown) {
        lines_.grow_to(horizon_of(shown));
        add_framing(shown, lines_, good_moves());
        add_links(shown, lines_,
                  {good_moves(), key_points(), decisive_ == Branch::better, rejoinder_to(pair_, setting_.judge)});
    }

    // Only the judge can say which moves hold under the draw rules.
    bool add_holding_moves(Evidence& shown) const {
        const auto values_on = [&](Branch branch) {
            Game game = pair_.game;
            for (const Move move : shown.line(branch)) game.play(move);
            return setting_.judge.move_values(game);
        };
        const auto stuck = values_on(shown.focus), free = values_on(other_than(shown.focus));
        if (!stuck || !free || best_value(*stuck) != Value::loss) return false;
        for (const auto& [move, value] : *free)
            if (value != Value::loss) shown.holding.push_back(move);
        return !shown.holding.empty();
    }

    std::vector<Hypothesis> nearest_first() const {
        std::vector<Hypothesis> all;
        for (int ply = 1; ply <= (values_ ? furthest_moment : furthest_without_tables); ++ply)
            for (const Concept kind : concept_names.values())
                for (const Side side : side_names.values())
                    for (const bool is_alone : {false, true})
                        if ((values_ || kind == Concept::men) && !(is_alone && rivals_.empty()))
                            all.push_back({kind, side, ply, is_alone});
        const bool most_are_good = 3 * rivals_.size() >= legal_moves(pair_.position()).size();
        std::ranges::stable_sort(all, {}, [&](const Hypothesis& guess) {
            const bool is_an_aside = focus(guess) != decisive_ && !guess.rules().speaks_of_both_boards;
            const bool is_a_far_fruit = guess.ply > 2 * near_plies && !guess.rules().is_a_squeeze;
            return std::pair(guess.ply + guess.rules().delay + is_a_far_fruit * fruit_delay +
                                 is_an_aside * (guess.ply > near_plies ? furthest_moment / 2 : aside_delay) +
                                 guess.is_alone * (most_are_good ? furthest_moment : alone_delay),
                             guess.kind);
        });
        return all;
    }

    const MovePair& pair_;
    Setting setting_;
    std::stop_token stop_;
    std::optional<MoveValues> values_;
    Moves rivals_ = rivals();
    Branch decisive_;
    Continuations lines_;
    std::map<std::tuple<std::uint64_t, Side, Concept, Side>, std::optional<int>> counts_;
};

}  // namespace

MovePair with_a_reply(MovePair pair, const Judge& judge, const std::stop_token& stop) {
    const Game next = pair.game.with(pair.move);
    if (pair.reply.exists() || next.outcome()) return pair;
    // Without the tables a search may put off a capture, which a learner wants to see.
    pair.reply = judge.value(next) ? choose(next, PlayStyle::plain, judge, stop) : NaturalPlay(judge).choose(next, 0);
    return pair;
}

std::optional<Evidence> find_evidence(const MovePair& pair, const Judge& judge, const std::stop_token& stop) {
    return Ladder(with_a_reply(pair, judge, stop), judge, stop).climb();
}

}  // namespace millwright
