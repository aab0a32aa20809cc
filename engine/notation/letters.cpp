#include "notation/letters.hpp"

#include <utf8proc.h>

#include <utility>

namespace millwright {
namespace {

char likeness_of(char32_t code) {
    // The Cyrillic letters among these look the same as ours.
    static constexpr std::pair<std::u32string_view, char> likenesses[]{{U"–—−‐‑‒―→⇒➔➜", '-'},
                                                                       {U"×✕✖хХ", 'x'},
                                                                       {U"аА", 'a'},
                                                                       {U"сС", 'c'},
                                                                       {U"еЕ", 'e'},
                                                                       {U"。", '.'},
                                                                       {U"½", Letters::half},
                                                                       {U"…", Letters::dots},
                                                                       {U"’", '\''},
                                                                       {U"“”„‘‚«»", '"'},
                                                                       {U"•·‣◦▪○●⚪⚫│┃║、", '|'}};
    for (const auto& [codes, plain] : likenesses)
        if (codes.contains(code)) return plain;
    if (code >= U'Ａ' && code <= U'Ｚ') return static_cast<char>(code - U'Ａ' + 'a');
    if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    if (category == UTF8PROC_CATEGORY_CF) return Letters::none;
    if (category == UTF8PROC_CATEGORY_ZS) return ' ';
    if (category == UTF8PROC_CATEGORY_LO && code >= U'⺀') return Letters::ideograph;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME ? Letters::foreign : Letters::symbol;
}

}  // namespace

bool Letters::skip(std::string_view word) {
    Letters ahead = *this;
    for (const char letter : word)
        if (!ahead.skip(letter)) return false;
    *this = ahead;
    return true;
}

int Letters::skip_any(std::string_view letters) {
    int count = 0;
    for (; letters.contains(next_); take()) ++count;
    return count;
}

// What cannot be seen, such as a soft hyphen, goes with the letter after it.
void Letters::look_closer() {
    next_ = none;
    length_ = 0;
    while (next_ == none && at_ + length_ < text_.size()) {
        const std::string_view rest = text_.substr(at_ + length_);
        utf8proc_int32_t code = 0;
        const auto size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &code);
        length_ += size > 0 ? size : 1;
        if (rest.starts_with("->")) ++length_;
        if (size <= 0 || (code < ' ' && code != '\n' && code != '\r' && code != '\t'))
            next_ = symbol;
        else if (code >= 127)
            next_ = likeness_of(code);
        else
            next_ = static_cast<char>(code >= 'A' && code <= 'Z' ? code + 32 : code);
    }
}

}  // namespace millwright
