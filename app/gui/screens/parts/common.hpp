// What most screens need.
#pragma once

#include "gui/board/stage.hpp"
#include "gui/screens/routes.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {

inline std::string clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

inline void coaching_toggles(Ui& ui, Rect row, Settings& settings) {
    const std::array helps{std::tuple("play.tutor", "settings.tutor", &settings.tutor),
                           std::tuple("play.threats", "settings.threats", &settings.show_threats),
                           std::tuple("play.alerts", "settings.alerts", &settings.alerts)};
    for (int i = 0; const auto& [key, meaning, is_on] : helps) {
        Rect cell = row.column(i++, 3, 4).moved(-7, 0);
        if (checkbox(ui, key, cell, *is_on)) *is_on = !*is_on;
        if (ImGui::IsItemHovered()) tooltip(ui, {cell.x, cell.y - 16}, say(meaning));
        cell.cut_left(32);
        ui.label(cell, say(key), ui.control_font(say(key), type::body, cell.w), ui.palette.text);
    }
}

// Appears only while the activity has a line to show.
inline void line_button(Ui& ui, Rect rect, Navigator& navigator, const Activity& activity) {
    if (const auto variation = activity.variation(); variation && button(ui, rect, "line.show"))
        show_line(navigator, *variation);
}

inline void lesson_button(Ui& ui, Column& column, const Content& content, Navigator& navigator, Training training) {
    const Lesson* lesson = content.lesson_for(training);
    if (lesson &&
        button(ui, column.take(32, 8), {"review.lesson", say("review.lesson", {{"title", lesson->title}}), Icon::book}))
        open_lesson(navigator, *lesson);
}

// What to check next time, and the lesson on it. Nothing for a move that is no error.
inline void takeaway(Ui& ui, Column& column, const Content& content, Navigator& navigator, const MoveReview* review) {
    if (!review || !review->explanation.cause) return;
    column.y += 8;
    ui.text(column, say("review.takeaway", {{"advice", takeaway_of(*review)}}), type::secondary.medium(),
            ui.palette.text, 6);
    lesson_button(ui, column, content, navigator, review->explanation.training());
    column.y -= 8;
}

// For the end of the game. Returns the men to light.
inline PointSet linked_breakdown(Ui& ui, Column& column, Navigator& navigator, const Game& game) {
    const auto previous = game.plies() > 0 ? std::optional(game.positions()[game.plies() - 1]) : std::nullopt;
    const BreakdownTouch touch = breakdown_table(ui, column, game.position(), previous);
    if (touch.clicked) look_up(navigator, say_of("term-entry", term_names[*touch.clicked]));
    return touch.lit;
}

// A title, and at the right the way back. Returns whether that was pressed.
inline bool screen_heading(Ui& ui, Rect row, const std::string& title, const std::string& back) {
    const bool leaves = back_link(ui, row.cut_right(ui.width_of(back, type::secondary) + 22, 10), back);
    ui.label(row, title, ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
    return leaves;
}

// The middle of the area, for a page without a board.
inline Rect page_area(const Ui& ui, Rect area, float widest) {
    area = area.inset(ui.compact ? 16 : 24, ui.gap());
    return Rect::around(area.centre(), std::min(area.w, widest), area.h);
}

// Scrolls a card into view once, when its words change.
class Spotlight {
public:
    void follow(const Ui& ui, Rect card, const std::string& words) {
        if (words != words_) frames_ = 2;  // a scrolling region learns its new length a frame late
        words_ = words;
        if (frames_ > 0) ui.reveal(card);
        frames_ = std::max(0, frames_ - 1);
    }

private:
    std::string words_;
    int frames_ = 0;
};

// True in the first frame that a screen draws after it was out of view.
class Arrival {
public:
    bool is_now() { return std::exchange(last_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1; }

private:
    int last_frame_ = -2;
};

// Sounds once each time that something comes right.
class Chime {
public:
    void follow(Ui& ui, bool right) {
        if (!std::exchange(right_, right) && right) ui.sounds.push_back(Sound::right);
    }

private:
    bool right_ = true;
};

}  // namespace millwright::gui
