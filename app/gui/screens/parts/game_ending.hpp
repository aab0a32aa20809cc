#pragma once

#include "activity/play_activity.hpp"
#include "gui/screens/parts/onward.hpp"

namespace millwright::gui {

// The result, and what to do next. Returns the room that is left over. It ended at the time `since`.
Rect game_ending(Ui& ui, Rect rect, const PlayActivity& play, const Onward& onward, double since, Session& session,
                 Navigator& navigator);

}  // namespace millwright::gui
