#pragma once

#include "activity/play/play_activity.hpp"
#include "gui/screens/home/onward.hpp"

namespace millwright::gui {

// The result, and what to do next.
Panel game_ending(const PlayActivity& play, const Onward& onward, Navigator& navigator,
                  const Presentation& presentation);

}  // namespace millwright::gui
