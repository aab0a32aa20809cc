#include "text/language.hpp"

#include <xxhash.h>

#include <algorithm>
#include <format>
#include <mutex>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

namespace millwright {
namespace embedded {
std::span<const std::string_view> english();
}
namespace {

Language read_english() {
    Language language;
    for (const std::string_view file : embedded::english()) {
        const auto entries = nlohmann::json::parse(file);
        for (const auto& [key, entry] : entries.items()) {
            Passage sentence{key};
            if (entry.is_string())
                sentence.texts = {{"text", entry}};
            else
                sentence.texts = {{"one", entry.at("one")}, {"other", entry.at("other")}};
            if (!language.sentences.emplace(key, std::move(sentence)).second)
                throw std::logic_error("sentence defined twice: " + key);
        }
    }
    return language;
}

struct Choice {
    std::mutex mutex;
    std::shared_ptr<const Language> language = english();
};

Choice& choice() {
    static Choice one;
    return one;
}

int& scopes_in_english() {
    thread_local int scopes = 0;
    return scopes;
}

}  // namespace

const std::string* Passage::find(std::string_view name) const {
    const auto found = std::ranges::find_if(texts, [&](const auto& text) { return text.first == name; });
    return found == texts.end() ? nullptr : &found->second;
}

std::string Passage::fingerprint() const {
    std::string all;
    for (const auto& [name, text] : texts) all.append(name).append("\n").append(text).append("\n");
    return std::format("{:08x}", XXH32(all.data(), all.size(), 0));
}

std::set<std::string> Passage::placeholders() const {
    std::set<std::string> names;
    for (const auto& [name, text] : texts)
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
            const std::size_t close = text.find('}', open);
            // One that is never closed keeps its bracket, and so equals no other.
            names.insert(close == std::string::npos ? text.substr(open)
                                                    : text.substr(open + 1, text.find_first_of(":}", open) - open - 1));
        }
    return names;
}

std::string_view Language::plural_for(std::string_view number) const {
    auto found = plurals.find(number);
    for (; found == plurals.end() && !number.empty(); number.remove_prefix(1))
        found = plurals.find("*" + std::string(number));
    return found == plurals.end() ? "other" : std::string_view(found->second);
}

std::string_view Language::form_of(std::string_view text, std::string_view form) const {
    const std::size_t space = std::min(text.find(' '), text.size());
    if (form == "first") return text.substr(0, space);
    if (form == "rest") return text.substr(std::min(space + 1, text.size()));
    const auto word = words.find(text);
    if (word == words.end()) return text;
    const auto found = word->second.find(form);
    return found == word->second.end() ? text : found->second;
}

const Passage* Language::translation_of(const Passage& english) const {
    const auto found = passages.find(english.id);
    return found != passages.end() && found->second.from == english.fingerprint() ? &found->second.passage : nullptr;
}

const std::shared_ptr<const Language>& english() {
    static const auto language = std::make_shared<const Language>(read_english());
    return language;
}

void speak(std::shared_ptr<const Language> language) {
    const std::scoped_lock lock(choice().mutex);
    choice().language = std::move(language);
}

std::shared_ptr<const Language> spoken_language() {
    if (scopes_in_english() > 0) return english();
    const std::scoped_lock lock(choice().mutex);
    return choice().language;
}

InEnglish::InEnglish() { ++scopes_in_english(); }
InEnglish::~InEnglish() { --scopes_in_english(); }

}  // namespace millwright
