#include "coach/explain.hpp"

#include "coach/evidence/ladder.hpp"
#include "coach/ideas.hpp"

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
};

bool is_filler(const Fact& fact, const Subject& subject) {
    const Position next = after(subject.position, subject.move);
    return fact.motif == Motif::gains_room &&
           SideView(next, subject.position.to_move()).free_moves() <= SideView(next, subject.other()).free_moves();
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

// Why not something else: the move that a learner would play instead, and what tells the two apart.
void add_contrast(Reasons& reasons, const Subject& subject, bool is_quiet) {
    auto rival = refuted_obvious(subject.game, subject.move, subject.judge, subject.stop);
    if (!rival && (subject.is_scarce() || (subject.is_asked && is_quiet && !subject.is_opening())))
        rival = likeliest_error(subject.game, subject.judge, subject.stop);
    if (!rival) return;
    const bool is_worth_the_time = subject.is_asked || (is_quiet && subject.keeping.size() == 1);
    auto evidence = is_worth_the_time
                        ? find_evidence({subject.game, rival->move, subject.move}, subject.judge, subject.stop)
                        : std::nullopt;
    if (evidence && evidence->kind == Concept::zugzwang) leave_out<reason::Zugzwang>(reasons);
    reasons.emplace_back(*rival);
    if (!evidence || evidence->basis == Basis::none) return;
    if (rival->tempting == TemptingMove::block && evidence->preface == Preface::block)
        evidence->preface = Preface::sacrifice;
    reasons.emplace_back(reason::Compared{*std::move(evidence)});
}

}  // namespace

Explanation explain_move(const Game& game, Move move, Occasion occasion, const Judge& judge,
                         const std::stop_token& stop) {
    if (const auto outcome = game.with(move).outcome(); outcome && !outcome->winner)
        return {{reason::GameOver{*outcome}}, {move}};
    const Position& position = game.position();
    const Subject subject{game, move, judge, stop, occasion == Occasion::asked};
    const Continuation sequel =
        pursue(game, {move}, {.gainer = position.to_move(), .most_plies = Pursuit().least_plies}, judge, stop);
    Reasons reasons = direct_reasons(subject, sequel);
    const Observation* lead = reasons.empty() ? nullptr : observation_in(reasons.front());
    const bool speaks_for_itself = lead && lead->fact.traits().speaks_for_itself();
    const bool is_quiet = !lead || lead->fact.traits().is_commonplace();
    if (sequel.payoff && sequel.payoff->forced && sequel.payoff->moves() > 1 && !move.captures())
        reasons.emplace_back(reason::Consequence{*sequel.payoff, 1});
    else if (!is_lost(after(position, move)) && !(speaks_for_itself && move.captures()) &&
             contains(subject.keeping, move) && (!speaks_for_itself || can_close_a_mill(position)))
        add_contrast(reasons, subject, is_quiet);
    return {reasons, sequel.line};
}

}  // namespace millwright
