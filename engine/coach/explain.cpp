#include "coach/explain.hpp"

#include "notation/notation.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_facts = 2;
constexpr std::uint64_t rival_nodes = 40'000;
constexpr Score clearly_worse = 60;
constexpr int near_payoff = 6;  // moves

std::optional<Fact> first_not_shared(const Position& position, Move move, Move other, bool drawback) {
    const auto theirs = facts_about(position, other);
    for (const Fact& fact : facts_about(position, move)) {
        // When both close the same mill, the difference lies in the man taken.
        const bool shared = std::ranges::any_of(theirs, [&](const Fact& each) {
            return each.motif == fact.motif && (drawback || each.lines == fact.lines);
        });
        if (is_drawback(fact.motif) == drawback && !shared) return fact;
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
    if (const auto drawback = first_not_shared(position, rival, move, true)) {
        Reason reason = observed("reason.rival", {position, rival, *drawback});
        reason.marks = {};
        return reason;
    }
    Game tried = game;
    tried.play(rival);
    const auto payoff = follow(tried, {}, tried.position().to_move(), tables, stop).payoff;
    if (!payoff || payoff->moves() > near_payoff) return std::nullopt;
    Reason reason = payoff_reason(*payoff, 0);
    reason.text = say("reason.rival-line", {{"move", to_text(rival)}, {"then", reason.text}});
    return reason;
}

// The opponent's next move takes a man, and the mover still comes out on top.
bool is_sacrifice(const Payoff& payoff) {
    return payoff.line.size() > 2 && !payoff.line[0].captures() && payoff.line[1].captures() &&
           payoff.certainty != Certainty::expected;
}

std::optional<Reason> room_reason(const Position& position, const Moves& line) {
    const Position end = std::ranges::fold_left(line, position, after);
    const Side side = position.to_move();
    if (Camp(end, side).free_moves() + 2 > Camp(end, opponent(side)).free_moves()) return std::nullopt;
    return Reason{"room", say("reason.room", {{"side", name(side)},
                                              {"count", (line.size() + 1) / 2},
                                              {"mine", Camp(end, side).free_moves()},
                                              {"theirs", Camp(end, opponent(side)).free_moves()}})};
}

std::string theme_in(const Reasons& reasons, const Position& position) {
    for (const Reason& reason : reasons) {
        if (reason.observation && theme_of(reason.observation->fact.motif) != "mill")
            return std::string(theme_of(reason.observation->fact.motif));
        if (reason.payoff && !reason.payoff->line.back().captures()) return "blockade";
    }
    if (position.my_phase() == Phase::placing) return "placing";
    return position.my_phase() == Phase::flying || position.their_phase() == Phase::flying ? "flying" : "mill";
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
    Reason answer = answer_reason(next.position(), sequel.line[0]);
    const bool tells_answer = !(says_fork && answer.kind == "fork") && (sequel.payoff || answer.observation);
    if (tells_answer) explanation.reasons.push_back(std::move(answer));
    if (sequel.payoff && sequel.payoff->moves() > 1)
        explanation.reasons.push_back(payoff_reason(*sequel.payoff, tells_answer));
    if (sequel.payoff && sequel.payoff->moves() == 1) explanation.reasons.back().payoff = sequel.payoff;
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
        return fact.motif >= Motif::prevents_fork && fact.motif != Motif::delays_flying &&
               2 * sharing() > std::ssize(moves);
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

bool leaves_zugzwang(const Position& position, Move move, const Tables& tables) {
    const Position next = after(position, move);
    return next.placements_left() == 0 && !is_lost(next) && tables.value(next) == Value::loss &&
           tables.value(passed(next)).value_or(Value::win) != Value::win;
}

bool is_concrete(const Explanation& explanation) {
    return std::ranges::any_of(explanation.reasons, [](const Reason& reason) {
        return reason.payoff || (reason.observation && reason.observation->fact.points.any());
    });
}

Explanation explain_move(const Game& game, Move move, const Tables& tables, const std::stop_token& stop) {
    const Position& position = game.position();
    const Args names{
        {"move", to_text(move)}, {"side", name(position.to_move())}, {"other", name(opponent(position.to_move()))}};
    const Continuation sequel = follow(game, move, position.to_move(), tables, stop);
    Explanation explanation{.line = sequel.line};
    Reasons& reasons = explanation.reasons;
    for (const Fact& fact : telling_virtues(position, move))
        reasons.push_back(observed(reasons.empty() ? "reason.first" : "reason.further", {position, move, fact}));
    if (reasons.size() == 1 && reasons[0].kind == "takes-junction") reasons[0].text += " " + say("reason.junction");
    if (legal_moves(position).size() == 1) reasons.push_back({"forced", say("reason.forced", names)});
    if (sequel.payoff && is_sacrifice(*sequel.payoff)) reasons.push_back({"sacrifice", say("reason.sacrifice", names)});
    if (!shows(position, move, Motif::zugzwang) && leaves_zugzwang(position, move, tables))
        reasons.push_back({"zugzwang", say("reason.zugzwang", names)});

    const bool is_plain =
        reasons.empty() || (reasons[0].observation && reasons[0].observation->fact.motif > Motif::blocks_mill);
    if (reasons.empty()) reasons.push_back({"quiet", say("reason.quiet", names)});
    const bool pays = sequel.payoff && sequel.payoff->moves() > 1;
    if (pays && (!move.captures() || sequel.payoff->moves() <= near_payoff))
        reasons.push_back(payoff_reason(*sequel.payoff, 1));
    else if (auto rival = is_plain ? rival_reason(game, move, tables, stop) : std::nullopt)
        reasons.push_back(*std::move(rival));
    else if (reasons[0].kind == "quiet")
        reasons.push_back({"estimate", say("reason.no-short")});
    explanation.theme = theme_in(reasons, position);
    return explanation;
}

Explanation explain_error(const Game& game, Move move, Move better, bool missed, const Tables& tables,
                          const std::stop_token& stop) {
    const Position& position = game.position();
    Explanation explanation;
    Reasons& reasons = explanation.reasons;
    const auto drawback = first_not_shared(position, move, better, true);
    if (drawback) reasons.push_back(observed("reason.this", {position, move, *drawback}));
    if (!missed)
        add_punishment(explanation, game, move, drawback && drawback->motif == Motif::allows_fork, tables, stop);
    const bool punished = std::ranges::any_of(reasons, [](const Reason& reason) { return reason.payoff.has_value(); });
    const Continuation chance = punished ? Continuation() : follow(game, better, position.to_move(), tables, stop);
    if (!punished && !chance.payoff && !missed && reasons.empty() && position.their_phase() != Phase::flying &&
        position.my_phase() != Phase::flying)
        if (auto room = room_reason(position, explanation.line)) reasons.push_back(*std::move(room));
    if (reasons.empty() && !missed) reasons.push_back({"deep", say("reason.no-cause")});

    explanation.unspoilt = reasons.size();
    const auto edge = edge_over(position, better, move);
    const bool same_point = explanation.line.size() > 1 && explanation.line[1].to == better.to && !better.captures();
    const bool says_edge = edge && (!same_point || edge->motif < Motif::shuts_in);
    reasons.push_back(says_edge ? observed("reason.better-which", {position, better, *edge})
                                : Reason{"better", say(same_point ? "reason.better-first" : "reason.better",
                                                       {{"move", to_text(better)}})});
    if (reasons.size() > 1) reasons.back().marks = {};  // one story on the board at a time
    if (chance.payoff && chance.payoff->moves() > 1) reasons.push_back(payoff_reason(*chance.payoff, 1));
    if (chance.payoff || missed) explanation.line = chance.line;
    explanation.theme = theme_in(reasons, position);
    return explanation;
}

}  // namespace millwright
