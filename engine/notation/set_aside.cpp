#include "notation/set_aside.hpp"

#include "notation/reader/heading.hpp"
#include "notation/record_words.hpp"

namespace millwright {

std::string describe(const SetAside& rest) {
    const std::string text = say_of({"set-aside", set_aside_names}, rest.kind, {{"text", rest.text}});
    return say("record.on-line", {{"line", rest.line}, {"text", text}});
}

void SetAsides::add(std::string_view text, int line, SetAside::Kind kind) {
    constexpr std::size_t longest_quote = 160;
    if (trimmed(text).empty() || (kind == SetAside::Kind::text && says_nothing(text))) return;
    if (++count_ <= most_told) told_.push_back({kind, quote_of(trimmed(text), longest_quote), line});
}

void SetAsides::add_once(const std::string& name, std::string_view text, int line, SetAside::Kind kind) {
    if (names_.size() >= most_told || names_.insert(name).second) add(text, line, kind);
}

}  // namespace millwright
