#include "coach/explain.hpp"

#include "coach/ideas.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

// A sound move, and all that is known about it before anything is said.
struct Subject {
    Position position;
    Move move;
    const Tables& tables;
    std::stop_token stop;
    MoveValues values = tables.move_values(position).value_or(MoveValues());
    Moves keeping = keeping_moves(values);

    Side other() const { return opponent(position.to_move()); }
    bool is_scarce() const { return !values.empty() && 2 * keeping.size() <= values.size(); }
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
        reasons.emplace_back(reason::WillFly{subject.other(), Camp(next, subject.other()).threats()});
    if (!shows(position, move, Motif::zugzwang) && must_concede_the_game(next, subject.tables))
        reasons.emplace_back(reason::Zugzwang{move, subject.other()});
    // An offer is mentioned only where the line takes it up, and is proven to pay all the same.
    if (!reasons.empty() && sequel.payoff && sequel.line.size() > 2 && sequel.line[1].captures() &&
        is_sacrifice(position, move))
        reasons.emplace_back(reason::Sacrifice{subject.other()});
    return reasons;
}

// The line's next move does something that could not be done without this one.
std::optional<Reason> what_it_prepares(const Subject& subject, const Game& line) {
    if (line.plies() < 3) return std::nullopt;
    const Move next = line.moves()[2];
    for (const Motif motif : {Motif::builds_running_mill, Motif::fork, Motif::opens_mill_safely, Motif::locks_mill}) {
        const auto fact = fact_about(line.positions()[2], next, motif);
        const Position unopposed = passed(line.positions()[1]);
        if (fact && is_legal(unopposed, next) && shows(unopposed, next, motif) &&
            !(is_legal(subject.position, next) && shows(subject.position, next, motif)))
            return reason::Observed{Role::prepared, {line.positions()[2], next, *fact}, subject.move};
    }
    return std::nullopt;
}

std::optional<Reason> who_must_stay(const Subject& subject) {
    if (subject.position.my_phase() != Phase::sliding) return std::nullopt;
    PointSet guards;
    for (const MoveValue& each : subject.values) guards |= each.move.from;
    for (const Move each : subject.keeping) guards -= each.from;
    return guards.any() ? std::optional<Reason>(reason::Guards{guards, best_value(subject.values)}) : std::nullopt;
}

// The likeliest of the moves that give value away.
std::optional<reason::Refuted> refuted_rival(const Subject& subject) {
    const Move natural = natural_move(subject.position);
    if (!contains(subject.keeping, natural))
        return refuted_move(Lure::natural, subject.position, natural, subject.tables, subject.stop);
    Moves rivals = legal_moves(subject.position);
    std::erase_if(rivals, [&](Move each) { return contains(subject.keeping, each); });
    if (rivals.empty()) return std::nullopt;
    const Limits limits{.depth = 2, .only = rivals, .stop = subject.stop};
    return refuted_move(Lure::other, subject.position,
                        Searcher(Searcher::tiny_table).search(Game(subject.position), limits).best(), subject.tables,
                        subject.stop);
}

// Why not something else: what the move prevents, and what it keeps.
void add_contrast(Reasons& reasons, const Subject& subject, bool is_quiet) {
    if (auto obvious = refuted_obvious(subject.position, subject.move, subject.tables, subject.stop)) {
        if (auto parry = is_quiet
                             ? plain_parry(game_of(subject.position, {obvious->move, obvious->reply}), subject.move)
                             : std::nullopt) {
            parry->is_better = false;
            reasons.emplace_back(*parry);
        }
        reasons.emplace_back(*obvious);
        return;
    }
    if (!subject.is_scarce()) return;
    const auto rival = refuted_rival(subject);
    auto parry = rival && is_quiet ? plain_parry(game_of(subject.position, {rival->move, rival->reply}), subject.move)
                                   : std::nullopt;
    if (parry && parry->parry != Parry::stays) {
        parry->is_better = false;
        reasons.insert(reasons.begin(), *parry);
    } else if (const auto guards = is_quiet ? who_must_stay(subject) : std::nullopt) {
        reasons.push_back(*guards);
    }
    if (rival) reasons.emplace_back(*rival);
}

}  // namespace

Explanation explain_move(const Position& position, Move move, Occasion occasion, const Tables& tables,
                         const std::stop_token& stop) {
    const Subject subject{position, move, tables, stop};
    const bool in_full = occasion == Occasion::asked || subject.is_scarce();
    const Continuation sequel =
        follow(position, {move}, {.gainer = position.to_move(), .to_the_end = in_full}, tables, stop);
    const Game line = game_of(position, sequel.line);
    Reasons reasons = direct_reasons(subject, sequel);
    const Observation* lead = reasons.empty() ? nullptr : observation_in(reasons.front());
    const bool speaks_for_itself = lead && lead->fact.traits().speaks_for_itself();
    const bool is_quiet = !lead || lead->fact.traits().is_commonplace();

    const bool pays_later = sequel.payoff && sequel.payoff->moves() > 1 && !move.captures();
    const auto prepared = is_quiet ? what_it_prepares(subject, line) : std::nullopt;
    if (prepared) reasons.push_back(*prepared);
    if (pays_later && sequel.payoff->forced && !reasons.empty())
        reasons.emplace_back(reason::Consequence{*sequel.payoff, 1});
    else if (pays_later && (subject.wins() || sequel.payoff->forced))
        reasons.emplace_back(reason::Planned{plan_of(line, 1), reasons.empty() ? move : Move(), true});
    if (!is_lost(line.positions()[1]) && !(speaks_for_itself && move.captures()) && contains(subject.keeping, move) &&
        (!speaks_for_itself || Camp(position, position.to_move()).threats().any()))
        add_contrast(reasons, subject, is_quiet);
    return {reasons, sequel.line};
}

}  // namespace millwright
