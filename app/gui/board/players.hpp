#pragma once

#include "gui/draw/ui.hpp"
#include "opponents/partners.hpp"

namespace millwright::gui {

struct PlayerStanding {
    Side side;
    Position position;
    std::string who;
    std::string turn;  // what they are to do, if it is their turn
    std::optional<Partner> face;
};

// With their men in hand and those that they have taken, as fully as the width allows. Returns where a man that they
// take comes to lie.
Vec draw_player(Ui& ui, Rect rect, const PlayerStanding& player);

}  // namespace millwright::gui
