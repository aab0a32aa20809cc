// What the coach has to say, as data that can be stored, counted and checked. commentary/ puts it into words.
#pragma once

#include <variant>

#include "coach/facts.hpp"
#include "coach/payoff.hpp"
#include "coach/plan.hpp"
#include "judge/danger.hpp"
#include "search/prover.hpp"

namespace millwright {

// A fact about one move in one position.
struct Observation {
    Position position;
    Move move;
    Fact fact;
};

// The part that an observed move plays in an explanation.
enum class Role {
    first,      // the move that is explained
    sole,       // the same, when this is all that it does
    further,    // the same again
    fault,      // the move that is criticised
    better,     // what should have been played
    winning,    // the same, where it would have won
    prepared,   // what the move that is explained makes possible
    follow_up,  // what the better move goes on with
    winning_follow_up,
    reply,           // the opponent's answer
    blocking_reply,  // the same, where the fact is what it does besides blocking
    invited_reply,   // the block of the threat that is criticised
    outbid_reply,    // the same, where that threat wins a man
    saving_reply,    // the answer that holds the draw after a missed win
};

constexpr bool is_of_the_better_move(Role role) {
    return role == Role::better || role == Role::winning || role == Role::follow_up || role == Role::winning_follow_up;
}

// How a move deals with the reply that punishes another.
enum class Parry {
    takes_point,         // it gets there first
    takes_next_point,    // or on the point that the opponent goes to after that
    takes_junction_man,  // where the other move takes a man who stands on a lesser point
    stays,               // the man who keeps the point does not leave it
    enters_line,         // of the mill that the opponent would close
    takes_man,           // whom the opponent would need
    takes_runner,        // or would soon move
    no_time,             // its threat comes first
    at_once,             // the other move only puts it off, and gives the opponent a man placed
    forces,              // its threat forces a man onto a cramped point
    roomier_point,       // its man has more free moves
    builds_line,         // it stands in the line that wins
    spoils_fork,         // it stands in a line through the point of the fork
    spoils_line,         // it stands in a line that the opponent has begun
    room_now,            // there are more free moves after it
    room_placed,         // or when the placing ends
    room,                // or later
    less_room,           // or the opponent has fewer
    locks,               // in its line the opponent's mill is locked in
    watches,             // or has a man beside each man who could step out
    enters_later,        // or a man gets into its line
    way_out,             // the reply no longer locks in a mill
    sure_mill,           // the mover can close a mill next, whatever the opponent takes
    counter_mill,        // in its line the mover closes a mill too
    counter_fork,
    no_threat,    // it does not force the block that helps the opponent
    answer,       // the same reply can be met
    holds,        // nothing simpler is found, but the value is proven
    unexplained,  // not even that
};
inline constexpr auto parry_names = names_of<Parry>(
    "takes-point", "takes-next-point", "takes-junction-man", "stays", "enters-line", "takes-man", "takes-runner",
    "no-time", "at-once", "forces", "roomier-point", "builds-line", "spoils-fork", "spoils-line", "room-now",
    "room-placed", "room", "less-room", "locks", "watches", "enters-later", "way-out", "sure-mill", "counter-mill",
    "counter-fork", "no-threat", "answer", "holds", "unexplained");

enum class Trait { threat, junction, no_threat };
inline constexpr auto trait_names = names_of<Trait>("threat", "junction", "no-threat");

// A move that a learner would ask about.
enum class TemptingMove { block, capture, fork, natural, other };
inline constexpr auto tempting_move_names = names_of<TemptingMove>("block", "capture", "fork", "natural", "other");

namespace reason {

struct Observed {
    Role role;
    Observation observation;
    Move earlier;  // the move that this one follows, where no sentence before has named it
};
// What is forced after the move that is explained.
struct Consequence {
    Payoff payoff;
    int moves_told = 0;  // of the gainer's, by the reasons before this one
};
// Where one line of best play leads.
struct Planned {
    Plan plan;
    Move earlier;         // as above
    bool is_own = false;  // the mover's plan, not the opponent's
    Move key;             // the reply that starts it, where that is proven to win and not yet named
};
// An answer that does nothing notable, beyond perhaps blocking.
struct PlainReply {
    Side side;
    Move move;
    Role role = Role::reply;
    Move earlier;
};
// A better move with no virtue to name.
struct PlainBetter {
    Move move;
    bool wins = false;
};
struct Parries {
    Parry parry = Parry::holds;
    Side other = Side::white;
    Move move, reply, answer;
    PointSet points;  // the point, the line or the man
    Room room;        // one side's free moves after this move, and after the other
    Role role = Role::better;
};
// The opponent comes in on the point that the move leaves.
struct LetsIn {
    Move move;
    Side other;
};
// The opponent's mill could have been locked in, and opens.
struct LetsOut {
    Move move;
    Side other;
    PointSet mill;
    Move opening;
};
// The move and its answer leave the mover with fewer free moves than the opponent.
struct Cramps {
    Move move, reply;
    Side side;
    Room room;
    bool forces = false;  // the answer is the block of the move's threat
};
// The opponent's first capture is no difference between the two moves.
struct EitherWay {
    Side taker;
    Point fork = Point::none;  // that wins it in the line shown
};
// After the move the opponent deals with the mill that would have won.
struct Foiled {
    Parry parry = Parry::locks;  // or watches, or enters_later
    Move move;
    Side other;
    PointSet mill;
    Move entry;
};
// The mill that the move closes cannot be stopped, so there is time for the better move.
struct CanWait {
    Move move;
    Side other;
};
// What all the moves that keep the value have in common, and the one played has not.
struct OnlySuch {
    Trait trait;
    Value value;
};
struct Refuted {
    TemptingMove tempting = TemptingMove::other;
    Position position;
    Move move, reply;
    Value value = Value::loss;  // after it, for its maker
};
// Every move of these men gives value away.
struct Guards {
    PointSet men;
    Value value;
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
    Position position;  // before the reply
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

using Reason =
    std::variant<reason::Observed, reason::Consequence, reason::Planned, reason::PlainReply, reason::PlainBetter,
                 reason::Parries, reason::LetsIn, reason::LetsOut, reason::Cramps, reason::EitherWay, reason::Foiled,
                 reason::CanWait, reason::OnlySuch, reason::Refuted, reason::Guards, reason::WillFly, reason::Narrow,
                 reason::Resists, reason::Unstoppable, reason::Concedes, reason::Swindle, reason::VainBlock,
                 reason::WellFound, reason::OnlyLegal, reason::Sacrifice, reason::Zugzwang, reason::NoShortReason,
                 reason::KeepsValue, reason::GameOver, reason::DrawRule, reason::AllowsDraw, reason::ValueLost,
                 reason::WrongMan, reason::OutOfReach, reason::Slower, reason::Inescapable, reason::PassesUpDraw,
                 reason::Harder, reason::Delays>;
using Reasons = std::vector<Reason>;

// The evidence that a reason rests on. Null for a reason of another kind.
const Observation* observation_in(const Reason& reason);

template <class Kind>
void leave_out(Reasons& reasons) {
    std::erase_if(reasons, [](const Reason& each) { return std::holds_alternative<Kind>(each); });
}

// The same reason on a board that is turned or mirrored.
Reason turned(Reason reason, Symmetry symmetry);

// Those that do not give the better move away.
Reasons without_the_better_move(Reasons reasons);

// The most telling thing about an answer.
Reason reply_reason(const Position& position, Move reply, Move earlier = {}, bool saves = false);
Reason in_the_role(Reason reply, Role role);

}  // namespace millwright
