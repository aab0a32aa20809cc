#include "notation/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/notation.hpp"
#include "notation/record.hpp"

namespace millwright {
namespace {

using Kind = Token::Kind;
constexpr std::size_t npos = std::string_view::npos;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter(char letter) { return (letter | 32) >= 'a' && (letter | 32) <= 'z'; }

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == npos ? std::string_view() : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

// What word processors and other keyboards make of the few signs that a move needs. Returns the ASCII and the bytes
// read.
std::pair<std::string_view, std::size_t> plain_sign(std::string_view text) {
    static constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"->", "-"},     {"–", "-"},      {"—", "-"},      {"−", "-"},     {"‐", "-"},     {"‑", "-"},
         {"→", "-"},      {"×", "x"},      {"✕", "x"},      {"½", "1/2"},   {"…", "..."},   {"\u00A0", " "},
         {"\u202F", " "}, {"\u2009", " "}, {"\u3000", " "}, {"、", " "},    {"“", " "},     {"”", " "},
         {"‘", " "},      {"’", " "},      {"\u200B", ""},  {"\uFEFF", ""}, {"\u200E", ""}, {"\u00AD", ""}});
    static constexpr auto ascii = [] {
        std::array<char, 128> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<char>(i >= 'A' && i <= 'Z' ? i + 32 : i);
        return all;
    }();
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    if (byte(0) < 128 && byte(0) != '-') return {{&ascii[byte(0)], 1}, 1};
    for (const auto& [fancy, plain] : signs)
        if (text.starts_with(fancy)) return {plain, fancy.size()};
    // Full-width forms lie in the order of ASCII.
    const int wide = byte(0) == 0xEF && (byte(1) & 0xFE) == 0xBC ? (byte(1) & 1) * 64 + (byte(2) & 63) + 32 : 0;
    if (wide > 32 && wide < 127) return {{&ascii[wide], 1}, 3};
    return {text.substr(0, 1), 1};
}

class Lexer {
public:
    explicit Lexer(std::string_view text) : rest_(text) {}

    Result<std::vector<Token>> run() {
        while (!rest_.empty()) {
            if (rest_.starts_with('(') && !too_deep_)
                variation();
            else if (rest_.starts_with('{'))
                comment();
            else if (!(rest_.starts_with('[') && tag()) && !wide_remark() && !line_remark())
                letter();
            if (too_deep_) return fail("record.too-deep", {{"limit", deepest_variation}, {"line", line_}});
        }
        end_word();
        return std::move(tokens_);
    }

private:
    void add(Kind kind, std::string text, std::size_t length, std::string name = {}) {
        end_word();
        tokens_.push_back({kind, std::move(text), std::move(name), line_});
        const std::string_view read = rest_.substr(0, length);
        line_ += static_cast<int>(std::ranges::count(read, '\n'));
        rest_.remove_prefix(read.size());
    }

    // Up to an unescaped `close`, or npos. A backslash escapes only itself and `close`.
    std::size_t read_until(std::size_t at, char close, std::string& text, std::string_view stops = {}) const {
        for (; at < rest_.size() && !stops.contains(rest_[at]); ++at) {
            if (rest_[at] == close) return at;
            if (rest_[at] == '\\' && at + 1 < rest_.size() && (rest_[at + 1] == close || rest_[at + 1] == '\\')) ++at;
            if (rest_[at] != '\r') text += rest_[at];
        }
        return npos;
    }

    void comment() {
        std::string text;
        const std::size_t end = read_until(1, '}', text);
        if (end == npos) return add(Kind::broken, "{", npos);
        add(Kind::comment, std::string(trimmed(text)), end + 1);
    }

    void variation() {
        std::string ignored;
        int depth = 0;
        for (std::size_t at = 0; at < rest_.size(); ++at) {
            if (rest_[at] == '{') at = read_until(at + 1, '}', ignored);
            if (at == npos) break;
            depth += (rest_[at] == '(') - (rest_[at] == ')');
            too_deep_ = depth > deepest_variation;
            if (too_deep_) return;
            if (depth == 0) return add(Kind::variation, std::string(trimmed(rest_.substr(1, at - 1))), at + 1);
        }
        add(Kind::broken, "(", npos);
    }

    // [Name "value"]. The value runs to the last quote before the bracket, as sites do not always escape quotes.
    bool tag() {
        const std::size_t name_end = rest_.substr(0, 64).find_first_of(" \t\"]\n");
        if (name_end == npos || name_end < 2 || !is_letter(rest_[1])) return false;
        const std::size_t open = rest_.find_first_not_of(" \t", name_end);
        if (open == npos) return false;
        const std::string name(rest_.substr(1, name_end - 1));
        if (const std::string_view curly = "“"; rest_.substr(open).starts_with(curly)) {
            const std::size_t close = rest_.substr(0, 1024).find("”]", open);
            if (close != npos)
                add(Kind::tag, std::string(rest_.substr(open + curly.size(), close - open - curly.size())),
                    close + curly.size() + 1, name);
            return close != npos;
        }
        if (rest_[open] != '"') return false;
        std::string value;
        for (std::size_t close = open; (close = read_until(close + 1, '"', value, "\n")) != npos; value += '"')
            if (const std::size_t end = rest_.find_first_not_of(" \t", close + 1); end != npos && rest_[end] == ']') {
                add(Kind::tag, value, end + 1, name);
                return true;
            }
        add(Kind::broken, "[", rest_.find('\n'));
        return true;
    }

    bool wide_remark() {
        static constexpr auto brackets = std::to_array<std::pair<std::string_view, std::string_view>>(
            {{"（", "）"}, {"【", "】"}, {"｛", "｝"}, {"［", "］"}, {"「", "」"}});
        if (static_cast<unsigned char>(rest_[0]) < 0xE3) return false;
        for (const auto& [open, close] : brackets) {
            if (!rest_.starts_with(open)) continue;
            const std::size_t end = rest_.find(close);
            std::string text(trimmed(rest_.substr(open.size(), end - open.size())));
            std::erase(text, '\r');
            if (end == npos)
                add(Kind::broken, std::string(open), npos);
            else
                add(Kind::comment, std::move(text), end + close.size());
            return true;
        }
        return false;
    }

    bool line_remark() {
        const bool starts_line = word_.empty() && (tokens_.empty() || tokens_.back().line < line_);
        if (rest_[0] != ';' && !(starts_line && (rest_[0] == '#' || rest_[0] == '%' || rest_.starts_with("//"))))
            return false;
        const std::size_t end = rest_.find_first_of("\r\n");
        const std::string_view text = trimmed(rest_.substr(1, end - 1));
        // "d6; f4; d2" parts moves with it, and skipping those would lose them in silence.
        const std::string_view first = text.substr(0, text.find_first_of(" ;,\t"));
        if (rest_[0] == ';' && !starts_line &&
            (parse_move_form(first) || (first.ends_with('.') && is_digit(first[0]))) &&
            std::ranges::none_of(text,
                                 [](char each) { return is_letter(each) && (each | 32) > 'g' && (each | 32) != 'x'; }))
            return false;
        add(Kind::comment, std::string(text), end);
        return true;
    }

    void letter() {
        const auto [plain, length] = plain_sign(rest_);
        const bool breaks_line = rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"));
        rest_.remove_prefix(length);
        for (const char each : plain) {
            const bool after_number =
                !word_.empty() && is_digit(word_.back()) && word_.size() < 6 && std::ranges::all_of(word_, is_digit);
            const bool in_draw = word_ == "1" ? plain.size() > 1 || rest_.starts_with("2-") || rest_.starts_with("2–")
                                              : word_ == "1/2-1";
            if ((each == '.' || each == ')') && after_number)
                add(Kind::number, std::exchange(word_, {}), 0);
            else if (std::string_view(" \t\r\n,;.)[]\"'|`").contains(each) || (each == '/' && !in_draw))
                end_word();
            else
                word_ += each;
        }
        line_ += breaks_line;
    }

    // Closes up "d2 - d3", "f2 x e5" and "f2 xe5".
    void end_word() {
        if (word_.empty()) return;
        Token* last = !tokens_.empty() && tokens_.back().kind == Kind::word && tokens_.back().line == line_
                          ? &tokens_.back()
                          : nullptr;
        const auto is_sign = [](char each) { return each == '-' || each == 'x'; };
        const bool continues =
            last && last->text.size() < 12 &&
            (is_digit(last->text.back()) ? is_sign(word_[0]) && (word_.size() == 1 || is_digit(word_.back()) ||
                                                                 word_.ends_with('?') || word_.ends_with('!'))
                                         : is_sign(last->text.back()) &&
                                               (last->text.size() == 1 || is_digit(last->text[last->text.size() - 2])));
        if (continues)
            last->text += word_;
        else
            tokens_.push_back({Kind::word, word_, {}, line_});
        word_.clear();
    }

    std::string_view rest_;
    std::string word_;
    std::vector<Token> tokens_;
    int line_ = 1;
    bool too_deep_ = false;
};

}  // namespace

Result<std::vector<Token>> tokens_of(std::string_view text) { return Lexer(text).run(); }

}  // namespace millwright
