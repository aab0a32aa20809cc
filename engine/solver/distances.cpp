#include "solver/distances.hpp"

#include <algorithm>

#include "solver/varint.hpp"

namespace millwright::solver {

std::vector<std::byte> encode_distances(std::span<LongWins> sets) {
    std::vector<std::byte> block;
    put_varint(block, sets.size());
    for (LongWins& wins : sets) {
        std::ranges::sort(wins);
        put_varint(block, wins.size());
    }
    for (const LongWins& wins : sets)
        for (const std::uint32_t win : wins) block.push_back(static_cast<std::byte>(win));
    for (const LongWins& wins : sets)
        for (Index previous = 0; const std::uint32_t win : wins) {
            put_varint(block, (win >> 8) - previous);
            previous = win >> 8;
        }
    return block;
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
