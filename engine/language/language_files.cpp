#include "language/language_files.hpp"

#include <ranges>
#include "support/interface_thread.hpp"

namespace millwright {
namespace {

void read_grammar(const JsonValue& document, Language& language) {
    document.require_format(language_format);
    document.allow_keys({"format", "name", "plurals", "words"});
    language.name = document["name"].text();
    if (const auto plurals = document.find("plurals")) {
        language.plurals.clear();
        for (const auto& [form, numbers] : plurals->members())
            for (const JsonValue& number : numbers.items()) language.plurals[number.text()] = form;
    }
    if (const auto words = document.find("words"))
        for (const auto& [word, forms] : words->members())
            for (const auto& [form, text] : forms.members()) language.words[word][form] = text.text();
}

void read_passages(const JsonValue& document, const std::string& file, Language& language, Faults& faults) {
    for (const auto& [id, entry] : entries_of(document)) {
        try {
            if (entry.find("todo")) continue;
            Translated translated{{id}, entry["from"].text()};
            for (const auto& [name, text] : entry.members())
                if (name != "from") translated.passage.texts.emplace_back(name, text.text());
            if (!language.passages.emplace(id, std::move(translated)).second) entry.reject(say("content.repeated-id"));
        } catch (const ContentError& error) {
            faults.push_back({file, "", error.what()});
        }
    }
}

void reading_json(const Path& file, Faults& faults, const std::function<void(const JsonValue&)>& read) {
    try {
        const auto document = JsonValue::load(file);
        if (!document) throw ContentError(document.error().message);
        read(*document);
    } catch (const ContentError& error) {
        faults.push_back({file.string(), "", error.what()});
    }
}

Language grammar_in(const Path& folder, Faults& faults) {
    Language language{.code = code_of(folder)};
    language.name = language.code;
    reading_json(folder / language_file, faults, [&](const JsonValue& document) { read_grammar(document, language); });
    return language;
}

std::string in_brackets(const std::set<std::string>& placeholders) {
    std::vector<std::string> texts;
    for (const std::string& each : placeholders) texts.push_back("{" + each + "}");
    return texts.empty() ? say("translation.nothing") : listed(texts);
}

// Why the translation cannot stand for the sentence.
std::optional<std::string> unfitness_of(const Passage& translation, const Passage& sentence, const Language& language) {
    const std::set<std::string> wanted = sentence.placeholders();
    if (const auto found = translation.placeholders(); found != wanted)
        return say("translation.placeholders", {{"found", in_brackets(found)}, {"wanted", in_brackets(wanted)}});
    if (const std::string* counted = translation.find("by"); counted && !wanted.contains(*counted))
        return say("translation.counted", {{"name", *counted}});
    if (translation.find("text") && translation.texts.size() == 1) return std::nullopt;
    if (!translation.find("other")) return say("translation.no-text");
    for (const auto& [name, text] : translation.texts)
        if (name != "other" && name != "by" && !std::ranges::contains(language.plurals | std::views::values, name))
            return say("translation.unknown-text", {{"name", name}});
    return std::nullopt;
}

}  // namespace

std::vector<LanguageOnOffer> languages_on_offer(const Path& content_folder, const Path& data_folder) {
    ByName<Path> folders;
    for (const Path& parent : {content_folder, data_folder}) {
        std::error_code error, ignored;
        for (std::filesystem::directory_iterator entry(parent / "languages", error), end; !error && entry != end;
             entry.increment(error))
            if (std::filesystem::exists(entry->path() / language_file, ignored))
                folders[entry->path().filename().string()] = entry->path();
    }
    std::vector<LanguageOnOffer> languages{{english()->code, english()->name}};
    Faults told_when_spoken;
    for (const auto& [code, folder] : folders)
        if (code != english()->code) languages.push_back({code, grammar_in(folder, told_when_spoken).name, folder});
    return languages;
}

const LanguageOnOffer& nearest_to(std::string_view code, std::span<const LanguageOnOffer> languages) {
    for (const std::string_view wanted : {code, code.substr(0, code.find('_'))})
        if (const auto found = std::ranges::find(languages, wanted, &LanguageOnOffer::code); found != languages.end())
            return *found;
    return languages.front();
}

std::string code_of(const Path& folder) { return (folder / "").parent_path().filename().string(); }

std::vector<std::pair<std::string, JsonValue>> entries_of(const JsonValue& passage_file) {
    passage_file.require_format(language_format);
    passage_file.allow_keys({"format", "passages"});
    return passage_file["passages"].members();
}

std::vector<Path> passage_files_in(const Path& folder) {
    std::vector<Path> files = json_files_in(folder);
    std::erase(files, folder / language_file);
    return files;
}

Language read_language(const Path& folder, Faults& faults) {
    note_slow_work("reading a translation");
    Language language = grammar_in(folder, faults);
    for (const Path& file : passage_files_in(folder))
        reading_json(file, faults,
                     [&](const JsonValue& document) { read_passages(document, file.string(), language, faults); });
    for (const auto& [key, sentence] : english()->sentences) {
        const Passage* translation = language.translation_of(sentence);
        if (!translation) continue;
        if (const auto cause = unfitness_of(*translation, sentence, language))
            faults.push_back({folder.string(), key, *cause});
        else
            language.sentences.emplace(key, *translation);
    }
    return language;
}

LoadedLanguage load_language(const LanguageOnOffer& language) {
    LoadedLanguage loaded{english(), language.folder};
    if (!language.folder.empty())
        loaded.language = std::make_shared<const Language>(read_language(language.folder, loaded.faults));
    return loaded;
}

std::string speak(const LoadedLanguage& loaded) {
    speak(loaded.language);
    if (loaded.faults.empty()) return {};
    return say("translation.left-out", {{"fault", loaded.faults.front().text()}, {"folder", loaded.folder.string()}});
}

std::string speak(const LanguageOnOffer& language) { return speak(load_language(language)); }

}  // namespace millwright
