#include "text/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "text/language.hpp"

namespace millwright {
namespace {

const Arg* find_arg(Args args, std::string_view name) {
    const Arg* found = std::ranges::find(args, name, &Arg::name);
    return found == args.end() ? nullptr : found;
}

const std::string& pattern_for(const Passage& sentence, Args args, const Language& language) {
    if (const std::string* text = sentence.find("text")) return *text;
    const std::string* counted = sentence.find("by");
    const Arg* count = find_arg(args, counted ? std::string_view(*counted) : "count");
    const std::string* form = count ? sentence.find(language.plural_for(count->value)) : nullptr;
    return *(form ? form : sentence.find("other"));
}

std::string filled(const Passage& sentence, Args args, const Language& language) {
    std::string_view pattern = pattern_for(sentence, args, language);
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open), name_end = pattern.find_first_of(":}", open);
        const Arg* arg = find_arg(args, pattern.substr(open + 1, name_end - open - 1));
        if (!arg) throw std::logic_error("no argument for: " + std::string(pattern.substr(open)));
        text.append(pattern.substr(0, open));
        text.append(name_end == close
                        ? std::string_view(arg->value)
                        : language.form_of(arg->value, pattern.substr(name_end + 1, close - name_end - 1)));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

}  // namespace

std::string say(Key key, Args args) {
    const auto spoken = spoken_language();
    const Language& language = spoken->sentences.contains(key.name()) ? *spoken : *english();
    return filled(language.sentences.find(key.name())->second, args, language);
}

std::string listed(std::span<const std::string> items, Conjunction conjunction) {
    if (items.size() < 2) return joined(items);
    return say(conjunction == Conjunction::all ? "list.and"_key : "list.or"_key,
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

std::string with_decimal_mark(std::string number) {
    const std::size_t point = number.find('.');
    return point == std::string::npos ? number : number.replace(point, 1, say("number.decimal-mark"));
}

std::unexpected<Error> fail(Key key, Args args) { return fail(ErrorCode::bad_input, key, args); }

std::unexpected<Error> fail(ErrorCode code, Key key, Args args) { return std::unexpected(Error{say(key, args), code}); }

}  // namespace millwright
