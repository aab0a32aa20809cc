// What the coach has to say, as data that can be stored, counted and checked. commentary/ puts it into words.
#pragma once

#include <variant>

#include "coach/facts.hpp"
#include "coach/outlook.hpp"
#include "coach/payoff.hpp"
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
    first,           // the move that is explained
    sole,            // the same, when this is all that it does
    further,         // the same again
    fault,           // the move that is criticised
    rival,           // a tempting move that is worse
    better,          // what should have been played
    reply,           // the opponent's answer
    blocking_reply,  // the same, where the fact is what it does besides blocking
};

namespace reason {

struct Observed {
    Role role;
    Observation observation;
};
// Where best play leads: after the move that is explained, or else after its `rival`.
struct Consequence {
    Payoff payoff;
    int moves_told = 0;  // of the gainer's, by the reasons before this one
    Move rival;
};
// An answer that does nothing notable, beyond perhaps blocking.
struct PlainReply {
    Side side;
    Move move;
    bool blocks = false;
};
// A better move with no virtue to name.
struct PlainBetter {
    Move move;
    bool gets_there_first = false;
};
struct OnlyLegal {
    Move move;
};
struct Quiet {
    Move move;
};
struct Sacrifice {
    Side taker;
};
struct Zugzwang {
    Move move;
    Side sufferer;
};
struct Cramped {
    Side side;
    int moves_on, own_free_moves, other_free_moves;
};
// The coach's admissions, for a good move and for an error.
struct NoShortReason {};
struct NoShortCause {};

struct KeepsValue {
    Move move;
    Value value;
    int keeping;  // how many moves do
    bool every_move = false;
    std::optional<Outlook> rescue;
};
struct GameOver {
    Outcome outcome;
};
// The move throws a win away, as the reply can make a position stand for the third time.
struct Repeats {
    Move move;
    Side claimer;
};
// The hundred-ply rule comes before the win.
struct Rescued {
    Outlook outlook;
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
    std::variant<reason::Observed, reason::Consequence, reason::PlainReply, reason::PlainBetter, reason::OnlyLegal,
                 reason::Quiet, reason::Sacrifice, reason::Zugzwang, reason::Cramped, reason::NoShortReason,
                 reason::NoShortCause, reason::KeepsValue, reason::GameOver, reason::Rescued, reason::ValueLost,
                 reason::WrongMan, reason::OutOfReach, reason::Slower, reason::Inescapable, reason::Repeats>;
using Reasons = std::vector<Reason>;

// The evidence that a reason rests on. Null for a reason of another kind.
const Observation* observation_in(const Reason& reason);
const Payoff* payoff_in(const Reason& reason);

template <class Kind>
void leave_out(Reasons& reasons) {
    std::erase_if(reasons, [](const Reason& each) { return std::holds_alternative<Kind>(each); });
}

// Those that do not give the better move away.
Reasons before_the_better_move(const Reasons& reasons);

// The most telling thing about an answer.
Reason reply_reason(const Position& position, Move reply);

}  // namespace millwright
