#include "support/decoding.hpp"

#include <wx/convauto.h>
#include <wx/string.h>

#include <algorithm>

namespace millwright {
namespace {

bool is_control(wchar_t letter) {
    const bool is_white_space = letter >= L'\t' && letter <= L'\r';
    return (letter < L' ' && !is_white_space) || (letter >= 0x7F && letter < 0xA0);
}

}  // namespace

// wxBase goes by rule. ICU and uchardet go by statistics, and take many a UTF-8 record with one accent for Latin-1.
Result<std::string> to_utf8(const std::string& bytes) {
    // It would print a complaint of its own about a code that is no letter.
    [[maybe_unused]] static const wxAssertHandler_t replaced = wxSetAssertHandler(nullptr);
    if (bytes.empty()) return bytes;
    const wxWCharBuffer letters = wxConvAuto(wxFONTENCODING_CP1252).cMB2WC(bytes.c_str(), bytes.size(), nullptr);
    if (!letters) return fail("file.not-text");
    if (std::ranges::any_of(std::span(letters.data(), letters.length()), is_control)) return fail("file.control");
    const wxCharBuffer text = wxConvUTF8.cWC2MB(letters.data(), letters.length(), nullptr);
    if (!text) return fail("file.not-text");
    return std::string(text.data(), text.length());
}

}  // namespace millwright
