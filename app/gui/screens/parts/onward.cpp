#include "gui/screens/parts/onward.hpp"

#include "activity/errands.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {

void Onward::draw(Ui& ui, Rect& rect, const Content& content, Navigator& navigator, Look look) const {
    if (!leads_) return;
    const Rect place = rect.cut_bottom(ui.button_height(), 8);
    const Errand* errand = next();
    if (!errand) {
        if (button(ui, place, {"onward", say("today.finish"), Icon::home, look})) navigator.open(Page::home);
        return;
    }
    const std::string label = say("today.next", {{"title", title_of(*errand, content)}});
    const bool fits = ui.width_of(label, type::secondary.medium()) < place.w - 16;
    if (button(ui, place, {"onward", fits ? label : say("today.go-on"), Icon::forward, look}))
        start_errand(navigator, *errand);
}

void start_errand(Navigator& navigator, Errand errand) {
    navigator.request([&navigator, errand = std::move(errand)](Pages& pages) {
        Session& session = pages.session();
        Profile& profile = session.profile();
        const Content& content = session.content();
        // What a teacher has deleted meanwhile must not hold the session up.
        const auto pass_over = [&] {
            profile.diary.advance(errand.kind, session.services().now(), errand.subject, errand.amount);
            navigator.open(Page::home);
        };
        switch (errand.kind) {
        case Errand::Kind::lesson: {
            const Lesson* lesson = lesson_of(errand, content);
            return lesson ? open_lesson(navigator, *lesson) : pass_over();
        }
        case Errand::Kind::opening: {
            std::vector<std::string> lines = lines_of(errand);
            if (!errand.is_done())
                lines.erase(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(errand.done, std::ssize(lines)));
            std::erase_if(lines, [&](const std::string& id) { return !content.book.find(id); });
            return lines.empty() ? pass_over() : drill_openings(navigator, lines, errand.number == 0);
        }
        case Errand::Kind::ending:
            return session.services().tables->complete() ? open_ending(navigator, ending_of(errand, profile))
                                                         : pass_over();
        case Errand::Kind::game: {
            const auto waiting = profile.games.in_progress();
            const bool is_the_one =
                waiting && waiting->level == level_of(errand) && waiting->tree.start() == Position();
            return play_game(navigator, is_the_one ? *waiting : game_for(errand, session.services()));
        }
        default: return open_workout(navigator, workout_for(errand, profile));
        }
    });
}

}  // namespace millwright::gui
