// Turns the reasons with the board. Each kind is listed, so that a new one cannot be forgotten.
#include "coach/reasons.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

class Turner {
public:
    explicit Turner(Symmetry symmetry) : symmetry_(symmetry) {}

    void operator()(reason::Observed& it) const {
        auto& [position, move, fact] = it.observation;
        turn(position, move);
        fact = *fact_about(position, move, fact.motif);  // with its lines in the order of this board
    }
    void operator()(reason::Consequence& it) const {
        turn(it.payoff.start);
        for (Move& move : it.payoff.line) turn(move);
    }
    void operator()(reason::Compared& it) const {
        Evidence& evidence = it.evidence;
        turn(evidence.start, evidence.mill, evidence.reply);
        for (Moves* moves : {&evidence.played, &evidence.better, &evidence.holding, &evidence.rejoinder})
            for (Move& move : *moves) turn(move);
        for (std::optional<Link>* link : {&evidence.fault, &evidence.remedy})
            if (*link) turn((*link)->points);
    }
    void operator()(reason::Deep& it) const { turn(it.better); }
    void operator()(reason::Narrow& it) const { turn(it.danger.natural_error); }
    void operator()(reason::Harder& it) const { turn(it.reply, it.danger.natural_error); }
    void operator()(reason::Swindle& it) const { turn(it.reply, it.answer); }
    void operator()(reason::VainBlock& it) const { turn(it.point); }
    void operator()(OneOf<reason::WillFly, reason::Unstoppable, reason::Concedes> auto& it) const { turn(it.threats); }
    void operator()(
        OneOf<reason::PlainBetter, reason::PlainReply, reason::Refuted, reason::Resists, reason::OnlyLegal,
              reason::Zugzwang, reason::KeepsValue, reason::AllowsDraw, reason::PassesUpDraw> auto& it) const {
        turn(it.move);
    }
    // These name no point.
    void operator()(OneOf<reason::Delays, reason::WellFound, reason::Sacrifice, reason::NoShortReason, reason::GameOver,
                          reason::DrawRule, reason::ValueLost, reason::WrongMan, reason::OutOfReach, reason::Slower,
                          reason::Inescapable> auto&) const {}

private:
    void turn(auto&... parts) const { ((parts = transformed(parts, symmetry_)), ...); }

    Symmetry symmetry_;
};

}  // namespace

Reason turned(Reason reason, Symmetry symmetry) {
    std::visit(Turner(symmetry), reason);
    return reason;
}

}  // namespace millwright
