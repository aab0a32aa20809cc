#include "options/language_option.hpp"

#include "language/language_files.hpp"
#include "options/last_words.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"

namespace millwright::options {

LanguageOption::LanguageOption(int argc, char** argv, const std::string& usual) {
    const std::vector<LanguageOnOffer> languages = languages_on_offer(content_folder(), data_folder());
    const std::string typed = folded(peek("--language", argc, argv));
    for (const LanguageOnOffer& language : languages) codes_.push_back(language.code);
    const auto named = std::ranges::find(codes_, typed, folded);
    notice_ = speak(nearest_to(named == codes_.end() ? usual : *named, languages));
    word_last_words();
}

}  // namespace millwright::options
