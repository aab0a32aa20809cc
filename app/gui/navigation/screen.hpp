#pragma once

#include "gui/layout/page_layout.hpp"
#include "session/session.hpp"

namespace millwright::gui {

class Navigator;

// What fills the window beside the rail. It owns its activity, if it has one.
class Screen {
public:
    explicit Screen(Navigator& way);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // Before each frame, in view or not: takes in what jobs have finished.
    virtual void update(const News&) {}
    // Before each frame in which it is in view: asks for whatever it shows that is out of date.
    virtual void refresh(bool /*has_just_arrived*/) {}
    // What it holds. It only reads.
    virtual PageLayout view(const Presentation& presentation) = 0;

    // Keys act on it while the screen is in view, and it is kept up to date even while it is not.
    virtual Activity* activity() { return nullptr; }
    virtual void escape() {}
    // That the learner has chosen or dropped. Returns whether it was waiting for them.
    virtual bool take_files(const std::vector<Path>&) { return false; }
    // It waits for work of its own, apart from its activity's.
    virtual bool is_busy() const { return false; }
    // Nothing else can be reached until it is answered.
    virtual bool is_modal() const { return false; }
    virtual bool hides_the_rail() const { return is_modal(); }
    // It has a simple view, which names no point.
    virtual bool suits_a_child() const { return false; }
    virtual bool has_tabs(const Presentation&) const { return true; }

    // For a screen that was opened on a page. One that is over is not there when the learner comes back.
    virtual bool is_over() const { return false; }
    // Pressing the page that is open leads back to its front.
    virtual bool yields_to_front() const { return true; }

    // Calls refresh().
    void prepare_frame(int frame) { refresh(std::exchange(last_frame_, frame) != frame - 1); }

protected:
    Profile& profile() const { return session.profile(); }
    const Content& content() const { return session.content(); }
    int today() const { return day_of(session.services().now()); }
    bool is_in_view() const;
    // For controls that change a setting.
    template <class T>
    std::function<void(T)> setter(T Settings::* member) const {
        return [this, member](T value) {
            profile().settings.change([&](Settings& settings) { settings.*member = value; });
        };
    }
    Callback flipper(bool Settings::* member) const {
        return [this, member] { setter(member)(!(profile().settings.get().*member)); };
    }

    Navigator& navigator;
    Session& session;

private:
    int last_frame_ = -2;
};

}  // namespace millwright::gui
