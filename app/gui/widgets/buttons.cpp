#include "gui/widgets/buttons.hpp"

#include "gui/layout/panel.hpp"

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

struct PushButton final : Widget {
    static constexpr Font font = type::body.medium();
    static constexpr float icon_room = 26, least_margins = 14, margins = 32;
    Button spec;
    Callback press;

    PushButton(Button what, Callback then) : spec(std::move(what)), press(std::move(then)) {}

    Widths widths(const Ui& ui) const override {
        const float square =
            ui.metrics.shape == Shape::wide && spec.look != Look::bare ? ui.metrics.button : ui.metrics.control;
        if (spec.label.empty()) return {square, square};
        const float around =
            (spec.look == Look::bare ? least_margins + 2 : margins) + (spec.icon == Icon::none ? 0 : icon_room);
        return {std::max(square, ui.width_of(spec.label, font) + least_margins),
                std::max(square + 1, ui.width_of(spec.label, ui.enlarged(font)) + around)};
    }

    // Only a label that has a line to itself, and is still too long, has more than one.
    int lines(const Ui& ui, float width) const {
        return static_cast<int>(ui.wrapped(spec.label, font, width - least_margins + 2).size());
    }

    float height(const Ui& ui, float width) const override {
        return std::max(ui.height_for(ui.metrics.control), font.line * static_cast<float>(lines(ui, width)) + 12);
    }

    void draw_label(Ui& ui, Rect rect, Colour colour) const {
        if (const int count = lines(ui, rect.w); count > 1) {
            const Rect place =
                Rect::around(rect.centre(), rect.w - least_margins + 2, font.line * static_cast<float>(count));
            ui.paragraph(place, spec.label, font, colour, Align::centre);
            return;
        }
        const Font fitting = ui.control_font(spec.label, font, rect.w - least_margins);
        const float width = std::min(ui.width_of(spec.label, fitting), rect.w - 8);
        const bool has_icon = spec.icon != Icon::none && (spec.label.empty() || width + icon_room + 12 < rect.w);
        const float gap = spec.label.empty() ? 0 : 8;
        Rect content = Rect::around(rect.centre(), width + (has_icon ? 18 + gap : 0), rect.h);
        if (has_icon) {
            const Rect place = spec.icon == Icon::forward ? content.cut_right(18, gap) : content.cut_left(18, gap);
            draw_icon(ui, spec.icon, place.centre(), 17, colour);
        }
        ui.label(content, spec.label, fitting, colour);
    }

    void draw(Ui& ui, Rect rect) const override {
        const Palette& palette = ui.palette;
        const Touch touch = ui.touch(spec.name, rect, spec.enabled);
        if (spec.label.empty()) ui.mention(rect, spec.tip);
        if (touch.clicked) ui.after_drawing(press);
        const float hover = hover_share(ui, spec.name, touch);
        const bool is_filled = spec.look == Look::filled && spec.enabled, is_bare = spec.look == Look::bare;
        const Colour base = is_filled ? palette.accent : palette.card;
        ui.fill(rect,
                is_bare ? palette.text.faded(0.06F * hover)
                        : mixed(base, palette.text, (is_filled ? 0.16F : 0.05F) * hover),
                10);
        if (!is_filled && !is_bare) ui.outline(rect, spec.enabled ? palette.button_edge : palette.hairline, 10);
        const std::size_t first = ui.inscribed();
        draw_label(ui, rect,
                   is_filled       ? palette.on_accent
                   : !spec.enabled ? mixed(palette.secondary, palette.card, 0.4F)
                   : is_bare       ? palette.secondary
                                   : palette.text);
        if (!is_bare) ui.claim(rect, spec.name, first);
        if (touch.hovered && !spec.tip.empty() && spec.shows_its_tip)
            tooltip(ui, {rect.right() - ui.width_of(spec.tip, type::secondary) - 20, rect.y - 18}, spec.tip);
    }
};

// Its content stands in the middle of a place that is large enough to press.
struct PressTarget final : Widget {
    Item content;
    Vec padding;
    std::function<Touch(Ui&, Rect)> feel;
    Callback press;
    bool is_centred = true;

    PressTarget(Item held, Vec room, std::function<Touch(Ui&, Rect)> how, Callback then, bool in_the_middle = true)
        : content(std::move(held)),
          padding(room),
          feel(std::move(how)),
          press(std::move(then)),
          is_centred(in_the_middle) {}

    Widths widths(const Ui& ui) const override {
        const Widths own = content.widths(ui);
        return {std::max(ui.metrics.row, own.least + 2 * padding.x),
                std::max(ui.metrics.row, own.wanted + 2 * padding.x)};
    }
    float height(const Ui& ui, float width) const override {
        return std::max(ui.metrics.row, content.height(ui, width - 2 * padding.x) + 2 * padding.y);
    }
    void draw(Ui& ui, Rect rect) const override {
        if (feel(ui, rect).clicked) ui.after_drawing(press);
        rect = rect.inset(padding.x, padding.y);
        content.draw(ui, is_centred ? Rect::around(rect.centre(), rect.w, content.height(ui, rect.w)) : rect);
    }
};

Item text_target(const std::string& name, Item content, Callback press) {
    const auto feel = [name](Ui& ui, Rect rect) {
        const Touch touch = ui.touch(name, rect.inset(-4, 0));
        ui.fill(rect.inset(-6, 0), ui.palette.text.faded(0.05F * hover_share(ui, name, touch)), 6);
        return touch;
    };
    return PressTarget(std::move(content), {}, feel, std::move(press));
}

}  // namespace

Item button(Button spec, Callback press) { return PushButton(std::move(spec), std::move(press)); }

Item button(Key key, Callback press, Look look, Icon icon, bool enabled) {
    return button({std::string(key.name()), say(key), icon, look, enabled}, std::move(press));
}

Key label_of(Action action) {
    constexpr Family<Action> usual{"action", action_names, {Action::give_up, Action::go_over}};
    return action == Action::give_up   ? "test.pass"_key
           : action == Action::go_over ? "lesson.go-over"_key
                                       : usual[action];
}

Item button(Activity& activity, const ActionButton& spec) {
    const Key key = label_of(spec.action);

    return button({"action." + std::string(action_names[spec.action]), spec.label.value_or(say(key)),
                   spec.icon.value_or(icon_of(spec.action)), spec.look, activity.can(spec.action),
                   spec.label == "" ? say(key) : "", !stepped(spec.action, 1, 2)},
                  [&activity, action = spec.action] { activity.perform(action); });
}

Item action_row(Activity& activity, const std::vector<ActionButton>& buttons) {
    Items items;
    for (const ActionButton& spec : buttons) items.push_back(button(activity, spec));
    return shared_row(std::move(items));
}

Item step_buttons(Activity& activity, Item beside) {
    return measured([&activity, beside = std::move(beside)](const Ui& ui, float width) {
        const auto step = [&](Action action, Icon sign) {
            return button(activity, {action, Look::outlined, "", sign});
        };
        const Item previous = step(Action::previous, Icon::left), next = step(Action::next, Icon::right);
        const Item all =
            shared_row({step(Action::first, Icon::first), previous, next, step(Action::last, Icon::last), beside});
        return all.widths(ui).least <= width ? all : shared_row({previous, next, beside});
    });
}

Item link(Key key, Callback press) {
    return text_target(std::string(key.name()), text(say(key), style::detail.medium().accented()), std::move(press));
}

Item back_link(std::string words, Callback press) {
    return text_target(
        "back", row({icon(Icon::left, &Palette::secondary, 16), text(std::move(words), style::note)}, Gap::tight),
        std::move(press));
}

Touch touch_row(Ui& ui, const std::string& name, Rect rect, bool is_selected, Reach reach) {
    const Touch touch = ui.touch(name, rect, true, reach);
    if (is_selected) ui.mirror_as(Role::choice, true);
    const Rect lit = rect.inset(0, 0.5F);
    ui.fill(lit, is_selected ? ui.palette.accent_tint : ui.palette.text.faded(0.05F * hover_share(ui, name, touch)), 6);
    if (is_selected) ui.outline(lit, ui.palette.accent, 6);
    return touch;
}

Item pressable(const Pressable& spec, Item content, Callback press) {
    using Frame = Pressable::Frame;
    const auto feel = [spec](Ui& ui, Rect rect) {
        if (spec.frame == Frame::raised) {
            draw_raised(ui, rect);
            const Touch touch = ui.touch(spec.name, rect);
            if (touch.hovered) ui.outline(rect, ui.palette.accent, 16);
            return touch;
        }
        if (spec.frame == Frame::tile) ui.fill(rect, ui.palette.well, 6);
        if (spec.frame == Frame::outline && !spec.is_selected) ui.outline(rect, ui.palette.button_edge, 6);
        // Without a frame its words line up with those round it, and the light reaches past them.
        const Touch touch =
            touch_row(ui, spec.name, rect.inset(spec.frame == Frame::none ? -7 : 0, 0), spec.is_selected, spec.reach);
        if (spec.is_ticked) ui.mirror_as(Role::tick, *spec.is_ticked);
        ui.mention(rect, spec.tip);
        return touch;
    };
    if (spec.frame != Frame::raised)
        return PressTarget(std::move(content),
                           spec.frame == Frame::none ? Vec{0, spec.padding} : Vec{12, spec.padding + 4}, feel,
                           std::move(press));
    return measured([=](const Ui& ui, float) -> Item {
        return PressTarget(content, {ui.metrics.card_padding + 3, ui.metrics.card_padding - 1}, feel, press, false);
    });
}

void tooltip(Ui& ui, Vec left_middle, std::string_view words) {
    const float width = ui.width_of(words, type::secondary) + 20;
    const Rect rect{std::max(4.F, std::min(left_middle.x, ImGui::GetIO().DisplaySize.x / ui.scale - width - 4)),
                    left_middle.y - 14, width, 28};
    ImGui::SetNextWindowPos(ui.snapped({rect.x, rect.y}));
    ImGui::SetNextWindowSize(ui.snapped({rect.w + 1, rect.h + 1}));
    ImGui::SetNextWindowBgAlpha(0);
    if (!ImGui::BeginTooltip()) return;
    ui.fill(rect, ui.palette.text, 6);
    ui.label(rect, words, type::secondary, ui.palette.card, Align::centre);
    ImGui::EndTooltip();
}

}  // namespace millwright::gui
