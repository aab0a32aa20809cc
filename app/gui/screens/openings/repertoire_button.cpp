#include "gui/screens/openings/repertoire_button.hpp"

#include "gui/widgets/buttons.hpp"
#include "gui/widgets/text.hpp"
#include "services/own_lines.hpp"

namespace millwright::gui {

Item repertoire_button(Navigator& navigator, const Game& line) {
    if (line.start() != Position() || line.plies() == 0 || line.plies() > placing_plies) return {};
    const Side side = opponent(line.position().to_move());
    if (navigator.session().profile().openings.repertoire(side).has(line))
        return text(say("repertoire.has", {{"move", line.last_move()}, {"side", side}}), style::detail.accented());
    const auto add = [&navigator, side, line] {
        // Only a failure is worth leaving this page for.
        if (!add_to_repertoire(navigator.session().profile(), side, line)) add_to_repertoire(navigator, line);
    };
    return button({"repertoire.add", say("repertoire.add", {{"move", line.last_move()}}), Icon::branches, Look::bare},
                  add);
}

}  // namespace millwright::gui
