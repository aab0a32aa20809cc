#include "classroom/class_folder.hpp"
#include "classroom/setting.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/teacher/subjects.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/dates.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr int usual_days_for_homework = 7;

class SetHomeworkScreen final : public Screen {
public:
    SetHomeworkScreen(Navigator& way, std::string lesson) : Screen(way), is_a_lesson_(!lesson.empty()) {
        form_.lesson = std::move(lesson);
        form_.topic = Skill::threats;
        form_.due = date_in_words(day_text(today() + usual_days_for_homework));
    }

    bool is_over() const override { return true; }
    bool is_busy() const override { return making_.pending(); }

    void update(const News& news) override {
        if (news.content) made_for_.reset();
        if (auto made = making_.take()) made_ = *std::move(made);
    }

    void refresh(bool) override {
        if (const AssignmentWish now = wish(); std::exchange(made_for_, now) != now)
            making_.start(session.services().executor,
                          [now, all = session.content_keeper().content(), folder = session.data_folder()](
                              const std::stop_token&) { return make_assignment(now, *all, folder); });
    }

    PageLayout view(const Presentation&) override {
        const Choices<bool> sources{{say("set-homework.puzzles"), false}, {say("worksheet.lesson"), true}};
        const Item subjects =
            is_a_lesson_
                ? lesson_choice(content(), form_.lesson)
                : stack({skill_choice(form_.topic, false), count_choice(form_.count), hardness_choice(form_.rating)});
        std::vector<Position> boards;
        for (const AssignedItem& item : made_.and_then([&](const Assignment& made) { return made.items(content()); })
                                            .value_or(std::vector<AssignedItem>()))
            boards.push_back(item.position);
        const Item summary =
            made_ ? text(say("set-homework.holds", {{"title", made_->heading.title}, {"count", boards.size()}}),
                         style::body.medium())
                  : text(made_.error().message, style::detail.in(&Palette::wrong));
        return PanelPage{
            1060,
            {{.head = {screen_heading(say("set-homework.title"), title_of(Page::learners),
                                      navigator.opener(Page::learners)),
                       fields(),
                       choice("source", sources, is_a_lesson_, [this](bool chosen) { is_a_lesson_ = chosen; })},
              .body = {grid({subjects, stack({preview_of(boards)})}, 380, 2, Gap::wide)},
              .actions = {row({summary.filling(),
                               button(
                                   "set-homework.set", [this] { set(); }, Look::filled, Icon::tick, made_ && !is_busy())
                                   .filling()},
                              Gap::usual)},
              .tab = is_a_lesson_ ? "lessons" : "skills"}}};
    }

private:
    std::string subject() const {
        const Lesson* lesson = content().lesson_called(form_.lesson);
        return !is_a_lesson_ ? form_.topic->name() : lesson ? lesson->title : "";
    }

    AssignmentWish wish() const {
        AssignmentWish wished = form_;
        is_a_lesson_ ? wished.topic.reset() : wished.lesson.clear();
        if (words_of(wished.title).empty()) wished.title = subject().empty() ? say("mode.assignment") : subject();
        return wished;
    }

    Item fields() {
        TextField title = field_for("set-homework.name", form_.title);
        title.placeholder = say("exercise.optional");
        return grid({titled(say("set-homework.name"), text_field(title)),
                     titled(say("set-homework.due-title"), text_field(field_for("set-homework.due", form_.due)))},
                    150, 2);
    }

    void set() {
        const auto done = ClassFolder(session.data_folder()).set(*made_);
        report_to_class(navigator, done.transform([] { return say("set-homework.done"); }), made_->heading.id);
    }

    bool is_a_lesson_;
    AssignmentWish form_;
    std::optional<AssignmentWish> made_for_;
    Task<Result<Assignment>> making_;
    Result<Assignment> made_ = std::unexpected(Error());
};

}  // namespace

void set_homework(Navigator& navigator, std::string lesson) {
    navigator.request(
        [lesson = std::move(lesson)](Pages& pages) { pages.show_on<SetHomeworkScreen>(Page::learners, lesson); });
}

}  // namespace millwright::gui
