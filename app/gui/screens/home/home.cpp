#include "gui/board/stage.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/home/today_list.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/tables_card.hpp"
#include "path/course.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {
namespace {

// A small card that is one button.
Item doorway(Key key, Icon sign, std::string words, Callback press) {
    constexpr Style title{type::lesson.medium(), type::subheading};
    return pressable({std::string(key.name()), Pressable::Frame::raised},
                     stack({row({icon(sign, &Palette::accent, 20), text(say(key), title).filling(),
                                 icon(Icon::right, &Palette::secondary, 15)}),
                            text(std::move(words), Style{type::secondary, {13, 18}}.muted())},
                           Gap::tight),
                     std::move(press));
}

class HomeScreen final : public Screen {
public:
    using Screen::Screen;

    bool suits_letters() const override { return true; }

    void update(const News& news) override {
        if (news.content || news.tables) seen_.reset();
    }

    void refresh(bool has_just_arrived) override {
        const Course course(content(), profile());
        const std::array now{today(), profile().diary.revision(), profile().games.library_revision(),
                             session.surveyor().busy() ? -1 : profile().surveys.revision(), course.chapter_number()};
        // Until the puzzles are loaded, a plan would lack them.
        if (session.content_keeper().loading() && course.knows_the_rules()) return;
        if (std::exchange(seen_, now) == now && !has_just_arrived) return;
        if (!session.surveyor().busy()) follow_import(profile(), today());
        items_ = session_for(profile(), content(), *session.services().tables, today());
        last_game_ = profile().games.last_finished();
    }

    PageLayout view(const Presentation& presentation) override {
        const Course course(content(), profile());
        const Lesson* lesson = next_item() ? lesson_of(*next_item(), content()) : nullptr;
        const bool is_newcomer = course.is_untouched() && lesson;
        const Item square = board(lesson ? lesson : course.next(), is_newcomer, presentation);
        Panel panel = is_newcomer ? welcome(*lesson) : todays_session(course);
        panel.picture = square;
        if (session.learner() != first_learner)
            panel.head.insert(panel.head.begin(),
                              row({label(say("home.learner", {{"name", session.learner()}}), style::note).filling(),
                                   link("home.someone-else", [this] { ask_who_is_learning(navigator); })}));
        // Tables that did not come by themselves are offered until declined; after that they live in Settings.
        const TableKeeper& keeper = session.table_keeper();
        const bool offers = keeper.state() == TableKeeper::State::missing && profile().settings.get().offer_tables;
        return PanelPage{
            1200, {panel}, {doorways(course), keeper.under_way() || offers ? coach_.show(session) : Item()}};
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
    }

    // It is live, so a newcomer's first click is already a move in the first lesson.
    Item board(const Lesson* shown, bool is_newcomer, const Presentation& presentation) {
        BoardView view;
        if (shown) {
            const int number = profile().lessons.progress(shown->id).step;
            const Step& step = shown->steps[std::clamp(number, 0, static_cast<int>(shown->steps.size()) - 1)];
            view = BoardView::of(step.game, is_newcomer);
            view.marks = step.marks;
        }
        view.announcement = is_newcomer ? say("home.click") : "";
        return with_its_notice(stage_.show(view, presentation, {}, [this](const BoardEvent& event) {
            const PlanItem* next = next_item();
            if (!next) return;
            begin(*next);
            if (const Lesson* lesson = lesson_of(*next, content()); lesson && event.move.exists())
                navigator.request(
                    [first = *lesson, event](Pages& pages) { open_lesson(pages.navigator(), first, event); });
        }));
    }

    Item placement() {
        const bool is_under_way = profile().puzzles.history().placement().asked() > 0;
        return button({"home.place", say(is_under_way ? "home.place-on"_key : "home.place"_key), Icon::none,
                       Look::outlined, !content().puzzles.empty()},
                      [this] { open_puzzles(navigator, Mode::placement); });
    }

    Panel welcome(const Lesson& lesson) {
        return {
            .body = {stack({text(say("home.welcome"), style::body.medium().accented()),
                            text(lesson.title, style::display)},
                           Gap::tight),
                     text(lesson.summary, style::lesson)},
            .tools = {session.learner() == first_learner ? row({link("home.several", navigator.opener(Page::learners))})
                                                         : Item()},
            .actions = {shared_row({button(
                                        "home.start", [this] { go_on(); }, Look::filled, Icon::forward),
                                    placement()})},
            .kind = Panel::Kind::centred};
    }

    Panel todays_session(const Course& course) {
        const PlanItem* next = next_item();
        const bool is_done = !next && !items_.empty();
        const bool is_begun = std::ranges::any_of(items_, [](const PlanItem& each) { return each.done > 0; });
        const Item start = button(
            {"today.start",
             say(is_done    ? "today.again"_key
                 : is_begun ? "today.go-on"_key
                            : "today.start"_key),
             Icon::forward, is_done && course.knows_the_rules() ? Look::outlined : Look::filled, !items_.empty()},
            [this] { go_on(); });
        return {.head = {row(
                    {text(say(is_done ? "today.done"_key : "today.title"_key), style::title),
                     text(next ? say("today.minutes", {{"count", minutes_for(items_, content())}}) : "", style::note),
                     spacer(),
                     chip(days_text(profile().diary.days_in_a_row(today())), &Palette::accent, &Palette::accent_tint)},
                    Gap::loose)},
                .body = {today_list(items_, next, session, [this](const PlanItem& item) { begin(item); })},
                .actions = {shared_row({start, course.knows_the_rules() ? Item() : placement()})}};
    }

    Item doorways(const Course& course) {
        const std::string standing = !course.next() ? say("home.done")
                                                    : say("home.standing", {{"number", course.chapter_number()},
                                                                            {"all", course.chapters().size()},
                                                                            {"chapter", course.next()->chapter}});
        const std::string stars = course.stars() > 0 ? say("home.stars", {{"count", course.stars()}}) : "";
        const Screen* game = navigator.pages().opened(Page::play);
        const bool playing = game && !game->is_over();
        return grid(
            {doorway("home.course", Icon::book, joined(std::array{standing, stars}),
                     [this] { navigator.request([](Pages& pages) { pages.show_front(Page::learn); }); }),
             doorway(playing ? "home.resume"_key : "home.play"_key, Icon::play,
                     say(playing ? "home.game-waits"_key : "home.game-text"_key), navigator.opener(Page::play)),
             doorway(last_game_ ? "home.review"_key : "review.title"_key, Icon::graph,
                     last_game_ ? last_game_->ending() : say("library.empty"),
                     [this] { last_game_ ? open_review(navigator, *last_game_) : navigator.open(Page::review); })},
            205, 3, Gap::wide);
    }

    Stage stage_;
    CoachStrip coach_;
    std::vector<PlanItem> items_;
    std::optional<SavedGame> last_game_;
    std::optional<std::array<int, 5>> seen_;  // what the plan was made from
};

}  // namespace

std::unique_ptr<Screen> make_home_page(Navigator& navigator) { return std::make_unique<HomeScreen>(navigator); }

}  // namespace millwright::gui
