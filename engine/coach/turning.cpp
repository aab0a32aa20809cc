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
        turn(position, move, it.earlier);
        fact = *fact_about(position, move, fact.motif);  // with its lines in the order of this board
    }
    void operator()(reason::Consequence& it) const {
        turn(it.payoff.start);
        for (Move& move : it.payoff.line) turn(move);
    }
    void operator()(reason::Planned& it) const {
        turn(it.plan.point, it.plan.points, it.plan.from, it.plan.mill, it.earlier, it.key);
    }
    void operator()(reason::PlainReply& it) const { turn(it.move, it.earlier); }
    void operator()(reason::Parries& it) const { turn(it.move, it.reply, it.answer, it.points); }
    void operator()(reason::LetsOut& it) const { turn(it.move, it.mill, it.opening); }
    void operator()(reason::Cramps& it) const { turn(it.move, it.reply); }
    void operator()(reason::EitherWay& it) const { turn(it.fork); }
    void operator()(reason::Foiled& it) const { turn(it.move, it.mill, it.entry); }
    void operator()(reason::Refuted& it) const { turn(it.position, it.move, it.reply); }
    void operator()(reason::Guards& it) const { turn(it.men); }
    void operator()(reason::Narrow& it) const { turn(it.danger.natural_error); }
    void operator()(reason::Harder& it) const { turn(it.reply, it.danger.natural_error); }
    void operator()(reason::Swindle& it) const { turn(it.position, it.reply, it.answer); }
    void operator()(reason::VainBlock& it) const { turn(it.point); }
    void operator()(OneOf<reason::WillFly, reason::Unstoppable, reason::Concedes> auto& it) const { turn(it.threats); }
    void operator()(
        OneOf<reason::PlainBetter, reason::LetsIn, reason::CanWait, reason::Resists, reason::OnlyLegal,
              reason::Zugzwang, reason::KeepsValue, reason::AllowsDraw, reason::PassesUpDraw> auto& it) const {
        turn(it.move);
    }
    // These name no point.
    void operator()(OneOf<reason::OnlySuch, reason::Delays, reason::WellFound, reason::Sacrifice, reason::NoShortReason,
                          reason::GameOver, reason::DrawRule, reason::ValueLost, reason::WrongMan, reason::OutOfReach,
                          reason::Slower, reason::Inescapable> auto&) const {}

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
