#include "gui/app.hpp"

#include <imgui_internal.h>
#include <typeinfo>

#include "gui/navigation/keys.hpp"
#include "gui/navigation/rail.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/navigation/rules_note.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/buttons.hpp"
#include "path/course.hpp"
#include "support/interface_thread.hpp"

namespace millwright::gui {
namespace {

// ImGui answers some changes a frame or two late.
constexpr int settling_frames = 4;

Item notice_bar(const std::string& words, Item buttons, Ink tint) {
    return padded(row({spoken(text(words, style::detail)).filling().at_least(200), std::move(buttons)}), {14, 9},
                  [tint](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.*tint, ui.metrics.is_cramped() ? 12 : 0); });
}

}  // namespace

App::App(Startup::Ready ready, Browser* browser) : session_(std::move(ready)), navigator_(session_, browser) {
    resume_game(navigator_, true);
    if (session_.must_ask_who()) ask_who_is_learning(navigator_);
    navigator_.apply();
}

void App::update() {
    const InterfaceWork work;
    const News news = session_.update(navigator_.thinking());
    navigator_.update(news);
    if (news.collected) show_collected(navigator_, *news.collected);
    if (Browser* browser = navigator_.browser()) {
        if (news.copied_profile && !*news.copied_profile) session_.tell(news.copied_profile->error().message);
        if (!session_.profile().diary.days().empty()) browser->ask_for_lasting_storage();
    }
    if (news.learner)
        navigator_.request([](Pages& pages) {
            const bool was_chosen = !pages.session().is_learner_removed();
            pages.change_learner(&Session::take_up_learner);
            if (was_chosen) pages.turn_to(Page::home);
        });
    if (news.language) navigator_.request(&Pages::change_language);
    if (news.learner || news.language) resume_game(navigator_, false);
    if (navigator_.apply()) frames_to_settle_ = settling_frames;
}

Presentation App::presentation_for(const Screen& screen) {
    return {screen.suits_a_child() && has_the_simple_view(session_.content(), session_.profile())};
}

Item App::notice() {
    if (session_.notices().empty()) return storage_warning();
    return notice_bar(session_.notices().front(),
                      button("notice.dismiss", [this] { session_.dismiss_notice(); }).at_least(100),
                      &Palette::wrong_tint);
}

// That a browser may clear its storage is said on Home, and only once there is something to lose.
Item App::storage_warning() {
    Browser* browser = navigator_.browser();
    if (!browser || !browser->should_warn() || browser->keeping() == Keeping::lasting) return {};
    const bool is_mild = browser->keeping() == Keeping::may_be_cleared;
    if (is_mild && (navigator_.pages().page() != Page::home || navigator_.pages().has_overlay())) return {};
    return notice_bar(
        keeping_text(browser->keeping()),
        row({export_button(navigator_), button("notice.dismiss", [browser] { browser->dismiss_warning(); })}),
        is_mild ? &Palette::rail : &Palette::wrong_tint);
}

void App::draw() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Millwright", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoSavedSettings);
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);  // Focus does that
    Screen& screen = navigator_.pages().in_view();
    screen.prepare_frame(ImGui::GetFrameCount());
    Rect area{0, 0, size.x / ui_.scale, size.y / ui_.scale};
    if (!screen.hides_the_rail()) draw_rail(ui_, area, navigator_);
    ui_.focus.start_here();
    ImGui::PushID(typeid(screen).name());
    const Presentation presentation = presentation_for(screen);
    draw_page(ui_, area, with_its_rules(screen.view(presentation), navigator_),
              {notice(), screen.has_tabs(presentation) ? page_tabs(navigator_) : Item()});
    ImGui::PopID();
    ImGui::PopItemFlag();
    ImGui::End();
}

void App::frame(const Display& display, Description* description, Mirror* mirror) {
    const InterfaceWork work;
    const bool was_thinking = thinking();
    update();

    const Settings settings = session_.profile().settings.get();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const Fit fit = fit_to(Vec{size.x, size.y} * (1 / display.density), display.scale, settings.text_percent);
    ui_.scale = fit.scale * display.density;
    ui_.text_scale = fit.text_scale;
    ui_.metrics = fit.metrics;
    ui_.palette = palette_of(colour_scheme_ = settings.scheme.value_or(display.scheme));
    ui_.reduced_motion = settings.reduced_motion || display.wants_little_motion;
    clicks_ += static_cast<int>(std::ranges::count(ImGui::GetIO().MouseReleased, true));
    if (description) *description = {.frame = ImGui::GetFrameCount(), .clicks = clicks_};
    ui_.description = description;
    ui_.mirror = mirror;
    ui_.begin_frame();
    handle_keys(navigator_, ui_.focus);
    navigator_.apply();
    draw();
    const bool acted = ui_.end_frame(), navigated = navigator_.apply();
    if (!settings.sound) ui_.sounds.clear();

    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const bool input = !context.InputEventsTrail.empty() || !context.InputEventsQueue.empty() || is_key_repeating();
    const bool woken = frames_to_settle_ == 0;
    const bool changed = input || acted || navigated || session_.is_saving() || woken || ui_.moving() ||
                         ui_.waits_for_letters() || was_thinking != thinking();
    frames_to_settle_ = changed ? settling_frames : frames_to_settle_ - 1;
    if (!description) return;
    description->page = info_of(navigator_.pages().page()).name;
    description->settled = !wants_frame() && !thinking();
}

}  // namespace millwright::gui
