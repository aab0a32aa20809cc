#include "coach/explain.hpp"

#include "coach/ideas.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_facts = 2;
constexpr std::uint64_t rival_nodes = 40'000;
constexpr Score clearly_worse = 60;
constexpr int near_payoff = 6, visible_payoff = 3;  // moves

std::optional<Fact> first_not_shared(const Position& position, Move move, Move other, bool drawback) {
    const auto theirs = facts_about(position, other);
    for (const Fact& fact : facts_about(position, move)) {
        // When both close the same mill, the difference lies in the man taken.
        const bool shared = std::ranges::any_of(theirs, [&](const Fact& each) {
            return each.motif == fact.motif && (drawback || each.lines == fact.lines);
        });
        if (fact.traits().is_drawback() == drawback && !shared) return fact;
    }
    return std::nullopt;
}

// The move that looks best at a glance among those that are clearly worse.
Move tempting_rival(const Game& game, Move move, const Tables& tables, const std::stop_token& stop) {
    Moves rivals = legal_moves(game.position());
    const auto values = tables.move_values(game.position());
    std::erase_if(rivals,
                  [&](Move other) { return other == move || (values && contains(keeping_moves(*values), other)); });
    if (rivals.empty()) return {};
    Searcher searcher(Searcher::small_table);
    const Move rival = searcher.search(game, {.depth = 1, .only = rivals, .stop = stop}).best();
    const auto score = [&](Move only) {
        return searcher.search(game, {.nodes = rival_nodes, .only = {only}, .stop = stop}).score;
    };
    return values || score(move) - score(rival) >= clearly_worse ? rival : Move();
}

std::optional<Reason> rival_reason(const Game& game, Move move, const Tables& tables, const std::stop_token& stop) {
    const Move rival = tempting_rival(game, move, tables, stop);
    if (!rival.exists()) return std::nullopt;
    const Position& position = game.position();
    if (const auto drawback = first_not_shared(position, rival, move, true))
        return reason::Observed{Role::rival, {position, rival, *drawback}};
    Game tried = game;
    tried.play(rival);
    const auto payoff = follow(tried, {}, tried.position().to_move(), tables, stop).payoff;
    if (!payoff || payoff->moves() > near_payoff) return std::nullopt;
    return reason::Consequence{*payoff, 0, rival};
}

std::optional<Reason> room_reason(const Position& position, const Moves& line) {
    const Position end = std::ranges::fold_left(line, position, after);
    const Side side = position.to_move();
    const int own = Camp(end, side).free_moves();
    const int other = Camp(end, opponent(side)).free_moves();
    if (position.my_phase() == Phase::flying || position.their_phase() == Phase::flying || own + 2 > other)
        return std::nullopt;
    return reason::Cramped{side, static_cast<int>(line.size() + 1) / 2, own, other};
}

Theme theme_in(const Reasons& reasons, const Position& position) {
    for (const Reason& reason : reasons) {
        if (const Observation* seen = observation_in(reason); seen && seen->fact.traits().theme != Theme::mill)
            return seen->fact.traits().theme;
        if (const Payoff* payoff = payoff_in(reason); payoff && !payoff->line.back().captures()) return Theme::blockade;
    }
    if (position.my_phase() == Phase::placing) return Theme::placing;
    const bool flying = position.my_phase() == Phase::flying || position.their_phase() == Phase::flying;
    return flying ? Theme::flying : Theme::mill;
}

// What the opponent makes of the move.
void add_punishment(Explanation& explanation, const Game& game, Move move, bool says_fork, const Tables& tables,
                    const std::stop_token& stop) {
    Game next = game;
    next.play(move);
    const Continuation sequel = follow(next, {}, next.position().to_move(), tables, stop);
    explanation.line = {move};
    explanation.line.append_range(sequel.line);
    if (sequel.line.empty()) return;
    const Reason answer = reply_reason(next.position(), sequel.line[0]);
    const Observation* seen = observation_in(answer);
    const bool repeats_fork = says_fork && seen && seen->fact.motif == Motif::fork;
    const bool tells_answer = !repeats_fork && (sequel.payoff || seen);
    if (tells_answer) explanation.reasons.push_back(answer);
    if (sequel.payoff) explanation.reasons.emplace_back(reason::Consequence{*sequel.payoff, tells_answer ? 1 : 0});
}

// What the move does at once.
Reasons direct_reasons(const Position& position, Move move, const Continuation& sequel, const Tables& tables) {
    const Side other = opponent(position.to_move());
    const std::vector<Fact> virtues = telling_virtues(position, move);
    const Role lead = virtues.size() == 1 ? Role::sole : Role::first;
    Reasons reasons;
    for (const Fact& fact : virtues)
        reasons.emplace_back(reason::Observed{reasons.empty() ? lead : Role::further, {position, move, fact}});
    if (legal_moves(position).size() == 1) reasons.emplace_back(reason::OnlyLegal{move});
    // An offer is mentioned only where the line takes it up, and is proven to pay all the same.
    const bool pays = sequel.payoff && sequel.payoff->certainty != Certainty::expected;
    if (pays && sequel.line.size() > 2 && sequel.line[1].captures() && is_sacrifice(position, move))
        reasons.emplace_back(reason::Sacrifice{other});
    if (!shows(position, move, Motif::zugzwang) && must_concede_the_game(after(position, move), tables))
        reasons.emplace_back(reason::Zugzwang{move, other});
    return reasons;
}

Reason better_reason(const Position& position, Move move, Move better, const Moves& line) {
    const auto edge = edge_over(position, better, move);
    const bool same_point = line.size() > 1 && line[1].to == better.to && !better.captures();
    if (!edge || (same_point && edge->traits().force == Force::positional))
        return reason::PlainBetter{better, same_point};
    return reason::Observed{Role::better, {position, better, *edge}};
}

}  // namespace

std::vector<Fact> telling_virtues(const Position& position, Move move) {
    const Moves moves = legal_moves(position);
    auto facts = virtues_of(position, move);
    if (is_lost(after(position, move))) return {facts.front()};
    std::erase_if(facts, [&](const Fact& fact) {
        const auto sharing = [&] {
            return std::ranges::count_if(moves, [&](Move other) { return shows(position, other, fact.motif); });
        };
        return fact.traits().is_commonplace() && 2 * sharing() > std::ssize(moves);
    });
    if (facts.size() > most_facts) facts.resize(most_facts);
    return facts;
}

std::optional<Fact> edge_over(const Position& position, Move move, Move other) {
    return first_not_shared(position, move, other, false);
}

std::optional<Fact> drawback_beside(const Position& position, Move move, Move other) {
    return first_not_shared(position, move, other, true);
}

bool is_soon_shown(const Explanation& explanation) {
    return std::ranges::any_of(explanation.reasons, [](const Reason& reason) {
        return payoff_in(reason) && payoff_in(reason)->moves() <= visible_payoff;
    });
}

bool is_concrete(const Explanation& explanation) {
    return std::ranges::any_of(explanation.reasons, [](const Reason& reason) {
        return payoff_in(reason) || (observation_in(reason) && observation_in(reason)->fact.points.any());
    });
}

Explanation explain_move(const Game& game, Move move, const Tables& tables, const std::stop_token& stop) {
    const Position& position = game.position();
    const Continuation sequel = follow(game, move, position.to_move(), tables, stop);
    Reasons reasons = direct_reasons(position, move, sequel, tables);
    const bool is_quiet = reasons.empty();
    const Observation* lead = is_quiet ? nullptr : observation_in(reasons.front());
    const bool wants_contrast = is_quiet || (lead && !lead->fact.traits().speaks_for_itself());
    if (is_quiet) reasons.emplace_back(reason::Quiet{move});

    const bool pays = sequel.payoff && sequel.payoff->moves() > 1;
    if (pays && (!move.captures() || sequel.payoff->moves() <= near_payoff))
        reasons.emplace_back(reason::Consequence{*sequel.payoff, 1});
    else if (auto rival = wants_contrast ? rival_reason(game, move, tables, stop) : std::nullopt)
        reasons.push_back(*std::move(rival));
    else if (is_quiet)
        reasons.emplace_back(reason::NoShortReason());
    return {reasons, sequel.line, theme_in(reasons, position)};
}

Explanation explain_error(const Game& game, Move move, Move better, bool missed, const Tables& tables,
                          const std::stop_token& stop) {
    const Position& position = game.position();
    Explanation explanation;
    Reasons& reasons = explanation.reasons;
    const auto drawback = drawback_beside(position, move, better);
    if (drawback) reasons.emplace_back(reason::Observed{Role::fault, {position, move, *drawback}});
    if (!missed)
        add_punishment(explanation, game, move, drawback && drawback->motif == Motif::allows_fork, tables, stop);
    const bool punished = std::ranges::any_of(reasons, payoff_in);
    const Continuation chance = punished ? Continuation() : follow(game, better, position.to_move(), tables, stop);
    if (reasons.empty() && !missed) {
        const auto room = chance.payoff ? std::nullopt : room_reason(position, explanation.line);
        reasons.push_back(room.value_or(reason::NoShortCause()));
    }
    reasons.push_back(better_reason(position, move, better, explanation.line));
    if (chance.payoff && chance.payoff->moves() > 1) reasons.emplace_back(reason::Consequence{*chance.payoff, 1});
    if (chance.payoff || missed) explanation.line = chance.line;
    explanation.theme = theme_in(reasons, position);
    return explanation;
}

}  // namespace millwright
