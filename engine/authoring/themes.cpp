#include "authoring/themes.hpp"

#include <algorithm>
#include <set>

#include "coach/explain.hpp"
#include "coach/ideas.hpp"

namespace millwright {
namespace {

constexpr std::array most_telling_first{
    Theme::trap,      Theme::punishment,   Theme::two_moves, Theme::sacrifice, Theme::zugzwang, Theme::junction,
    Theme::which_man, Theme::running_mill, Theme::blockade,  Theme::forcing,   Theme::fork,     Theme::prevention,
    Theme::open_mill, Theme::flying,       Theme::defence,   Theme::mill,      Theme::placing};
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
                                 puzzle.position.capturable().size();
}

PointSet own_threats(const Position& position) { return SideView(position, position.to_move()).threats(); }
PointSet their_threats(const Position& position) { return SideView(position, opponent(position.to_move())).threats(); }

// Both of its threats are new, and if the line goes on, one of them is carried out.
bool is_a_fork_at(const Game& line, int ply) {
    const Position& position = line.positions()[ply];
    return shows(position, line.moves()[ply], Motif::fork) && can_be_forked(position) &&
           own_threats(position).empty() && own_threats(line.start()).size() < 2 &&
           (ply + 2 >= line.plies() || line.moves()[ply + 2].captures());
}

// A threat, its block, and another threat.
bool begins_a_chain(const Game& line) {
    const auto threatens = [&](int ply) {
        return !line.moves()[ply].captures() && own_threats(line.positions()[ply]).empty() &&
               their_threats(line.positions()[ply + 1]).any();
    };
    return line.plies() > 2 && threatens(0) && their_threats(line.positions()[1]).has(line.moves()[1].to) &&
           threatens(2);
}

bool begins_a_squeeze(const Game& line) {
    const Side other = opponent(line.start().to_move());
    return line.outcome() && line.outcome()->ending == Ending::blockade &&
           SideView(line.positions()[1], other).free_moves() < SideView(line.start(), other).free_moves();
}

std::set<Theme> themes_of_the_key(const Puzzle& puzzle, const Game& line, const Judge& judge) {
    const Position& start = puzzle.position;
    const Move key = puzzle.line.front();
    std::set<Theme> found;
    for (const Fact& fact : telling_virtues(start, key))
        if (const Theme theme = fact.traits().theme; theme == Theme::running_mill || theme == Theme::open_mill)
            found.insert(theme);
    if (leads_with(start, key, Motif::takes_junction)) found.insert(Theme::junction);
    if (leads_with(start, key, Motif::prevents_fork)) found.insert(Theme::prevention);
    if (leads_with(start, key, Motif::shuts_in) || begins_a_squeeze(line)) found.insert(Theme::blockade);
    if (begins_a_chain(line)) found.insert(Theme::forcing);
    if (!key.captures() && must_concede_the_game(Game(after(start, key)), judge)) found.insert(Theme::zugzwang);
    if (is_choice_of_man(puzzle)) found.insert(Theme::which_man);
    if (puzzle.defends() || (puzzle.played().size() == 1 && leads_with(start, key, Motif::blocks_mill)))
        found.insert(Theme::defence);
    return found;
}

void add_themes_of_the_line(const Puzzle& puzzle, const Game& line, std::set<Theme>& found) {
    const int plies = static_cast<int>(puzzle.played().size());
    for (int ply = 0; ply < plies; ply += 2) {
        const Position& now = line.positions()[ply];
        const Move move = line.moves()[ply];
        if (shows(now, move, Motif::blockade)) found.insert(Theme::blockade);
        if (shows(now, move, Motif::runs_mill)) found.insert(Theme::running_mill);
        if (is_a_fork_at(line, ply)) found.insert(Theme::fork);
        if (ply + 1 < plies && line.moves()[ply + 1].captures() && is_sacrifice(now, move))
            found.insert(Theme::sacrifice);
    }
    if (puzzle.played().back().captures() && (found.empty() || (plies == 1 && !found.contains(Theme::which_man))))
        found.insert(Theme::mill);
}

}  // namespace

ThemeTags themes_of(const Puzzle& puzzle, const Judge& judge) {
    const Position& start = puzzle.position;
    const Game line = game_of(start, puzzle.line);
    std::set<Theme> found;
    // Any other theme would tell which of the two moves it is.
    if (puzzle.is(LineGoal::Kind::choice)) {
        found.insert(Theme::two_moves);
    } else {
        found = themes_of_the_key(puzzle, line, judge);
        add_themes_of_the_line(puzzle, line, found);
    }
    if (puzzle.is(LineGoal::Kind::trap)) found.insert(Theme::trap);
    if (puzzle.is(LineGoal::Kind::punish)) found.insert(Theme::punishment);
    if (start.my_phase() == Phase::flying || start.their_phase() == Phase::flying) found.insert(Theme::flying);
    if (start.my_phase() == Phase::placing) found.insert(Theme::placing);

    ThemeTags themes;
    for (const Theme theme : most_telling_first)
        if (found.contains(theme)) themes.emplace_back(theme);
    return themes;
}

bool names_an_idea(const ThemeTags& themes) {
    return std::ranges::any_of(themes,
                               [](const ThemeTag& theme) { return theme != Theme::placing && theme != Theme::flying; });
}

bool is_routine(const Puzzle& puzzle) {
    const Move key = puzzle.line.front();
    if (!key.captures()) return their_threats(puzzle.position).has(key.to);
    return std::ranges::count(puzzle.answers, key.without_capture(), &Move::without_capture) ==
           puzzle.position.capturable().size();
}

bool tests_only_speed(const Puzzle& puzzle, const Judge& judge) {
    const auto values =
        std::holds_alternative<Target>(puzzle.goal) ? judge.move_values(Game(puzzle.position)) : std::nullopt;
    return values && std::ranges::all_of(*values, [](const MoveValue& each) { return each.value == Value::win; });
}

bool promises(const Position& position, Theme rare_theme, const Judge& judge) {
    constexpr int cramped = 3;          // free moves
    constexpr int probed_quickly = 10;  // placements left
    if (position.placements_left() > probed_quickly || position.my_phase() == Phase::flying) return false;
    Moves keys = legal_moves(position);
    std::erase_if(keys, [&](Move move) {
        if (rare_theme == Theme::sacrifice) return !is_sacrifice(position, move);
        if (rare_theme == Theme::junction)
            return !junction_points.has(move.to) || !leads_with(position, move, Motif::takes_junction);
        const Position next = after(position, move);
        return move.captures() || SideView(next, next.to_move()).free_moves() > cramped ||
               !must_concede_the_game(Game(next), judge);
    });
    const Value value = keys.empty() ? Value::loss : judge.value(Game(position)).value_or(Value::loss);
    const auto keeps = [&](Move move) { return judge.value(Game(after(position, move))) == -value; };
    if (value == Value::loss || std::ranges::none_of(keys, keeps)) return false;
    const auto is_quick = [&](Move move) { return Prover({}, 2000).reaches(position, move, {Aim::win, 4}); };
    if (value == Value::win && std::ranges::any_of(keys, is_quick)) return true;
    // A sacrifice shows only where the line is played to its end.
    return rare_theme != Theme::sacrifice &&
           !any_move(position, [&](Move move) { return !contains(keys, move) && keeps(move); });
}

}  // namespace millwright
