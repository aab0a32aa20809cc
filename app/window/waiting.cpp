#include "window/waiting.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

void draw_the_reason(Ui& ui) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("Waiting", nullptr, ImGuiWindowFlags_NoDecoration);
    const Panel reason{.head = {text(say("profile.waiting-title"), style::heading)},
                       .body = {text(say("profile.waiting"), style::body.muted())},
                       .kind = Panel::Kind::dialog};
    draw_page(ui, {0, 0, size.x / ui.scale, size.y / ui.scale}, PanelPage{460, {reason}});
    ImGui::End();
}

}  // namespace

WaitingScreen::~WaitingScreen() {
    if (!context_) return;
    ImGuiContext* const main = ImGui::GetCurrentContext();
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    ImGui::SetCurrentContext(main);
}

bool WaitingScreen::show(ColourScheme scheme, float scale, Description* description) {
    glfwWaitEventsTimeout(0.05);
    // A click on this screen is not meant for what lies behind it.
    ImGuiIO& input = ImGui::GetIO();
    input.ClearEventsQueue();
    input.ClearInputKeys();
    input.ClearInputMouse();

    ImGuiContext* const main = ImGui::GetCurrentContext();
    if (!context_) context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    if (!ui_) {
        ImGui::GetIO().IniFilename = nullptr;
        ImGui_ImplOpenGL3_Init("#version 150");
        ui_ = std::make_unique<Ui>();
    }
    int width = 0, height = 0, pixels = 0;
    glfwGetWindowSize(window_, &width, &height);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    const float density = width > 0 ? static_cast<float>(pixels) / static_cast<float>(width) : 1;
    ImGui::GetIO().DisplayFramebufferScale = {density, density};
    ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    const Fit fit = fit_to({static_cast<float>(width), static_cast<float>(height)}, scale, 100);
    ui_->scale = fit.scale;
    ui_->metrics = fit.metrics;
    ui_->palette = palette_of(scheme);
    ui_->description = description;
    ui_->begin_frame();
    draw_the_reason(*ui_);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    ImGui::SetCurrentContext(main);
    return !glfwWindowShouldClose(window_);
}

}  // namespace millwright::gui
