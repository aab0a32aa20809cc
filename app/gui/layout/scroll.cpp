#include "gui/layout/scroll.hpp"

#include <imgui_internal.h>

#include "gui/layout/containers.hpp"

namespace millwright::gui {
namespace {

constexpr float scrollbar_room = 12;  // taken from the padding, so text keeps its width when a scrollbar appears
constexpr float arrow_scroll = 48, least_drag = 8;
constexpr float glide_half_life = 0.18F, least_glide = 30;  // in seconds, and in units a second

// A region's own memory, which ImGui keeps with it.
int& remembered(const char* name) { return *ImGui::GetStateStorage()->GetIntRef(ImHashStr(name)); }
float& remembered_float(const char* name) { return *ImGui::GetStateStorage()->GetFloatRef(ImHashStr(name)); }

enum Drag : int { none, pressed, scrolling };

// Returns how far to scroll, in pixels.
float dragged(Ui& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const bool is_over_it = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                            window.InnerRect.Contains(io.MousePos);
    int drag = remembered("drag");
    float speed = remembered_float("speed"), distance = 0;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        drag = is_over_it && window.ScrollMax.y > 0 ? pressed : none;
        speed = 0;
    } else if (const float way = io.MouseClickedPos[0].y - io.MousePos.y;
               drag == pressed && ImGui::IsMousePosValid() && std::abs(way) > least_drag * ui.scale) {
        drag = scrolling;
        distance = way;
        ImGui::ClearActiveID();  // what was pressed is let go, and does nothing
    } else if (drag == scrolling) {
        distance = -io.MouseDelta.y;
        speed = std::lerp(speed, distance / io.DeltaTime, std::min(1.F, 20 * io.DeltaTime));
    } else if (std::abs(speed) > least_glide * ui.scale && !ui.reduced_motion && io.MouseWheel == 0) {
        speed *= std::exp2(-io.DeltaTime / glide_half_life);
        distance = speed * io.DeltaTime;
    } else {
        speed = 0;
    }
    if (speed != 0) ui.keep_moving();
    remembered("drag") = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag : none;
    remembered_float("speed") = speed;
    return distance;
}

float keyed(float height) {
    const auto steps = [](ImGuiKey down, ImGuiKey up) {
        return static_cast<float>(ImGui::IsKeyPressed(down) - ImGui::IsKeyPressed(up));
    };
    if (ImGui::GetIO().WantTextInput) return 0;
    return arrow_scroll * steps(ImGuiKey_DownArrow, ImGuiKey_UpArrow) +
           0.8F * height * steps(ImGuiKey_PageDown, ImGuiKey_PageUp);
}

// A line says that there is more on that side.
void draw_cut_edges(Ui& ui, Rect rect) {
    if (ImGui::GetScrollY() > least_drag * ui.scale) ui.fill(rect.cut_top(1), ui.palette.button_edge);
    if (ImGui::GetScrollMaxY() - ImGui::GetScrollY() > least_drag * ui.scale)
        ui.fill(rect.cut_bottom(1), ui.palette.button_edge);
}

struct Unobtrusive final : Widget {
    Item item;

    explicit Unobtrusive(Item held) : item(std::move(held)) {}
    float height(const Ui& ui, float width) const override { return item.height(ui, width); }
    void draw(Ui& ui, Rect rect) const override {
        const int before = std::exchange(remembered("has revealed"), 1);
        item.draw(ui, rect);
        remembered("has revealed") = before;
    }
};

}  // namespace

void draw_scrolling(Ui& ui, const std::string& name, Rect rect, const Item& content) {
    if (!content) return;
    const float height = content.height(ui, rect.w);
    ImGui::SetCursorScreenPos(ui.snapped({rect.x - overhang, rect.y}));
    ImGui::SetNextWindowContentSize({1, std::max(1.F, std::floor(height * ui.scale) - 1)});
    const float bar_room = std::min(scrollbar_room + 2, ui.metrics.padding);
    if (ImGui::BeginChild(name.c_str(), ui.snapped({rect.w + overhang + bar_room, std::max(rect.h, 8.F)}), 0,
                          ImGuiWindowFlags_NoBackground)) {
        ++remembered("frames");
        remembered("has revealed") = 0;
        if (const float distance = dragged(ui) + keyed(rect.h) * ui.scale; distance != 0)
            ImGui::SetScrollY(std::max(0.F, ImGui::GetScrollY() + distance));
        const ImVec2 start = ImGui::GetCursorScreenPos();
        content.draw(ui, {rect.x, start.y / ui.scale, rect.w, height});
        ImGui::SetCursorScreenPos(start);
        ImGui::Dummy({});
        draw_cut_edges(ui, rect);
    }
    ImGui::EndChild();
}

void reveal_when_changed(Ui& ui, const char* name, const std::string& subject, Rect rect) {
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    // Each subject is remembered by itself: two that took turns under one name would both be new in every frame.
    const ImGuiID id = ImHashData(subject.data(), subject.size(), ImHashStr(name));
    const ImGuiID last_seen = ImHashStr("last seen", 0, id);
    const int height = static_cast<int>(ImGui::GetWindowHeight());
    const int frame = remembered("frames");
    const bool is_new = memory.GetInt(id) != height || memory.GetInt(last_seen) < frame - 1;
    memory.SetInt(id, height);
    memory.SetInt(last_seen, frame);
    if (is_new && std::exchange(remembered("has revealed"), 1) == 0) {
        ui.reveal(rect);
        ui.keep_moving();
    }
}

Item in_view_for(std::string subject, Item item, const char* name) {
    return padded(std::move(item), {}, [name, subject = std::move(subject)](Ui& ui, Rect rect) {
        reveal_when_changed(ui, name, subject, rect);
    });
}

Item unobtrusive(Item item) { return item ? Unobtrusive(std::move(item)) : Item(); }

void keep_the_drag() { remembered("drag") = none; }

}  // namespace millwright::gui
