#include "authoring/collection.hpp"

namespace millwright {
namespace {

// Shares are percentages of the whole collection.
struct Band {
    int below, share;
};
constexpr auto bands = std::to_array<Band>({{700, 11}, {1000, 18}, {1300, 25}, {1600, 23}, {4001, 23}});
constexpr int largest_theme_share = 45;  // of a band
constexpr int routine_share = 2, only_speed_share = 5;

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

bool Collection::has_room_for_dull_ones(const Find& find) const {
    return (!find.is_routine || routine_ < size_ * routine_share / 100) &&
           (!find.tests_only_speed || only_speed_ < size_ * only_speed_share / 100);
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
    if (is_full() || (!is_for_beginners && !has_room_for_dull_ones(find)) || !reserve(puzzle)) return false;
    ++on_shelf_[{band_at(puzzle.rating), puzzle.themes.front()}];
    ++in_band_[band_at(puzzle.rating)];
    routine_ += find.is_routine && !is_for_beginners;
    only_speed_ += find.tests_only_speed && !is_for_beginners;
    puzzles_.push_back(puzzle);
    return true;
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
