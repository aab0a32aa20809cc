#pragma once

#include "gui/widgets/ui.hpp"
#include "rules/cursor.hpp"

namespace millwright::gui {

inline constexpr float branch_row_height = 30;

// Whether the tree has more than one line.
bool has_branches(const Cursor& cursor);

// The other moves that the tree has at that ply; failing those, the way back from a variation. Returns the one pressed.
std::optional<NodeId> branch_row(Ui& ui, Rect rect, const Cursor& cursor, int ply);

}  // namespace millwright::gui
