#include "support/system_language.hpp"

#include <wx/uilocale.h>

namespace millwright {

std::string system_language() {
    return wxUILocale::GetLanguageCanonicalName(wxUILocale::GetSystemLanguage()).utf8_string();
}

}  // namespace millwright
