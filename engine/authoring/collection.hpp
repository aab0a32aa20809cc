// A collection in the making: it takes a puzzle only while there is room for its kind.
#pragma once

#include <map>
#include <set>

#include "content/puzzle.hpp"

namespace millwright {

struct Find {
    Puzzle puzzle;  // rated
    bool is_routine = false, tests_only_speed = false;
};

class Collection {
public:
    explicit Collection(int size) : size_(size) {}

    const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    bool is_full() const { return std::ssize(puzzles_) >= size_; }
    int count(const ThemeTag& theme, int least_rating = 0) const;
    // Whether a puzzle of that rating could still be taken.
    bool has_room_at(int rating) const;

    bool take(const Find& find);
    // Even if its shelf is full, for a puzzle that learners may know already.
    bool take_unless_dull(const Find& find);
    // No puzzle may share a position with this one. False if one does.
    bool reserve(const Puzzle& puzzle);
    // Puts the easiest first, in an order that varies their ideas. Easy ones for which there is no place go.
    void arrange();
    // Widens every shelf a little, so that a search always ends.
    void relax() { slack_ += 1 + size_ / 400; }

private:
    bool is_dull(const Find& find) const;
    void count_in(const Puzzle& puzzle, int by);
    int percent_of_size(int percent) const { return size_ * percent / 100 + slack_; }

    int size_, slack_ = 1;
    std::vector<Puzzle> puzzles_;
    std::map<std::size_t, int> in_band_;
    std::map<std::pair<std::size_t, ThemeTag>, int> on_shelf_;
    std::map<int, std::map<ThemeTag, int>> easy_ideas_;  // by the hundred of the rating
    int routine_ = 0, only_speed_ = 0;                   // above the beginners' ratings
    std::set<std::uint64_t> positions_;
};

inline constexpr int highest_beginners_rating = 1000;

}  // namespace millwright
