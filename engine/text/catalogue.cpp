#include "text/catalogue.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace millwright {
namespace embedded {
std::span<const std::string_view> english();
}
namespace {

struct Sentence {
    std::string one, other;
};
using Catalogue = std::map<std::string, Sentence, std::less<>>;

Catalogue load(std::span<const std::string_view> files) {
    Catalogue sentences;
    for (const std::string_view file : files) {
        const auto entries = nlohmann::json::parse(file);
        for (const auto& [key, entry] : entries.items()) {
            const Sentence sentence =
                entry.is_string() ? Sentence{entry, entry} : Sentence{entry.at("one"), entry.at("other")};
            if (!sentences.emplace(key, sentence).second) throw std::logic_error("sentence defined twice: " + key);
        }
    }
    return sentences;
}

const Catalogue& catalogue() {
    static const Catalogue english = load(embedded::english());
    return english;
}

const Arg* find_arg(Args args, std::string_view name) {
    const Arg* found = std::ranges::find(args, name, &Arg::name);
    return found == args.end() ? nullptr : found;
}

std::string filled(std::string_view pattern, Args args) {
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open);
        const Arg* arg = find_arg(args, pattern.substr(open + 1, close - open - 1));
        if (!arg) throw std::logic_error("no argument for: " + std::string(pattern.substr(open)));
        text.append(pattern.substr(0, open)).append(arg->value);
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

}  // namespace

std::string say(std::string_view key, Args args) {
    const auto found = catalogue().find(key);
    if (found == catalogue().end()) throw std::logic_error("no such sentence: " + std::string(key));
    const Arg* count = find_arg(args, "count");
    return filled(count && count->value == "1" ? found->second.one : found->second.other, args);
}

std::string say_of(std::string_view family, std::string_view member, Args args) {
    return say(std::string(family).append(".").append(member), args);
}

bool can_say(std::string_view key) { return catalogue().contains(key); }

std::vector<std::string> catalogue_keys() {
    std::vector<std::string> keys;
    for (const auto& entry : catalogue()) keys.push_back(entry.first);
    return keys;
}

std::string listed(std::span<const std::string> items, Conjunction conjunction) {
    if (items.size() < 2) return joined(items);
    return say(conjunction == Conjunction::all ? "list.and" : "list.or",
               {{"first", joined(items.first(items.size() - 1), say("list.comma"))}, {"last", items.back()}});
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        if (item.empty()) continue;
        if (!text.empty()) text += separator;
        text += item;
    }
    return text;
}

std::unexpected<Error> fail(std::string_view key, Args args) { return fail(ErrorCode::bad_input, key, args); }

std::unexpected<Error> fail(ErrorCode code, std::string_view key, Args args) {
    return std::unexpected(Error{say(key, args), code});
}

}  // namespace millwright
