#include "window/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <mutex>
#include <thread>

#include "gui/app.hpp"
#include "gui/navigation/routes.hpp"
#include "support/platform.hpp"
#include "support/thread_pool.hpp"
#include "window/opengl.hpp"
#include "window/speaker.hpp"
#include "window/waiting.hpp"

namespace millwright::gui {
namespace {

constexpr double shortest_frame = 1.0 / 120;  // seconds; not every driver waits for the screen

// Runs a library's shutdown call when the scope ends.
struct Shutdown {
    void (*call)();

    explicit Shutdown(void (*function)()) : call(function) {}
    Shutdown(const Shutdown&) = delete;
    Shutdown& operator=(const Shutdown&) = delete;
    ~Shutdown() { call(); }
};

std::string glfw_cause() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return cause ? cause : say("window.unknown-cause");
}

std::unexpected<Error> no_opengl() {
    return fail(is_windows() ? "window.no-opengl-windows"_key : "window.no-opengl"_key, {{"cause", glfw_cause()}});
}

GLFWwindow* create_window(const WindowOptions& options) {
    int width = 1280, height = 800;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        const double scale = options.scale > 0 ? options.scale : ImGui_ImplGlfw_GetContentScaleForMonitor(monitor);
        int room_width = 0, room_height = 0;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_width, &room_height);
        // Windows does not fit a new window to a small screen. Under Wayland, GLFW fails to open one maximised.
        const bool is_tight = width * scale > room_width * 0.9 || height * scale > room_height * 0.9;
        glfwWindowHint(GLFW_MAXIMIZED,
                       is_tight && !options.width && !options.height && glfwGetPlatform() == GLFW_PLATFORM_WIN32);
        width = std::max(least_window_side, std::min(static_cast<int>(width * scale), room_width));
        height = std::max(least_window_side, std::min(static_cast<int>(height * scale), room_height));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "millwright");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "millwright");
    return glfwCreateWindow(options.width ? options.width : width, options.height ? options.height : height,
                            "Millwright", nullptr, nullptr);
}

float scale_of(GLFWwindow* window, const WindowOptions& options) {
    return options.scale > 0 ? static_cast<float>(options.scale) : ImGui_ImplGlfw_GetContentScaleForWindow(window);
}

// Set, from any thread, by all that needs a frame and is not input.
std::atomic<bool>& has_news() {
    static std::atomic<bool> flag;
    return flag;
}

// Wakes the window from any thread. Jobs begin before GLFW does, so it is heard only while one exists.
class Alarm {
public:
    Alarm() { set_heard(true); }
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm() { set_heard(false); }

    static void ring() {
        has_news() = true;
        const std::scoped_lock lock(mutex);
        if (is_heard) glfwPostEmptyEvent();
    }

private:
    static void set_heard(bool heard) {
        const std::scoped_lock lock(mutex);
        is_heard = heard;
    }

    static inline std::mutex mutex;
    static inline bool is_heard = false;
};

// Under Wayland the compositor's own messages end each wait too, one for every frame drawn.
void sleep_until_there_is_news(GLFWwindow* window) {
    do glfwWaitEvents();
    while (!has_news() && ImGui::GetCurrentContext()->InputEventsQueue.empty() && !glfwWindowShouldClose(window));
}

// What the window's callbacks work with, once there is an app.
struct Shown {
    App& app;
    const WindowOptions& options;
    bool is_drawing = false;
};

Shown* shown_in(GLFWwindow* window) { return static_cast<Shown*>(glfwGetWindowUserPointer(window)); }

void draw_frame(GLFWwindow* window);

// Before ImGui's callbacks, which then pass each event on to these.
void listen(GLFWwindow* window) {
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* target) {
        // While a window is being resized, Windows does not return from the wait for events.
        if (glfwGetPlatform() == GLFW_PLATFORM_WIN32 && shown_in(target) && !shown_in(target)->is_drawing)
            draw_frame(target);
        has_news() = true;
    });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow*, int, int) { has_news() = true; });
    glfwSetWindowContentScaleCallback(window, [](GLFWwindow*, float, float) { has_news() = true; });
    // ImGui names a key by what it types, and on AZERTY the 4 and the 6 type signs.
    glfwSetKeyCallback(window, [](GLFWwindow*, int key, int, int action, int) {
        if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && action != GLFW_REPEAT)
            ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(ImGuiKey_0 + key - GLFW_KEY_0), action == GLFW_PRESS);
    });
    glfwSetDropCallback(window, [](GLFWwindow* target, int count, const char** paths) {
        if (shown_in(target)) import_files(shown_in(target)->app.navigator(), {paths, paths + count});
        has_news() = true;
    });
}

// For as long as it takes, or until the window is closed. A short wait is not worth a word.
Patience patience_of(GLFWwindow* window, WaitingScreen& screen, const WindowOptions& options) {
    return Patience([window, &screen, &options](Milliseconds waited) {
        if (waited < std::chrono::seconds(1)) return true;
        if (!glfwGetWindowAttrib(window, GLFW_VISIBLE)) return waited < Patience::usual;
        Shown* const shown = shown_in(window);
        Description description{.page = "waiting"};
        const bool goes_on = screen.show(shown ? shown->app.colour_scheme() : ColourScheme::light,
                                         scale_of(window, options), &description);
        // No exception may pass through SQLite.
        if (!options.describe.empty()) std::ignore = write_file(options.describe, description.to_json());
        has_news() = true;
        return goes_on;
    });
}

void draw_frame(GLFWwindow* window) {
    auto& [app, options, is_drawing] = *shown_in(window);
    is_drawing = true;
    has_news() = false;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    Description description;
    app.frame({scale_of(window, options)}, options.describe.empty() ? nullptr : &description);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
    is_drawing = false;
    if (options.describe.empty()) return;
    if (const auto written = write_file(options.describe, description.to_json()); !written)
        throw std::runtime_error(written.error().message);
}

}  // namespace

Result<void> run_window(const WindowOptions& options) {
    // It reads the lessons, the profile and the tables while OpenGL starts.
    Startup startup({.data_folder = data_folder(),
                     .content_folder = content_folder(),
                     .executor = make_thread_pool(Alarm::ring),
                     .learner = options.learner,
                     .table_use = options.no_tables ? TableUse::off : TableUse::by_itself,
                     .shared_tables = shared_tables_folder(),
                     .surveys = true,
                     .language = options.language,
                     .system_language = options.system_language});
    // Left to choose, GLFW tries Wayland first, whose library then complains on standard error.
    if (!std::getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    if (!glfwInit()) return fail("window.no-display", {{"cause", glfw_cause()}});
    const Shutdown glfw(glfwTerminate);
    const Alarm alarm;
    GLFWwindow* window = create_window(options);
    if (!window) return no_opengl();
    glfwSetWindowSizeLimits(window, least_window_side, least_window_side, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    if (!load_opengl()) return no_opengl();
    glfwSwapInterval(1);

    ImGui::CreateContext();
    const Shutdown imgui([] { ImGui::DestroyContext(); });
    ImGui::GetIO().IniFilename = nullptr;
    listen(window);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    const Shutdown input(ImGui_ImplGlfw_Shutdown);
    if (!ImGui_ImplOpenGL3_Init("#version 150")) return no_opengl();
    const Shutdown renderer(ImGui_ImplOpenGL3_Shutdown);

    WaitingScreen waiting(window);
    const Patience patience = patience_of(window, waiting, options);
    std::optional<Startup::Ready> ready = startup.take();
    for (; !ready; ready = startup.take()) glfwWaitEvents();
    App app(*std::move(ready));
    app.session().tell(options.notice);
    Speaker speaker;
    if (!options.records.empty()) import_files(app.navigator(), {options.records.begin(), options.records.end()});
    Shown shown{app, options};
    glfwSetWindowUserPointer(window, &shown);
    while (!glfwWindowShouldClose(window)) {
        if (speaker.take_failure())
            app.session().tell(say(is_windows() ? "window.no-sound-windows"_key : "window.no-sound"_key));
        const auto next_frame = std::chrono::steady_clock::now() + std::chrono::duration<double>(shortest_frame);
        draw_frame(window);
        for (const Sound sound : app.sounds()) speaker.play(sound);
        std::this_thread::sleep_until(next_frame);
        if (app.wants_frame())
            glfwPollEvents();
        else
            sleep_until_there_is_news(window);
    }
    // Imports and exports are seen through, out of sight.
    glfwSetWindowUserPointer(window, nullptr);
    glfwHideWindow(window);
    Session& session = app.session();
    for (session.update(); session.has_work_to_finish(); session.update()) glfwWaitEvents();
    return {};
}

}  // namespace millwright::gui
