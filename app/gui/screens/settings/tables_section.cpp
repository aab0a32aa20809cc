#include "gui/screens/settings/tables_section.hpp"

#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {

Item TablesSection::show(Navigator& navigator, TableKeeper& keeper) {
    return tables_card(keeper, delete_button(navigator, keeper));
}

// Cancel lies where Delete was, so that a double click deletes nothing.
Item TablesSection::delete_button(Navigator& navigator, TableKeeper& keeper) {
    if (keeper.megabytes() == 0 && keeper.state() == TableKeeper::State::missing && keeper.downloads() &&
        keeper.can_solve())
        return button("download.solve-instead", [&keeper] { keeper.solve_here(); });
    if (keeper.megabytes() == 0 && (keeper.state() == TableKeeper::State::missing || keeper.uses_shared_copy()))
        return {};
    if (!is_asking_) return button("keeper.delete", [this] { is_asking_ = true; });
    const auto remove = [this, &navigator, &keeper] {
        is_asking_ = false;
        with_the_pin(navigator, [&keeper] { keeper.remove(); });
    };
    return stack(
        {button("files.cancel", [this] { is_asking_ = false; }), button("keeper.really-delete", remove, Look::filled)});
}

}  // namespace millwright::gui
