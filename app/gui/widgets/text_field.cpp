#include "gui/widgets/text_field.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "gui/layout/scroll.hpp"
#include "gui/widgets/text.hpp"

namespace millwright::gui {
namespace {

constexpr float field_margin = 12, field_headroom = 9;
#if IMGUI_VERSION_NUM >= 19230
constexpr ImGuiInputTextFlags word_wrap = ImGuiInputTextFlags_WordWrap;
#else
constexpr ImGuiInputTextFlags word_wrap = ImGuiInputTextFlags_None;
#endif

struct Field final : Widget {
    TextField spec;

    explicit Field(TextField what) : spec(std::move(what)) {}

    Font font() const { return spec.many_lines ? type::secondary : type::body; }

    Widths widths(const Ui& ui) const override {
        const float least = std::max(100.F, 0.9F * ui.width_of(spec.placeholder, font()) + 2 * field_margin);
        return {ui.metrics.is_for_fingers ? least / 0.9F : least, std::max(240.F, least / 0.9F)};
    }

    float height(const Ui& ui, float width) const override {
        const float usual = ui.height_for(ui.metrics.control);
        if (!spec.many_lines) return usual;
        ui.push_font(font());
        const float line = ImGui::GetFontSize() / ui.scale;
        // The field keeps room for a scrollbar, and a line for the cursor after a line break.
        const float all =
            ImGui::CalcTextSize((spec.text + "|").c_str(), nullptr, false, (width - 2 * field_margin - 12) * ui.scale)
                .y /
            ui.scale;
        ImGui::PopFont();
        return std::max(usual, 2 * field_headroom + 2 + std::min(all, line * (ui.metrics.is_small ? 2 : 4)));
    }

    // Returns whether Enter ended it.
    bool edit(Ui& ui, Rect rect, const std::string& id, std::string& text) const {
        if (spec.many_lines) {
            ImGui::InputTextMultiline(id.c_str(), &text, ui.snapped({rect.w, rect.h}), word_wrap);
            return false;
        }
        ImGui::SetNextItemWidth(rect.w * ui.scale);
        return ImGui::InputText(
            id.c_str(), &text,
            ImGuiInputTextFlags_EnterReturnsTrue | (spec.is_secret ? ImGuiInputTextFlags_Password : 0));
    }

    // The page lays a field of its own over this one, which brings the on-screen keyboard, and writes the text.
    void leave_to_the_page(Ui& ui, Rect rect) const {
        Element& field = ui.mirror->add_target(Role::field, spec.name, ui.in_pixels(rect));
        field.id = ImHashData(&spec.subject, sizeof spec.subject, field.id);
        field.label = spec.placeholder.empty() ? spec.title : spec.placeholder;
        field.shows_its_label = !spec.placeholder.empty();
        field.value = spec.text;
        field.has_many_lines = spec.many_lines;
        field.is_secret = spec.is_secret;
        field.takes_focus = spec.takes_focus;
        ui.outline(rect, ui.palette.button_edge, 10);
        if (spec.takes_focus || ui.mirror->is(Deed::Kind::reveal, field.id)) ui.reveal(rect);
        if (ui.mirror->is(Deed::Kind::edit, field.id))
            ui.after_drawing(std::bind_front(spec.change, ui.mirror->deed->text));
        if (ui.mirror->is(Deed::Kind::submit, field.id) && spec.submit) ui.after_drawing(spec.submit);
    }

    void draw(Ui& ui, Rect rect) const override {
        std::string text = spec.text;
        ui.fill(rect, ui.palette.well, 10);
        ui.describe_target(spec.name, rect);
        if (ui.mirror) return leave_to_the_page(ui, rect);
        if (text.empty()) ui.label(rect.inset(field_margin, 0), spec.placeholder, font(), ui.palette.secondary);
        if (ui.description && !text.empty()) ui.description->texts.push_back(text);

        ui.ask_for_letters(text);
        ui.push_font(font());
        ImGui::PushID(spec.subject);
        const float headroom =
            spec.many_lines ? field_headroom * ui.scale : (rect.h * ui.scale - ImGui::GetFontSize()) / 2;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {field_margin * ui.scale, headroom});
        ImGui::SetCursorScreenPos(ui.snapped({rect.x, rect.y}));
        const ImGuiID stop = ImGui::GetID(spec.name.c_str());
        const bool focused = ui.focus.visit(stop);
        const bool arrives = focused && ui.focus.has_just_moved();
        if (arrives) ui.reveal(rect);
        if (focused && ui.description) ui.description->focus = spec.name;
        if (arrives || spec.takes_focus) ImGui::SetKeyboardFocusHere();
        const std::string hidden_label = "##" + spec.name;
        const ImGuiID id = ImGui::GetID(hidden_label.c_str());
        if (spec.is_saved && ImGui::GetActiveID() == id && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
        ImGui::GetIO().ConfigInputTextEnterKeepActive = spec.stays_open;
        // The caller may have emptied it after the last entry.
        if (ImGuiInputTextState* state = ImGui::GetInputTextState(id);
            state && spec.stays_open && text.empty() && state->TextLen > 0)
            state->ReloadUserBufAndMoveToEnd();
        // In a slow frame, Ctrl may be up again by the time that ImGui sees the A of Ctrl+A.
        ImGuiIO& io = ImGui::GetIO();
        const bool is_a_shortcut = was_held(ImGuiMod_Ctrl) && io.InputQueueCharacters.empty();
        const ImGuiKeyChord held =
            std::exchange(io.KeyMods, io.KeyMods | (is_a_shortcut ? ImGuiMod_Ctrl : ImGuiMod_None));
        const bool is_submitted = edit(ui, rect, hidden_label, text);
        io.KeyMods = held;
        const bool is_active = ImGui::GetActiveID() == id;
        if (is_active && !ui.focus.has_just_moved()) ui.focus.take(stop);
        if (is_active && rect.holds(ui.pointer())) keep_the_drag();
        ImGui::PopStyleVar();
        ImGui::PopID();
        ImGui::PopFont();

        ui.outline(rect, is_active ? ui.palette.accent : ui.palette.button_edge, 10, is_active ? 2 : 1);
        if (text != spec.text) ui.after_drawing([change = spec.change, text] { change(text); });
        if (is_submitted && spec.submit) ui.after_drawing(spec.submit);
    }
};

}  // namespace

Item text_field(TextField spec) { return Item(Field(std::move(spec))).filling(); }

TextField field_for(Key key, std::string& text, Callback submit) {
    return {std::string(key.name()), say(key), text, [&text](const std::string& typed) { text = typed; },
            std::move(submit)};
}

Item titled(std::string title, Item field) {
    return stack({text(std::move(title), style::caption.medium()), std::move(field)}, Gap::tight);
}

std::string clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

}  // namespace millwright::gui
