#include "support/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace millwright {
namespace {

std::string folded_with(int more, std::string_view utf8) {
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | more);
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &mapped, options);
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    // What is not UTF-8 equals only itself.
    return size < 0 ? std::string(utf8) : std::string(reinterpret_cast<const char*>(mapped), size);
}

}  // namespace

std::string folded(std::string_view utf8) { return folded_with(0, utf8); }
std::string without_accents(std::string_view utf8) { return folded_with(UTF8PROC_STRIPMARK, utf8); }

std::optional<int> control_at(std::string_view utf8) {
    const int first = static_cast<unsigned char>(utf8[0]),
              second = utf8.size() > 1 ? static_cast<unsigned char>(utf8[1]) : 0;
    if (first == 0xC2 && second >= 0x80 && second < 0xA0) return second;
    return first < ' ' || first == 0x7F ? std::optional(first) : std::nullopt;
}

std::size_t letters_in(std::string_view utf8) {
    std::size_t letters = 0;
    for (utf8proc_int32_t last = 0, code = 0, state = 0; !utf8.empty(); last = code) {
        const auto size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &code);
        if (size < 0) code = 0;
        letters += utf8proc_grapheme_break_stateful(last, code, &state);
        utf8.remove_prefix(size < 0 ? 1 : size);
    }
    return letters;
}

}  // namespace millwright
