#include "solver/distances.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solver/varint.hpp"

namespace millwright::solver {
namespace {

// By radix, which is several times quicker here than by comparing.
std::vector<std::uint32_t> by_position(const LongWins& wins) {
    constexpr int digit_bits = 7;
    std::vector<std::uint32_t> all(wins.begin(), wins.end()), spare(all.size());
    for (int shift = 8; shift < 8 + index_bits(3); shift += digit_bits) {
        std::array<std::uint32_t, 1 << digit_bits> starts{};
        const auto start_for = [&](std::uint32_t win) -> std::uint32_t& {
            return starts[(win >> shift) % starts.size()];
        };
        for (const std::uint32_t win : all) ++start_for(win);
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint32_t win : all) spare[start_for(win)++] = win;
        all.swap(spare);
    }
    return all;
}

std::vector<std::byte> block_of_lists(std::span<const std::span<const std::uint32_t>> lists, int bits) {
    std::vector<std::byte> block;
    put_varint(block, lists.size());
    for (const auto list : lists) put_varint(block, list.size());
    for (const auto list : lists) {
        block.resize(block.size() + list.size());
        std::ranges::transform(list, block.end() - std::ssize(list),
                               [](std::uint32_t win) { return static_cast<std::byte>(win); });
    }
    for (const auto list : lists)
        for (Index previous = 0; const std::uint32_t win : list) {
            const Index at = win >> 8 & ((1U << bits) - 1);
            put_varint(block, at - std::exchange(previous, at));
        }
    return block;
}

}  // namespace

std::vector<std::vector<std::byte>> encode_distances(int outer_men, int sets, const LongWins& wins) {
    const std::vector<std::uint32_t> all = by_position(wins);
    const auto start_of = [&](int set) { return std::ranges::lower_bound(all, long_win(outer_men, set, 0, 0)); };
    std::vector<std::vector<std::byte>> blocks;
    for (int set = 0; set < sets;) {
        std::vector<std::span<const std::uint32_t>> lists;
        for (; set < sets && std::ssize(lists) < sets_per_distance_block(outer_men); ++set)
            lists.emplace_back(start_of(set), start_of(set + 1));
        blocks.push_back(block_of_lists(lists, index_bits(outer_men)));
    }
    return blocks;
}

std::optional<int> find_distance(std::span<const std::byte> block, int set_in_block, Index at) {
    std::size_t first = 0, last = 0, all = 0;
    for (int set = 0, sets = static_cast<int>(take_varint(block)); set < sets && !block.empty(); ++set) {
        if (set == set_in_block) first = all;
        const std::uint64_t length = take_varint(block);
        if (length > block.size()) return std::nullopt;
        all += length;
        if (set == set_in_block) last = all;
    }
    if (all > block.size()) return std::nullopt;
    std::span<const std::byte> gaps = block.subspan(all);
    std::uint64_t reached = 0;
    for (std::size_t entry = 0; entry < last; ++entry) {
        const std::uint64_t gap = take_varint(gaps);
        if (entry < first) continue;
        reached += gap;
        if (reached == at) return static_cast<int>(block[entry]);
        if (reached > at) break;
    }
    return std::nullopt;
}

}  // namespace millwright::solver
