#include "gui/widgets/evaluation.hpp"

#include <map>

#include "gui/widgets/cards.hpp"
#include "search/evaluation.hpp"

namespace millwright::gui {
namespace {

// The terms, as a beginner would think of them.
enum class Merit { chances, men, mills, room };
constexpr auto merit_names = names_of<Merit>("chances", "men", "mills", "room");

Merit plain_merit_of(Term term) {
    switch (term) {
    case Term::men: return Merit::men;
    case Term::closed_mills:
    case Term::free_mills:
    case Term::running_mills: return Merit::mills;
    case Term::free_moves:
    case Term::own_points:
    case Term::shut_in:
    case Term::junctions:
    case Term::flying: return Merit::room;
    default: return Merit::chances;
    }
}

// A merit gathers several terms, and may be named only where a child would find it on the board.
bool can_be_seen(Merit merit, const Position& position, Side leader) {
    const SideView own(position, leader), other(position, opponent(leader));
    if (merit == Merit::men) return position.total(leader) > position.total(opponent(leader));
    if (merit == Merit::mills) return !own.mills().empty();
    if (merit == Merit::room) return other.phase != Phase::flying && own.free_moves() > other.free_moves();
    return own.gaps().any();
}

constexpr Score least_edge = 35;

}  // namespace

std::string simple_evaluation(const Position& position) {
    const Score score = at_rest(position);
    constexpr Score plain_lead = 75;  // anything less comes and goes from move to move
    if (std::abs(score) < plain_lead) return say("simple.level");
    const Breakdown terms = breakdown(position);
    std::map<Merit, Score> merits;
    for (const Term term : all_terms)
        if (term != Term::turn)
            merits[plain_merit_of(term)] += for_white(position, terms.scores[term]) * (score > 0 ? 1 : -1);
    const Side leader = score > 0 ? Side::white : Side::black;
    std::erase_if(merits,
                  [&](const auto& each) { return each.second <= 0 || !can_be_seen(each.first, position, leader); });
    const auto best = std::ranges::max_element(merits, {}, [](const auto& each) { return each.second; });
    return best == merits.end() ? say("simple.ahead", {{"side", name(leader)}})
                                : say_of({"simple-lead", merit_names}, best->first, {{"side", name(leader)}});
}

Score for_white(const Position& position, Score for_mover) {
    return position.to_move() == Side::white ? for_mover : -for_mover;
}

Score at_rest(const Position& position) {
    const Breakdown terms = breakdown(position);
    return for_white(
        position,
        terms.total() - (SideView(position, position.to_move()).threats().any() ? 0 : terms.scores[Term::turn]));
}

Score standing(const Outlook& outlook) { return !outlook.winner() ? 0 : outlook.winner() == Side::white ? won : -won; }

Item evaluation_heading(Score for_white, const std::optional<Outlook>& outlook) {
    if (outlook)
        return stack(
            {row({text(verdict_of(*outlook), style::heading).filling(), certainty_chip(Badge(outlook->finding))}),
             text(say("evaluation.perfect-play"), style::caption)},
            Gap::none);
    const Score lead = std::abs(for_white);
    const Key verdict = lead < least_edge ? "evaluation.level"_key
                        : lead < one_man  ? "evaluation.edge"_key
                                          : "evaluation.ahead"_key;
    return row({stack({text(say(verdict, {{"side", for_white > 0 ? Side::white : Side::black}}), style::heading),
                       text(say("evaluation.estimated"), style::caption)},
                      Gap::none)
                    .filling(),
                text(is_forced(for_white) ? "" : signed_men(for_white), style::display)});
}

}  // namespace millwright::gui
