#include "gui/board/stage.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/home/homework.hpp"
#include "gui/screens/home/today_list.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/tables_card.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {
namespace {

class HomeScreen final : public Screen {
public:
    using Screen::Screen;

    bool suits_a_child() const override { return true; }

    void update(const News& news) override {
        if (news.content || news.tables) seen_.reset();
    }

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) session.class_link().look_for_homework(session.learner());
        const Course course(content(), profile());
        const std::array now{today(), profile().diary.revision(), profile().games.library_revision(),
                             session.surveyor().busy() ? -1 : profile().surveys.revision(), course.chapter_number()};
        // Until the puzzles are loaded, a plan would lack them.
        if (session.content_keeper().loading() && course.knows_the_rules()) return;
        if (std::exchange(seen_, now) == now && !has_just_arrived) return;
        if (!session.surveyor().busy()) follow_import(profile(), today());
        items_ = session_for(profile(), content(), *session.services().tables, today());
    }

    PageLayout view(const Presentation& presentation) override {
        const Course course(content(), profile());
        const Lesson* lesson = next_item() ? lesson_of(*next_item(), content()) : nullptr;
        const bool is_newcomer = course.is_untouched() && lesson && homework_.current().empty();
        Panel panel = is_newcomer ? welcome(*lesson) : todays_session();
        panel.picture = board(lesson, is_newcomer, presentation);
        if (session.learner() != first_learner)
            panel.head.insert(panel.head.begin(),
                              row({label(say("home.learner", {{"name", session.learner()}}), style::note).filling(),
                                   link("home.someone-else", [this] { ask_who_is_learning(navigator); })}));
        // Tables that did not come by themselves are offered until declined; after that they live in Settings.
        TableKeeper& keeper = session.leading_keeper();
        const bool offers = keeper.state() == TableKeeper::State::missing && keeper.can_get_them() &&
                            profile().settings.get().offer_tables && !course.is_untouched();
        const Item strip =
            keeper.under_way() || offers ? coach_.show(keeper, [this] { decline_tables(navigator); }) : Item();
        if (!keeper.downloads()) return PanelPage{1200, {panel}, {strip}};
        // A download can cost money, so neither its size nor Pause may be scrolled out of view.
        panel.always = strip;
        return PanelPage{1200, {panel}};
    }

private:
    const PlanItem* next_item() const {
        const DiaryStore& diary = profile().diary;
        const auto begun = diary.session(today());
        if (begun.size() != items_.size()) return items_.empty() ? nullptr : items_.data();
        const PlanItem* next = diary.next_item(today());
        return next ? &items_[next - begun.data()] : nullptr;
    }

    void begin(const PlanItem& item) const {
        if (profile().diary.session(today()).empty()) profile().diary.begin_session(items_, today());
        start_item(navigator, item);
    }

    void go_on() {
        if (const PlanItem* next = next_item()) return begin(*next);
        items_ = plan_session(profile(), content(), *session.services().tables, today());
        profile().diary.begin_session(items_, today());
        if (const PlanItem* next = next_item()) begin(*next);
    }

    // It shows what comes next, and a click begins that. A newcomer's is already a move in the first game.
    Item board(const Lesson* shown, bool is_newcomer, const Presentation& presentation) {
        if (const Item work = homework_board(presentation)) return work;
        BoardView view;
        if (shown) {
            const int number = profile().lessons.progress(shown->id).step;
            const Step& step = shown->steps[std::clamp(number, 0, static_cast<int>(shown->steps.size()) - 1)];
            view = BoardView::of(step.game, is_newcomer);
            view.marks = step.marks;
        }
        view.announcement = is_newcomer ? say("home.click") : next_item() ? title_of(*next_item(), content()) : "";
        return with_its_notice(stage_.show(view, presentation, {}, [this](const BoardEvent& event) {
            const PlanItem* next = next_item();
            if (!next) return navigator.open(Page::play);
            begin(*next);
            if (const Lesson* lesson = lesson_of(*next, content()); lesson && event.move.exists())
                navigator.request(
                    [first = *lesson, event](Pages& pages) { open_lesson(pages.navigator(), first, event); });
        }));
    }

    Item homework_board(const Presentation& presentation) {
        for (const TakenAssignment* taken : homework_.current())
            if (const auto open = std::ranges::find(taken->items, std::optional<Success>(), &ItemResult::success);
                open != taken->items.end())
                return stage_
                    .show({.position = open->item.position}, presentation, {},
                          [this, id = taken->heading.id](const BoardEvent&) { open_homework(navigator, id); })
                    .board;
        return {};
    }

    Item placement() {
        const bool is_under_way = profile().puzzles.history().placement().asked() > 0;
        if (!is_under_way && !Course(content(), profile()).is_untouched()) return {};
        return button({"home.place", say(is_under_way ? "home.place-on"_key : "home.place"_key), Icon::none,
                       Look::outlined, !content().puzzles.empty()},
                      [this] { open_puzzles(navigator, Mode::placement); });
    }

    Panel welcome(const Lesson& lesson) {
        const Step& first = lesson.steps.front();
        return {.body = {text(lesson.title, style::display), text(first.text, style::lesson),
                         first.is_a_game() ? challenge_card(first.task) : Item()},
                .tools = {links()},
                .actions = {shared_row({button(
                                            "home.start", [this] { go_on(); }, Look::filled, Icon::forward),
                                        placement()})},
                .kind = Panel::Kind::centred};
    }

    Item links() {
        const Screen* game = navigator.pages().opened(Page::play);
        const bool is_unknown = session.learner() == first_learner && Course(content(), profile()).is_untouched();
        return row(
            {game && !game->is_over() ? link("home.resume", navigator.opener(Page::play)) : Item(),
             homework_.open_link(), is_unknown ? link("home.several", navigator.opener(Page::learners)) : Item()},
            Gap::wide);
    }

    Panel todays_session() {
        const PlanItem* next = next_item();
        const bool is_done = !next && !items_.empty();
        const bool is_begun = std::ranges::any_of(items_, [](const PlanItem& each) { return each.done > 0; });
        const bool leads = !is_done && !homework_.needs_work();
        const Item start = button({"today.start",
                                   say(is_done    ? "today.again"_key
                                       : is_begun ? "today.go-on"_key
                                                  : "today.start"_key),
                                   Icon::forward, leads ? Look::filled : Look::outlined, !items_.empty()},
                                  [this] { go_on(); });
        const std::string count =
            is_begun ? say("homework.so-far",
                           {{"number", std::ranges::count_if(items_, &PlanItem::is_done)}, {"all", items_.size()}})
                     : say("today.minutes", {{"count", minutes_for(items_, content())}});
        Items body = homework_.show();
        body.push_back(
            row({text(say(is_done ? "today.done"_key : "today.title"_key), style::title),
                 text(next ? count : "", style::note), spacer(),
                 chip(days_text(profile().diary.days_in_a_row(today())), &Palette::accent, &Palette::accent_tint)},
                Gap::loose));
        body.push_back(today_list(items_, next, session, [this](const PlanItem& item) { begin(item); }));
        return {.head = {links()}, .body = body, .actions = {shared_row({start, placement()})}};
    }

    Stage stage_;
    CoachStrip coach_;
    HomeworkCards homework_{navigator};
    std::vector<PlanItem> items_;
    std::optional<std::array<int, 5>> seen_;  // what the plan was made from
};

}  // namespace

std::unique_ptr<Screen> make_home_page(Navigator& navigator) { return std::make_unique<HomeScreen>(navigator); }

}  // namespace millwright::gui
