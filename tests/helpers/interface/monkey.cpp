#include "helpers/interface/monkey.hpp"

#include <imgui_internal.h>

#include <set>

#include "activity/study/explore_activity.hpp"
#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

constexpr std::array keys{ImGuiKey_Enter,      ImGuiKey_Tab,  ImGuiKey_Space, ImGuiKey_Escape,   ImGuiKey_LeftArrow,
                          ImGuiKey_RightArrow, ImGuiKey_Home, ImGuiKey_End,   ImGuiKey_H,        ImGuiKey_S,
                          ImGuiKey_U,          ImGuiKey_N,    ImGuiKey_T,     ImGuiKey_PageDown, ImGuiKey_UpArrow,
                          ImGuiKey_Backspace,  ImGuiKey_F1};
constexpr std::array sizes{ImVec2(900, 600), ImVec2(1280, 800), ImVec2(1000, 1400), ImVec2(3840, 2160),
                           ImVec2(360, 640), ImVec2(844, 390),  ImVec2(360, 360)};

void drag(gui::Vec from, gui::Vec to, int button = ImGuiMouseButton_Left) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(from.x, from.y);
    io.AddMouseButtonEvent(button, true);
    io.AddMousePosEvent(to.x, to.y);
    io.AddMouseButtonEvent(button, false);
}

void click_something(const gui::Description& screen, Random& random, bool turns_page) {
    std::vector<gui::Vec> places;
    for (const auto& [target, place] : screen.targets)
        if (target.starts_with("page.") == turns_page && !parse_point(target)) places.push_back(place);
    if (places.empty()) return;
    const gui::Vec place = random.pick(places);
    drag(place, place);
}

void act(Headless& app, Random& random) {
    ImGuiIO& io = ImGui::GetIO();
    const auto anywhere = [&] {
        return gui::Vec{static_cast<float>(random.below(static_cast<int>(io.DisplaySize.x))),
                        static_cast<float>(random.below(static_cast<int>(io.DisplaySize.y)))};
    };
    const Activity* activity = app.navigator().pages().in_view().activity();
    const Moves legal = activity ? activity->board().legal : Moves();
    const int dice = random.below(100);
    if (dice < 30 && !legal.empty()) return io.AddInputCharactersUTF8(to_text(random.pick(legal)).c_str());
    if (dice < 62) return click_something(app.screen(), random, dice > 58);
    if (dice < 76) {
        const gui::Vec from = anywhere();
        return drag(from, random.percent(50) ? from : anywhere(), random.percent(10));
    }
    if (dice < 80) return io.AddMouseWheelEvent(0, static_cast<float>(random.below(9) - 4));
    if (dice < 84) return io.AddInputCharactersUTF8(name(point_at(random.below(point_count))).c_str());
    if (dice == 84) {
        io.DisplaySize = random.pick(sizes);
        return;
    }
    const ImGuiKey key = random.pick(keys);
    for (const bool down : {true, false}) io.AddKeyEvent(key, down);
}

}  // namespace

std::uint64_t use_at_random(const Path& home, int frames, std::uint64_t seed) {
    std::filesystem::remove_all(home);
    Headless app(home);
    gui::Navigator& navigator = app.navigator();
    ImGui::SetClipboardText("1. d6 b2 (1... b4 2. f6) 2. f6 a7 3. g1 d7 4. c3 g7xc3");
    Random random(seed);
    std::set<std::string> pages;
    std::uint64_t checksum = 0;
    int thinking = 0;
    for (int frame = 0; frame < frames; ++frame) {
        if (ImGui::GetCurrentContext()->InputEventsQueue.empty()) act(app, random);
        app.executor().advance(Milliseconds(50));
        if (random.percent(30)) app.executor().run_one();
        app.frame();
        checksum = scrambled(checksum + std::hash<std::string>()(joined(app.screen().texts) + app.screen().position));
        pages.insert(app.screen().page);
        thinking += app.app().thinking();
        const Activity* activity = navigator.pages().in_view().activity();
        // The file picker would wander over the real disk. Other tests use it.
        if (!activity && navigator.pages().has_overlay()) navigator.close_overlay();
        const auto* explore = dynamic_cast<const ExploreActivity*>(activity);
        if (!activity || (explore && explore->state() == ExploreActivity::State::setting_up)) continue;
        const std::string shown = to_text(activity->board().position, true);
        if (!parse_position(shown)) FAIL("frame ", frame, " shows ", shown);
    }
    CHECK(pages.size() >= (frames < 5000 ? 3 : gui::all_pages.size()));
    CHECK(thinking > 0);
    CHECK(joined(app.session().notices()) == "");
    return checksum;
}

}  // namespace millwright::testing
