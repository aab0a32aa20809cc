#include "support/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace millwright {

std::string folded(std::string_view utf8) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &mapped, options);
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    // What is not UTF-8 equals only itself.
    return size < 0 ? std::string(utf8) : std::string(reinterpret_cast<const char*>(mapped), size);
}

}  // namespace millwright
