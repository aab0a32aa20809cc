#pragma once

#include <span>

#include "solver/sets.hpp"
#include "support/platform.hpp"

namespace millwright::solver {

// Bitmaps in a row, in memory that is not their own.
class Bitmaps {
public:
    Bitmaps() = default;
    Bitmaps(Word* first, std::size_t count, std::size_t words) : first_(first), count_(count), words_(words) {}

    // The lower or the upper half of each.
    Bitmaps half(int which) const { return {first_ + which * words_ / 2, count_, words_}; }

    Word* operator[](std::size_t number) const { return first_ + number * words_; }
    bool empty() const { return count_ == 0; }
    std::span<std::byte> bytes() const { return std::as_writable_bytes(std::span(first_, count_ * words_)); }

private:
    Word* first_ = nullptr;
    std::size_t count_ = 0, words_ = 0;
};

// Memory for bitmaps, with the readable margins that the kernels need.
class BitmapMemory {
public:
    BitmapMemory() = default;
    BitmapMemory(std::size_t count, std::size_t words) : pages_(((count + 1) * words + 2 * margin) * sizeof(Word)) {}

    Word* first() const { return static_cast<Word*>(pages_.data()) + margin; }

private:
    static constexpr std::size_t margin = 8;

    Pages pages_;
};

// One bitmap for each canonical outer set of one size.
struct Plane : Bitmaps {
    int men = 0;
    std::vector<std::int8_t> largest;  // by set: no inner set with more men has its bit set, and at -1 none

    Plane() = default;
    Plane(const BitmapMemory& memory, int outer_men)
        : Bitmaps(memory.first(), canonical_sets(outer_men).size(), bitmap_words(outer_men)),
          men(outer_men),
          largest(canonical_sets(outer_men).size(), men_per_side) {}
};

// No step needs more than two planes at once, and they differ by one man. Fresh memory is dear, so all planes take
// turns in the same two places, and hold at first whatever was there.
class PlaneMemory {
public:
    explicit PlaneMemory(int most_men) {
        std::size_t words = 0;
        for (int men = 0; men <= most_men; ++men)
            words = std::max(words, canonical_sets(men).size() * bitmap_words(men));
        for (BitmapMemory& place : places_) place = BitmapMemory(words / bitmap_words(0) + 1, bitmap_words(0));
    }

    Plane plane(int men) const { return {places_[men % 2], men}; }
    // The place that plane(men) leaves free, as two folded bitmaps for each of its sets.
    std::array<Bitmaps, 2> beside(int men) const {
        const std::size_t count = canonical_sets(men).size(), words = bitmap_words(men) / 2;
        Word* const first = places_[(men + 1) % 2].first();
        return {Bitmaps(first, count, words), Bitmaps(first + count * words, count, words)};
    }

private:
    std::array<BitmapMemory, 2> places_;
};

}  // namespace millwright::solver
