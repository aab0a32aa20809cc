// The interface is measured in units: pixels at 1280x800. Only the canvas knows the scale.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace millwright::gui {

struct Vec {
    float x = 0, y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
    float length() const { return std::hypot(x, y); }
    Vec unit() const { return *this * (1 / std::max(length(), 1e-4F)); }
    constexpr Vec across() const { return {-y, x}; }
};

constexpr Vec between(Vec a, Vec b, float share) { return a + (b - a) * share; }
inline Vec polar(float radius, float angle) { return {radius * std::cos(angle), radius * std::sin(angle)}; }
inline constexpr float full_turn = 6.2831853F;

struct Rect {
    float x = 0, y = 0, w = 0, h = 0;

    static constexpr Rect around(Vec centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
    constexpr Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
    constexpr Rect inset(float by) const { return inset(by, by); }
    constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    constexpr bool holds(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    // What the two have in common. Its width or height is negative if they are apart.
    constexpr Rect within(Rect other) const {
        const float left = std::max(x, other.x), top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    // Each cut returns a strip and leaves the rest, less the gap.
    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        *this = {x, y + height + gap, w, h - height - gap};
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        *this = {x + width + gap, y, w - width - gap, h};
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
    // One of `count` equal columns.
    constexpr Rect column(int number, int count, float gap) const {
        const float width = (w - gap * (count - 1)) / count;
        return {x + number * (width + gap), y, width, h};
    }
};

}  // namespace millwright::gui
