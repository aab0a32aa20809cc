// The square's eight symmetries, each with or without swapping the inner and outer rings.
#pragma once

#include "rules/position.hpp"

namespace millwright {

// Bits 0 and 1 count quarter turns clockwise, bit 2 mirrors left and right first, bit 3 swaps the rings.
enum class Symmetry : std::uint8_t { identity };

inline constexpr Symmetry quarter_turn{1}, mirror{4};

inline constexpr auto all_symmetries = [] {
    std::array<Symmetry, 16> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Symmetry>(i);
    return all;
}();

constexpr Symmetry inverse(Symmetry symmetry) {
    const int code = static_cast<int>(symmetry);
    return code & 4 ? symmetry : all_symmetries[(code & 8) | (-code & 3)];  // a reflection undoes itself
}

constexpr Point transformed(Point point, Symmetry symmetry) {
    if (point == Point::none) return point;
    const int code = static_cast<int>(symmetry);
    const int ring = index(point) / 8;
    const int place = index(point) % 8;
    return point_at(8 * (code & 8 ? 2 - ring : ring) + ((code & 4 ? 8 - place : place) + 2 * (code & 3)) % 8);
}

inline constexpr auto ring_images = [] {
    std::array<std::array<std::uint8_t, 256>, 8> images{};
    for (int code = 0; code < 8; ++code)
        for (std::uint32_t ring = 1; ring < 256; ++ring)
            images[code][ring] =
                static_cast<std::uint8_t>(images[code][ring & (ring - 1)] |
                                          1 << index(transformed(PointSet(ring).first(), all_symmetries[code])));
    return images;
}();

constexpr PointSet transformed(PointSet set, Symmetry symmetry) {
    const int code = static_cast<int>(symmetry);
    const auto& image = ring_images[code & 7];
    const std::uint32_t outer = image[set.bits() & 0xFF];
    const std::uint32_t middle = image[set.bits() >> 8 & 0xFF];
    const std::uint32_t inner = image[set.bits() >> 16];
    return PointSet(middle << 8 | (code & 8 ? inner | outer << 16 : outer | inner << 16));
}

constexpr Move transformed(Move move, Symmetry symmetry) {
    return {transformed(move.from, symmetry), transformed(move.to, symmetry), transformed(move.capture, symmetry)};
}

constexpr Position transformed(const Position& position, Symmetry symmetry) {
    return position.rearranged(transformed(position.mine(), symmetry), transformed(position.theirs(), symmetry));
}

// The first that turns one into the other, whatever their colours; the identity if none does.
constexpr Symmetry symmetry_between(const Position& from, const Position& to) {
    for (const Symmetry symmetry : all_symmetries)
        if (transformed(from, symmetry).key() == to.key()) return symmetry;
    return Symmetry::identity;
}

// The same for all positions that differ only by a symmetry or by swapping colours.
constexpr std::uint64_t canonical_key(const Position& position) {
    std::uint64_t least = position.key();
    for (const Symmetry symmetry : all_symmetries) {
        const std::uint64_t key = transformed(position, symmetry).key();
        if (key < least) least = key;
    }
    return least;
}

}  // namespace millwright
