#include "coach/vouching.hpp"

namespace millwright {
namespace {

// The first move is the one that is explained.
void cut_where_it_errs(Moves& line, const Game& game, const Judge& judge, const std::stop_token& stop) {
    if (line.size() < 2) return;
    const Game played = game_of(game, line);
    const auto errs = judge.waiting(Judge::Wait::not_at_all)
                          .asking_each(played.plies() - 1, stop, [&](int before, const Judge& there) {
                              const Game so_far = played.up_to(before + 1);
                              return there.worth(so_far)
                                  .and_then([&](const Worth&) { return there.worth(so_far.with(line[before + 1])); })
                                  .transform([&](const Worth&) { return there.throws_away(so_far, line[before + 1]); });
                          });
    line.resize(1 + (std::ranges::find_if(errs, [](const auto& each) { return each.value_or(true); }) - errs.begin()));
}

template <class Kind>
bool has(const Reasons& reasons) {
    return std::ranges::any_of(reasons, [](const Reason& each) { return std::holds_alternative<Kind>(each); });
}

}  // namespace

Explanation vouched_for(Explanation explanation, const Game& game, const Judge& judge, const std::stop_token& stop) {
    Reasons& reasons = explanation.reasons;
    const bool is_an_error = !explanation.better_line.empty();
    const std::size_t plies = explanation.line.size() + explanation.better_line.size();
    // Each ply is a question to the host.
    if (!is_an_error && !has<reason::Consequence>(reasons)) explanation.line.resize(1);
    for (Moves* line : {&explanation.line, &explanation.better_line}) cut_where_it_errs(*line, game, judge, stop);
    const bool is_cut = explanation.line.size() + explanation.better_line.size() < plies;

    const Evidence* evidence = explanation.evidence();
    const bool loses_its_cause = evidence && (is_cut || evidence->basis == Basis::none || !evidence->holding.empty());
    if (is_an_error && (loses_its_cause || has<reason::Deep>(reasons))) {
        reasons = {reason::Deep{.better = explanation.better_line.front(), .is_proven = true, .awaits_tables = true}};
        explanation.cause.reset();
        explanation.depth = 0;
    }
    if (!is_cut) return explanation;
    leave_out<reason::Consequence>(reasons);
    leave_out<reason::Sacrifice>(reasons);
    return explanation;
}

}  // namespace millwright
