#include "support/decoding.hpp"

#include <wx/convauto.h>
#include <wx/mstream.h>
#include <wx/txtstrm.h>

namespace millwright {

// wxBase goes by rule. ICU and uchardet go by statistics, and take many a UTF-8 record with one accent for Latin-1.
Result<std::string> to_utf8(const std::string& bytes) {
    // It would print a complaint of its own about a code that is no letter.
    [[maybe_unused]] static const wxAssertHandler_t replaced = wxSetAssertHandler(nullptr);
    const wxConvAuto encodings(wxFONTENCODING_CP1252);
    if (!bytes.empty() && encodings.ToWChar(nullptr, 0, bytes.c_str(), bytes.size()) == wxCONV_FAILED)
        return fail("file.not-text");
    // As a stream, since wide text is four times the size. The closing zero tells it that no byte is to come.
    wxMemoryInputStream stream(bytes.c_str(), bytes.size() + 1);
    wxTextInputStream letters(stream, wxString(), encodings);
    std::string text;
    text.reserve(3 * bytes.size());  // the most that it can be; pages that stay empty cost nothing
    for (std::wstring piece; !stream.Eof(); piece.clear()) {
        while (!stream.Eof() && (piece.size() < 4096 || (piece.back() & 0xFC00) == 0xD800))
            if (const wchar_t letter = letters.GetChar()) piece += letter;
        const std::string converted = wxString(piece).utf8_string();
        if (converted.empty() && !piece.empty()) return fail("file.not-text");
        text += converted;
    }
    return text;
}

}  // namespace millwright
