// What web/workers/program.ts calls.
#include <emscripten/emscripten.h>
#include <imgui_impl_opengl3.h>

#include "browser/letters.hpp"
#include "browser/tab.hpp"
#include "tuning/benchmark.hpp"

namespace millwright::browser {
namespace {

// It lives as long as the page does.
Tab* tab = nullptr;

}  // namespace

extern "C" {

// False if there is no WebGL 2.
EMSCRIPTEN_KEEPALIVE bool start(const char* text) {
    const Message message = Message::parse(text);
    setenv("MILLWRIGHT_HOME", message.at("data").get<std::string>().c_str(), 1);
    tab = new Tab(message);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    gui::FallbackFonts::last_resort = &browsers_letters();
    connect_the_clipboard();
    return start_drawing() && ImGui_ImplOpenGL3_Init("#version 300 es");
}

EMSCRIPTEN_KEEPALIVE void receive(const char* text) { tab->receive(Message::parse(text)); }

// Returns the milliseconds until the next is due, or -1.
EMSCRIPTEN_KEEPALIVE int frame() { return static_cast<int>(tab->frame().value_or(Milliseconds(-1)).count()); }

// For the benchmark: the search's nodes, as "millwright-cli bench" counts them.
EMSCRIPTEN_KEEPALIVE double search_for_a_while() { return static_cast<double>(measure_speed().nodes); }

// After the browser has taken the context away, and given it back.
EMSCRIPTEN_KEEPALIVE void draw_anew() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }
}

}  // namespace millwright::browser
