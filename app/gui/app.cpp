#include "gui/app.hpp"

#include <imgui_internal.h>

#include <typeinfo>

#include "gui/keys.hpp"
#include "gui/screens/routes.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables_card.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

// Immediate-mode layout answers a change a frame or two late.
constexpr int settling_frames = 4;

}  // namespace

App::App(SessionOptions options) : session_(std::move(options)) {
    resume_game(navigator_, true);
    if (session_.must_ask_who()) ask_who_is_learning(navigator_);
    navigator_.apply();
}

void App::update() {
    navigator_.update(session_.update(navigator_.thinking()));
    if (navigator_.apply()) frames_to_settle_ = settling_frames;
}

void App::draw_rail(Rect rect) {
    const Palette& palette = ui_.palette;
    ui_.fill(rect, palette.rail);
    rect = rect.inset(ui_.compact ? 6 : 8, 12);
    const Vec logo = rect.cut_top(64, ui_.compact ? 4 : 16).centre();
    ui_.fill(Rect::around(logo, 40, 40), palette.accent, 11);
    draw_icon(ui_, Icon::logo, logo, 25, palette.on_accent);
    if (session_.keeper().under_way()) draw_build_progress(Rect::around(logo + Vec{0, 28}, 40, 12));
    const auto is_on_the_rail = [](const PageInfo& info) { return info.rail == Rail::top || info.rail == Rail::foot; };
    const auto items = std::ranges::count_if(all_pages, is_on_the_rail);
    const float height = std::min(ui_.compact ? 44.F : 60.F, std::floor(rect.h / static_cast<float>(items)) - 3);
    Rect foot = rect.cut_bottom(height * std::ranges::count(all_pages, Rail::foot, &PageInfo::rail));
    for (const PageInfo& info : all_pages) {
        if (!is_on_the_rail(info)) continue;
        const Page page = info.page;
        const std::string title = group_of(page).size() > 1 ? say_of("group", info.name) : title_of(page);
        const Rect item = info.rail == Rail::foot ? foot.cut_top(height) : rect.cut_top(height, 4);
        const Touch touch = ui_.touch("page." + std::string(info.name), item);
        const bool open = group_of(navigator_.pages().page()).front().page == page;
        if (open || touch.hovered) ui_.fill(item, palette.card.faded(open ? 1 : 0.55F), 12);
        const Colour colour = open ? palette.accent : palette.secondary;
        draw_icon(ui_, info.icon, item.centre() - Vec{0, ui_.compact ? 0.F : 8.F}, 22, colour);
        if (!ui_.compact)
            ui_.label(item.moved(0, 16), title, open ? type::caption.bold() : type::caption, colour, Align::centre);
        else if (touch.hovered && !open)
            tooltip(ui_, {item.right() + 10, item.centre().y}, title);
        if (touch.clicked) navigator_.open(page);
    }
}

void App::draw_tabs(Rect& area) {
    const Pages& pages = navigator_.pages();
    const auto group = group_of(pages.page());
    if (group.size() < 2 || pages.has_overlay() || pages.opened(pages.page())) return;
    const float width = 150;
    area.cut_top(ui_.compact ? 6 : 12);
    Rect row =
        Rect::around(area.cut_top(36, ui_.compact ? -6 : -10).centre(), width * static_cast<float>(group.size()), 36);
    for (const PageInfo& info : group) {
        Rect tab = row.cut_left(width).inset(3, 0);
        const bool open = info.page == pages.page();
        const Touch touch = ui_.touch("tab." + std::string(info.name), tab);
        if (open || touch.hovered) ui_.fill(tab, open ? ui_.palette.accent_tint : ui_.palette.rail, 18);
        if (open) ui_.outline(tab, ui_.palette.accent, 18);
        const Colour colour = open ? ui_.palette.accent : ui_.palette.secondary;
        const std::string title = title_of(info.page);
        const Font font = ui_.control_font(title, type::body.medium(), tab.w - 46);
        tab = Rect::around(tab.centre(), std::min(tab.w - 12, ui_.width_of(title, font) + 26), tab.h);
        draw_icon(ui_, info.icon, tab.cut_left(18, 8).centre(), 17, colour);
        ui_.label(tab, title, font, colour);
        if (touch.clicked) navigator_.open(info.page);
    }
}

// On every page, so that a busy computer has a visible cause. Home has the buttons.
void App::draw_build_progress(Rect rect) {
    progress_bar(ui_, rect.inset(0, 4), static_cast<float>(session_.keeper().progress()));
    const Touch touch = ui_.touch("build-progress", rect, true, Reach::pointer_only);
    if (touch.hovered) tooltip(ui_, {rect.right() + 14, rect.centre().y}, getting_ready_line(session_.keeper()));
    if (touch.clicked) navigator_.open(Page::home);
}

void App::draw_notice(Rect& area) {
    if (session_.notices().empty()) return;
    const std::string& text = session_.notices().front();
    const float width = area.w - 150;
    Rect strip =
        area.cut_top(std::max(52.F, 20 + type::secondary.line * ui_.wrapped(text, type::secondary, width).size()));
    ui_.fill(strip, ui_.palette.wrong_tint);
    ui_.paragraph({strip.x + 20, strip.y + 10, width, 0}, text, type::secondary, ui_.palette.text);
    if (button(ui_, Rect::around(strip.cut_right(130).centre(), 100, 34), "notice.dismiss")) session_.dismiss_notice();
}

void App::frame(float display_scale, Description* description) {
    const bool was_thinking = thinking();
    update();

    const ImVec2 size = ImGui::GetIO().DisplaySize;
    // A small screen at 125% has no room for the least layout at that scale.
    display_scale = std::min({display_scale, size.x / 900, size.y / 600});
    const float natural = std::max(display_scale, std::clamp(std::min(size.x / 1280, size.y / 800), 1.F, 2.7F));
    const float wanted = natural * static_cast<float>(session_.profile().settings.get().text_percent) / 100;
    ui_.scale = std::max(natural, std::min({wanted, size.x / 900, size.y / 600}));
    ui_.text_scale = wanted / ui_.scale;
    Rect area{0, 0, size.x / ui_.scale, size.y / ui_.scale};
    ui_.compact = area.w < 1100 || area.h < 700;
    colour_scheme_ = session_.profile().settings.get().scheme;
    ui_.palette = palette_of(colour_scheme_);
    ui_.reduced_motion = session_.profile().settings.get().reduced_motion;
    if (description) *description = {.frame = ImGui::GetFrameCount()};
    ui_.description = description;
    ui_.begin_frame();
    handle_keys(navigator_, ui_.focus);
    navigator_.apply();

    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Millwright", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoSavedSettings);
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);  // Focus does that
    if (!navigator_.pages().in_view().is_modal()) draw_rail(area.cut_left(ui_.compact ? 56 : 80));
    ui_.focus.start_here();
    draw_notice(area);
    draw_tabs(area);
    Screen& screen = navigator_.pages().in_view();
    const Plainness plainness = plainness_for(session_.content(), session_.profile());
    ui_.simple = plainness.is_simple;
    ui_.letters.begin_frame(plainness.hides_notation && screen.suits_letters());
    ImGui::PushID(typeid(screen).name());
    screen.draw(ui_, area, session_, navigator_);
    ImGui::PopID();
    ImGui::PopItemFlag();
    ImGui::End();
    const bool navigated = navigator_.apply();
    if (!session_.profile().settings.get().sound) ui_.sounds.clear();

    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const bool input = !context.InputEventsTrail.empty() || !context.InputEventsQueue.empty() || is_key_repeating();
    const bool woken = frames_to_settle_ == 0;
    const bool changed = input || navigated || session_.has_import(Library::State::saving) || woken || ui_.moving() ||
                         ui_.waits_for_letters() || was_thinking != thinking();
    frames_to_settle_ = changed ? settling_frames : frames_to_settle_ - 1;
    if (!description) return;
    description->page = info_of(navigator_.pages().page()).name;
    description->settled = !wants_frame() && !thinking();
}

}  // namespace millwright::gui
