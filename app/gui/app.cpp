#include "gui/app.hpp"

#include <imgui_internal.h>

#include "gui/keys.hpp"

namespace millwright::gui {
namespace {

// Immediate-mode layout answers a change a frame or two late.
constexpr int settling_frames = 4;

Icon icon_of(Page page) {
    constexpr std::array icons{Icon::home,    Icon::book,    Icon::puzzle,   Icon::play,   Icon::graph,
                               Icon::compass, Icon::letters, Icon::question, Icon::sliders};
    return icons[static_cast<int>(page)];
}

}  // namespace

Screen& App::screen_in_view() {
    auto* make = make_home_screen;
    switch (desk_.page) {
    case Page::home: break;
    case Page::learn: make = desk_.lesson ? make_lesson_screen : make_course_screen; break;
    case Page::puzzles: make = desk_.puzzles ? make_puzzle_screen : make_trainer_screen; break;
    case Page::glossary: make = make_glossary_screen; break;
    case Page::rules: make = make_rules_screen; break;
    case Page::keys: make = make_keys_screen; break;
    case Page::play: make = desk_.play ? make_play_screen : make_new_game_screen; break;
    case Page::review: make = desk_.review ? make_review_screen : make_library_screen; break;
    case Page::explore: make = make_explore_screen; break;
    case Page::settings: make = make_settings_screen; break;
    }
    if (desk_.line) make = make_line_screen;
    if (desk_.file_request) make = make_file_picker_screen;
    // Screens remember things about the profile that they showed.
    if (std::exchange(learner_, desk_.learner) != desk_.learner) screens_.clear();
    auto& screen = screens_[make];
    if (!screen) screen = make();
    return *screen;
}

void App::draw_rail(Rect rect) {
    const Palette& palette = ui_.palette;
    ui_.fill(rect, palette.rail);
    rect = rect.inset(ui_.compact ? 6 : 8, 12);
    const Vec logo = rect.cut_top(64, ui_.compact ? 4 : 16).centre();
    ui_.fill(Rect::around(logo, 40, 40), palette.accent, 11);
    draw_icon(ui_, Icon::logo, logo, 25, palette.on_accent);
    const float height = ui_.compact ? 44 : 60;
    Rect foot = rect.cut_bottom(3 * height);
    for (const Page page : page_names.values()) {
        if (page == Page::keys) continue;
        const Rect item = page >= Page::glossary ? foot.cut_top(height) : rect.cut_top(height, 8);
        const std::string key = "page." + std::string(page_names[page]);
        const Touch touch = ui_.touch(key, item);
        const bool open = desk_.page == page;
        if (open || touch.hovered) ui_.fill(item, palette.card.faded(open ? 1 : 0.55F), 12);
        const Colour colour = open ? palette.accent : palette.secondary;
        draw_icon(ui_, icon_of(page), item.centre() - Vec{0, ui_.compact ? 0.F : 8.F}, 22, colour);
        if (!ui_.compact)
            ui_.label(item.moved(0, 16), say(key), open ? type::caption.bold() : type::caption, colour, Align::centre);
        else if (touch.hovered && !open)
            tooltip(ui_, {item.right() + 10, item.centre().y}, say(key));
        if (touch.clicked) desk_.open(page);
    }
}

void App::draw_notice(Rect& area) {
    if (desk_.notices.empty()) return;
    const std::string& text = desk_.notices.front();
    const float width = area.w - 150;
    Rect strip =
        area.cut_top(std::max(52.F, 20 + type::secondary.line * ui_.wrapped(text, type::secondary, width).size()));
    ui_.fill(strip, ui_.palette.wrong_tint);
    ui_.paragraph({strip.x + 20, strip.y + 10, width, 0}, text, type::secondary, ui_.palette.text);
    if (button(ui_, Rect::around(strip.cut_right(130).centre(), 100, 34), "notice.dismiss"))
        desk_.notices.erase(desk_.notices.begin());
}

void App::frame(float display_scale, Description* description) {
    const bool was_thinking = desk_.thinking();
    desk_.update();

    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const float natural = std::max(display_scale, std::clamp(std::min(size.x / 1280, size.y / 800), 1.F, 2.7F));
    const float wanted = natural * static_cast<float>(desk_.profile.settings.get().text_percent) / 100;
    ui_.scale = std::max(natural, std::min({wanted, size.x / 900, size.y / 600}));
    ui_.text_scale = wanted / ui_.scale;
    Rect area{0, 0, size.x / ui_.scale, size.y / ui_.scale};
    ui_.compact = area.w < 1100 || area.h < 700;
    ui_.palette = palette_of(desk_.profile.settings.get().scheme);
    ui_.reduced_motion = desk_.profile.settings.get().reduced_motion;
    if (description) *description = {.frame = ImGui::GetFrameCount()};
    ui_.description = description;
    ui_.begin_frame();
    handle_keys(desk_, ui_.focus);

    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Millwright", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoSavedSettings);
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);  // Focus does that
    draw_rail(area.cut_left(ui_.compact ? 56 : 80));
    ui_.focus.start_here();
    draw_notice(area);
    Screen& screen = screen_in_view();
    ImGui::PushID(&screen);
    screen.draw(ui_, area, desk_);
    ImGui::PopID();
    ImGui::PopItemFlag();
    ImGui::End();
    if (!desk_.profile.settings.get().sound) ui_.sounds.clear();

    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const bool input = !context.InputEventsTrail.empty() || !context.InputEventsQueue.empty() || is_key_repeating();
    const bool woken = frames_to_settle_ == 0;
    const bool changed =
        input || desk_.library->importing() || woken || ui_.moving() || was_thinking != desk_.thinking();
    frames_to_settle_ = changed ? settling_frames : frames_to_settle_ - 1;
    if (!description) return;
    description->page = page_names[desk_.page];
    description->settled = !wants_frame() && !desk_.thinking();
}

}  // namespace millwright::gui
