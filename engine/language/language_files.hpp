// Finds languages and reads their folders.
#pragma once

#include "support/json_reader.hpp"
#include "text/language.hpp"

namespace millwright {

inline constexpr int language_format = 1;
// The one that names the language. Every other file of its folder holds passages.
inline constexpr std::string_view language_file = "language.json";

struct LanguageOnOffer {
    std::string code, name;
    Path folder;  // none for English
};

// English, and those in "languages" of either folder. The data folder's replace the program's.
std::vector<LanguageOnOffer> languages_on_offer(const Path& content_folder, const Path& data_folder);
// "de" serves for "de_AT", and English for any that is not on offer.
const LanguageOnOffer& nearest_to(std::string_view code, std::span<const LanguageOnOffer> languages);

std::string code_of(const Path& folder);
std::vector<Path> passage_files_in(const Path& folder);
// By id. Throws ContentError if the file has another shape or format.
std::vector<std::pair<std::string, JsonValue>> entries_of(const JsonValue& passage_file);
// What is faulty is listed and left out, and so stays English.
Language read_language(const Path& folder, Faults& faults);

struct LoadedLanguage {
    std::shared_ptr<const Language> language;
    Path folder;
    Faults faults;
};
LoadedLanguage load_language(const LanguageOnOffer& language);
// Each returns a notice if its files have faults.
std::string speak(const LoadedLanguage& loaded);
std::string speak(const LanguageOnOffer& language);

}  // namespace millwright
