#include "gui/app.hpp"

#include <imgui_internal.h>
#include <typeinfo>

#include "gui/navigation/keys.hpp"
#include "gui/navigation/rail.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "path/course.hpp"
#include "support/interface_thread.hpp"

namespace millwright::gui {
namespace {

// ImGui answers some changes a frame or two late.
constexpr int settling_frames = 4;

}  // namespace

App::App(Startup::Ready ready) : session_(std::move(ready)) {
    resume_game(navigator_, true);
    if (session_.must_ask_who()) ask_who_is_learning(navigator_);
    navigator_.apply();
}

void App::update() {
    const InterfaceWork work;
    const News news = session_.update(navigator_.thinking());
    navigator_.update(news);
    if (news.collected) show_collected(navigator_, *news.collected);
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
    if (session_.notices().empty()) return {};
    return padded(row({text(session_.notices().front(), style::detail).filling().at_least(200),
                       button("notice.dismiss", [this] { session_.dismiss_notice(); }).at_least(100)}),
                  {14, 9},
                  [](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.wrong_tint, ui.metrics.is_cramped() ? 12 : 0); });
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
    draw_page(ui_, area, screen.view(presentation),
              {notice(), screen.has_tabs(presentation) ? page_tabs(navigator_) : Item()});
    ImGui::PopID();
    ImGui::PopItemFlag();
    ImGui::End();
}

void App::frame(float display_scale, Description* description) {
    const InterfaceWork work;
    const bool was_thinking = thinking();
    update();

    const Settings settings = session_.profile().settings.get();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const Fit fit = fit_to({size.x, size.y}, display_scale, settings.text_percent);
    ui_.scale = fit.scale;
    ui_.text_scale = fit.text_scale;
    ui_.metrics = fit.metrics;
    ui_.palette = palette_of(colour_scheme_ = settings.scheme);
    ui_.reduced_motion = settings.reduced_motion;
    if (description) *description = {.frame = ImGui::GetFrameCount()};
    ui_.description = description;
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
