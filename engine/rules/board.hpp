// The board's geometry. A point is bit `8 * ring + place`: rings run from the outside in, and places clockwise from
// the top middle. A step along a ring is then a rotation within a byte, and a step across rings a shift by a byte.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace millwright {

// clang-format off
enum class Point : std::uint8_t {
    d7, g7, g4, g1, d1, a1, a4, a7,
    d6, f6, f4, f2, d2, b2, b4, b6,
    d5, e5, e4, e3, d3, c3, c4, c5,
    none
};
// clang-format on

inline constexpr int point_count = 24;
inline constexpr int men_per_side = 9;

constexpr int index(Point point) { return static_cast<int>(point); }
constexpr Point point_at(int index) { return static_cast<Point>(index); }

class PointSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint32_t rest) : rest_(rest) {}
        constexpr Point operator*() const { return point_at(std::countr_zero(rest_)); }
        constexpr void operator++() { rest_ &= rest_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint32_t rest_;
    };

    constexpr PointSet() = default;
    explicit constexpr PointSet(std::uint32_t bits) : bits_(bits) {}
    // Point::none makes the empty set, so a move's optional parts need no branch.
    constexpr PointSet(Point point) : bits_((1U << index(point)) & 0xFFFFFFU) {}

    static constexpr PointSet of(std::initializer_list<Point> points) {
        PointSet set;
        for (const Point point : points) set |= point;
        return set;
    }

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr bool has(Point point) const { return (bits_ >> index(point) & 1) != 0; }
    constexpr bool covers(PointSet other) const { return (other.bits_ & ~bits_) == 0; }
    constexpr Point first() const { return point_at(std::countr_zero(bits_ | 1U << point_count)); }
    constexpr Iterator begin() const { return Iterator(bits_); }
    constexpr Iterator end() const { return Iterator(0); }

    friend constexpr PointSet operator|(PointSet a, PointSet b) { return PointSet(a.bits_ | b.bits_); }
    friend constexpr PointSet operator&(PointSet a, PointSet b) { return PointSet(a.bits_ & b.bits_); }
    friend constexpr PointSet operator-(PointSet a, PointSet b) { return PointSet(a.bits_ & ~b.bits_); }
    constexpr PointSet& operator|=(PointSet other) { return *this = *this | other; }
    constexpr PointSet& operator-=(PointSet other) { return *this = *this - other; }
    constexpr bool operator==(const PointSet&) const = default;

private:
    std::uint32_t bits_ = 0;
};

inline constexpr PointSet all_points{0xFFFFFFU};
inline constexpr PointSet midpoints{0x555555U};
inline constexpr PointSet junction_points{0x005500U};
inline constexpr PointSet side_points = midpoints - junction_points;
inline constexpr PointSet corner_points = all_points - midpoints;

// Each moves every point of the set one step; points with nowhere to go drop out.
constexpr PointSet clockwise(PointSet s) { return PointSet((s.bits() << 1 & 0xFEFEFEU) | (s.bits() >> 7 & 0x010101U)); }
constexpr PointSet anticlockwise(PointSet s) {
    return PointSet((s.bits() >> 1 & 0x7F7F7FU) | (s.bits() << 7 & 0x808080U));
}
constexpr PointSet inward(PointSet s) { return PointSet(s.bits() << 8) & midpoints; }
constexpr PointSet outward(PointSet s) { return PointSet(s.bits() >> 8) & midpoints; }

constexpr PointSet adjacent(PointSet s) { return clockwise(s) | anticlockwise(s) | inward(s) | outward(s); }

inline constexpr auto neighbour_table = [] {
    std::array<PointSet, point_count> table;
    for (const Point point : all_points) table[index(point)] = adjacent(point);
    return table;
}();
constexpr PointSet neighbours(Point point) { return neighbour_table[index(point)]; }

inline constexpr auto mill_lines = [] {
    std::array<PointSet, 16> lines;
    int count = 0;
    for (const Point middle : midpoints) lines[count++] = clockwise(middle) | middle | anticlockwise(middle);
    for (const Point middle : junction_points) lines[count++] = inward(middle) | middle | outward(middle);
    return lines;
}();

inline constexpr auto lines_through_table = [] {
    std::array<std::array<PointSet, 2>, point_count> table;
    for (const PointSet line : mill_lines)
        for (const Point point : line) table[index(point)][table[index(point)][0].any()] = line;
    return table;
}();
constexpr const std::array<PointSet, 2>& lines_through(Point point) { return lines_through_table[index(point)]; }

// Files a to g and ranks 1 to 7, both counted from 0.
struct Cell {
    int file, rank;
};
constexpr Cell cell_of(Point point) {
    constexpr std::array<Cell, 8> compass{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    const int reach = 3 - index(point) / 8;
    const Cell direction = compass[index(point) % 8];
    return {3 + reach * direction.file, 3 + reach * direction.rank};
}

// From a7 to g1, as a page is read.
inline constexpr auto reading_order = [] {
    std::array<Point, point_count> order{};
    int count = 0;
    for (int rank = 6; rank >= 0; --rank)
        for (int file = 0; file < 7; ++file)
            for (const Point point : all_points)
                if (cell_of(point).file == file && cell_of(point).rank == rank) order[count++] = point;
    return order;
}();

}  // namespace millwright
