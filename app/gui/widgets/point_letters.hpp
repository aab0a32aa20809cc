#pragma once

#include <string>
#include <vector>

#include "rules/board.hpp"

namespace millwright::gui {

// For a learner who cannot read notation yet. The points that the words name become P, Q, R, and the board shows
// those letters instead of its coordinates.
class PointLetters {
public:
    void begin_frame(bool is_on);
    // For a new position.
    void start_afresh() {
        named_ = shown_ = {};
        lettered_.clear();
    }
    bool is_on() const { return is_on_; }

    // "d6-d5xc3" becomes "P to Q (taking R)". Unchanged while it is off.
    std::string reworded(std::string_view text);
    // As of the last frame: the board is drawn before the words.
    PointSet points() const { return shown_; }
    std::string letter_of(Point point) const;

private:
    std::string letter_for(Point point);
    // Takes a point, a move or a line from the front of the text.
    std::string take_notation(std::string_view& text);

    bool is_on_ = false;
    PointSet named_, shown_;
    std::vector<Point> lettered_;  // a point keeps its letter for as long as the coach speaks of one position
};

}  // namespace millwright::gui
