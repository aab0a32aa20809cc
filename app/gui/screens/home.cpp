#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/today_list.hpp"
#include "gui/widgets/tables_card.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {
namespace {

// A small card that is one button. Returns whether it was pressed.
bool draw_doorway(Ui& ui, Rect rect, const std::string& key, Icon icon, const std::string& text) {
    panel(ui, rect);
    const Touch touch = ui.touch(key, rect);
    if (touch.hovered) ui.outline(rect, ui.palette.accent, 16);
    rect = rect.inset(ui.compact ? 14 : 22, ui.compact ? 10 : 18);
    Rect head = rect.cut_top(28, 2);
    draw_icon(ui, icon, head.cut_left(20, 10).centre(), 20, ui.palette.accent);
    draw_icon(ui, Icon::right, head.cut_right(12, 4).centre(), 15, ui.palette.secondary);
    ui.label(head, say(key), ui.control_font(say(key), ui.compact ? type::subheading : type::lesson.medium(), head.w),
             ui.palette.text);
    Font font = ui.enlarged(ui.compact ? Font{13, 18} : type::secondary);
    while (font.size > 12 && font.line * static_cast<float>(ui.wrapped(text, font, rect.w).size()) > rect.h + 4)
        font = {font.size - 1, font.line - 1.4F};
    ui.paragraph(rect, text, font, ui.palette.secondary);
    return touch.clicked;
}

void draw_placement(Ui& ui, Rect rect, Session& session, Navigator& navigator) {
    const bool is_under_way = session.profile().puzzles.history().placement().asked() > 0;
    if (button(ui, rect,
               {"home.place", say(is_under_way ? "home.place-on" : "home.place"), Icon::none, Look::outlined,
                !session.content().puzzles.empty()}))
        open_puzzles(navigator, Mode::placement);
}

class HomeScreen final : public Screen {
public:
    bool suits_letters() const override { return true; }

    void follow(const News& news, Session&, Navigator&) override {
        if (news.content || news.tables) seen_.reset();
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        const Course course(session.content(), session.profile());
        plan_anew_if_need_be(session, course);
        area = page_area(ui, area, 1200);
        const TableKeeper& keeper = session.keeper();
        // Tables that did not come by themselves are offered until declined; after that they live in Settings.
        const bool offers =
            keeper.state() == TableKeeper::State::missing && session.profile().settings.get().offer_tables;
        if ((keeper.under_way() || offers) && coach_.draw(ui, area, session.keeper())) session.decline_tables();
        const Rect doorways = area.cut_bottom((ui.compact ? 88 : 112) + 36 * (ui.text_scale - 1), ui.gap());
        ui.focus.start_here();
        draw_today(ui, area, course, session, navigator);
        draw_doorways(ui, doorways, course, navigator);
    }

private:
    static int today(Session& session) { return day_of(session.services().now()); }

    void plan_anew_if_need_be(Session& session, const Course& course) {
        Profile& profile = session.profile();
        const std::array now{today(session), profile.diary.revision(), profile.games.shelf_revision(),
                             session.surveyor().busy() ? -1 : profile.surveys.revision(), course.chapter_number()};
        const bool has_arrived = arrival_.is_now();
        // Until the puzzles are loaded, a plan would lack them.
        if (session.shelf().loading() && course.knows_the_rules()) return;
        if (std::exchange(seen_, now) == now && !has_arrived) return;
        errands_ = session_for(profile, session.content(), *session.services().tables, today(session));
        last_game_ = profile.games.last_finished();
    }

    const Errand* next_errand(Session& session) const {
        const DiaryStore& diary = session.profile().diary;
        const auto begun = diary.session(today(session));
        if (begun.size() != errands_.size()) return errands_.empty() ? nullptr : errands_.data();
        const Errand* next = diary.next_errand(today(session));
        return next ? &errands_[next - begun.data()] : nullptr;
    }

    void begin(const Errand& errand, Session& session, Navigator& navigator) const {
        DiaryStore& diary = session.profile().diary;
        if (diary.session(today(session)).empty()) diary.begin_session(errands_, today(session));
        start_errand(navigator, errand);
    }

    // The board is live, so a newcomer's first click is already a move in the first lesson.
    void draw_today(Ui& ui, Rect rect, const Course& course, Session& session, Navigator& navigator) {
        panel(ui, rect);
        rect = rect.inset(ui.compact ? 14 : 24);
        const float side = std::min(rect.h, rect.w * (ui.compact ? 0.42F : 0.46F));
        const Rect board = Rect::around(rect.cut_left(side, ui.compact ? 22 : 36).centre(), side, side);
        const Errand* next = next_errand(session);
        const Lesson* lesson = next ? lesson_of(*next, session.content()) : nullptr;
        const bool is_newcomer = course.is_untouched() && lesson;

        BoardView view;
        if (const Lesson* shown = lesson ? lesson : course.next()) {
            const int number = session.profile().lessons.progress(shown->id).step;
            const Step& step = shown->steps[std::clamp(number, 0, static_cast<int>(shown->steps.size()) - 1)];
            view = BoardView::of(step.game, is_newcomer);
            view.marks = step.marks;
        }
        view.announcement = is_newcomer ? say("home.click") : "";
        const BoardEvent event = board_.draw(ui, board, view);
        if (next && (event.idle_click || event.move.exists())) begin(*next, session, navigator);
        if (lesson && event.move.exists())
            navigator.request([&navigator, first = *lesson, event](Pages&) { open_lesson(navigator, first, event); });

        if (session.learner() != first_learner) draw_learner(ui, rect.cut_top(22, 2), session, navigator);
        if (is_newcomer)
            draw_welcome(ui, rect, *lesson, session, navigator);
        else
            draw_session(ui, rect, course, session, navigator);
    }

    static void draw_learner(Ui& ui, Rect row, Session& session, Navigator& navigator) {
        if (text_link(ui, row.cut_right(130, 8), "home.someone-else", Align::right)) ask_who_is_learning(navigator);
        ui.label(row, say("home.learner", {{"name", session.learner()}}), type::secondary, ui.palette.secondary);
    }

    void draw_welcome(Ui& ui, Rect rect, const Lesson& lesson, Session& session, Navigator& navigator) const {
        const Rect foot = rect.cut_bottom(22, 4);
        rect = Rect::around(rect.centre(), rect.w, std::min(rect.h, 340 * ui.text_scale));
        const Rect lower = rect.cut_bottom(ui.button_height(), 10), upper = rect.cut_bottom(ui.button_height(), 12);
        ui.scrolling("welcome", rect, [&](Column& column) {
            ui.text(column, say("home.welcome"), type::body.medium(), ui.palette.accent, 6);
            ui.text(column, lesson.title, ui.compact ? type::heading : type::display, ui.palette.text, 8);
            ui.text(column, lesson.summary, ui.lesson_font(), ui.palette.text);
        });
        if (button(ui, upper, "home.start", Look::filled, Icon::forward))
            begin(*next_errand(session), session, navigator);
        draw_placement(ui, lower, session, navigator);
        if (session.learner() == first_learner && text_link(ui, foot, "home.several", Align::centre))
            navigator.open(Page::learners);
    }

    void draw_session(Ui& ui, Rect rect, const Course& course, Session& session, Navigator& navigator) {
        const Errand* next = next_errand(session);
        const bool is_done = !next && !errands_.empty();
        Rect head = rect.cut_top(ui.compact ? 30 : 40, ui.compact ? 2 : 8);
        head.cut_left(ui.label(head, say(is_done ? "today.done" : "today.title"), ui.title_font(), ui.palette.text),
                      12);
        if (const std::string run = days_text(session.profile().diary.days_in_a_row(today(session))); !run.empty())
            head.w -= chip(ui, {head.right(), head.centre().y}, run, ui.palette.accent, ui.palette.accent_tint,
                           Align::right) +
                      8;
        if (next)
            ui.label(head.moved(0, 2), say("today.minutes", {{"count", minutes_for(errands_, session.content())}}),
                     type::secondary, ui.palette.secondary);

        Rect buttons = rect.cut_bottom(ui.button_height(), 8);
        const Rect aside = course.knows_the_rules() ? Rect() : buttons.cut_right(0.42F * buttons.w, 10);
        const bool is_begun = std::ranges::any_of(errands_, [](const Errand& each) { return each.done > 0; });
        const bool pressed = button(
            ui, buttons,
            {"today.start",
             say(is_done    ? "today.again"
                 : is_begun ? "today.go-on"
                            : "today.start"),
             Icon::forward, is_done && course.knows_the_rules() ? Look::outlined : Look::filled, !errands_.empty()});
        if (aside.w > 0) draw_placement(ui, aside, session, navigator);
        if (const Errand* chosen = today_list(ui, rect, errands_, next, session))
            return begin(*chosen, session, navigator);
        if (pressed && next) return begin(*next, session, navigator);
        if (!pressed) return;
        errands_ = plan_session(session.profile(), session.content(), *session.services().tables, today(session));
        session.profile().diary.begin_session(errands_, today(session));
    }

    void draw_doorways(Ui& ui, Rect row, const Course& course, Navigator& navigator) const {
        const std::string standing = !course.next() ? say("home.done")
                                                    : say("home.standing", {{"number", course.chapter_number()},
                                                                            {"all", course.chapters().size()},
                                                                            {"chapter", course.next()->chapter}});
        if (draw_doorway(
                ui, row.column(0, 3, ui.gap()), "home.course", Icon::book,
                joined(std::array{standing, course.stars() > 0 ? say("home.stars", {{"count", course.stars()}}) : ""})))
            navigator.request([](Pages& pages) {
                pages.open_on(Page::learn, nullptr);
                pages.turn_to(Page::learn);
            });
        const Screen* game = navigator.pages().opened(Page::play);
        const bool playing = game && !game->is_over();
        if (draw_doorway(ui, row.column(1, 3, ui.gap()), playing ? "home.resume" : "home.play", Icon::play,
                         say(playing ? "home.game-waits" : "home.game-text")))
            navigator.open(Page::play);
        if (draw_doorway(ui, row.column(2, 3, ui.gap()), last_game_ ? "home.review" : "review.title", Icon::graph,
                         last_game_ ? last_game_->ending() : say("library.empty")))
            last_game_ ? open_review(navigator, *last_game_) : navigator.open(Page::review);
    }

    BoardWidget board_;
    CoachStrip coach_;
    Arrival arrival_;
    std::vector<Errand> errands_;
    std::optional<SavedGame> last_game_;
    std::optional<std::array<int, 5>> seen_;  // what the plan was made from
};

}  // namespace

std::unique_ptr<Screen> make_home_page(Session&) { return std::make_unique<HomeScreen>(); }

}  // namespace millwright::gui
