// A teacher's own lessons, whose steps can be changed, put in order and deleted.
#include "authoring/own_exercise.hpp"
#include "gui/board/diagram.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

class OwnLessonsScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_over() const override { return true; }

    void update(const News& news) override {
        if (news.content) is_stale_ = false;
    }

    PageLayout view(const Presentation&) override {
        Items body{outcome_ ? fresh_feedback(*outcome_) : Item()};
        for (const Lesson* lesson : own_lessons(content(), session.data_folder())) body.push_back(steps_of(*lesson));
        if (body.size() == 1) body.push_back(text(say("own.none"), style::body.muted()));
        return PanelPage{
            860,
            {{.head = {screen_heading(say("own.title"), title_of(Page::learners), navigator.opener(Page::learners))},
              .body = body,
              .actions = {button("own.new", [this] { begin_exercise(navigator); }, Look::filled, Icon::pencil)}}}};
    }

private:
    // Until the file has been read again, the steps in view are not those that a second press would change.
    void note(const Result<Path>& kept) {
        is_stale_ = kept.has_value();
        deleting_.clear();
        outcome_ =
            kept ? std::nullopt : std::optional(Feedback{Tone::wrong, say("exercise.not-saved"), kept.error().message});
    }

    void remove(const Lesson& lesson, int number) {
        const auto kept = delete_step(lesson, number);
        note(kept);
        if (kept)
            outcome_ = {Tone::plain, say("exercise.deleted"), say("exercise.deleted-text", {{"file", utf8_of(*kept)}})};
    }

    Item controls(const Lesson& lesson, int number) {
        const std::string id = lesson.id + "." + std::to_string(number);
        const auto control = [&](Key key, Icon sign, bool can, Callback press) {
            return button({std::string(key.name()) + "." + id, "", sign, Look::bare, can && !is_stale_, say(key)},
                          std::move(press));
        };
        const auto swap_with = [this, &lesson, number](int other) -> Callback {
            return [this, &lesson, number, other] { note(swap_steps(lesson, number, other)); };
        };
        if (deleting_ == id)
            return row({button("exercise.really-delete", [this, &lesson, number] { remove(lesson, number); }),
                        button("files.cancel", [this] { deleting_.clear(); })});
        return row({control("own.edit", Icon::pencil, true,
                            [this, &lesson, number] { edit_exercise(navigator, lesson, number); }),
                    control("own.up", Icon::up, number > 0, swap_with(number - 1)),
                    control("own.down", Icon::down, number + 1 < std::ssize(lesson.steps), swap_with(number + 1)),
                    control("exercise.delete", Icon::bin, true, [this, id] { deleting_ = id; })},
                   Gap::none);
    }

    Item steps_of(const Lesson& lesson) {
        Items rows{row({text(lesson.title, style::section.bold()).filling(),
                        button(Button{"own.set." + lesson.id, say("own.set")},
                               [this, id = lesson.id] { set_homework(navigator, id); })})};
        for (int number = 0; number < std::ssize(lesson.steps); ++number) {
            const Step& step = lesson.steps[number];
            rows.push_back(row({row({diagram({step.position()}).exactly(84),
                                     text(say("exercise.step",
                                              {{"number", number + 1}, {"task", step.asks() ? step.task : step.text}}))
                                         .exactly(0)
                                         .filling()})
                                    .at_least(240)
                                    .filling(),
                                controls(lesson, number)}));
        }
        return card(std::move(rows));
    }

    std::optional<Feedback> outcome_;
    std::string deleting_;
    bool is_stale_ = false;
};

}  // namespace

void open_own_lessons(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.show_on<OwnLessonsScreen>(Page::learners); });
}

}  // namespace millwright::gui
