#include "options/last_words.hpp"

#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "support/platform.hpp"
#include "text/catalogue.hpp"

namespace millwright::options {
namespace {

// Worded beforehand: when they are needed, there may be no memory to do it.
struct LastWords {
    const char* name = "";
    Face face = Face::terminal;
    std::string no_memory;
};

LastWords& last_words() {
    static LastWords words;
    return words;
}

void tell_what_was_thrown() {
    const auto tell = [](const char* text) {
        std::fprintf(stderr, "%s: %s\n", last_words().name, text);
        std::fflush(stderr);
        if (last_words().face == Face::window) show_error_box(text);
    };
    try {
        throw;
    } catch (const std::bad_alloc&) {
        tell(last_words().no_memory.c_str());
    } catch (const std::system_error& error) {
        // So a thread says that there is no room for its stack.
        tell(error.code() == std::errc::resource_unavailable_try_again ? last_words().no_memory.c_str() : error.what());
    } catch (const std::exception& error) {
        tell(error.what());
    }
}

}  // namespace

void word_last_words() { last_words().no_memory = say("cli.no-memory"); }

int run_to_its_end(const char* name, Face face, const std::function<int()>& program) {
    prepare_streams();
    std::set_terminate([] {
        if (!std::current_exception()) std::abort();
        tell_what_was_thrown();
        std::_Exit(1);
    });
    try {
        last_words() = {name, face};
        word_last_words();
        return program();
    } catch (const std::exception&) {
        tell_what_was_thrown();
        return 1;
    }
}

}  // namespace millwright::options
