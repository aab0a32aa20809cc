#include "profile/review_codec.hpp"

#include <charconv>
#include <stdexcept>

#include "notation/record.hpp"
#include "profile/stored_evidence.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

struct Nonsense {};

// Reads or writes, so that the layout of each type is stated once, by its transfer().
class Tape {
public:
    Tape() = default;
    Tape(std::string_view text, Rules rules) : unread_(text), rules_(rules) {}

    // Of every position that is read.
    Rules rules() const { return rules_; }
    bool reads() const { return unread_.has_value(); }
    bool is_read() const { return unread_->empty(); }
    const std::string& written() const { return written_; }

    void require(bool sound) const {
        if (reads() && !sound) throw Nonsense();
    }

    void number(int& value, int least, int most) {
        if (!reads()) {
            written_.append(std::to_string(value)).append(" ");
            return;
        }
        const auto [end, error] = std::from_chars(unread_->data(), unread_->data() + unread_->size(), value);
        unread_->remove_prefix(end - unread_->data());
        require(error == std::errc() && unread_->starts_with(' ') && value >= least && value <= most);
        unread_->remove_prefix(1);
    }

    // An enumeration or a flag, which runs from zero to `last`.
    template <class Choice>
    void choice(Choice& value, Choice last) {
        int index = static_cast<int>(value);
        number(index, 0, static_cast<int>(last));
        value = static_cast<Choice>(index);
    }

    void count(int& value) { number(value, 0, longest_record); }

private:
    std::optional<std::string_view> unread_;
    Rules rules_;
    std::string written_;
};

void transfer(Tape& tape, bool& flag) { tape.choice(flag, true); }
void transfer(Tape& tape, int& count) { tape.count(count); }
void transfer(Tape& tape, Side& side) { tape.choice(side, Side::black); }
void transfer(Tape& tape, Value& value) { tape.choice(value, Value::win); }

void transfer(Tape& tape, Aim& aim) { tape.choice(aim, Aim::capture); }
void transfer(Tape& tape, Cause& cause) { tape.choice(cause, cause_names.values().back()); }
void transfer(Tape& tape, Preface& preface) { tape.choice(preface, preface_names.values().back()); }
void transfer(Tape& tape, Danger& danger);
void transfer(Tape& tape, Link& link);

template <class T>
void transfer(Tape& tape, std::optional<T>& maybe) {
    bool present = maybe.has_value();
    transfer(tape, present);
    if (present && !maybe) maybe.emplace();
    if (present) transfer(tape, *maybe);
}

void transfer_optional(Tape& tape, Move& move) {
    for (Point* point : {&move.from, &move.to, &move.capture}) tape.choice(*point, Point::none);
}

void transfer(Tape& tape, Move& move) {
    transfer_optional(tape, move);
    tape.require(move.exists());
}

void transfer(Tape& tape, PointSet& points) {
    int bits = static_cast<int>(points.bits());
    tape.number(bits, 0, static_cast<int>(all_points.bits()));
    points = PointSet(static_cast<std::uint32_t>(bits));
}

void transfer(Tape& tape, Position& position) {
    Setup setup{
        position.men(Side::white),     position.men(Side::black), position.to_move(), position.in_hand(Side::white),
        position.in_hand(Side::black), position.quiet_plies(),    tape.rules()};
    transfer(tape, setup.white);
    transfer(tape, setup.black);
    transfer(tape, setup.to_move);
    transfer(tape, setup.white_in_hand);
    transfer(tape, setup.black_in_hand);
    tape.number(setup.quiet_plies, 0, 9999);
    const auto valid = Position::from(setup);
    tape.require(valid.has_value());
    if (valid) position = *valid;
}

void transfer_line(Tape& tape, Position position, Moves& line) {
    int length = static_cast<int>(line.size());
    tape.count(length);
    line.resize(length);
    for (Move& move : line) {
        transfer(tape, move);
        tape.require(is_legal(position, move));
        position = after(position, move);
    }
}

// Of the fact only its motif is kept. Finding it again proves it.
void transfer(Tape& tape, reason::Observed& observed) {
    auto& [position, move, fact] = observed.observation;
    tape.choice(observed.role, Role::blocking_reply);
    transfer(tape, position);
    transfer(tape, move);
    tape.choice(fact.motif, motif_names.values().back());
    if (!tape.reads()) return;
    tape.require(is_legal(position, move));
    const auto found = fact_about(position, move, fact.motif);
    tape.require(found.has_value());
    fact = *found;
}

void transfer(Tape& tape, reason::Consequence& consequence) {
    Payoff& payoff = consequence.payoff;
    transfer(tape, payoff.start);
    transfer_line(tape, payoff.start, payoff.line);
    tape.require(!payoff.line.empty());
    transfer(tape, payoff.forced);
    tape.require(payoff.forced.has_value());
    transfer(tape, consequence.moves_told);
}

void transfer_all(Tape& tape, auto&... parts) { (transfer(tape, parts), ...); }

void transfer(Tape& tape, Danger& danger) {
    transfer_all(tape, danger.safe, danger.replies);
    transfer_optional(tape, danger.natural_error);
    tape.number(danger.risk, 0, 100);
    tape.require(danger.safe <= danger.replies);
}

void transfer(Tape& tape, Link& link) {
    tape.choice(link.kind, link_names.values().back());
    transfer(tape, link.points);
    bool has_a_motif = link.motif.has_value();
    transfer(tape, has_a_motif);
    tape.require(has_a_motif ? link.kind <= LinkKind::meets : link.kind > LinkKind::virtue);
    Motif motif = link.motif.value_or(Motif());
    if (has_a_motif) tape.choice(motif, motif_names.values().back());
    if (has_a_motif) link.motif = motif;
}

void transfer(Tape& tape, reason::Compared& it) {
    Evidence& evidence = it.evidence;
    transfer(tape, evidence.start);
    transfer_line(tape, evidence.start, evidence.played);
    transfer_line(tape, evidence.start, evidence.better);
    tape.choice(evidence.kind, concept_names.values().back());
    tape.choice(evidence.basis, Basis::none);
    tape.choice(evidence.focus, Branch::better);
    transfer_all(tape, evidence.side, evidence.names_reply, evidence.mill, evidence.preface, evidence.fault,
                 evidence.remedy);
    transfer_optional(tape, evidence.reply);
    tape.require(!evidence.better.empty());
    transfer_line(tape, after(evidence.start, evidence.better.front()), evidence.rejoinder);
    int holding = static_cast<int>(evidence.holding.size());
    tape.count(holding);
    evidence.holding.resize(holding);
    for (Move& move : evidence.holding) transfer(tape, move);
    tape.require(!tape.reads() || is_well_formed(evidence));
}

void transfer(Tape& tape, reason::Deep& it) { transfer_all(tape, it.better, it.is_proven, it.follows_links); }
void transfer(Tape& tape, reason::PlainReply& it) { transfer_all(tape, it.side, it.move, it.blocks); }
void transfer(Tape& tape, reason::PlainBetter& it) { transfer_all(tape, it.move, it.wins); }

void transfer(Tape& tape, reason::Refuted& it) {
    tape.choice(it.tempting, TemptingMove::other);
    transfer_all(tape, it.other, it.move, it.value);
    tape.require(it.value != Value::win);
}

void transfer(Tape& tape, reason::WillFly& it) { transfer_all(tape, it.side, it.threats); }
void transfer(Tape& tape, reason::Narrow& it) { transfer_all(tape, it.side, it.danger, it.value); }
void transfer(Tape& tape, reason::OnlyLegal& it) { transfer(tape, it.move); }
void transfer(Tape& tape, reason::Sacrifice& it) { transfer(tape, it.taker); }
void transfer(Tape& tape, reason::Zugzwang& it) {
    transfer_optional(tape, it.move);
    transfer(tape, it.sufferer);
}
void transfer_rule(Tape& tape, Ending& rule) {
    tape.choice(rule, Ending::no_capture);
    tape.require(rule >= Ending::repetition);
}
void transfer(Tape& tape, reason::AllowsDraw& it) {
    transfer_all(tape, it.move, it.claimer);
    transfer_rule(tape, it.rule);
}
void transfer(Tape& tape, reason::PassesUpDraw& it) {
    transfer_all(tape, it.move, it.at_once);
    transfer_rule(tape, it.rule);
}
void transfer(Tape& tape, reason::Harder& it) {
    transfer_all(tape, it.side, it.reply, it.danger, it.value);
    tape.require(it.value != Value::loss);
}
void transfer(Tape& tape, reason::Delays& it) { transfer_all(tape, it.side, it.moves); }
void transfer(Tape&, reason::WellFound&) {}

void transfer(Tape& tape, reason::GameOver& it) {
    tape.choice(it.outcome.ending, Ending::resignation);
    transfer(tape, it.outcome.winner);
}

void transfer(Tape& tape, reason::DrawRule& it) {
    Outlook& outlook = it.outlook;
    Value value = outlook.value();
    bool is_proven = outlook.is_proven();
    transfer_all(tape, outlook.mover, value, is_proven, outlook.in_theory);
    outlook.finding = is_proven ? Finding<Value>(Proven(value)) : Estimated(value);
    transfer_rule(tape, outlook.rule ? *outlook.rule : outlook.rule.emplace());
}

// These are for hints and attempts.
template <OneOf<reason::NoShortReason, reason::KeepsValue, reason::Resists, reason::Unstoppable, reason::Concedes,
                reason::Swindle, reason::VainBlock, reason::ValueLost, reason::WrongMan, reason::OutOfReach,
                reason::Slower, reason::Inescapable>
              Kind>
void transfer(Tape& tape, Kind&) {
    tape.require(false);
    throw std::logic_error("a review holds a reason that cannot be stored");
}

void transfer(Tape& tape, OneOf<Estimated<Values>, Proven<Values>> auto& it) {
    transfer_all(tape, it.value.before, it.value.after);
}
void transfer(Tape& tape, Estimated<Grade>& it) { tape.choice(it.value, Grade::forced); }
void transfer(Tape& tape, Proven<ExactGrade>& it) { tape.choice(it.value, ExactGrade::forced); }

template <class... Kinds>
void transfer_either(Tape& tape, std::variant<Kinds...>& either) {
    int index = static_cast<int>(either.index());
    tape.number(index, 0, static_cast<int>(sizeof...(Kinds)) - 1);
    if (tape.reads()) either = std::array{std::variant<Kinds...>(Kinds())...}[index];
    std::visit([&](auto& kind) { transfer(tape, kind); }, either);
}

void transfer_review(Tape& tape, const Position& position, MoveReview& review) {
    transfer_either(tape, review.values);
    transfer_either(tape, review.ruling);
    tape.number(review.score, -won, won);
    transfer_optional(tape, review.better);
    transfer_all(tape, review.by_the_judge, review.held, review.risk, review.oversight, review.danger);
    Explanation& explanation = review.explanation;
    transfer_all(tape, explanation.cause, explanation.is_missed, explanation.depth);
    transfer_line(tape, position, explanation.better_line);
    transfer_line(tape, position, explanation.line);
    int count = static_cast<int>(explanation.reasons.size());
    tape.count(count);
    explanation.reasons.resize(count);
    for (Reason& reason : explanation.reasons) transfer_either(tape, reason);
}

bool hangs_together(const MoveReview& review, const Position& position) {
    if (is_error(review.grade()) ? !is_legal(position, review.better) : review.better.exists()) return false;
    if (is_error(review.grade()) != review.explanation.cause.has_value()) return false;
    if (!review.is_proven()) return !review.badge().proven() && !review.held;
    const int held = review.held.value_or(review.choices);
    return review.by_the_judge && (held == review.choices || (held < review.choices && review.before() != Value::loss));
}

}  // namespace

std::string encoded(MoveReview review) {
    Tape tape;
    transfer_review(tape, Position(), review);
    return tape.written();
}

std::optional<MoveReview> decoded(std::string_view text, const Position& position, Move move) {
    MoveReview review{.move = move, .choices = static_cast<int>(legal_moves(position).size()), .explained = true};
    Tape tape(text, position.rules());
    try {
        transfer_review(tape, position, review);
    } catch (const Nonsense&) {
        return std::nullopt;
    }
    return tape.is_read() && hangs_together(review, position) ? std::optional(std::move(review)) : std::nullopt;
}

}  // namespace millwright
