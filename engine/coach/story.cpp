#include "coach/story.hpp"

#include <map>

#include "coach/facts.hpp"
#include "coach/ideas.hpp"

namespace millwright {
namespace {

constexpr int long_stage = 6;     // plies
constexpr int cramping_lead = 3;  // free moves

// How much a moment deserves to end a stage.
enum Moment { run_up = 3, tightest = 4, chain_edge = 5, key_reply = 7, capture = 8, last_placement = 10 };

Side mover_at(const Game& line, int ply) { return line.positions()[ply].to_move(); }

bool is_blocked_threat(const Game& line, int ply) {
    return makes_a_threat(line.positions()[ply], line.moves()[ply]) && !line.moves()[ply + 1].captures() &&
           shows(line.positions()[ply + 1], line.moves()[ply + 1], Motif::blocks_mill);
}

int end_of_chain(const Game& line, int first, int end) {
    while (first + 2 <= end && is_blocked_threat(line, first)) first += 2;
    return first;
}

// The last moves of a line that wins a man, where they belong together.
std::optional<StoryStage> finale_of(const Game& line, int end) {
    const Move last = line.moves()[end - 1];
    if (end < 3 || !last.captures() || line.moves()[end - 2].captures()) return std::nullopt;
    const Position& defending = line.positions()[end - 2];
    StoryStage stage{.end = end,
                     .side = mover_at(line, end - 1),
                     .points = last.to,
                     .lines = mills_closed(line.positions()[end].theirs(), {Point::none, last.to})};
    if (line.moves()[end - 2].from == last.to) {
        stage.beat = must_concede_a_threat(defending) ? Beat::zugzwang : Beat::giving_way;
        stage.first = end - 2;
        return stage;
    }
    stage.first = end - 3;
    const Move setup = line.moves()[stage.first];
    const SideView side_view(defending, stage.side);
    if (stage.first == 0 || setup.captures() || !side_view.threats().has(last.to)) return std::nullopt;
    if (side_view.threats().several()) {
        stage.beat = Beat::fork;
        stage.points = side_view.threats();
        stage.lines = side_view.lines_closing_at(stage.points);
        return stage;
    }
    if (any_move_to(defending, last.to, [](Move) { return true; })) return std::nullopt;
    const bool reopens = setup.from == last.to && line.positions()[stage.first].mine().covers(stage.lines.front());
    stage.beat = reopens ? Beat::opening : Beat::threat;
    return stage;
}

std::vector<int> cuts_within(const Game& line, int first, int end, Side hero, int most) {
    std::map<int, int> weights;
    const auto weigh = [&](int ply, int weight) { weights[ply] = std::max(weights[ply], weight); };
    weigh(line.start().placements_left(), last_placement);
    if (end_of_chain(line, first, end) == first && mover_at(line, first) == hero &&
        !virtues_of(line.positions()[first], line.moves()[first]).empty())
        weigh(first + 1, key_reply);
    for (int ply = first; ply < end; ++ply) {
        if (line.moves()[ply].captures()) weigh(ply + 1, capture);
        if (const auto finale = finale_of(line, ply + 1)) weigh(finale->first, run_up);
        const int chain_end = end_of_chain(line, ply, end);
        if (chain_end - ply < (ply == first ? 2 : 4)) continue;
        weigh(ply, chain_edge);
        weigh(chain_end, chain_edge + 1);
        ply = chain_end - 1;
    }
    for (int ply = std::max(first, line.start().placements_left()) + 2; ply + 2 < end; ++ply)
        if (mover_at(line, ply) != hero && Room::of(line.positions()[ply], hero).other <= 3) {
            weigh(ply, tightest);
            break;
        }
    std::vector<int> cuts;
    for (const auto& [ply, weight] : weights)
        if (ply > first && ply < end && weight > 0) cuts.push_back(ply);
    std::ranges::stable_sort(cuts, std::greater(), [&](int ply) { return weights[ply]; });
    cuts.resize(std::min<std::size_t>(cuts.size(), most));
    std::ranges::sort(cuts);
    return cuts;
}

// Stages that are left over go to the longest stretches.
void halve_the_longest(std::vector<int>& bounds, std::size_t most_bounds) {
    while (bounds.size() < most_bounds) {
        std::size_t longest = 1;
        const auto length = [&](std::size_t at) { return bounds[at] - bounds[at - 1]; };
        for (std::size_t at = 2; at < bounds.size(); ++at)
            if (length(at) > length(longest)) longest = at;
        if (length(longest) <= long_stage) return;
        bounds.insert(bounds.begin() + static_cast<std::ptrdiff_t>(longest), bounds[longest] - length(longest) / 2);
    }
}

StoryStage manoeuvre(const Game& line, StoryStage stage) {
    const Position &was = line.positions()[stage.first], &is = line.positions()[stage.end];
    const SideView enemy_was(was, opponent(stage.side)), enemy_is(is, opponent(stage.side));
    const PointSet arrived = is.men(stage.side) - was.men(stage.side);
    stage.lines = enemy_is.locked_mills();
    std::erase_if(stage.lines, [&](PointSet mill) { return std::ranges::contains(enemy_was.locked_mills(), mill); });
    stage.points = arrived;
    if (!stage.lines.empty()) {
        stage.beat = Beat::lock;
    } else if (enemy_is.phase == Phase::sliding && enemy_is.free_moves() + 2 <= enemy_was.free_moves()) {
        stage.beat = Beat::squeeze;
        stage.points = enemy_is.shut_in();
    } else {
        stage.from = arrived.size() == 1 ? origin_of(line, arrived.first(), stage.first, stage.end) : Point::none;
        stage.beat = stage.from == Point::none ? Beat::regroup : Beat::walk;
    }
    return stage;
}

StoryStage stage_between(const Game& line, int first, int end, Side hero) {
    StoryStage stage{.first = first, .end = end, .side = mover_at(line, first)};
    if (end - first == 1) return stage;
    // A squeeze that is there when the placing ends matters more than how it came about.
    const bool ends_cramped = line.positions()[first].placements_left() > 0 &&
                              line.positions()[end].placements_left() == 0 &&
                              Room::of(line.positions()[end], hero).lead() >= cramping_lead;
    if (!ends_cramped && end_of_chain(line, first, end) == end) {
        stage.beat = Beat::chain;
        for (int ply = first + 1; ply < end; ply += 2) {
            stage.points |= line.moves()[ply].to;
            stage.lines.append_range(
                SideView(line.positions()[ply], stage.side).lines_closing_at(line.moves()[ply].to));
        }
        return stage;
    }
    if (const auto finale = finale_of(line, end); finale && finale->first == first) return *finale;
    stage.side = hero;
    for (int ply = first; ply < end; ++ply) stage.points |= line.moves()[ply].capture;
    if (stage.points.any()) {
        stage.beat = Beat::captures;
        const Move last = line.moves()[end - 1];
        if (last.captures()) stage.lines = mills_closed(line.positions()[end].theirs(), {Point::none, last.to});
    } else if (line.positions()[first].placements_left() == 0) {
        return manoeuvre(line, stage);
    } else if (line.positions()[end].placements_left() == 0) {
        stage.beat = Beat::last_men;
        stage.points = SideView(line.positions()[end], opponent(hero)).shut_in();
        stage.lines = SideView(line.positions()[end], opponent(hero)).locked_mills();
    } else {
        stage.beat = Beat::placing;
        stage.points = line.positions()[end].men(hero) - line.positions()[first].men(hero);
    }
    return stage;
}

}  // namespace

std::vector<StoryStage> stages_of(const Game& line) {
    if (line.plies() == 0) return {};
    const bool pays = line.last_move().captures() || is_lost(line.position());
    const Side hero = mover_at(line, pays ? line.plies() - 1 : 0);
    std::vector<StoryStage> stages{stage_between(line, 0, 1, hero)};
    std::optional<StoryStage> finale = finale_of(line, line.plies());
    if (!finale && pays && line.plies() > 1) finale = stage_between(line, line.plies() - 1, line.plies(), hero);

    const int end = finale ? finale->first : line.plies();
    if (end > 1) {
        const int most_cuts = most_stages - 2 - int{finale.has_value()};
        std::vector<int> bounds = cuts_within(line, 1, end, hero, most_cuts);
        bounds.insert(bounds.begin(), 1);
        bounds.push_back(end);
        halve_the_longest(bounds, most_cuts + 2);
        for (std::size_t at = 1; at < bounds.size(); ++at)
            stages.push_back(stage_between(line, bounds[at - 1], bounds[at], hero));
    }
    if (finale) stages.push_back(*std::move(finale));
    return stages;
}

}  // namespace millwright
