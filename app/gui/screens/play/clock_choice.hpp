// The clock of a new game: none, a usual one, or any other.
#pragma once

#include "gui/layout/item.hpp"
#include "profile/settings_store.hpp"

namespace millwright::gui {

class ClockChoice {
public:
    // The store must outlive the frame.
    Item show(SettingsStore& store);

private:
    // As typed, which need not be a clock yet.
    struct Typed {
        std::string minutes, seconds;

        std::optional<TimeControl> control() const { return TimeControl::parse(minutes + "+" + seconds); }
    };

    Item field(Key key, std::string Typed::* part, SettingsStore& store);

    std::optional<Typed> typed_;  // while Other is chosen
};

}  // namespace millwright::gui
