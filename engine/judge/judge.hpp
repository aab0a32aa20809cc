// The one judge of what a game is worth: the tables, and the two draw rules that they leave out.
#pragma once

#include <memory>
#include <stop_token>

#include "judge/finding.hpp"
#include "judge/won_lines.hpp"
#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright {

// What a game is worth to one side, against every defence up to the next capture.
struct Worth {
    Value least = Value::draw, most = Value::draw;  // they differ where a draw rule may or may not come first
    Value in_theory = Value::draw;                  // by the tables alone; once the game is over, its result
    std::optional<Ending> rule;                     // that stands, or may stand, in the way of that

    std::optional<Value> value() const { return least == most ? std::optional(least) : std::nullopt; }
    Worth operator-() const { return {-most, -least, -in_theory, rule}; }
};

// For the mover.
struct MoveWorth {
    Move move;
    Worth worth;
};
using MoveWorths = std::vector<MoveWorth>;

// Empty unless each is settled.
std::optional<MoveValues> values_of(const MoveWorths& moves);

// The verdict on a game, which is what a badge may stand beside.
struct Outlook {
    Side mover = Side::white;
    Finding<Value> finding;  // for the mover
    Value in_theory = Value::draw;
    std::optional<Ending> rule;  // that stands, or may stand, in the way of the tables' win

    Value value() const { return value_of(finding); }
    bool is_proven() const { return Badge(finding).proven(); }
    std::optional<Side> winner() const { return winner_by(value()); }
    std::optional<Side> winner_in_theory() const { return winner_by(in_theory); }
    // The same verdict, with the other side taken for the mover.
    Outlook operator-() const;

private:
    std::optional<Side> winner_by(Value for_mover) const;
};

// Every answer is empty where the tables do not know. Values are for the side to move. A record may play on past a
// draw by rule, so the moves of such a game are still judged. Cheap to copy, and safe to share among threads. Copies
// remember the same lines, so one judge should see a whole game.
class Judge {
public:
    Judge(const Tables& tables = Tables::none()) : tables_(&tables) {}

    // A win is proven if it beats both rules up to the next capture against every defence, and from there on along the
    // line of best play.
    std::optional<Outlook> outlook(const Game& game, const std::stop_token& stop = {}) const;
    // The same for a game that goes on, given its moves().
    std::optional<Outlook> outlook(const Game& game, const MoveWorths& moves, const std::stop_token& stop) const;

    // A judge whose outlook trusts the later stages, which saves most of the time. It can tell that a move changes
    // nothing, but no win of its may be shown or counted.
    Judge hasty() const;

    // How long a judge that has to ask the host goes on fetching the line that proves a win. Without that line, it is
    // an estimate.
    enum class Wait { not_at_all, briefly, until_it_is_proven };
    Judge waiting(Wait wait) const;
    // ask(number, judge) for each number, by the tables that are here, or else by the host's. That waits for the
    // network, so it is for verdicts, and never for what explains them. `ask` gives an optional, and is called many
    // times.
    template <class Ask>
    auto asking_each(int count, const std::stop_token& stop, const Ask& ask) const {
        std::vector<decltype(ask(0, *this))> answers(count), drafts(count);
        const auto draft = [&](int number, const Judge& judge) {
            return (drafts[number] = ask(number, judge)).has_value();
        };
        ask_here_or_there(count, stop, draft, [&](int number) { answers[number] = std::move(drafts[number]); });
        return answers;
    }
    template <class Ask>
    auto asking(const std::stop_token& stop, const Ask& ask) const {
        return std::move(asking_each(1, stop, [&](int, const Judge& judge) { return ask(judge); }).front());
    }
    // As outlook(), asking.
    std::optional<Outlook> verdict(const Game& game, const std::stop_token& stop) const;
    bool must_ask_about(const Game& game) const {
        return tables_->can_ask_the_host(game.start().rules()) && !tables_->move_values(game.position());
    }

    // By the tables alone, for play that is judged again before anyone sees it.
    std::optional<Value> in_theory(const Position& position) const { return tables_->value(position); }
    std::optional<MoveValues> moves_in_theory(const Position& position) const { return tables_->move_values(position); }

    // These do not follow the line, and so are quick enough to choose and to count moves with.
    std::optional<Worth> worth(const Game& game) const;
    std::optional<MoveWorths> moves(const Game& game) const;
    // Empty, too, unless it is settled.
    std::optional<Value> value(const Game& game) const { return worth(game).and_then(&Worth::value); }
    std::optional<MoveValues> move_values(const Game& game) const { return moves(game).and_then(values_of); }
    // False unless it is settled.
    bool throws_away(const Game& game, Move move) const;

    // The winner's moves until either side captures or the loser is blocked, by a way that no draw rule bars. Empty in
    // a draw and while placing.
    std::optional<int> distance(const Game& game) const;
    // Of moves that all win, or all lose, those that get there soonest, or put it off longest.
    Moves on_course(const Game& game, const Moves& moves, Value value) const;
    // The same of all moves, by the tables alone. While that cannot be counted, or the end is a move away, it is all.
    Moves on_course_in_theory(const Position& position) const;

private:
    enum class Lines { followed, trusted, put_off };

    void ask_here_or_there(int count, const std::stop_token& stop, const std::function<bool(int, const Judge&)>& draft,
                           const std::function<void(int)>& accept) const;
    Worth worth(const Game& game, Value in_theory) const;
    Worth worth_of_a_win(const Game& game, Value in_theory) const;
    Worth worth_of_the_captures(const Game& game) const;
    std::optional<Worth> worth_after_best_play(const Game& game, Side winner, const std::stop_token& stop) const;
    std::optional<int> plies_to_the_next_stage(const Game& game, Value value) const;
    // The winner's line needs no following from here.
    bool is_safe(const Game& game, Side winner) const;
    // Some stage with so many men outlasts the limit.
    bool is_long(Rules rules, int winner_men, int loser_men, int placements_left) const;

    const Tables* tables_;
    std::shared_ptr<WonLines> won_lines_ = std::make_shared<WonLines>();
    Lines lines_ = Lines::followed;
    Wait wait_ = Wait::briefly;
};

}  // namespace millwright
