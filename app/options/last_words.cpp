#include "options/last_words.hpp"

#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "text/catalogue.hpp"

namespace millwright::options {
namespace {

// Worded beforehand: when they are needed, there may be no memory to do it.
struct LastWords {
    const char* name = "";
    std::string no_memory;
};

LastWords& last_words() {
    static LastWords words;
    return words;
}

void tell_what_was_thrown() {
    const auto tell = [](const char* text) { std::fprintf(stderr, "%s: %s\n", last_words().name, text); };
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

int run_to_its_end(const char* name, const std::function<int()>& program) {
    std::set_terminate([] {
        if (!std::current_exception()) std::abort();
        tell_what_was_thrown();
        std::_Exit(1);
    });
    try {
        last_words() = {name, say("cli.no-memory")};
        return program();
    } catch (const std::exception&) {
        tell_what_was_thrown();
        return 1;
    }
}

}  // namespace millwright::options
