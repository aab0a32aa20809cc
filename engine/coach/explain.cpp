#include "coach/explain.hpp"

#include "coach/ideas.hpp"
#include "coach/remedy.hpp"

namespace millwright {
namespace {

// A sound move, and all that is known about it before anything is said.
struct Subject {
    const Game& game;
    Move move;
    Judge judge;
    std::stop_token stop;
    bool is_asked;
    Position position = game.position();
    MoveValues values = judge.move_values(game).value_or(MoveValues());
    Moves keeping = keeping_moves(values);

    Side other() const { return opponent(position.to_move()); }
    bool is_scarce() const { return !values.empty() && 2 * keeping.size() <= values.size(); }
    bool is_opening() const { return position.placements_left() > 14; }
    bool is_lost() const { return !values.empty() && best_value(values) == Value::loss; }
    bool wins() const { return best_value(values) == Value::win && contains(keeping, move); }
};

bool is_filler(const Fact& fact, const Subject& subject) {
    const Room room = Room::of(after(subject.position, subject.move), subject.position.to_move());
    return fact.motif == Motif::gains_room && room.lead() <= 0;
}

// What the move does at once.
Reasons direct_reasons(const Subject& subject, const Continuation& sequel) {
    const Position& position = subject.position;
    const Move move = subject.move;
    const Position next = after(position, move);
    std::vector<Fact> virtues = telling_virtues(position, move);
    std::erase_if(virtues, [&](const Fact& fact) { return is_filler(fact, subject); });
    const Role lead = virtues.size() == 1 ? Role::sole : Role::first;
    Reasons reasons;
    for (const Fact& fact : virtues)
        reasons.emplace_back(reason::Observed{reasons.empty() ? lead : Role::further, {position, move, fact}});
    if (legal_moves(position).size() == 1) reasons.emplace_back(reason::OnlyLegal{move});
    if (is_lost(next)) return reasons;
    if (shows(position, move, Motif::lets_fly))
        reasons.emplace_back(reason::WillFly{subject.other(), SideView(next, subject.other()).threats()});
    if (!shows(position, move, Motif::zugzwang) && must_concede_the_game(subject.game.with(move), subject.judge))
        reasons.emplace_back(reason::Zugzwang{reasons.empty() ? move : Move(), subject.other()});
    // An offer is mentioned only where the line takes it up, and is proven to pay all the same.
    if (!reasons.empty() && sequel.payoff && sequel.line.size() > 2 && sequel.line[1].captures() &&
        is_sacrifice(position, move))
        reasons.emplace_back(reason::Sacrifice{subject.other()});
    return reasons;
}

std::optional<Reason> who_must_stay(const Subject& subject) {
    if (subject.position.my_phase() != Phase::sliding) return std::nullopt;
    PointSet guards;
    for (const MoveValue& each : subject.values) guards |= each.move.from;
    for (const Move each : subject.keeping) guards -= each.from;
    return guards.any() ? std::optional<Reason>(reason::Guards{guards, best_value(subject.values)}) : std::nullopt;
}

// What the move does about the punishment of its rival.
std::optional<Reason> what_it_prevents(const Subject& subject, Move rival, Explanation& explanation) {
    const Comparison comparison = compare_lines({subject.game, rival, subject.move}, subject.judge, subject.stop);
    const Reason remedy =
        comparison.is_missed ? chance_of(comparison) : remedy_of(comparison, subject.judge, subject.stop);
    const auto* parry = std::get_if<reason::Parries>(&remedy);
    if (!parry || parry->parry == Parry::stays || parry->parry >= Parry::holds) return std::nullopt;
    // The lines of a win are told already.
    if (subject.wins() && parry->parry >= Parry::room_now) return std::nullopt;
    if (!subject.wins()) explanation.line = comparison.better.moves();
    explanation.rival_line = comparison.played.moves();
    reason::Parries own = *parry;
    own.role = std::ranges::none_of(explanation.reasons, observation_in) ? Role::first : Role::further;
    return own;
}

// Why not something else: what the move prevents, and what it keeps.
void add_contrast(Explanation& explanation, const Subject& subject, bool is_quiet) {
    Reasons& reasons = explanation.reasons;
    auto rival = refuted_obvious(subject.game, subject.move, subject.judge, subject.stop);
    if (!rival && (subject.is_scarce() || (subject.is_asked && is_quiet && !subject.is_opening())))
        rival = likeliest_error(subject.game, subject.judge, subject.stop);
    if (!rival) return;
    const bool rests_on_its_line = std::ranges::any_of(reasons, [&](const Reason& each) {
        const Observation* seen = observation_in(each);
        return !subject.wins() && !(seen && seen->position == subject.position);
    });
    if (const auto parry =
            is_quiet && !rests_on_its_line ? what_it_prevents(subject, rival->move, explanation) : std::nullopt)
        reasons.insert(std::ranges::find_if_not(reasons, observation_in), *parry);
    else if (const auto guards = is_quiet ? who_must_stay(subject) : std::nullopt)
        reasons.push_back(*guards);
    reasons.emplace_back(*rival);
}

// For a move that is asked about and does nothing notable.
std::optional<Reason> modest_purpose(const Subject& subject) {
    const Position& position = subject.position;
    const Move move = subject.move;
    if (const auto room = fact_about(position, move, Motif::gains_room))
        return reason::Observed{Role::sole, {position, move, *room}};
    for (const PointSet line : lines_through(move.to))
        if ((line & position.theirs()).any() && (line & position.mine()).empty())
            return reason::Parries{.parry = Parry::spoils_line,
                                   .other = subject.other(),
                                   .move = move,
                                   .points = line,
                                   .role = Role::first};
    return std::nullopt;
}

// A plan that lies far off is told only for want of anything nearer.
void add_plan(Reasons& reasons, const Subject& subject, const Plan& plan) {
    if (!plan.is_far() || reasons.empty() || subject.is_scarce())
        reasons.emplace_back(reason::Planned{plan, reasons.empty() ? subject.move : Move(), true});
}

}  // namespace

Explanation explain_move(const Game& game, Move move, Occasion occasion, const Judge& judge,
                         const std::stop_token& stop) {
    if (const auto outcome = game.with(move).outcome(); outcome && !outcome->winner)
        return {{reason::GameOver{*outcome}}, {move}};
    const Position& position = game.position();
    const Subject subject{game, move, judge, stop, occasion == Occasion::asked};
    const bool in_full = subject.is_asked || subject.is_scarce();
    const Continuation sequel =
        pursue(game, {move},
               {.gainer = position.to_move(), .most_plies = in_full ? Pursuit().most_plies : Pursuit().least_plies},
               judge, stop);
    const Game line = game_of(game, sequel.line);
    Explanation explanation{direct_reasons(subject, sequel), sequel.line};
    Reasons& reasons = explanation.reasons;
    const Observation* lead = reasons.empty() ? nullptr : observation_in(reasons.front());
    const bool speaks_for_itself = lead && lead->fact.traits().speaks_for_itself();
    const bool is_quiet = !lead || lead->fact.traits().is_commonplace();

    const bool pays_later = sequel.payoff && sequel.payoff->moves() > 1 && !move.captures();
    const auto prepared = is_quiet ? prepared_in(line, reasons.empty() && subject.is_asked) : std::nullopt;
    if (prepared) reasons.emplace_back(reason::Observed{Role::prepared, *prepared, reasons.empty() ? move : Move()});
    if (pays_later && sequel.payoff->forced && !reasons.empty())
        reasons.emplace_back(reason::Consequence{*sequel.payoff, 1});
    else if (pays_later && (subject.wins() || sequel.payoff->forced))
        add_plan(reasons, subject, plan_of(line, 1));
    if (!is_lost(line.positions()[1]) && !(speaks_for_itself && move.captures()) && contains(subject.keeping, move) &&
        (!speaks_for_itself || SideView(position, position.to_move()).threats().any()))
        add_contrast(explanation, subject, is_quiet);
    const auto tells_its_purpose = [](const Reason& each) {
        return !std::holds_alternative<reason::Refuted>(each) && !std::holds_alternative<reason::Guards>(each);
    };
    if (subject.is_asked && !subject.is_lost() && std::ranges::none_of(reasons, tells_its_purpose))
        if (const auto purpose = modest_purpose(subject)) reasons.insert(reasons.begin(), *purpose);
    return explanation;
}

}  // namespace millwright
