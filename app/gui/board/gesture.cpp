#include "gui/board/gesture.hpp"

#include <utility>

namespace millwright::gui {

Attempt Gesture::press(Point point, const Position& position, const Moves& legal) {
    if (pending_.exists()) {
        const Move whole{pending_.from, pending_.to, point};
        const bool takes_back = point == pending_.to;
        if (!takes_back && !contains(legal, whole)) return {whole, true};
        *this = {};
        return takes_back ? Attempt() : Attempt{whole};
    }
    if (legal.front().places()) return arrive({Point::none, point}, legal);
    if (lifts(point, legal)) {
        was_selected_ = std::exchange(selected_, point) == point;
        holding_ = true;
        return {};
    }
    if (selected_ != Point::none && !position.mine().has(point)) return arrive({selected_, point}, legal);
    selected_ = Point::none;
    return {position.empty().has(point) ? Move{Point::none, point} : Move{point}, true};
}

bool Gesture::lifts(Point point, const Moves& legal) const {
    return !pending_.exists() && point != Point::none && std::ranges::contains(legal, point, &Move::from);
}

Attempt Gesture::release(Point point, const Moves& legal) {
    if (!std::exchange(holding_, false) || point == Point::none) return {};
    if (point != selected_) return arrive({selected_, point}, legal);
    if (was_selected_) selected_ = Point::none;
    return {};
}

Attempt Gesture::arrive(Move move, const Moves& legal) {
    if (!std::ranges::contains(legal, move, &Move::without_capture)) return {move, true};
    *this = {};
    if (contains(legal, move)) return {move};
    pending_ = move;
    return {};
}

PointSet Gesture::destinations(const Moves& legal) const {
    PointSet points;
    for (const Move move : legal)
        if (!move.places() && move.from == selected_) points |= move.to;
    return points;
}

PointSet Gesture::victims(const Moves& legal) const {
    PointSet points;
    for (const Move move : legal)
        if (move.without_capture() == pending_) points |= move.capture;
    return points;
}

}  // namespace millwright::gui
