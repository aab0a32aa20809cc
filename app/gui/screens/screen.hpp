#pragma once

#include <memory>

#include "gui/board/stage.hpp"
#include "gui/desk.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {

// A screen keeps only what drawing needs; everything that matters lives on the desk.
class Screen {
public:
    virtual ~Screen() = default;
    virtual void draw(Ui& ui, Rect area, Desk& desk) = 0;
};

std::unique_ptr<Screen> make_home_screen();
std::unique_ptr<Screen> make_course_screen();
std::unique_ptr<Screen> make_lesson_screen();
std::unique_ptr<Screen> make_trainer_screen();
std::unique_ptr<Screen> make_puzzle_screen();
std::unique_ptr<Screen> make_new_game_screen();
std::unique_ptr<Screen> make_play_screen();
std::unique_ptr<Screen> make_library_screen();
std::unique_ptr<Screen> make_review_screen();
std::unique_ptr<Screen> make_explore_screen();
std::unique_ptr<Screen> make_line_screen();
std::unique_ptr<Screen> make_file_picker_screen();
std::unique_ptr<Screen> make_glossary_screen();
std::unique_ptr<Screen> make_rules_screen();
std::unique_ptr<Screen> make_settings_screen();
std::unique_ptr<Screen> make_keys_screen();

inline std::string clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

inline void coaching_toggles(Ui& ui, Rect row, Settings& settings) {
    toggle(ui, row.column(0, 2, 28), "play.tutor", settings.tutor);
    toggle(ui, row.column(1, 2, 28), "play.threats", settings.show_threats);
}

// Appears only while the activity has a line to show.
inline void line_button(Ui& ui, Rect rect, Desk& desk, const Activity& activity) {
    if (const auto variation = activity.variation(); variation && button(ui, rect, "line.show"))
        desk.line = std::make_unique<LineActivity>(*variation);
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
