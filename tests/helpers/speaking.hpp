#pragma once

#include "helpers/testing.hpp"
#include "language/language_files.hpp"

namespace millwright::testing {

// The language is the whole program's, so a test that changes it must bring English back.
class Speaking {
public:
    explicit Speaking(std::string_view code, const Path& data_folder = source_folder)
        : notice(speak(nearest_to(code, languages_on_offer(source_folder, data_folder)))) {
        REQUIRE(spoken_language()->code == code);
    }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { speak(english()); }

    std::string notice;
};

// The rest of the test runs once in each language.
inline std::string each_language() {
    std::string code;
    for (const LanguageOnOffer& language : languages_on_offer(source_folder, source_folder))
        SUBCASE(language.name.c_str()) { code = language.code; }
    return code;
}

}  // namespace millwright::testing
