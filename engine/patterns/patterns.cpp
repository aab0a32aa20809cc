#include "patterns/patterns.hpp"

namespace millwright {

Lines SideView::mills() const {
    Lines lines;
    for (const PointSet line : mill_lines)
        if (men.covers(line)) lines.push_back(line);
    return lines;
}

Lines SideView::locked_mills() const {
    Lines locked = mills();
    std::erase_if(locked, [&](PointSet line) { return !shut_in().covers(line); });
    return locked;
}

Lines SideView::lines_closing_at(PointSet points) const {
    Lines lines;
    for (const Point point : points)
        for (const PointSet line : lines_through(point)) {
            const bool reachable = phase != Phase::sliding || ((neighbours(point) & men) - line).any();
            if (line - men == point && reachable) lines.push_back(line);
        }
    return lines;
}

Lines SideView::running_lines() const {
    Lines lines;
    for (const Point to : running_points())
        for (const Point from : neighbours(to) & men_in_mills(men)) {
            const Lines ahead = mills_closed(men, {from, to});
            if (ahead.empty()) continue;
            lines.append_range(ahead);
            lines.append_range(mills_closed(men, {Point::none, from}));
        }
    return lines;
}

PointSet points_of(const Lines& lines) {
    PointSet points;
    for (const PointSet line : lines) points |= line;
    return points;
}

Lines mills_closed(PointSet men, Move move) {
    Lines lines;
    for (const PointSet line : lines_through(move.to))
        if (((men - move.from) | move.to).covers(line)) lines.push_back(line);
    return lines;
}

}  // namespace millwright
