#include "training/themes.hpp"

#include <algorithm>
#include <set>

#include "coach/explain.hpp"
#include "coach/ideas.hpp"

namespace millwright {
namespace {

constexpr std::array most_telling_first{Theme::sacrifice,    Theme::zugzwang, Theme::junction, Theme::which_man,
                                        Theme::running_mill, Theme::blockade, Theme::fork,     Theme::open_mill,
                                        Theme::flying,       Theme::defence,  Theme::mill,     Theme::placing};
static_assert(most_telling_first.size() == theme_names.names.size());

bool leads_with(const Position& position, Move key, Motif motif) {
    const auto telling = telling_virtues(position, key);
    return !telling.empty() && telling.front().motif == motif;
}

// Sliding men that threaten two mills against flying ones are a lesson on flying.
bool can_be_forked(const Position& position) {
    return position.their_phase() != Phase::flying || position.my_phase() == Phase::flying;
}

bool is_choice_of_man(const Puzzle& puzzle) {
    const Move key = puzzle.line.front();
    return key.captures() && 2 * std::ranges::count(puzzle.answers, key.without_capture(), &Move::without_capture) <=
                                 capturable(puzzle.position.theirs()).size();
}

}  // namespace

ThemeTags themes_of(const Puzzle& puzzle, const Tables& tables) {
    const Position& start = puzzle.position;
    const Move key = puzzle.line.front();
    std::set<Theme> found;
    for (const Fact& fact : telling_virtues(start, key)) {
        const Theme theme = fact.traits().theme;
        if (theme == Theme::running_mill || theme == Theme::open_mill ||
            (fact.motif == Motif::fork && can_be_forked(start)))
            found.insert(theme);
    }
    // Only towards a target does the learner play the rest of the line.
    const auto* target = std::get_if<Target>(&puzzle.goal);
    for (Position now = start; const Move move : puzzle.line) {
        const bool is_own = now.to_move() == start.to_move();
        if (is_own && shows(now, move, Motif::blockade)) found.insert(Theme::blockade);
        if (is_own && target && shows(now, move, Motif::runs_mill)) found.insert(Theme::running_mill);
        if (is_own && target && target->aim == Aim::capture && shows(now, move, Motif::fork) && can_be_forked(now))
            found.insert(Theme::fork);
        now = after(now, move);
    }
    if (leads_with(start, key, Motif::takes_junction)) found.insert(Theme::junction);
    if (leads_with(start, key, Motif::prevents_fork)) found.insert(Theme::fork);
    if (leads_with(start, key, Motif::shuts_in)) found.insert(Theme::blockade);
    if (!key.captures() && must_concede_the_game(after(start, key), tables)) found.insert(Theme::zugzwang);
    if (is_sacrifice(start, key)) found.insert(Theme::sacrifice);
    if (is_choice_of_man(puzzle)) found.insert(Theme::which_man);
    if (puzzle.defends() || (!target && leads_with(start, key, Motif::blocks_mill))) found.insert(Theme::defence);
    if (start.my_phase() == Phase::flying || start.their_phase() == Phase::flying) found.insert(Theme::flying);
    if (start.my_phase() == Phase::placing) found.insert(Theme::placing);
    if (target && puzzle.line.back().captures() &&
        (found.empty() || (puzzle.line.size() == 1 && !found.contains(Theme::which_man))))
        found.insert(Theme::mill);

    ThemeTags themes;
    for (const Theme theme : most_telling_first)
        if (found.contains(theme)) themes.emplace_back(theme);
    return themes;
}

bool promises(const Position& position, Theme rare_theme, const Tables& tables) {
    constexpr int cramped = 3;          // free moves
    constexpr int probed_quickly = 10;  // placements left
    if (position.placements_left() > probed_quickly || position.my_phase() == Phase::flying) return false;
    Moves keys = legal_moves(position);
    std::erase_if(keys, [&](Move move) {
        if (rare_theme == Theme::sacrifice) return !is_sacrifice(position, move);
        if (rare_theme == Theme::junction)
            return !junction_points.has(move.to) || !leads_with(position, move, Motif::takes_junction);
        const Position next = after(position, move);
        return move.captures() || Camp(next, next.to_move()).free_moves() > cramped ||
               !must_concede_the_game(next, tables);
    });
    const Value value = keys.empty() ? Value::loss : tables.value(position).value_or(Value::loss);
    const auto keeps = [&](Move move) { return tables.value(after(position, move)) == -value; };
    if (value == Value::loss || std::ranges::none_of(keys, keeps)) return false;
    const auto is_quick = [&](Move move) { return Prover({}, 2000).reaches(position, move, {Aim::win, 4}); };
    return (value == Value::win && std::ranges::any_of(keys, is_quick)) ||
           !any_move(position, [&](Move move) { return !contains(keys, move) && keeps(move); });
}

}  // namespace millwright
