// Steps through UTF-8 as if it had been typed in lower case on an English keyboard: "D2–D3" reads as "d2-d3".
#pragma once

#include <string_view>

namespace millwright {

class Letters {
public:
    // For what has no likeness in ASCII.
    static constexpr char none = 0, foreign = 1, ideograph = 2, half = 3, dots = 4, symbol = 5;

    explicit Letters(std::string_view text, std::size_t at = 0) : text_(text), at_(at) { look(); }

    char next() const { return next_; }
    bool at_digit() const { return next_ >= '0' && next_ <= '9'; }
    bool at_ascii_letter() const { return next_ >= 'a' && next_ <= 'z'; }
    bool in_word() const { return at_digit() || at_ascii_letter() || next_ == foreign; }
    // In bytes.
    std::size_t at() const { return at_; }

    char take() {
        const char letter = next_;
        at_ += length_;
        look();
        return letter;
    }
    bool skip(char letter) { return next_ == letter && take(); }
    // All of it, or nothing.
    bool skip(std::string_view word);
    // Returns how many there were.
    int skip_any(std::string_view letters);

private:
    void look() {
        const auto byte = static_cast<unsigned char>(at_ < text_.size() ? text_[at_] : 0);
        next_ = static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte + 32 : byte);
        length_ = 1;
        if (byte < ' ' || byte >= 127 || byte == '-') look_closer();
    }
    void look_closer();

    std::string_view text_;
    std::size_t at_, length_ = 0;
    char next_ = none;
};

}  // namespace millwright
