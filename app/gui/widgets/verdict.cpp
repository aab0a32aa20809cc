#include "gui/widgets/verdict.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

Item held_moves(const MoveReview& review) {
    if (held_text(review).empty()) return {};
    const Item dots = picture({0, 20}, [choices = review.choices, held = review.held](Ui& ui, Rect rect) {
        const float pitch = std::min(15.F, rect.w / static_cast<float>(choices));
        for (int i = 0; i < choices && pitch >= 6; ++i) {
            const Vec centre{rect.right() - (static_cast<float>(choices - i) - 0.5F) * pitch, rect.centre().y};
            i < held ? ui.disc(centre, pitch * 0.36F, ui.palette.accent)
                     : draw_icon(ui, Icon::cross, centre, pitch * 0.8F, ui.palette.faint);
        }
    });
    return row({text(held_text(review), style::detail.medium()), dots.filling()});
}

// The value is proven though the grade is not, so it has a row and a badge of its own.
Item standing_value(const MoveReview& review) {
    if (standing_text(review).empty()) return {};
    return row({text(standing_text(review), style::detail.medium()).filling(), certainty_chip(Badge(review.values))});
}

}  // namespace

Item move_verdict(const std::string& heading, const MoveReview* review) {
    const Item title = text(heading, style::subheading).filling(),
               working = text(say("review.working"), style::comment.muted());
    if (!review) return stack({title, working});
    constexpr Style grade{{17, 24, Weight::bold}, type::body.bold()};
    return stack({row({grade_badge(review->grade()), title, certainty_chip(review->badge())}),
                  stack({spoken(text(title_of(*review), grade.in(ink_of(review->grade())))),
                         review->explained ? spoken(text(comment_on(*review), style::comment)) : working,
                         standing_value(*review), held_moves(*review), text(company_text(*review), style::note)},
                        Gap::tight)});
}

}  // namespace millwright::gui
