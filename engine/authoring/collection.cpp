#include "authoring/collection.hpp"

#include <list>

#include "content/variety.hpp"

namespace millwright {
namespace {

// Shares are percentages of the whole collection.
struct Band {
    int below, share;
};
constexpr auto bands = std::to_array<Band>({{700, 15}, {1000, 23}, {1300, 19}, {1600, 17}, {4001, 26}});
constexpr int largest_theme_share = 45;  // of a band
constexpr int routine_share = 3, only_speed_share = 5;
constexpr int largest_easy_share = 33, first_easy_ones = 3;  // of one idea, within a hundred points
// The model rates a plain mill higher only where players like to put it off, and a solver is told not to.
constexpr int hardest_plain_mill = 700;

std::size_t band_at(int rating) { return std::ranges::upper_bound(bands, rating, {}, &Band::below) - bands.begin(); }

}  // namespace

int Collection::count(const ThemeTag& theme, int least_rating) const {
    return static_cast<int>(std::ranges::count_if(puzzles_, [&](const Puzzle& puzzle) {
        return puzzle.rating >= least_rating && std::ranges::contains(puzzle.themes, theme);
    }));
}

bool Collection::has_room_at(int rating) const {
    const auto filled = in_band_.find(band_at(rating));
    return filled == in_band_.end() || filled->second < percent_of_size(bands[filled->first].share);
}

bool Collection::is_dull(const Find& find) const {
    const Puzzle& puzzle = find.puzzle;
    const bool is_plain_mill = find.is_routine && puzzle.line.size() == 1 && puzzle.line.front().captures() &&
                               std::holds_alternative<Target>(puzzle.goal);
    if (is_plain_mill && puzzle.rating > hardest_plain_mill) return true;
    if (puzzle.rating > highest_beginners_rating)
        return (find.is_routine && routine_ >= size_ * routine_share / 100) ||
               (find.tests_only_speed && only_speed_ >= size_ * only_speed_share / 100);
    const auto shelf = easy_ideas_.find(puzzle.rating / 100);
    if (shelf == easy_ideas_.end() || std::holds_alternative<LineGoal>(puzzle.goal)) return false;
    int all = 0, alike = 0;
    for (const auto& [idea, count] : shelf->second) {
        all += count;
        alike += idea == puzzle.themes.front() ? count : 0;
    }
    return alike >= first_easy_ones + all * largest_easy_share / 100;
}

void Collection::count_in(const Puzzle& puzzle, int by) {
    on_shelf_[{band_at(puzzle.rating), puzzle.themes.front()}] += by;
    in_band_[band_at(puzzle.rating)] += by;
    if (puzzle.rating <= highest_beginners_rating) easy_ideas_[puzzle.rating / 100][puzzle.themes.front()] += by;
}

bool Collection::take(const Find& find) {
    const std::size_t band = band_at(find.puzzle.rating);
    const int on_shelf = on_shelf_[{band, find.puzzle.themes.front()}];
    return has_room_at(find.puzzle.rating) &&
           100 * on_shelf <= largest_theme_share * percent_of_size(bands[band].share) && take_unless_dull(find);
}

bool Collection::take_unless_dull(const Find& find) {
    const Puzzle& puzzle = find.puzzle;
    const bool is_for_beginners = puzzle.rating <= highest_beginners_rating;
    if (is_full() || is_dull(find) || !reserve(puzzle)) return false;
    count_in(puzzle, 1);
    routine_ += find.is_routine && !is_for_beginners;
    only_speed_ += find.tests_only_speed && !is_for_beginners;
    puzzles_.push_back(puzzle);
    return true;
}

void Collection::arrange() {
    std::map<int, std::map<ThemeTag, std::list<Puzzle>>> waiting;
    for (Puzzle& puzzle : std::exchange(puzzles_, {}))
        waiting[puzzle.rating][puzzle.themes.front()].push_back(std::move(puzzle));
    Variety variety;
    for (auto& [rating, by_idea] : waiting)
        while (true) {
            // The commonest idea that may come next.
            const auto wanted = [&](const auto& each) {
                return rating > highest_beginners_rating || variety.allows({each.first}) ? each.second.size() : 0;
            };
            const auto next = std::ranges::max_element(by_idea, {}, wanted);
            if (wanted(*next) == 0) break;
            variety.add({next->first});
            puzzles_.push_back(std::move(next->second.front()));
            next->second.pop_front();
        }
    for (const auto& [rating, by_idea] : waiting)
        for (const auto& [idea, left_over] : by_idea)
            for (const Puzzle& puzzle : left_over) count_in(puzzle, -1);
}

bool Collection::reserve(const Puzzle& puzzle) {
    std::vector keys{canonical_key(puzzle.position)};
    for (Position now = puzzle.position; const Move move : puzzle.line)
        keys.push_back(canonical_key(now = after(now, move)));
    if (std::ranges::any_of(keys, [&](std::uint64_t key) { return positions_.contains(key); })) return false;
    positions_.insert_range(keys);
    return true;
}

}  // namespace millwright
