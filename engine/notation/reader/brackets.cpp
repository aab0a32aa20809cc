#include "notation/reader/brackets.hpp"

#include <algorithm>

#include <array>
#include "notation/move_scanner.hpp"
#include "notation/record.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_tag_name = 64, longest_second_search = 4096;

// The place of the quote, if the text begins with [Name "
std::optional<std::size_t> quote_of_tag(std::string_view text) {
    text = text.substr(0, 2 * longest_tag_name);
    const std::size_t name_end = text.find_first_of(" \t\"]\r\n");
    if (name_end < 2 || name_end > longest_tag_name || text[0] != '[' || (text[1] | 32) < 'a' || (text[1] | 32) > 'z' ||
        text.substr(0, name_end).contains('='))
        return std::nullopt;
    const std::size_t quote = text.find_first_not_of(" \t", name_end);
    if (quote == text.npos || (text[quote] != '"' && !text.substr(quote).starts_with("“"))) return std::nullopt;
    return quote;
}

bool follows_a_backslash(std::string_view text, std::size_t at) {
    return (at - 1 - text.find_last_not_of('\\', at - 1)) % 2 == 1;
}

}  // namespace

bool names_a_move(std::string_view text) {
    for (Letters letters(text); letters.next() != Letters::none; letters.take())
        if (scan_move(letters)) return true;
    return false;
}

bool begins_a_sad_face(std::string_view before) { return before.ends_with(" :") || before.ends_with(":-"); }

std::string unescaped(std::string_view text, char close) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == close || text[at + 1] == '\\')) ++at;
        if (text[at] != '\r') plain += text[at];
    }
    return plain;
}

// The value runs to the first quote before a bracket, as sites do not always escape quotes, or backslashes.
std::optional<WrittenTag> tag_at(std::string_view text) {
    const auto quote = quote_of_tag(text);
    if (!quote) return std::nullopt;
    WrittenTag tag{std::string(text.substr(1, text.find_first_of(" \t\"") - 1))};
    const std::string_view close = text[*quote] == '"' ? "\"" : "”";
    const std::size_t first = *quote + close.size();
    for (std::size_t at = first; at < std::min(text.size(), largest_record) && text[at] != '\n' && text[at] != '\r';
         ++at) {
        if (!text.substr(at).starts_with(close)) continue;
        const std::size_t bracket = text.find_first_not_of(" \t", at + close.size());
        if (bracket == text.npos || text[bracket] != ']') continue;
        const bool is_escaped = follows_a_backslash(text, at);
        if (is_escaped && tag.length > 0) continue;
        tag.value = is_escaped ? text.substr(first, at - first) : unescaped(text.substr(first, at - first), '"');
        tag.length = bracket + 1;
        const std::size_t after = text.find_first_not_of(" \t", bracket + 1);
        if (!is_escaped || (after != text.npos && after > bracket + 1 && quote_of_tag(text.substr(after)))) break;
    }
    return tag;
}

bool Brackets::tags_begin_after(std::size_t at) const {
    if (is_ours_ || (text_[at] != '\n' && text_[at] != '\r')) return false;
    const std::size_t first = text_.find_first_not_of(" \t>", at + 1);
    return first != text_.npos && text_[first] == '[' && quote_of_tag(text_.substr(first));
}

std::size_t Brackets::next_brace(std::size_t from) const {
    while (from < text_.size() && text_[from] != '{' && text_[from] != '}' && !tags_begin_after(from)) ++from;
    return from;
}

// 0.1.0 wrote "\}", but for other programs a comment may end in a backslash.
bool Brackets::is_escaped(std::size_t brace, bool has_inner_brace) const {
    return follows_a_backslash(text_, brace) &&
           (is_ours_ || has_inner_brace || text_.substr(next_brace(brace + 1)).starts_with('}'));
}

Brackets::End Brackets::of_comment(std::size_t open) {
    if (open < no_comment_ends_before_) return {open};
    std::size_t first_inner = 0;
    bool has_escapes = is_ours_;
    for (std::size_t at = next_brace(open + 1);; at = next_brace(at + 1)) {
        if (text_.substr(at).starts_with('{')) {
            if (first_inner == 0) first_inner = at;
        } else if (!text_.substr(at).starts_with('}')) {
            no_comment_ends_before_ = at;
            return {at};
        } else if (is_escaped(at, first_inner > 0)) {
            has_escapes = true;
        } else if (first_inner > 0 && !has_escapes && names_a_move(text_.substr(open, first_inner - open))) {
            // The brace is that of a later comment, and this one would swallow the moves between.
            no_comment_ends_before_ = text_.rfind('{', at);
            return {at};
        } else {
            return {at, true};
        }
    }
}

Brackets::End Brackets::of_variation(std::size_t open) {
    if (std::ranges::binary_search(left_open_, open)) return {searched_in_vain_to_};
    const bool is_again = open < searched_in_vain_to_;
    // Its failures must not hide the comments that follow a bracket left open.
    Brackets inner(text_.substr(0, is_again ? open + longest_second_search : text_.size()), is_ours_);
    inner.no_comment_ends_before_ = std::max(no_comment_ends_before_, is_again ? no_brace_before_ : 0);
    std::array<std::size_t, deepest_variation> opened{};
    int depth = 0;
    bool is_too_deep = false;
    std::size_t at = open;
    for (; at < inner.text_.size() && !(is_too_deep && is_again) && !tags_begin_after(at); ++at) {
        if (text_[at] == '{' && !is_too_deep)
            if (const End comment = inner.of_comment(at); comment.is_closed) at = comment.at;
        if (text_[at] == '(' && depth < deepest_variation) opened[depth] = at;
        depth += (text_[at] == '(') - (text_[at] == ')');
        is_too_deep = is_too_deep || depth > deepest_variation;
        if (depth == 0) return {at, !is_too_deep, is_too_deep};
    }
    if (!is_again) {
        searched_in_vain_to_ = at;
        no_brace_before_ = std::min(text_.substr(0, at).find('}', open), at);
        left_open_.assign(opened.begin(), opened.begin() + (is_too_deep ? 0 : depth));
    }
    return {at, false, is_too_deep};
}

}  // namespace millwright
