// Which screens there are, and which is in view. Screens only ask for changes, which are made once drawing is done, so
// none is destroyed while it draws.
#pragma once

#include "gui/browser.hpp"
#include "gui/navigation/page.hpp"

namespace millwright::gui {

// Each page has a front, and perhaps a screen opened on it, such as a lesson. An overlay lies over whichever is in
// view.
class Pages {
public:
    explicit Pages(Navigator& navigator) : navigator_(navigator) { turn_to(Page::home); }

    Navigator& navigator() { return navigator_; }
    Session& session();
    Page page() const { return page_; }
    // Where a reference page leads back to.
    Page came_from() const { return came_from_; }
    Screen& in_view() const;
    bool has_overlay() const { return overlay_ != nullptr; }
    std::vector<Screen*> all() const;

    // Made when it is first needed.
    Screen& front(Page page);
    Screen* opened(Page page) const { return stack_of(page).opened.get(); }

    void turn_to(Page page);
    // As the rail does.
    void open(Page page);
    // Null closes what was there.
    void open_on(Page page, std::unique_ptr<Screen> screen) { stack_of(page).opened = std::move(screen); }
    // The same for a new screen, which then comes into view.
    template <class Kind>
    void show_on(Page page, auto&&... arguments) {
        open_on(page, std::make_unique<Kind>(navigator_, std::forward<decltype(arguments)>(arguments)...));
        turn_to(page);
    }
    // Closes what was opened on it, and turns to it.
    Screen& show_front(Page page);
    void lay_over(std::unique_ptr<Screen> screen) { overlay_ = std::move(screen); }
    // Every screen knows something of the learner, so all are made anew.
    void change_learner(const std::function<void(Session&)>& change);
    void change_language();

private:
    struct Stack {
        std::unique_ptr<Screen> front, opened;
    };

    Stack& stack_of(Page page) { return stacks_[static_cast<std::size_t>(page)]; }
    const Stack& stack_of(Page page) const { return stacks_[static_cast<std::size_t>(page)]; }

    Navigator& navigator_;
    std::array<Stack, all_pages.size()> stacks_;
    std::unique_ptr<Screen> overlay_;
    Page page_ = Page::home, came_from_ = Page::home;
};

class Navigator {
public:
    using Request = std::function<void(Pages&)>;

    Navigator(Session& session, Browser* browser) : session_(session), browser_(browser) {}

    Session& session() { return session_; }
    // Null on the desktop.
    Browser* browser() const { return browser_; }
    const Pages& pages() const { return pages_; }

    void request(Request change) { requests_.push_back(std::move(change)); }
    void open(Page page);
    Callback opener(Page page) {
        return [this, page] { open(page); };
    }
    void close_overlay();

    // Not while drawing. Returns whether there were any requests.
    bool apply();
    void update(const News& news);
    bool thinking() const;

private:
    Session& session_;
    Browser* browser_;
    std::vector<Request> requests_;
    Pages pages_{*this};
};

}  // namespace millwright::gui
