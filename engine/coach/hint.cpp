#include "coach/hint.hpp"

#include "coach/vouching.hpp"
#include "judge/best_play.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int most_hint_threads = 8;
constexpr int shortest_resistance = 2, longest_check = 5;  // moves

// How many moves keep the value, and where a draw rule has a say in that, what it is.
Reasons proven_reasons(const Game& game, Move move, const MoveWorths& moves, const Outlook& outlook) {
    const auto values = values_of(moves);
    Reasons reasons;
    if (outlook.is_proven() && values) {
        const std::size_t keeping = keeping_moves(*values).size();
        reasons.emplace_back(reason::KeepsValue{move, outlook.value(), static_cast<int>(keeping),
                                                keeping == values->size() && outlook.value() != Value::loss});
    }
    if (outlook.rule) reasons.emplace_back(reason::DrawRule{outlook});
    const auto repeating = std::ranges::find_if(moves, [](const MoveWorth& each) {
        return each.worth.rule == Ending::repetition && each.worth.value() == Value::draw;
    });
    if (outlook.value() == Value::win && repeating != moves.end())
        reasons.emplace_back(
            reason::AllowsDraw{repeating->move, Ending::repetition, opponent(game.position().to_move())});
    return reasons;
}

// What is left to play for in a lost game: the chance of a slip, and time.
Reasons resistance(const Game& game, Move move, const Judge& judge, const std::stop_token& stop) {
    const Position& position = game.position();
    const Game so_far = game.with(move);
    const Position& next = so_far.position();
    const Side winner = next.to_move();
    const auto threats_after = [&](Move each) { return SideView(after(position, each), winner).threats(); };
    const PointSet standing = threats_after(move) & SideView(position, winner).threats();
    // The count of moves stops at either side's capture.
    const bool strikes_back = move.captures() || SideView(next, position.to_move()).threats().any();
    Reasons reasons;
    if (std::ranges::none_of(legal_moves(position), [&](Move each) { return threats_after(each).empty(); }))
        reasons.emplace_back(reason::Unstoppable{winner, threats_after(move)});
    else if (standing.size() == 1 && any_move_to(position, standing, [](Move) { return true; }))
        reasons.emplace_back(reason::VainBlock{winner, standing.first()});
    else if (const auto moves = strikes_back ? std::nullopt : judge.distance(so_far);
             moves > shortest_resistance &&
             !Prover(game, stop).can_reach(next, {Aim::capture, std::min(*moves - 1, longest_check)}))
        reasons.emplace_back(reason::Resists{move, winner, *moves, moves == judge.distance(game)});
    if (const auto slip = likeliest_error(so_far, judge, stop)) {
        reasons.emplace_back(
            reason::Swindle{winner, slip->move, choose(so_far.with(slip->move), PlayStyle::plain, judge, stop)});
        if (const auto danger = danger_in(so_far, judge); danger && 2 * danger->safe <= danger->replies)
            reasons.emplace_back(reason::Narrow{winner, {danger->safe, danger->replies}, Value::win});
    }
    return reasons;
}

// The judge's word on a game and on each of its moves.
struct Standing {
    MoveWorths moves;
    Outlook outlook;
};

std::optional<Standing> standing_of(const Game& game, const Judge& judge, const std::stop_token& stop) {
    const auto moves = judge.moves(game);
    const auto outlook = moves ? judge.outlook(game, *moves, stop) : std::nullopt;
    return outlook.transform([&](const Outlook& verdict) { return Standing{*moves, verdict}; });
}

Hint hint_for(const Game& game, Move move, const std::optional<Standing>& standing, const Judge& judge,
              const std::stop_token& stop) {
    const Position& position = game.position();
    const Game next = game.with(move);
    const auto outlook = standing.transform([](const Standing& it) { return it.outlook; });
    Hint hint{outlook && outlook->is_proven() ? Finding<Move>(Proven(move)) : Estimated(move),
              explain_move(game, move, Occasion::asked, judge, stop)};
    Reasons& reasons = hint.explanation.reasons;
    if (!outlook && reasons.empty()) reasons.emplace_back(reason::NoShortReason());
    if (!outlook || standing->moves.size() == 1 || is_lost(next.position())) return hint;
    if (outlook->value() == Value::loss) reasons.append_range(resistance(game, move, judge, stop));
    const Side other = opponent(position.to_move());
    const PointSet threats = next.outcome() ? PointSet() : SideView(next.position(), other).threats();
    const auto warns = [](const Reason& each) {
        const auto* refuted = std::get_if<reason::Refuted>(&each);
        return (refuted && refuted->tempting == TemptingMove::block) || std::holds_alternative<reason::WillFly>(each) ||
               std::holds_alternative<reason::Sacrifice>(each);
    };
    if (outlook->is_proven() && outlook->value() != Value::loss && threats.any() &&
        std::ranges::none_of(reasons, warns))
        reasons.emplace_back(reason::Concedes{other, threats});
    reasons.append_range(proven_reasons(game, move, standing->moves, *outlook));
    if (const auto danger = danger_in(next, judge); danger && outlook->in_theory == Value::draw && danger->is_a_trap())
        reasons.emplace_back(reason::Narrow{other, *danger});
    return hint;
}

}  // namespace

Hint explained_hint(const Game& game, Move move, const Judge& judge, const std::stop_token& stop) {
    return hint_for(game, move, standing_of(game, judge, stop), judge, stop);
}

Hint find_hint(const Game& game, const Judge& judge, Pace pace, const std::stop_token& stop) {
    if (judge.must_ask_about(game))
        if (const auto standing =
                judge.asking(stop, [&](const Judge& there) { return standing_of(game, there, stop); })) {
            Hint hint = hint_for(game, advise_from(game, standing->moves, judge, stop), standing, {}, stop);
            hint.explanation = vouched_for(std::move(hint.explanation), game, judge, stop);
            return hint;
        }
    if (judge.moves(game)) return explained_hint(game, choose(game, PlayStyle::advice, judge, stop), judge, stop);
    const Moves choices = legal_moves(game.position());
    Limits limits{.only = choices, .threads = std::min(core_count(), most_hint_threads), .stop = stop};
    pace.allow(limits, hint_clock);
    // Tables that have arrived meanwhile must not vouch for the search's move.
    return explained_hint(game, choices.size() == 1 ? choices[0] : Searcher().search(game, limits).best(), {}, stop);
}

Clue hint_step(const Position& position, Move move, int step) {
    if (step == 1) {
        const auto facts = telling_virtues(position, move);
        return clue::Idea{facts.empty() ? std::nullopt : std::optional(facts.front().motif),
                          opponent(position.to_move())};
    }
    if (step >= hint_steps) return clue::Answer{move, position.to_move()};
    for (const Fact& fact : telling_virtues(position, move))
        if (!fact.lines.empty()) {
            const auto through = std::ranges::find_if(fact.lines, [&](PointSet line) { return line.has(move.to); });
            return clue::Line{through == fact.lines.end() ? fact.lines.front() : *through};
        }
    if (!move.places()) return clue::Man{move.from};
    return clue::Line{
        std::ranges::min(lines_through(move.to), {}, [&](PointSet each) { return (each & position.empty()).size(); })};
}

}  // namespace millwright
