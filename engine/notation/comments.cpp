#include "notation/comments.hpp"

#include "notation/notation.hpp"
#include "notation/record_words.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr std::string_view coach_mark = "[%coach ";
constexpr std::string_view ink_letters = "BRGY";
constexpr std::string_view comment_spaces = " \t\n";
constexpr std::size_t longest_command = 8192;  // every arrow that can be drawn fits

// Other programs break lines where they like, so white space does not count.
std::string checksum(std::string_view text) {
    std::uint64_t sum = 0;
    for (const unsigned char letter : text)
        if (letter > ' ') sum = scrambled(sum + letter);
    return std::to_string(100'000 + sum % 900'000);
}

bool begins_a_command(std::string_view text) {
    return std::ranges::any_of(std::array{"[%cal", "[%csl", "[%chr", "[%played", "[%coach"},
                               [&](const char* name) { return text.starts_with(name); });
}

std::string drawings_text(const Note& note, bool rings) {
    std::vector<std::string> items;
    for (const auto& [from, to, ink] : note.drawings)
        if ((from == to) == rings)
            items.push_back(ink_letters[static_cast<std::size_t>(ink)] + name(from) + (rings ? "" : name(to)));
    return items.empty() ? "" : (rings ? "[%csl " : "[%cal ") + joined(items, ",") + "]";
}

// All of them, or none.
bool take_drawings(Note& note, std::string items, std::size_t length) {
    std::ranges::replace(items, ',', ' ');
    std::set<Drawing> found;
    for (const std::string_view item : words_of(items)) {
        if (item.size() != length || !ink_letters.contains(item[0])) return false;
        const auto from = parse_point(item.substr(1, 2)), to = parse_point(item.substr(length - 2));
        if (!from || !to) return false;
        found.insert({*from, *to, static_cast<Drawing::Ink>(ink_letters.find(item[0]))});
    }
    note.drawings.merge(found);
    return true;
}

// `command` is without its brackets. Returns false for one that is not ours.
bool take_command(Note& note, std::string_view command) {
    if (command == "%played") return note.ends_game = true;
    if (command.starts_with("%cal ")) return take_drawings(note, std::string(command.substr(5)), 5);
    return command.starts_with("%csl ") && take_drawings(note, std::string(command.substr(5)), 3);
}

std::optional<char> letter_in(std::string_view command) {
    const auto code = command.starts_with("%chr ") ? parse_number(command.substr(5)) : std::nullopt;
    return code && *code >= 0 && *code < 128 ? std::optional(static_cast<char>(*code)) : std::nullopt;
}

std::string words_among_commands(Note& note, std::string_view comment) {
    std::string words;
    std::size_t kept = 0;  // the spaces after this only stood beside a command
    while (!comment.empty()) {
        const std::size_t close =
            begins_a_command(comment) ? comment.substr(0, longest_command).find_first_of("[]", 1) : comment.npos;
        const bool is_closed = close != comment.npos && comment[close] == ']';
        const std::string_view command = is_closed ? comment.substr(1, close - 1) : std::string_view();
        if (const auto letter = letter_in(command)) {
            words += *letter;
            kept = words.size();
        } else if (!take_command(note, command)) {
            const bool is_space = comment_spaces.contains(comment[0]);
            if (!is_space || !words.empty()) words += comment[0];
            if (!is_space) kept = words.size();
            comment.remove_prefix(1);
            continue;
        }
        comment.remove_prefix(close + 1);
    }
    return words.substr(0, kept);
}

}  // namespace

std::string comment_from(std::string_view text) {
    std::string comment;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto letter = static_cast<unsigned char>(text[at]);
        const bool is_space = comment_spaces.contains(text[at]);
        // Readers trim a comment, and some take a line that begins with "[" or "%" for a tag or an escape.
        const bool is_trimmed = is_space && (at == 0 || at + 1 == text.size());
        const bool misleads = at > 0 && text[at - 1] == '\n' && (letter == '[' || letter == '%');
        if (is_trimmed || misleads || (letter < ' ' && !is_space) || begins_a_command(text.substr(at)))
            comment += "[%chr " + std::to_string(letter) + "]";
        else
            comment += text[at];
    }
    return comment;
}

std::string commands_of(const Note& note) {
    return joined(std::array<std::string, 3>{drawings_text(note, true), drawings_text(note, false),
                                             note.ends_game ? "[%played]" : ""});
}

std::string coach_comment(std::string_view sign, std::string_view text) {
    return std::string(coach_mark).append(checksum(text)).append(sign).append("] ").append(text);
}

void take_comment(Note& note, std::string_view comment) {
    if (const std::size_t close = comment.find(']'); comment.starts_with(coach_mark) && close != comment.npos) {
        const std::string_view mark = comment.substr(coach_mark.size(), close - coach_mark.size());
        if (without_sign(mark) == checksum(comment.substr(close + 1))) {
            if (note.sign == sign_of(mark)) note.sign.clear();
            return;
        }
    }
    const std::string words = words_among_commands(note, comment);
    if (!note.comment.empty() && !words.empty()) note.comment += ' ';
    note.comment += words;
}

}  // namespace millwright
