#include "notation/comments.hpp"

#include "notation/notation.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr std::string_view coach_mark = "[%coach ";
constexpr std::string_view ink_letters = "BRGY";
constexpr std::string_view comment_spaces = " \t\n";
constexpr std::size_t longest_command = 8192;  // every arrow that can be drawn fits
// So that no line need be longer than PGN allows, a long run of letters is cut by a command that means nothing.
constexpr std::size_t drawings_in_a_command = 5, longest_unbroken = 44;
constexpr std::string_view join_command = "[%join ]";

// Other programs break lines where they like, so white space does not count.
std::string checksum(std::string_view text) {
    std::uint64_t sum = 0;
    for (const unsigned char letter : text)
        if (letter > ' ') sum = scrambled(sum + letter);
    return std::to_string(100'000 + sum % 900'000);
}

bool begins_a_command(std::string_view text) {
    return std::ranges::any_of(std::array{"[%cal", "[%csl", "[%chr", "[%played", "[%coach", "[%join"},
                               [&](const char* name) { return text.starts_with(name); });
}

std::string drawings_text(const Note& note, bool rings) {
    std::vector<std::string> items;
    for (const auto& [from, to, ink] : note.drawings)
        if ((from == to) == rings)
            items.push_back(ink_letters[static_cast<std::size_t>(ink)] + name(from) + (rings ? "" : name(to)));
    std::vector<std::string> commands;
    for (std::span rest(items); !rest.empty(); rest = rest.subspan(std::min(rest.size(), drawings_in_a_command)))
        commands.push_back((rings ? "[%csl " : "[%cal ") +
                           joined(rest.first(std::min(rest.size(), drawings_in_a_command)), ",") + "]");
    return joined(commands);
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
    if (command == "%join " || command == "%join\n") return true;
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

bool may_break_at(std::string_view text, std::size_t at) {
    // Some readers take a line that begins with "[" or "%" for a tag or an escape.
    return at > 0 && at + 1 < text.size() && text[at] == ' ' && !comment_spaces.contains(text[at - 1]) &&
           !std::string_view(" \t\n[%").contains(text[at + 1]);
}

std::string comment_from(std::string_view text) {
    std::string comment;
    std::size_t last_break = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto letter = static_cast<unsigned char>(text[at]);
        const bool is_at_an_end = at == 0 || at + 1 == text.size();
        // Readers trim a comment, and we take a backslash before a backslash or a brace for 0.1.0's escape.
        const bool is_lost = (letter == ' ' && is_at_an_end) || letter < ' ' || letter == '{' || letter == '}' ||
                             (letter == '\\' && (at + 1 == text.size() || text[at + 1] == '\\'));
        if (comment.size() - last_break >= longest_unbroken && (letter & 0xC0) != 0x80) {
            comment += join_command;
            last_break = comment.size();
        }
        const bool is_coded = is_lost || begins_a_command(text.substr(at));
        comment += is_coded ? "[%chr " + std::to_string(letter) + "]" : std::string(1, text[at]);
        if (is_coded)
            last_break = comment.size() - 4;
        else if (comment.size() > 2 && may_break_at(comment, comment.size() - 2))
            last_break = comment.size() - 2;
    }
    return comment;
}

std::string commands_of(const Note& note) {
    return joined(std::array<std::string, 3>{drawings_text(note, true), drawings_text(note, false),
                                             note.ends_game ? "[%played]" : ""});
}

std::string coach_comment(std::string_view sign, std::string_view text) {
    const std::string coded = comment_from(text);
    return std::string(coach_mark).append(checksum(coded)).append(sign).append("] ").append(coded);
}

void add_words(Note& note, std::string_view words) {
    if (!note.comment.empty() && !words.empty()) note.comment += ' ';
    note.comment += words;
}

void take_comment(Note& note, std::string_view comment) {
    if (const std::size_t close = comment.find(']'); comment.starts_with(coach_mark) && close != comment.npos) {
        const std::string_view mark = comment.substr(coach_mark.size(), close - coach_mark.size());
        const std::size_t sign = std::min(mark.find_first_of("!?"), mark.size());
        if (mark.substr(0, sign) == checksum(comment.substr(close + 1))) {
            if (note.sign == mark.substr(sign)) note.sign.clear();
            return;
        }
    }
    add_words(note, words_among_commands(note, comment));
}

}  // namespace millwright
