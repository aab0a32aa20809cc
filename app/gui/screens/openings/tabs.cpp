#include "gui/screens/openings/tabs.hpp"

#include "gui/widgets/cards.hpp"
#include "notation/notation.hpp"
#include "openings/opening_text.hpp"

namespace millwright::gui {

Item OpeningsTab::place() const {
    const OpeningName* opening = opening_of(book(), board_.game());
    return stack({text(opening ? opening->name : "", style::subheading.accented()),
                  text(numbered_line(board_.game().moves()), style::detail)},
                 Gap::none);
}

Item OpeningsTab::move_label(Move move, bool is_error) {
    return text(pretty(move) + (is_error ? "?" : ""),
                style::detail.bold().in(is_error ? &Palette::blunder : &Palette::text));
}

Item OpeningsTab::drill_button(const OpeningLines& lines) const {
    const LineCards& cards = session().profile().openings.cards();
    const OpeningLines due = cards.due(lines, day_of(session().services().now()));
    std::vector<std::string> ids;
    for (const OpeningLine* line : due.empty() ? lines : due)
        if (!due.empty() || cards.card(line->id)) ids.push_back(line->id);
    return button({"book.drill", due.empty() ? say("book.drill") : say("book.drill-due", {{"count", due.size()}}),
                   Icon::retry, due.empty() ? Look::outlined : Look::filled, !ids.empty()},
                  [this, ids] { drill_openings(navigator_, ids, false, board_.game()); });
}

}  // namespace millwright::gui
