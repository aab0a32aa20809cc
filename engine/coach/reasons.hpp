// What the coach has to say, as data that can be stored, counted and checked. commentary/ puts it into words.
#pragma once

#include <variant>

#include "coach/evidence/evidence.hpp"
#include "coach/facts.hpp"
#include "coach/payoff.hpp"
#include "judge/danger.hpp"
#include "search/prover.hpp"

namespace millwright {

// The part that an observed move plays in an explanation.
enum class Role {
    first,           // the move that is explained
    sole,            // the same, when this is all that it does
    further,         // the same again
    winning,         // the move that would have ended the game
    reply,           // the opponent's answer
    blocking_reply,  // the same, where the fact is what it does besides blocking
};

// A move that a learner would ask about.
enum class TemptingMove { block, capture, natural, other };
inline constexpr auto tempting_move_names = names_of<TemptingMove>("block", "capture", "natural", "other");

namespace reason {

struct Observed {
    Role role;
    Observation observation;
};
// What is forced after the move that is explained.
struct Consequence {
    Payoff payoff;
    int moves_told = 0;  // of the gainer's, by the reasons before this one
};
// An answer that does nothing notable, beyond perhaps blocking.
struct PlainReply {
    Side side;
    Move move;
    bool blocks = false;
};
// What tells an error from a better move.
struct Compared {
    Evidence evidence;
    bool tells_the_better = true;
};
// Nothing does, within sight.
struct Deep {
    Move better;
    bool is_proven = false;
    bool follows_links = false;  // which have named the better move
    bool awaits_tables = false;  // nobody has looked with them yet; such a review is never stored
};
// A better move with no virtue to name.
struct PlainBetter {
    Move move;
    bool wins = false;
};
// A move that gives value away, and that a learner would ask about.
struct Refuted {
    TemptingMove tempting = TemptingMove::other;
    Side other = Side::white;
    Move move;
    Value value = Value::loss;  // after it, for its maker
};
struct WillFly {
    Side side;
    PointSet threats;
};
struct Narrow {
    Side side;
    Danger danger;
    Value value = Value::draw;  // that the safe replies keep
};
// In a lost game, how long the move puts off the next capture.
struct Resists {
    Move move;
    Side winner;
    int moves;  // the winner's
    bool is_longest;
};
// In a lost game, a reply that would throw the win away, and how it is met.
struct Swindle {
    Side winner;
    Move reply, answer;
};
// The opponent threatens a mill, and blocking it would lose as well.
struct VainBlock {
    Side other;
    Point point;
};
// The opponent can close a mill next, and the value stands all the same.
struct Concedes {
    Side other;
    PointSet threats;
};
// No move keeps the opponent from closing a mill next.
struct Unstoppable {
    Side side;
    PointSet threats;
};
struct WellFound {};
struct OnlyLegal {
    Move move;
};
struct Sacrifice {
    Side taker;
};
struct Zugzwang {
    Move move;
    Side sufferer;
};
// The coach's admission that it has nothing to say of a search's choice.
struct NoShortReason {};

struct KeepsValue {
    Move move;
    Value value;
    int keeping;  // how many moves do
    bool every_move = false;
};
struct GameOver {
    Outcome outcome;
};
// The move throws a win away, as a draw rule now comes first.
struct AllowsDraw {
    Move move;
    Ending rule;
    Side claimer;
};
// The better move would have drawn by a rule.
struct PassesUpDraw {
    Move move;
    Ending rule;
    bool at_once = false;
};
// A draw rule stands in the way of the tables' win, or may do.
struct DrawRule {
    Outlook outlook;
};
// The move keeps the value, and after this reply few of the mover's do.
struct Harder {
    Side side;
    Move reply;
    Danger danger;
    Value value;
};
// The move keeps the win, and it is much further off.
struct Delays {
    Side side;
    int moves;
};

// For attempts at a goal.
struct ValueLost {
    std::optional<Value> left;  // empty if all that is known is that the win is gone
};
struct WrongMan {};
struct OutOfReach {
    Target target;
};
struct Slower {
    Target target;
    int moves;
};
struct Inescapable {
    Aim aim;
    Side defender;
};

}  // namespace reason

struct Reason
    : std::variant<reason::Observed, reason::Consequence, reason::PlainReply, reason::Compared, reason::Deep,
                   reason::PlainBetter, reason::Refuted, reason::WillFly, reason::Narrow, reason::Resists,
                   reason::Unstoppable, reason::Concedes, reason::Swindle, reason::VainBlock, reason::WellFound,
                   reason::OnlyLegal, reason::Sacrifice, reason::Zugzwang, reason::NoShortReason, reason::KeepsValue,
                   reason::GameOver, reason::DrawRule, reason::AllowsDraw, reason::ValueLost, reason::WrongMan,
                   reason::OutOfReach, reason::Slower, reason::Inescapable, reason::PassesUpDraw, reason::Harder,
                   reason::Delays> {
    using variant::variant;

    // Out of line: with so many kinds, they cost each unit seconds to compile.
    Reason();
    Reason(const Reason&);
    Reason(Reason&&) noexcept;
    Reason& operator=(const Reason&);
    Reason& operator=(Reason&&) noexcept;
    ~Reason();
};
using Reasons = std::vector<Reason>;

// Null for a reason of another kind.
const Observation* observation_in(const Reason& reason);
// Null unless one of them tells two moves apart by a concept.
const Evidence* evidence_in(const Reasons& reasons);

template <class Kind>
void leave_out(Reasons& reasons) {
    std::erase_if(reasons, [](const Reason& each) { return std::holds_alternative<Kind>(each); });
}

// The same reason on a board that is turned or mirrored.
Reason turned(Reason reason, Symmetry symmetry);

// Those that do not give the better move away.
Reasons without_the_better_move(Reasons reasons);

// The most telling thing about an answer.
Reason reply_reason(const Position& position, Move reply);

}  // namespace millwright
