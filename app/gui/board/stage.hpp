// The board with its players, their trays and the evaluation's bar.
#pragma once

#include "gui/board/board_widget.hpp"
#include "gui/layout/page_layout.hpp"
#include "opponents/partners.hpp"

namespace millwright::gui {

struct StageOptions {
    std::array<std::string, 2> players;  // by side
    std::optional<bool> shows_turn;      // unless it is said, while a person may move
    Side below = Side::white;            // the board itself is the same from either side
    PointSet lit;
    std::optional<Score> evaluation;              // for White
    bool is_aside = false;                        // the second of two boards
    bool is_right = false;                        // a chime sounds each time that this comes true
    std::array<std::optional<Partner>, 2> faces;  // by side
};

// "You" and "Opponent", by side.
std::array<std::string, 2> learner_and_opponent(Side learner);

class Stage {
public:
    using Listener = std::function<void(const BoardEvent&)>;

    // The activity's board, which it is played on.
    BoardParts show(Activity& activity, const Presentation& presentation, StageOptions options);
    BoardParts show(BoardView view, const Presentation& presentation, StageOptions options, Listener listener = {});
    // A mill has closed in what was last shown, and waits for its capture.
    bool waits_for_a_capture() const { return waits_for_a_capture_; }

private:
    BoardWidget board_;
    std::array<Vec, 2> taken_tray_{};
    bool was_right_ = true, waits_for_a_capture_ = false;
};

// What a child was told of the move is out of date once its mill has closed.
std::optional<Feedback> in_step_with(const Stage& stage, std::optional<Feedback> feedback,
                                     const Presentation& presentation);
// A board alone, with its notice across its top edge where that hides nothing.
Item with_its_notice(const BoardParts& stage);

}  // namespace millwright::gui
