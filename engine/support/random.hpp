#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace millwright {

// SplitMix64's finaliser: a bijection that spreads every bit over the whole word.
constexpr std::uint64_t scrambled(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

// The same numbers on every platform, which <random>'s distributions do not promise.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scrambled(seed) + scrambled(~stream)) {}

    constexpr std::uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15); }
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }
    // From 0, and below 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    constexpr bool percent(int chance) { return below(100) < chance; }
    constexpr auto pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }
    constexpr void shuffle(auto& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last)
            std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace millwright
