#include "helpers/interface/headless.hpp"

#include <imgui_internal.h>
#include "helpers/starting.hpp"
#include "support/interface_thread.hpp"

namespace millwright::testing {

namespace {

double thread_milliseconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

}  // namespace

Headless::Headless(const Path& data_folder, ImVec2 size, const Path& content_folder)
    : Headless(SessionOptions{.data_folder = data_folder, .content_folder = content_folder}, size) {}

Headless::Headless(SessionOptions options, ImVec2 size, gui::Browser* browser) {
    ImGui::CreateContext()->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
        FAIL_CHECK("ImGui: ", std::string(message));
    };
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = size;
    io.DeltaTime = 0.1F;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    options.executor = executor_;
    options.table_men = small_men;
    options.pace = test_pace;
    options.now = [] { return Timestamp{1'800'000'000}; };
    slow_work_listener() = [this](std::string_view what) { on_slow_work(what); };
    Startup::Ready ready = started(std::move(options));
    {
        const InterfaceWork work;
        app_ = std::make_unique<gui::App>(std::move(ready), browser);
    }
    settle();
}

Headless::~Headless() {
    slow_work_listener() = nullptr;
    app_.reset();
    speak(spoken_before_);
    ImGui::DestroyContext();
}

void Headless::use_the_full_view() {
    session().profile().settings.change([](Settings& settings) { settings.view = View::full; });
    settle();
}

void Headless::pick_file(const Path& path) {
    click("files.name");
    type(path.string());
    click("files.open");
    if (std::filesystem::is_directory(path)) click("files.whole-folder");
}

std::vector<gui::Element> Headless::mirrored(std::optional<gui::Deed> deed) {
    gui::Mirror mirror;
    mirror.deed = std::move(deed);
    frame(&mirror);
    return mirror.elements();
}

void Headless::frame(gui::Mirror* mirror) {
    ImGui::NewFrame();
    const double start = thread_milliseconds();
    app_->frame({}, &screen_, mirror);
    if (on_frame) on_frame(thread_milliseconds() - start);
    ImGui::Render();
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures)
        texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                          : ImTextureStatus_OK);
    if (ImGui::GetCurrentContext()->DebugDrawIdConflictsId != 0) FAIL_CHECK("two widgets share an id");
}

void Headless::settle() {
    // As the window does, it draws after each piece of work, and sleeps while there is only a timer to wait for.
    for (frame(); !screen_.settled; frame()) {
        if (app_->wants_frame()) continue;
        if (!executor_->step()) FAIL("it waits for work that was never started");
        while (!on_frame && executor_->run_one()) app_->update();
    }
}

void Headless::stroke(gui::Vec from, gui::Vec to) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(from.x, from.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    io.AddMousePosEvent(to.x, to.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    settle();
}

void Headless::hover(const std::string& target) {
    ImGui::GetIO().AddMousePosEvent(place_of(target).x, place_of(target).y);
    settle();
}

void Headless::press(ImGuiKey key, ImGuiKey modifier) {
    for (const bool down : {true, false}) {
        ImGui::GetIO().AddKeyEvent(modifier, down);
        ImGui::GetIO().AddKeyEvent(key, down);
    }
    settle();
}

void Headless::reach(const std::string& target) {
    for (int tabs = 0; screen_.focus != target; ++tabs) {
        REQUIRE_MESSAGE(tabs < 150, "Tab never reaches ", target);
        press(ImGuiKey_Tab);
    }
    press(ImGuiKey_Enter);
}

void Headless::type(const std::string& text) {
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
    settle();
}

void Headless::save_in(const Path& folder) {
    click("files.name");
    press(ImGuiKey_Home);
    type(folder.string() + "/");
    click("files.save");
}

}  // namespace millwright::testing
