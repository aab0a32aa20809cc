#include "gui/screens/course/lesson_links.hpp"

#include "content/glossary.hpp"
#include "gui/board/faces.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {

Item challenge_card(std::string task) {
    return card({row({face(gentlest_partner, 22),
                      text(std::move(task), {{17, 26, Weight::medium}, type::body.medium()}).filling()},
                     Gap::loose)},
                &Palette::accent_tint);
}

Item lesson_button(Navigator& navigator, const Lesson* lesson) {
    if (!lesson) return {};
    return button({"review.lesson", say("review.lesson", {{"title", lesson->title}}), Icon::book},
                  [&navigator, lesson] { open_lesson(navigator, *lesson); });
}

Item takeaway(Navigator& navigator, const Advice& advice) {
    return stack({text(say("review.takeaway", {{"skill", name(advice.skill)}, {"advice", takeaway_of(advice.cause)}}),
                       style::detail.medium()),
                  lesson_button(navigator, navigator.session().content().lesson_for(advice.training))});
}

std::function<void(Term)> glossary_for_terms(Navigator& navigator) {
    return [&navigator](Term term) { look_up(navigator, std::string(entry_for(term))); };
}

}  // namespace millwright::gui
