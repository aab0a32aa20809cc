// Which learners sit at a game of two people.
#pragma once

#include "gui/layout/item.hpp"
#include "session/session.hpp"

namespace millwright::gui {

class Seating {
public:
    void refresh(const Session& session);
    Item show();
    void seat(SavedGame& game, const std::string& current) const;

private:
    Item seat_of(Side side);

    std::vector<std::string> learners_;  // those with a name
    std::array<std::string, 2> seated_;  // by side; empty for a guest
    std::optional<Side> choosing_;
};

}  // namespace millwright::gui
