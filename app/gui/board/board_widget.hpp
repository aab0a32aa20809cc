// The one board that every screen uses. Hover, selection and animation live here, never in the game.
#pragma once

#include "activity/activity.hpp"
#include "gui/board/gesture.hpp"
#include "gui/board/painter.hpp"
#include "gui/board/typist.hpp"

namespace millwright::gui {

struct BoardEvent {
    Move move;
    Point picked = Point::none;
    std::optional<Point> idle_click;  // when the board took no input
    std::optional<std::pair<Point, Point>> drawn;

    bool has_happened() const { return move.exists() || picked != Point::none || idle_click || drawn; }
    void send_to(Activity& activity) const {
        if (move.exists()) activity.play(move);
        if (picked != Point::none) activity.pick(picked);
        if (idle_click) activity.touch(*idle_click);
        if (drawn) activity.draw(drawn->first, drawn->second);
    }
};

// Words that belong to the board itself.
struct BoardNotice {
    std::string text;
    Colour colour, tint;
};

struct BoardExtras {
    bool has_coordinates = true;
    PointSet lit;                     // by a row of the breakdown
    std::array<Vec, 2> taken_tray{};  // by the side that takes
    bool is_aside = false;            // another board makes the sounds, and takes what is typed
};

class BoardWidget {
public:
    BoardEvent draw(Ui& ui, Rect rect, const BoardView& view, const BoardExtras& extras = {});
    // The placement or step that waits for its capture, if any.
    Move pending_in(const BoardView& view) const {
        return view.position == position_ && !view.legal.empty() ? gesture_.pending() : Move();
    }
    std::optional<BoardNotice> notice(const BoardView& view, const Presentation& presentation) const;

private:
    static constexpr double long_ago = -1e9;

    void animate(Ui& ui, const BoardView& view);
    Point point_named(Ui& ui);
    void describe(const Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown) const;
    BoardEvent handle_pointer(Ui& ui, Rect rect, const BoardPainter& painter, const BoardView& view);
    std::optional<std::pair<Point, Point>> handle_pen(Ui& ui, const BoardPainter& painter, const BoardView& view);
    void draw_ground(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown,
                     const BoardExtras& extras);
    void draw_men(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown);
    void draw_taken_man(Ui& ui, const BoardPainter& painter, const BoardView& view, const BoardExtras& extras) const;
    void draw_overlay(Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown);
    void draw_values(const Ui& ui, const BoardPainter& painter, const BoardView& view, const Position& shown) const;
    bool dragging(const Ui& ui) const;

    Gesture gesture_;
    Typist typist_;
    Position position_;
    Point hovered_ = Point::none;
    Point armed_ = Point::none;  // where the left button went down, if that alone does nothing
    Point pen_ = Point::none;    // where the right button went down
    // The last press, if it did nothing: a move against the rules, or one at the wrong time.
    std::variant<std::monostate, Move, std::string> refusal_;
    bool has_been_typed_on_ = false, is_aside_ = false;

    Move travelling_;  // the latest step or placement, drawn on its way
    Move own_;         // made here, so its man has arrived already
    Point taken_ = Point::none;
    std::size_t marks_signature_ = 0;
    double travel_start_ = long_ago, mill_start_ = long_ago, taken_start_ = long_ago, marks_start_ = long_ago;
};

}  // namespace millwright::gui
