#include "helpers/interface/layout.hpp"

#include <imgui_internal.h>

#include <format>
#include <ranges>

namespace millwright::testing {
namespace {

constexpr std::array window_sizes{ImVec2(360, 640), ImVec2(390, 844),  ImVec2(844, 390),  ImVec2(820, 1180),
                                  ImVec2(900, 600), ImVec2(1280, 800), ImVec2(1920, 1080)};

// Returns whether any region moved.
bool scroll_regions(bool to_the_top) {
    bool moved = false;
    for (ImGuiWindow* region : ImGui::GetCurrentContext()->Windows) {
        const float wanted = to_the_top ? 0 : std::min(region->ScrollMax.y, region->Scroll.y + 0.7F * region->Size.y);
        if (!region->Active || !region->ParentWindow || std::abs(wanted - region->Scroll.y) < 1) continue;
        ImGui::SetScrollY(region, wanted);
        moved = true;
    }
    return moved;
}

}  // namespace

void LayoutInspector::look_down(const std::string& place) {
    app_.frame();
    scroll_regions(true);
    for (bool more = true; more; more = scroll_regions(false)) {
        app_.frame();
        for (const std::string& fault : app_.screen().layout_faults())
            if (known_.insert(fault).second) report_.push_back(std::format("{}: {}", place, fault));
    }
}

std::set<std::string> LayoutInspector::controls() {
    std::set<std::string> all;
    app_.settle();
    for (bool more = true; more; more = scroll_regions(false)) {
        app_.frame();
        all.insert_range(app_.screen().targets | std::views::keys);
    }
    scroll_regions(true);
    app_.settle();
    std::erase_if(
        all, [](const std::string& name) { return name.starts_with("page.") || name == "board" || parse_point(name); });
    return all;
}

void LayoutInspector::look(const std::string& place) {
    app_.settle();
    const gui::Screen& screen = app_.navigator().pages().in_view();
    screens_.insert(typeid(screen).name());
    // A frame for a page would take the keys from a field.
    for (const gui::Element& element : ImGui::GetIO().WantTextInput ? std::vector<gui::Element>() : app_.mirrored())
        if (element.label.empty() && known_.insert(element.name).second)
            report_.push_back(std::format("{}: no words for a screen reader: {}", place, element.name));
    SettingsStore& store = app_.session().profile().settings;
    const Settings usual = store.get();
    const ImVec2 usual_size = ImGui::GetIO().DisplaySize;
    for (const ImVec2 size : window_sizes | std::views::stride(thinning))
        for (const int percent : text_sizes | std::views::stride(thinning)) {
            Settings settings = usual;
            settings.text_percent = percent;
            store.save(settings);
            ImGui::GetIO().DisplaySize = size;
            look_down(std::format("{} at {}x{}, {}%", place, size.x, size.y, percent));
        }
    store.save(usual);
    ImGui::GetIO().DisplaySize = usual_size;
    scroll_regions(true);
    for (int frame = 0; frame < 3; ++frame) app_.frame();
}

}  // namespace millwright::testing
