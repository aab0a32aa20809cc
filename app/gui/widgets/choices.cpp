#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

struct Segmented final : Widget {
    std::string name;
    std::vector<std::string> labels;
    int selected;
    std::function<void(int)> choose;

    Segmented(std::string id, std::vector<std::string> words, int current, std::function<void(int)> then)
        : name(std::move(id)), labels(std::move(words)), selected(current), choose(std::move(then)) {}

    int count() const { return static_cast<int>(labels.size()); }

    float widest(const Ui& ui, Font font) const {
        float most = ui.metrics.row;
        for (const std::string& words : labels) most = std::max(most, ui.width_of(words, font.bold()) + 12);
        return most;
    }

    int lines(const Ui& ui, float width) const {
        const int across = std::max(1, static_cast<int>((width + 0.5F) / widest(ui, type::secondary)));
        return (count() + across - 1) / across;
    }

    Widths widths(const Ui& ui) const override {
        const auto all = static_cast<float>(count());
        return {all * widest(ui, type::secondary), all * (widest(ui, ui.enlarged(type::secondary)) + 16)};
    }

    float height(const Ui& ui, float width) const override {
        return static_cast<float>(lines(ui, width)) * ui.height_for(ui.metrics.control);
    }

    void draw(Ui& ui, Rect rect) const override {
        const Palette& palette = ui.palette;
        const int down = lines(ui, rect.w), across = (count() + down - 1) / down;
        const float pitch = rect.h / static_cast<float>(down);
        ui.fill(rect, palette.well, 10);
        Font font = ui.enlarged(type::secondary);
        for (const std::string& words : labels)
            font.size = ui.fitted(words, font.bold(), rect.column(0, across, 0).w - 14, type::secondary.size).size;
        Rect line;
        for (int i = 0; i < count(); ++i) {
            if (i % across == 0) line = rect.cut_top(pitch);
            const Rect cell = line.column(i % across, across, 0);
            const Touch touch = ui.touch(name + "." + std::to_string(i), cell);
            ui.mirror_as(Role::choice, i == selected);
            if (touch.clicked) ui.after_drawing([then = choose, i] { then(i); });
            if (i == selected) {
                ui.fill(cell.inset(3), palette.card, 8);
                ui.outline(cell.inset(3), palette.accent, 8);
            }
            const Colour colour = i == selected ? palette.accent : touch.hovered ? palette.text : palette.secondary;
            ui.label(cell.inset(4, 0), labels[i], i == selected ? font.bold() : font, colour, Align::centre);
        }
    }
};

Item switch_track(const std::string& name, bool is_on) {
    return picture({42, 24}, [=](Ui& ui, Rect track) {
        const float on = ui.eased(ImGui::GetID((name + " switch").c_str()), is_on ? 1 : 0, 0.1F);
        ui.fill(track, mixed(ui.palette.faint, ui.palette.accent, on), 12);
        const Vec knob{track.x + 12 + 18 * on, track.centre().y};
        ui.disc(knob, 9, ui.palette.card);
        if (is_on) draw_icon(ui, Icon::tick, knob, 12, ui.palette.accent);
    });
}

}  // namespace

Item segmented(std::string name, std::vector<std::string> labels, int selected, std::function<void(int)> choose) {
    return Segmented(std::move(name), std::move(labels), selected, std::move(choose));
}

Item labelled(const std::string& words, const Item& control, float label_width) {
    return measured([=](const Ui& ui, float width) {
        const Item title = text(words, label_width > 100 ? style::body : style::note);
        const float beside = std::max(label_width, title.widths(ui).least);
        if (beside + 8 + control.widths(ui).least > width) return stack({title, control}, Gap::tight);
        return row({title.exactly(beside), control.filling()});
    });
}

Item toggle(Key key, bool is_on, Callback flip) {
    const std::string name(key.name());
    return pressable({.name = name, .padding = 6, .is_ticked = is_on},
                     row({text(say(key)).filling(), switch_track(name, is_on)}), std::move(flip));
}

Item checkbox(std::string name, bool is_ticked, const Item& content, Callback flip) {
    const Item box = picture({18, 18}, [is_ticked](Ui& ui, Rect rect) {
        ui.fill(rect, is_ticked ? ui.palette.accent : ui.palette.card, 5);
        ui.outline(rect, is_ticked ? ui.palette.accent : ui.palette.faint, 5, 1.4F);
        if (is_ticked) draw_icon(ui, Icon::tick, rect.centre(), 14, ui.palette.on_accent);
    });
    return pressable({.name = std::move(name), .is_ticked = is_ticked, .tip = content ? "" : say("mirror.select")},
                     content ? row({box, content.filling()}) : box, std::move(flip));
}

Item radio_mark(bool is_chosen) {
    return picture({20, 20}, [is_chosen](Ui& ui, Rect rect) {
        ui.ring(rect.centre(), 7, is_chosen ? ui.palette.accent : ui.palette.faint, 1.5F);
        if (is_chosen) ui.disc(rect.centre(), 4, ui.palette.accent);
    });
}

}  // namespace millwright::gui
