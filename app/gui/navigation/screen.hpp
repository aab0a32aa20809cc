#pragma once

#include "gui/widgets/ui.hpp"
#include "session/session.hpp"

namespace millwright::gui {

class Navigator;

// What fills the window beside the rail. It owns its activity, if it has one.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) = 0;

    // Keys act on it while the screen is in view, and it is kept up to date even while it is not.
    virtual Activity* activity() { return nullptr; }
    // Before each frame, in view or not.
    virtual void follow(const News&, Session&, Navigator&) {}
    // It waits for work of its own, apart from its activity's.
    virtual bool is_busy() const { return false; }
    // Nothing else can be reached until it is answered.
    virtual bool is_modal() const { return false; }
    // Its words make sense with letters on the board in place of notation.
    virtual bool suits_letters() const { return false; }

    // For a screen that was opened on a page. One that is over is not there when the learner comes back.
    virtual bool is_over() const { return false; }
    // Pressing the page that is open leads back to its front.
    virtual bool yields_to_front() const { return true; }
};

}  // namespace millwright::gui
