// The course as one path: a station for each chapter, and along the way to the next, the lessons of one of them.
#include "path/course.hpp"
#include "gui/board/faces.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/meters.hpp"

namespace millwright::gui {
namespace {

constexpr float trail_width = 44;

enum class Place { behind, here, ahead };

// The trail is solid as far as the learner has come.
Item on_the_trail(Item item, Place place, bool is_first = false) {
    return padded(std::move(item), {0, 1}, [=](Ui& ui, Rect rect) {
        const auto draw = [&](Rect half, bool is_walked) {
            ui.fill({half.x + trail_width / 2 - 2, half.y, 4, half.h}, is_walked ? ui.palette.accent : ui.palette.tray);
        };
        if (const Rect above = rect.cut_top(rect.h / 2); !is_first) draw(above, place != Place::ahead);
        draw(rect, place == Place::behind);
    });
}

Item station_mark(const ChapterStanding& standing, int number, bool is_here) {
    return picture({trail_width, trail_width}, [is_passed = standing.is_passed, number, is_here](Ui& ui, Rect rect) {
        const Palette& palette = ui.palette;
        ui.disc(rect.centre(), 21, is_passed ? palette.accent : is_here ? palette.accent_tint : palette.tray);
        if (is_here) ui.ring(rect.centre(), 20, palette.accent, 2.5F);
        if (is_passed || number == 0)
            draw_icon(ui, is_passed ? Icon::tick : Icon::pencil, rect.centre(), 22,
                      is_passed ? palette.on_accent : palette.secondary);
        else
            ui.label(rect, std::to_string(number), type::subheading.bold(),
                     is_here ? palette.accent : palette.secondary, Align::centre);
    });
}

Item step_mark(bool is_done, bool is_next) {
    return picture({trail_width, 26}, [=](Ui& ui, Rect rect) {
        ui.disc(rect.centre(), is_next ? 12 : 8, is_done || is_next ? ui.palette.accent : ui.palette.faint);
        if (!is_done || is_next) ui.disc(rect.centre(), 5, ui.palette.card);
    });
}

Item face_of(Opponent opponent, float radius) {
    const auto* partner = std::get_if<Partner>(&opponent);
    return partner ? face(*partner, radius) : icon(Icon::play, &Palette::accent, radius);
}

class CourseScreen final : public Screen {
public:
    using Screen::Screen;

    void refresh(bool has_just_arrived) override {
        if (!has_just_arrived) return;
        unfolded_.reset();
        beaten_.clear();
        for (const Opponent each : opponent_names.values())
            if (profile().games.record_against(each).wins > 0) beaten_.push_back(each);
    }

    PageLayout view(const Presentation&) override {
        const Course course(content(), profile());
        Items path;
        Place place = Place::behind;
        int number = 0;
        for (const ChapterStanding& standing : course.chapters()) {
            const bool is_here = std::ranges::contains(standing.chapter.lessons, course.next());
            const bool is_unfolded = unfolded_ ? unfolded_ == standing.chapter.title : is_here;
            number += !standing.is_extra();
            Items rows{on_the_trail(station(standing, standing.is_extra() ? 0 : number, is_here, is_unfolded),
                                    is_here && !is_unfolded ? Place::here : place, path.empty())};
            if (is_unfolded) rows.append_range(lessons_of(standing, course.next(), place));
            if (is_here) place = Place::ahead;
            const Item chapter = stack(std::move(rows), Gap::none);
            path.push_back(is_unfolded ? in_view_for(standing.chapter.title, chapter) : chapter);
        }
        return PanelPage{
            720,
            {{.head = {text(say("home.course"), style::title)},
              .body = {content().lessons.empty() ? text(say("learn.none")) : stack(std::move(path), Gap::none)}}}};
    }

private:
    Item station(const ChapterStanding& standing, int number, bool is_here, bool is_unfolded) {
        const auto waiting = standing.chapter.lessons.back()->opponent;
        const std::string state = is_here               ? say("learn.here")
                                  : standing.is_extra() ? say("learn.extra")
                                  : standing.is_skipped ? say("learn.skipped")
                                  : standing.stars > 0  ? say("learn.stars", {{"count", standing.stars}})
                                                        : "";
        const Item titles = stack({text(standing.chapter.title, style::section.bold()),
                                   text(state, is_here ? style::detail.medium().accented() : style::note)},
                                  Gap::none);
        return pressable(
            {.name = "chapter." + standing.chapter.lessons.front()->id, .padding = 7},
            row({station_mark(standing, number, is_here), titles.exactly(0).filling(),
                 waiting && !is_unfolded ? face_of(*waiting, 18) : Item(), icon(is_unfolded ? Icon::up : Icon::down)},
                Gap::loose),
            [this, title = is_unfolded ? "" : standing.chapter.title] { unfolded_ = title; });
    }

    Items lessons_of(const ChapterStanding& standing, const Lesson* next, Place place) {
        Items rows;
        for (const Lesson* lesson : standing.chapter.lessons) {
            rows.push_back(on_the_trail(lesson_row(*lesson, lesson == next), lesson == next ? Place::here : place));
            if (lesson == next) place = Place::ahead;
        }
        if (const auto waiting = standing.chapter.lessons.back()->opponent)
            rows.push_back(on_the_trail(
                pressable(
                    {"learn.game"},
                    row({centred(face_of(*waiting, 20)).exactly(trail_width),
                         text(say(std::ranges::contains(beaten_, *waiting) ? "learn.beaten"_key : "learn.waits"_key,
                                  {{"level", *waiting}}),
                              style::body.medium())
                             .exactly(0)
                             .filling()},
                        Gap::loose),
                    [this, waiting] { offer_game(navigator, *waiting); }),
                place));
        return rows;
    }

    Item lesson_row(const Lesson& lesson, bool is_next) {
        const LessonProgress progress = profile().lessons.progress(lesson.id);
        const Item standing = is_next ? chip(say(progress.step > 0 ? "learn.resume"_key : "learn.next"_key),
                                             &Palette::on_accent, &Palette::accent)
                              : progress.stars > 0 ? stars(progress.stars, 15)
                                                   : Item();
        return pressable(
            {.name = "lesson." + lesson.id, .padding = 6},
            row({step_mark(progress.stars > 0, is_next),
                 text(lesson.title, is_next ? style::body.bold() : style::body).exactly(0).filling(), standing},
                Gap::loose),
            [this, &lesson] { open_lesson(navigator, lesson); });
    }

    std::vector<Opponent> beaten_;
    std::optional<std::string> unfolded_;  // its title, if the learner has chosen one, or none
};

}  // namespace

std::unique_ptr<Screen> make_learn_page(Navigator& navigator) { return std::make_unique<CourseScreen>(navigator); }

}  // namespace millwright::gui
