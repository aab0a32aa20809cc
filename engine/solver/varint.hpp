// Numbers in seven-bit groups, lowest first; the top bit of a byte says that more follow.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace millwright::solver {

inline void put_varint(std::vector<std::byte>& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<std::byte>(number | 0x80));
    bytes.push_back(static_cast<std::byte>(number));
}

// Past the end, it reads zeros.
inline std::uint64_t take_varint(std::span<const std::byte>& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint64_t>(bytes.front());
        bytes = bytes.subspan(1);
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80) break;
    }
    return number;
}

}  // namespace millwright::solver
