#include "gui/screens/course/lesson_links.hpp"

#include "content/glossary.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {

Item lesson_button(Navigator& navigator, const Lesson* lesson) {
    if (!lesson) return {};
    return button({"review.lesson", say("review.lesson", {{"title", lesson->title}}), Icon::book},
                  [&navigator, lesson] { open_lesson(navigator, *lesson); });
}

Item takeaway(Navigator& navigator, const MoveReview* review) {
    if (!review || !review->explanation.cause) return {};
    return stack({text(say("review.takeaway", {{"advice", takeaway_of(*review)}}), style::detail.medium()),
                  lesson_button(navigator, navigator.session().content().lesson_for(review->explanation.training()))});
}

std::function<void(Term)> glossary_for_terms(Navigator& navigator) {
    return [&navigator](Term term) { look_up(navigator, std::string(entry_for(term))); };
}

}  // namespace millwright::gui
