// Turns presses and releases on points into one of the moves on offer. It knows no rules, only that list.
#pragma once

#include "rules/moves.hpp"

namespace millwright::gui {

struct Attempt {
    Move move;  // does not exist while the gesture is unfinished; a refused one may lack its destination
    bool refused = false;
};

class Gesture {
public:
    Attempt press(Point point, const Position& position, const Moves& legal);
    // Whether a press there takes up a man.
    bool lifts(Point point, const Moves& legal) const;
    // `point` is none when the man is dropped between points.
    Attempt release(Point point, const Moves& legal);

    Point selected() const { return selected_; }
    bool holding() const { return holding_; }
    // The move that has closed a mill and waits for its capture.
    Move pending() const { return pending_; }

    PointSet destinations(const Moves& legal) const;
    PointSet victims(const Moves& legal) const;

private:
    Attempt arrive(Move move, const Moves& legal);

    Point selected_ = Point::none;
    bool holding_ = false, was_selected_ = false;
    Move pending_;
};

}  // namespace millwright::gui
