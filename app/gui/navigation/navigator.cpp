#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

Screen::Screen(Navigator& way) : navigator(way), session(way.session()) {}

bool Screen::is_in_view() const { return &navigator.pages().in_view() == this; }

Session& Pages::session() { return navigator_.session(); }

Screen& Pages::in_view() const {
    if (overlay_) return *overlay_;
    const Stack& stack = stack_of(page_);
    return stack.opened ? *stack.opened : *stack.front;
}

std::vector<Screen*> Pages::all() const {
    std::vector<Screen*> screens{overlay_.get()};
    for (const Stack& stack : stacks_) screens.insert(screens.end(), {stack.front.get(), stack.opened.get()});
    std::erase(screens, nullptr);
    return screens;
}

Screen& Pages::front(Page page) {
    std::unique_ptr<Screen>& screen = stack_of(page).front;
    if (!screen) screen = info_of(page).make(navigator_);
    return *screen;
}

void Pages::turn_to(Page page) {
    overlay_.reset();
    front(page);
    if (info_of(page_).kind != PageKind::reference) came_from_ = page_;
    page_ = page;
}

Screen& Pages::show_front(Page page) {
    open_on(page, nullptr);
    turn_to(page);
    return front(page);
}

void Pages::open(Page page) {
    const Screen* screen = opened(page);
    const bool pressed_again = page == page_;
    const bool comes_back =
        pressed_again ? has_overlay() : info_of(page_).kind == PageKind::reference && page_ != Page::more;
    if (screen && !comes_back && (screen->is_over() || (pressed_again && screen->yields_to_front())))
        open_on(page, nullptr);
    turn_to(page);
}

void Pages::change_learner(const std::function<void(Session&)>& change) {
    overlay_.reset();
    stacks_ = {};
    change(session());
    front(page_);
}

void Pages::change_language() {
    // All is saved that the others hold, but what is being explored is not. It is worded as it is drawn.
    Stack exploring = std::move(stack_of(Page::explore));
    change_learner(&Session::take_up_language);
    stack_of(Page::explore) = std::move(exploring);
    front(page_);
}

void Navigator::open(Page page) {
    request([page](Pages& pages) { pages.open(page); });
}

void Navigator::close_overlay() {
    request([](Pages& pages) { pages.lay_over(nullptr); });
}

bool Navigator::apply() {
    const bool any = !requests_.empty();
    // One request may make others.
    while (!requests_.empty())
        for (const Request& change : std::exchange(requests_, {})) change(pages_);
    return any;
}

void Navigator::update(const News& news) {
    for (Screen* screen : pages_.all()) {
        if (Activity* activity = screen->activity()) {
            if (news.tables) activity->consult_tables();
            activity->update();
        }
        screen->update(news);
    }
}

bool Navigator::thinking() const {
    return std::ranges::any_of(pages_.all(), [](Screen* screen) {
        return screen->is_busy() || (screen->activity() && screen->activity()->thinking());
    });
}

}  // namespace millwright::gui
