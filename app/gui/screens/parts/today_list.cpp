#include "gui/screens/parts/today_list.hpp"

#include "gui/widgets/controls.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {
namespace {

Icon icon_for(Errand::Kind kind) {
    switch (kind) {
    case Errand::Kind::lesson: return Icon::book;
    case Errand::Kind::repetitions: return Icon::retry;
    case Errand::Kind::habit:
    case Errand::Kind::weakness: return Icon::target;
    case Errand::Kind::puzzles: return Icon::puzzle;
    case Errand::Kind::opening: return Icon::branches;
    case Errand::Kind::ending: return Icon::flag;
    case Errand::Kind::game: break;
    }
    return Icon::play;
}

}  // namespace

const Errand* today_list(Ui& ui, Rect rect, std::span<const Errand> errands, const Errand* next, Session& session) {
    const Content& content = session.content();
    const Palette& palette = ui.palette;
    const Font title_font = ui.compact ? type::body.medium() : Font{17, 24, Weight::medium};
    const Font reason_font = ui.compact ? type::caption : type::secondary;
    const float badge = ui.compact ? 30 : 38, indent = badge + 14;
    const Errand* pressed = nullptr;
    ui.scrolling("today", rect, [&](Column& column) {
        for (int number = 0; const Errand& errand : errands) {
            const bool has_failed = errand.is_done() && errand.kind == Errand::Kind::lesson &&
                                    session.profile().lessons.progress(errand.subject).stars == 0;
            const bool is_ticked = errand.is_done() && !has_failed;
            const std::string title = title_of(errand, content);
            const std::string reason = is_ticked    ? say("today.part-done")
                                       : has_failed ? say("today.not-passed")
                                                    : reason_for(errand, content);
            const float words_height = ui.height_of(title, title_font, column.w - indent) +
                                       ui.height_of(reason, reason_font, column.w - indent);
            Rect row = column.take(std::max(words_height + 6, std::min(rect.h / 5, 72.F) - 1));
            if (list_row(ui, "errand." + std::to_string(number++), row.inset(-8, 1)).clicked) pressed = &errand;
            const Vec centre = row.cut_left(badge, indent - badge).centre();
            ui.disc(centre, badge / 2,
                    is_ticked         ? palette.accent
                    : &errand == next ? palette.accent_tint
                                      : palette.well);
            if (&errand == next) ui.ring(centre, badge / 2 - 1, palette.accent, 2);
            draw_icon(ui, is_ticked ? Icon::tick : icon_for(errand.kind), centre, 0.52F * badge,
                      is_ticked         ? palette.on_accent
                      : &errand == next ? palette.accent
                                        : palette.secondary);
            Column words(Rect::around(row.centre(), row.w, words_height));
            ui.text(words, title, title_font, is_ticked ? palette.secondary : palette.text);
            ui.text(words, reason, reason_font, palette.secondary);
        }
    });
    return pressed;
}

}  // namespace millwright::gui
