// Things to press.
#pragma once

#include "activity/activity.hpp"
#include "gui/draw/icons.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

enum class Look { outlined, filled, bare };

struct Button {
    std::string name;  // for ImGui and descriptions
    std::string label;
    Icon icon = Icon::none;
    Look look = Look::outlined;
    bool enabled = true;
    std::string tip;  // for one without a label
};

bool button(Ui& ui, Rect rect, const Button& spec);
// Labelled from the catalogue, and named by the same key.
bool button(Ui& ui, Rect rect, const std::string& key, Look look = Look::outlined, Icon icon = Icon::none);

struct ActionButton {
    Action action;
    Look look = Look::outlined;
    std::optional<std::string> label;  // instead of the action's own
    std::optional<Icon> icon;
};
void action_button(Ui& ui, Rect rect, Activity& activity, const ActionButton& spec);
void action_row(Ui& ui, Rect rect, Activity& activity, const std::vector<ActionButton>& buttons);

// First, previous, next and last. Returns the room left beside them.
Rect step_buttons(Ui& ui, Rect rect, Activity& activity);

// "< Chapter 3", at the top of a panel.
bool back_link(Ui& ui, Rect rect, std::string_view label);

// Labelled from the catalogue, and named by the same key.
bool text_link(Ui& ui, Rect rect, const std::string& key, Align align = Align::left);

// A row of a list, lit when hovered and tinted when selected.
Touch list_row(Ui& ui, const std::string& name, Rect rect, bool selected = false, Reach reach = Reach::anyhow);

// Returns the option pressed, if any. Targets are named "name.0", "name.1"...
std::optional<int> segmented(Ui& ui, const std::string& name, Rect rect, const std::vector<std::string>& labels,
                             int selected);

// A labelled switch across the rectangle. Returns true when it changes the value.
bool toggle(Ui& ui, Rect rect, const std::string& key, bool& value);

// Returns whether it was pressed.
bool checkbox(Ui& ui, const std::string& name, Rect rect, bool ticked);

void tooltip(Ui& ui, Vec left_middle, std::string_view text);

}  // namespace millwright::gui
