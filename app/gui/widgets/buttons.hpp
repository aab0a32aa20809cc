// Things to press. What each leads to is done once the frame is drawn, so it must not refer to a caller's locals.
#pragma once

#include "activity/activity.hpp"
#include "gui/widgets/text.hpp"

namespace millwright::gui {

enum class Look { outlined, filled, bare };

struct Button {
    std::string name;  // for ImGui and descriptions
    std::string label;
    Icon icon = Icon::none;
    Look look = Look::outlined;
    bool enabled = true;
    std::string tip;            // for one without a label
    bool shows_its_tip = true;  // else only a screen reader has it
};

Item button(Button spec, Callback press);
// Labelled from the catalogue, and named by the same key.
Item button(Key key, Callback press, Look look = Look::outlined, Icon icon = Icon::none, bool enabled = true);

struct ActionButton {
    Action action;
    Look look = Look::outlined;
    std::optional<std::string> label;  // instead of the action's own
    std::optional<Icon> icon;
};
Key label_of(Action action);
Item button(Activity& activity, const ActionButton& spec);
Item action_row(Activity& activity, const std::vector<ActionButton>& buttons);
// To and fro through the moves, with one more button beside. A narrow row does without the first and the last.
Item step_buttons(Activity& activity, Item beside);

// Labelled from the catalogue, and named by the same key.
Item link(Key key, Callback press);
// "< Chapter 3"
Item back_link(std::string words, Callback press);

struct Pressable {
    enum class Frame { none, outline, tile, raised };

    std::string name;
    Frame frame = Frame::none;
    bool is_selected = false;
    Reach reach = Reach::anyhow;
    float padding = 4;              // above and below
    std::optional<bool> is_ticked;  // of a switch or a checkbox
    std::string tip;                // for a screen reader, if it has no words
};
// Any item as one target, such as the row of a list.
Item pressable(const Pressable& spec, Item content, Callback press);
// For a drawing that has rows of its own: lit when hovered, and tinted when selected.
Touch touch_row(Ui& ui, const std::string& name, Rect rect, bool is_selected = false, Reach reach = Reach::anyhow);

// It only repeats what can be learnt without a pointer.
void tooltip(Ui& ui, Vec left_middle, std::string_view words);

}  // namespace millwright::gui
