#include "support/decoding.hpp"

#include <cstdlib>
#include <memory>

// Gives a string of its own in UTF-8, or null if the bytes are no text or hold a control character.
extern "C" char* browser_decode(const char* bytes, std::size_t size, bool* has_controls);

namespace millwright {

Result<std::string> to_utf8(const std::string& bytes) {
    bool has_controls = false;
    const std::unique_ptr<char, void (*)(void*)> text(browser_decode(bytes.data(), bytes.size(), &has_controls),
                                                      std::free);
    if (text) return std::string(text.get());
    return fail(has_controls ? "file.control"_key : "web.not-unicode"_key);
}

}  // namespace millwright
