#pragma once

#include <span>

#include "solver/sets.hpp"
#include "support/platform.hpp"

namespace millwright::solver {

// Zeroed bitmaps in a row, with the readable margins that the kernels need.
class Bitmaps {
public:
    Bitmaps() = default;
    Bitmaps(std::size_t count, std::size_t words)
        : memory_(((count + 1) * words + 2 * margin) * sizeof(Word)), count_(count), words_(words) {}

    Word* operator[](std::size_t number) { return static_cast<Word*>(memory_.data()) + margin + number * words_; }
    const Word* operator[](std::size_t number) const {
        return static_cast<const Word*>(memory_.data()) + margin + number * words_;
    }

    bool empty() const { return !memory_.data(); }
    std::span<std::byte> bytes() { return std::as_writable_bytes(std::span((*this)[0], count_ * words_)); }

private:
    static constexpr std::size_t margin = 8;

    Pages memory_;
    std::size_t count_ = 0, words_ = 0;
};

// One bitmap for each canonical outer set of one size.
struct Plane : Bitmaps {
    Plane() = default;
    explicit Plane(int outer_men) : Bitmaps(canonical_sets(outer_men).size(), bitmap_words(outer_men)) {}
};

}  // namespace millwright::solver
