#include "language/upkeep.hpp"

#include <nlohmann/json.hpp>
#include <ranges>

#include "language/language_files.hpp"
#include "notation/notation.hpp"
#include "support/json_writer.hpp"

namespace millwright {
namespace {

using Entry = nlohmann::ordered_json;

// The claims of a lesson are proven for these, so a translation must name just the same.
std::string notation_in(std::string_view text) {
    std::set<std::string> named;
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("abcdefgx1234567-", first), text.size());
        std::string_view word = text.substr(first, end - first);
        word = word.substr(0, word.find_last_of("1234567") + 1);
        if (word.size() >= 2 && parse_point(word.substr(0, 2))) named.emplace(word);
        first = end + 1;
    }
    return named.empty() ? say("translation.nothing") : listed(std::vector(named.begin(), named.end()));
}

std::optional<std::string> unknown_form_in(const std::string& text, const Language& language) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t colon = text.find(':', open), close = text.find('}', open);
        if (colon >= close) continue;
        std::string form = text.substr(colon + 1, close - colon - 1);
        const auto has_it = [&](const auto& word) { return word.second.contains(form); };
        if (form != "first" && form != "rest" && std::ranges::none_of(language.words, has_it)) return form;
    }
    return std::nullopt;
}

std::optional<std::string> fault_of_sentence(const Passage& translation, const Language& language) {
    for (const std::string& text : translation.texts | std::views::values)
        if (const auto form = unknown_form_in(text, language))
            return say("translation.unknown-form", {{"name", *form}});
    return std::nullopt;
}

std::optional<std::string> fault_of_overlay(const Passage& translation, const Passage& original) {
    for (const std::string& name : translation.texts | std::views::keys)
        if (name != other_names_text && !original.find(name)) return say("translation.unknown-text", {{"name", name}});
    for (const auto& [name, text] : original.texts) {
        if (name == other_names_text) continue;
        const std::string* found = translation.find(name);
        if (!found) return say("json.missing-key", {{"key", name}});
        if (notation_in(*found) != notation_in(text))
            return say("translation.notation",
                       {{"name", name}, {"found", notation_in(*found)}, {"wanted", notation_in(text)}});
    }
    return std::nullopt;
}

std::optional<std::string> fault_in(const Language& language, const Passage& original) {
    if (!language.passages.contains(original.id)) return say("translation.missing");
    const Passage* translation = language.translation_of(original);
    if (!translation) return say("translation.outdated");
    return Key::find(original.id) ? fault_of_sentence(*translation, language)
                                  : fault_of_overlay(*translation, original);
}

struct Filed {
    Path file;
    Entry entry;
};

// What the files of a folder hold, to be dealt out again.
class Stock {
public:
    void add(const Path& file, const Entry& document) {
        for (const auto& [id, entry] : document.at("passages").items()) items_.emplace(id, Filed{file, entry});
    }

    // The entry of that id, if it was made from these very words.
    std::optional<Filed> take_current(const Passage& original) {
        const auto found = items_.find(original.id);
        return found != items_.end() && is_from(found->second, original.fingerprint()) ? take(found) : std::nullopt;
    }

    std::optional<Filed> take_moved(const Passage& original) {
        const std::string fingerprint = original.fingerprint();
        return take(std::ranges::find_if(items_, [&](const auto& item) { return is_from(item.second, fingerprint); }));
    }

    std::optional<Filed> take_any(const std::string& id) { return take(items_.find(id)); }
    const auto& left() const { return items_; }

private:
    using Items = std::multimap<std::string, Filed>;

    static bool is_from(const Filed& filed, const std::string& fingerprint) {
        return filed.entry.contains("from") && filed.entry.at("from") == fingerprint;
    }

    std::optional<Filed> take(Items::iterator found) {
        if (found == items_.end()) return std::nullopt;
        return std::move(items_.extract(found).mapped());
    }

    Items items_;
};

Filed still_to_do(Filed filed, const Passage& original) {
    filed.entry["from"] = original.fingerprint();
    filed.entry["todo"] = Entry::object();
    for (const auto& [name, text] : original.texts) filed.entry["todo"][name] = text;
    return filed;
}

Result<void> write_in_folder(const Path& file, const Entry& document) {
    std::error_code ignored;  // writing reports a folder that cannot be made
    std::filesystem::create_directories(file.parent_path(), ignored);
    return write_file(file, tidy_json(document));
}

// Refuses a folder that it could not write back whole.
Result<Stock> stock_of(const Path& folder) {
    Stock stock;
    for (const Path& file : passage_files_in(folder)) {
        try {
            const auto text = read_text_file(file);
            const auto document = text.and_then(JsonValue::parse);
            if (!document) throw ContentError(document.error().message);
            for (const auto& [id, entry] : entries_of(*document)) std::ignore = entry.members();
            stock.add(file, Entry::parse(*text));
        } catch (const ContentError& error) {
            return std::unexpected(Error{Fault{file.string(), "", error.what()}.text()});
        }
    }
    return stock;
}

}  // namespace

Faults check_translation(const Path& folder, std::span<const Original> originals) {
    Faults faults;
    const Language language = read_language(folder, faults);
    // Most likely the wrong folder was named, and thousands of missing passages would hide that.
    if (language.passages.empty() && !faults.empty()) return faults;
    std::set<std::string_view> ids;
    for (const auto& [original, file] : originals) {
        ids.insert(original.id);
        if (const auto cause = fault_in(language, original))
            faults.push_back({(folder / file).string(), original.id, *cause});
    }
    for (const std::string& id : language.passages | std::views::keys)
        if (!ids.contains(id)) faults.push_back({folder.string(), id, say("translation.left-over")});
    return faults;
}

Result<void> update_translation(const Path& folder, std::span<const Original> originals) {
    auto stock = stock_of(folder);
    if (!stock) return std::unexpected(stock.error());
    // In three rounds, so that no passage takes an entry that is more surely another's.
    std::vector<std::optional<Filed>> found;
    for (const Original& original : originals) found.push_back(stock->take_current(original.passage));
    for (auto [original, filed] : std::views::zip(originals, found))
        if (!filed && !Key::find(original.passage.id)) filed = stock->take_moved(original.passage);
    // No entry changes its file, so a failure between two files loses nothing.
    std::map<Path, Entry> files;
    for (auto [original, filed] : std::views::zip(originals, found)) {
        const auto& [passage, usual_file] = original;
        if (!filed) filed = still_to_do(stock->take_any(passage.id).value_or(Filed{folder / usual_file}), passage);
        files[filed->file][passage.id] = filed->entry;
    }
    for (const auto& [id, filed] : stock->left()) {
        std::string free_id = id;
        while (files[filed.file].contains(free_id)) free_id += "~";
        files[filed.file][free_id] = filed.entry;
    }
    for (const auto& [file, passages] : files)
        if (auto written = write_in_folder(file, {{"format", language_format}, {"passages", passages}}); !written)
            return written;
    if (std::error_code ignored; std::filesystem::exists(folder / language_file, ignored)) return {};
    return write_in_folder(
        folder / language_file,
        {{"format", language_format}, {"name", code_of(folder)}, {"plurals", {{"one", Entry::array({"1"})}}}});
}

}  // namespace millwright
