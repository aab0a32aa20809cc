#include "browser/bridge.hpp"

#include <emscripten/proxying.h>
#include <emscripten/threading.h>

extern "C" {
char* browser_call(const char* message);
void browser_wake();
bool browser_start_drawing();
}

namespace millwright::browser {

Message call(const Message& message) {
    const std::string text = message.dump(-1, ' ', false, Message::error_handler_t::replace);
    const std::unique_ptr<char, void (*)(void*)> answer(browser_call(text.c_str()), std::free);
    return answer ? Message::parse(answer.get()) : Message();
}

void call_soon(Message message) {
    static emscripten::ProxyingQueue queue;
    queue.proxyAsync(emscripten_main_runtime_thread_id(), [message = std::move(message)] { call(message); });
}

void wake() { browser_wake(); }
bool start_drawing() { return browser_start_drawing(); }

}  // namespace millwright::browser
