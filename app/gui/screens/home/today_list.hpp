#pragma once

#include "gui/layout/item.hpp"
#include "session/session.hpp"

namespace millwright::gui {

// Each part of a session, with why it is there. `next` is picked out.
Item today_list(std::span<const PlanItem> items, const PlanItem* next, Session& session,
                const std::function<void(const PlanItem&)>& begin);

}  // namespace millwright::gui
