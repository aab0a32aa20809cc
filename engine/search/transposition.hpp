#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>

#include "rules/position.hpp"
#include "search/score.hpp"
#include "support/platform.hpp"

namespace millwright {

enum class Bound : std::uint8_t { none, upper, lower, exact };

// What earlier searches learnt. An entry is one word, so threads can share the table without locks.
class TranspositionTable {
public:
    struct Entry {
        Move move;
        Score score = 0;
        int depth = 0;
        Bound bound = Bound::none;
    };

    explicit TranspositionTable(int bits)
        : memory_(sizeof(std::uint64_t) << bits),
          words_(static_cast<std::uint64_t*>(memory_.data()), std::size_t{1} << bits),
          shift_(64 - bits) {}

    void clear() { std::ranges::fill(words_, 0); }
    // The moves stay, to be tried first.
    void clear_scores() {
        for (std::uint64_t& word : words_) word &= ~std::uint64_t{0} << 25;
    }

    // The move may, very rarely, belong to another position.
    Entry find(std::uint64_t key) {
        const std::uint64_t hash = hashed(key);
        const std::uint64_t word = load(words_[hash >> shift_]);
        if (word >> 40 != check(hash)) return {};
        const auto point = [&](int shift) { return point_at(static_cast<int>(word >> shift & 31)); };
        return {{point(25), point(30), point(35)},
                static_cast<std::int16_t>(word),
                static_cast<int>(word >> 16 & 127),
                static_cast<Bound>(word >> 23 & 3)};
    }

    void store(std::uint64_t key, const Entry& entry) {
        const std::uint64_t hash = hashed(key);
        const auto field = [](auto value, int shift) { return static_cast<std::uint64_t>(value) << shift; };
        store(words_[hash >> shift_], field(static_cast<std::uint16_t>(entry.score), 0) | field(entry.depth, 16) |
                                          field(entry.bound, 23) | field(entry.move.from, 25) |
                                          field(entry.move.to, 30) | field(entry.move.capture, 35) | check(hash) << 40);
    }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&words_[hashed(key) >> shift_]); }

private:
    static constexpr std::uint64_t hashed(std::uint64_t key) { return (key ^ key >> 29) * 0x9E3779B97F4A7C15; }
    // Never zero, so that an empty slot matches nothing.
    std::uint64_t check(std::uint64_t hash) const { return (hash >> (shift_ - 24) & 0xFFFFFF) | 1; }
#if defined(__EMSCRIPTEN__)
    // WebAssembly has no relaxed atomics, and its plain words may race.
    static std::uint64_t load(const volatile std::uint64_t& word) { return word; }
    static void store(volatile std::uint64_t& word, std::uint64_t value) { word = value; }
#else
    static std::uint64_t load(std::uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
    static void store(std::uint64_t& word, std::uint64_t value) {
        std::atomic_ref(word).store(value, std::memory_order_relaxed);
    }
#endif

    Pages memory_;
    std::span<std::uint64_t> words_;
    int shift_;
};

}  // namespace millwright
