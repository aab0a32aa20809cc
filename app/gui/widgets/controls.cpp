#include "gui/widgets/controls.hpp"

namespace millwright::gui {
namespace {

constexpr float hover_seconds = 0.1F;

float hover_share(Ui& ui, const std::string& name, const Touch& touch) {
    return ui.eased(ImGui::GetID(name.c_str()), touch.held ? 1.6F : touch.hovered ? 1.F : 0.F, hover_seconds);
}

Icon icon_of(Action action) {
    switch (action) {
    case Action::next:
    case Action::skip: return Icon::forward;
    case Action::previous: return Icon::left;
    case Action::first: return Icon::first;
    case Action::last: return Icon::last;
    case Action::retry: return Icon::retry;
    case Action::hint: return Icon::bulb;
    case Action::show: return Icon::eye;
    case Action::undo: return Icon::undo;
    case Action::redo: return Icon::redo;
    case Action::promote: return Icon::up;
    case Action::remove: return Icon::bin;
    case Action::draw: return Icon::pen;
    case Action::resign: return Icon::flag;
    default: return Icon::none;
    }
}

}  // namespace

bool button(Ui& ui, Rect rect, const Button& spec) {
    const Palette& palette = ui.palette;
    const Touch touch = ui.touch(spec.name, rect, spec.enabled);
    const float hover = hover_share(ui, spec.name, touch);
    const bool filled = spec.look == Look::filled && spec.enabled;
    const Colour base = filled ? palette.accent : palette.card;
    ui.fill(rect,
            spec.look == Look::bare ? palette.text.faded(0.06F * hover)
                                    : mixed(base, palette.text, (filled ? 0.16F : 0.05F) * hover),
            10);
    if (!filled && spec.look != Look::bare) ui.outline(rect, spec.enabled ? palette.button_edge : palette.hairline, 10);

    const Colour colour = filled                    ? palette.on_accent
                          : !spec.enabled           ? mixed(palette.secondary, palette.card, 0.4F)
                          : spec.look == Look::bare ? palette.secondary
                                                    : palette.text;
    const Font font = ui.control_font(spec.label, type::body.medium(), rect.w - 16);
    const float label_width = std::min(ui.width_of(spec.label, font), rect.w - 8);
    const bool has_icon = spec.icon != Icon::none && (spec.label.empty() || label_width + 38 < rect.w);
    const float gap = spec.label.empty() ? 0 : 8;
    Rect content = Rect::around(rect.centre(), label_width + (has_icon ? 18 + gap : 0), rect.h);
    if (has_icon) {
        const Rect place = spec.icon == Icon::forward ? content.cut_right(18, gap) : content.cut_left(18, gap);
        draw_icon(ui, spec.icon, place.centre(), 17, colour);
    }
    const std::size_t first = ui.inscribed();
    ui.label(content, spec.label, font, colour);
    if (spec.look != Look::bare) ui.claim(rect, spec.name, first);
    if (touch.hovered && !spec.tip.empty())
        tooltip(ui, {rect.right() - ui.width_of(spec.tip, type::secondary) - 20, rect.y - 18}, spec.tip);
    return touch.clicked;
}

bool button(Ui& ui, Rect rect, const std::string& key, Look look, Icon icon) {
    return button(ui, rect, {key, say(key), icon, look});
}

void action_button(Ui& ui, Rect rect, Activity& activity, const ActionButton& spec) {
    const std::string key = "action." + std::string(action_names[spec.action]);
    const std::string meaning = say_of("action", action_names[spec.action]);
    const bool needs_tip = spec.label == "" && !stepped(spec.action, 1, 2);
    if (button(ui, rect,
               {key, spec.label.value_or(meaning), spec.icon.value_or(icon_of(spec.action)), spec.look,
                activity.can(spec.action), needs_tip ? meaning : ""}))
        activity.perform(spec.action);
}

void action_row(Ui& ui, Rect rect, Activity& activity, const std::vector<ActionButton>& buttons) {
    for (int i = 0; const ActionButton& spec : buttons)
        action_button(ui, rect.column(i++, static_cast<int>(buttons.size()), 10), activity, spec);
}

Rect step_buttons(Ui& ui, Rect rect, Activity& activity) {
    for (const Action action : {Action::first, Action::previous, Action::next, Action::last})
        action_button(ui, rect.cut_left(ui.compact ? 40 : 48, ui.compact ? 6 : 8), activity,
                      {action, Look::outlined, "", action == Action::next ? std::optional(Icon::right) : std::nullopt});
    return rect;
}

bool back_link(Ui& ui, Rect rect, std::string_view label) {
    rect.w = std::min(rect.w, ui.width_of(label, type::secondary) + 22);
    const Touch touch = ui.touch("back", rect.inset(-6, -4));
    const Colour colour = touch.hovered ? ui.palette.accent : ui.palette.secondary;
    draw_icon(ui, Icon::left, rect.cut_left(10, 10).centre(), 17, colour);
    ui.label(rect, label, type::secondary, colour);
    return touch.clicked;
}

Touch list_row(Ui& ui, const std::string& name, Rect rect, bool selected, Reach reach) {
    const Touch touch = ui.touch(name, rect, true, reach);
    ui.fill(rect, selected ? ui.palette.accent_tint : ui.palette.text.faded(0.05F * hover_share(ui, name, touch)), 6);
    if (selected) ui.outline(rect, ui.palette.accent, 6);
    return touch;
}

std::optional<int> segmented(Ui& ui, const std::string& name, Rect rect, const std::vector<std::string>& labels,
                             int selected) {
    ui.fill(rect, ui.palette.well, 10);
    std::optional<int> pressed;
    const int count = static_cast<int>(labels.size());
    Font font = ui.enlarged(type::secondary);
    for (const std::string& label : labels)
        font.size = ui.fitted(label, font.bold(), rect.inset(3).column(0, count, 2).w - 12, type::secondary.size).size;
    for (int i = 0; i < count; ++i) {
        const Rect cell = rect.inset(3).column(i, count, 2);
        const Touch touch = ui.touch(name + "." + std::to_string(i), cell);
        if (touch.clicked) pressed = i;
        if (i == selected) {
            ui.fill(cell, ui.palette.card, 8);
            ui.outline(cell, ui.palette.accent, 8);
        }
        ui.label(cell.inset(3, 0), labels[i], i == selected ? font.bold() : font,
                 i == selected   ? ui.palette.accent
                 : touch.hovered ? ui.palette.text
                                 : ui.palette.secondary,
                 Align::centre);
    }
    return pressed;
}

bool toggle(Ui& ui, Rect rect, const std::string& key, bool& value) {
    const bool clicked = ui.touch(key, rect).clicked;
    value = value != clicked;
    const Rect track = Rect::around(rect.cut_right(42, 8).centre(), 42, 24);
    const float on = ui.eased(ImGui::GetID(key.c_str()), value, hover_seconds);
    ui.label(rect, say(key), ui.control_font(say(key), type::body, rect.w), ui.palette.text);
    ui.fill(track, mixed(ui.palette.faint, ui.palette.accent, on), 12);
    const Vec knob{track.x + 12 + 18 * on, track.centre().y};
    ui.disc(knob, 9, ui.palette.card);
    if (value) draw_icon(ui, Icon::tick, knob, 12, ui.palette.accent);
    return clicked;
}

bool checkbox(Ui& ui, const std::string& name, Rect rect, bool ticked) {
    const Touch touch = ui.touch(name, rect);
    const Rect box = Rect::around({rect.x + std::min(rect.w, 32.F) / 2, rect.centre().y}, 18, 18);
    ui.fill(box, ticked ? ui.palette.accent : ui.palette.card, 5);
    ui.outline(box, ticked || touch.hovered ? ui.palette.accent : ui.palette.faint, 5, 1.4F);
    if (ticked) draw_icon(ui, Icon::tick, box.centre(), 14, ui.palette.on_accent);
    return touch.clicked;
}

bool text_link(Ui& ui, Rect rect, const std::string& key, Align align) {
    const std::string label = say(key);
    const Font font = ui.control_font(label, type::secondary.medium(), rect.w);
    const float width = std::min(rect.w, ui.width_of(label, font) + 2);
    rect = align == Align::right  ? rect.cut_right(width)
           : align == Align::left ? rect.cut_left(width)
                                  : Rect::around(rect.centre(), width, rect.h);
    const Touch touch = ui.touch(key, rect.inset(-4, 0));
    ui.label(rect, label, font, touch.hovered ? ui.palette.text : ui.palette.accent);
    return touch.clicked;
}

void tooltip(Ui& ui, Vec left_middle, std::string_view text) {
    const float width = ui.width_of(text, type::secondary) + 20;
    const Rect rect{std::min(left_middle.x, ImGui::GetIO().DisplaySize.x / ui.scale - width - 4), left_middle.y - 14,
                    width, 28};
    ImGui::SetNextWindowPos(ui.snapped({rect.x, rect.y}));
    ImGui::SetNextWindowSize(ui.snapped({rect.w + 1, rect.h + 1}));
    ImGui::SetNextWindowBgAlpha(0);
    if (!ImGui::BeginTooltip()) return;
    ui.fill(rect, ui.palette.text, 6);
    ui.label(rect, text, type::secondary, ui.palette.card, Align::centre);
    ImGui::EndTooltip();
}

}  // namespace millwright::gui
