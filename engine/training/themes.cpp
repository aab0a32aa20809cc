#include "training/themes.hpp"

#include <algorithm>
#include <set>

#include "coach/explain.hpp"

namespace millwright {
namespace {

bool loses_a_man(const Position& position, Move move) {
    const Position next = after(position, move);
    return closing_points(next.mine(), next.empty(), next.my_phase()).any();
}

// The mover could have kept every man, and offers one.
bool is_sacrifice(const Position& position, Move key) {
    return !key.captures() && loses_a_man(position, key) &&
           any_move(position, [&](Move other) { return !loses_a_man(position, other); });
}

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

std::vector<std::string> themes_of(const Puzzle& puzzle, const Tables& tables) {
    const Position& start = puzzle.position;
    const Move key = puzzle.line.front();
    std::set<std::string_view> found;
    for (const Fact& fact : telling_virtues(start, key)) {
        const std::string_view theme = theme_of(fact.motif);
        if (theme == "running-mill" || theme == "open-mill" || (fact.motif == Motif::fork && can_be_forked(start)))
            found.insert(theme);
    }
    // Only towards a target does the learner play the rest of the line.
    const auto* target = std::get_if<Target>(&puzzle.goal);
    for (Position now = start; const Move move : puzzle.line) {
        const bool is_own = now.to_move() == start.to_move();
        if (is_own && shows(now, move, Motif::blockade)) found.insert("blockade");
        if (is_own && target && shows(now, move, Motif::runs_mill)) found.insert("running-mill");
        if (is_own && target && target->aim == Aim::capture && shows(now, move, Motif::fork) && can_be_forked(now))
            found.insert("fork");
        now = after(now, move);
    }
    if (leads_with(start, key, Motif::takes_junction)) found.insert("junction");
    if (leads_with(start, key, Motif::prevents_fork)) found.insert("fork");
    if (leads_with(start, key, Motif::shuts_in)) found.insert("blockade");
    if (!key.captures() && leaves_zugzwang(start, key, tables)) found.insert("zugzwang");
    if (is_sacrifice(start, key)) found.insert("sacrifice");
    if (is_choice_of_man(puzzle)) found.insert("which-man");
    if (puzzle.defends() || (!target && leads_with(start, key, Motif::blocks_mill))) found.insert("defence");
    if (start.my_phase() == Phase::flying || start.their_phase() == Phase::flying) found.insert("flying");
    if (start.my_phase() == Phase::placing) found.insert("placing");
    if (target && puzzle.line.back().captures() &&
        (found.empty() || (puzzle.line.size() == 1 && !found.contains("which-man"))))
        found.insert("mill");

    std::vector<std::string> themes;
    for (const std::string_view theme : known_themes)
        if (found.contains(theme)) themes.emplace_back(theme);
    return themes;
}

bool promises(const Position& position, std::string_view rare_theme, const Tables& tables) {
    constexpr int cramped = 3;          // free moves
    constexpr int probed_quickly = 10;  // placements left
    if (position.placements_left() > probed_quickly || position.my_phase() == Phase::flying) return false;
    Moves keys = legal_moves(position);
    std::erase_if(keys, [&](Move move) {
        if (rare_theme == "sacrifice") return !is_sacrifice(position, move);
        if (rare_theme == "junction")
            return !junction_points.has(move.to) || !leads_with(position, move, Motif::takes_junction);
        const Position next = after(position, move);
        return move.captures() || Camp(next, next.to_move()).free_moves() > cramped ||
               !leaves_zugzwang(position, move, tables);
    });
    const Value value = keys.empty() ? Value::loss : tables.value(position).value_or(Value::loss);
    const auto keeps = [&](Move move) { return tables.value(after(position, move)) == -value; };
    if (value == Value::loss || std::ranges::none_of(keys, keeps)) return false;
    const auto is_quick = [&](Move move) { return Prover({}, 2000).reaches(position, move, {Aim::win, 4}); };
    return (value == Value::win && std::ranges::any_of(keys, is_quick)) ||
           !any_move(position, [&](Move move) { return !contains(keys, move) && keeps(move); });
}

}  // namespace millwright
