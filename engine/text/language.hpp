// A language as data: what it has in place of the English texts. docs/translating.md describes its files.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace millwright {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

// Texts that are translated together, each with its name: the forms of a sentence, or the words of a lesson's step.
struct Passage {
    std::string id;
    std::vector<std::pair<std::string, std::string>> texts;

    const std::string* find(std::string_view name) const;
    // Changes with any of the texts, so that a translation can tell that it is out of date.
    std::string fingerprint() const;
    // Without the forms that they ask for.
    std::set<std::string> placeholders() const;
};

struct Translated {
    Passage passage;
    std::string from;  // the fingerprint of the English
};

struct Language {
    std::string code = "en", name = "English";
    ByName<std::string> plurals{{"1", "one"}};  // by a number, or by "*" and its last digits
    ByName<ByName<std::string>> words;          // the forms of each
    ByName<Passage> sentences;                  // only those that are fit to be said
    ByName<Translated> passages;

    std::string_view plural_for(std::string_view number) const;
    // Any text has the forms "first" and "rest", which part after its first word. An unknown form leaves it as it is.
    std::string_view form_of(std::string_view text, std::string_view form) const;
    // Null if there is none, or the English has changed since.
    const Passage* translation_of(const Passage& english) const;
};

// With every sentence that there is.
const std::shared_ptr<const Language>& english();

// For all threads, from now on.
void speak(std::shared_ptr<const Language> language);
std::shared_ptr<const Language> spoken_language();

// While one exists, its thread speaks English. It is for choices that must not depend on the language.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();
};

}  // namespace millwright
