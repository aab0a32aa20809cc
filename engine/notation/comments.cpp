#include "notation/comments.hpp"

#include <format>
#include "notation/notation.hpp"
#include "support/random.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::string_view coach_mark = "[%coach ", aside_mark = "[%aside]";
constexpr std::string_view ink_letters = "BRGY";
constexpr std::string_view comment_spaces = " \t\n";
constexpr std::size_t longest_command = 8192;        // every arrow that can be drawn fits
constexpr std::size_t longest_foreign_command = 64;  // it is written back in one line
// So that no line need be longer than PGN allows, a long run of letters is cut by a command that means nothing.
constexpr std::size_t drawings_in_a_command = 5, longest_unbroken = 44;
constexpr std::string_view join_command = "[%join ]";

// By PGN's numbers for them.
constexpr auto signs = std::to_array<std::string_view>({"", "!", "?", "!!", "??", "!?", "?!"});

int glyph_of(std::string_view sign) {
    return static_cast<int>((std::ranges::find(signs, sign.substr(0, 2)) - signs.begin()) % std::ssize(signs));
}

// Other programs break lines where they like, so white space does not count.
std::string checksum(std::string_view text) {
    std::uint64_t sum = 0;
    for (const unsigned char letter : text)
        if (letter > ' ') sum = scrambled(sum + letter);
    return std::to_string(100'000 + sum % 900'000);
}

std::vector<std::string> drawing_commands(const Note& note, bool rings) {
    std::vector<std::string> items;
    for (const auto& [from, to, ink] : note.drawings)
        if ((from == to) == rings)
            items.push_back(ink_letters[static_cast<std::size_t>(ink)] + name(from) + (rings ? "" : name(to)));
    std::vector<std::string> commands;
    for (std::span rest(items); !rest.empty(); rest = rest.subspan(std::min(rest.size(), drawings_in_a_command)))
        commands.push_back((rings ? "[%csl " : "[%cal ") +
                           joined(rest.first(std::min(rest.size(), drawings_in_a_command)), ",") + "]");
    return commands;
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

// `command` is without its brackets. Returns false for what is only text.
bool take_command(Note& note, std::string_view command) {
    const auto words = words_of(command.substr(command.empty() ? 0 : 1));
    if (words.empty() || !command.substr(1).starts_with(words[0])) return false;
    const std::string name(words[0]), value = joined(std::vector<std::string>(words.begin() + 1, words.end()));
    if (name == "join") return value.empty();
    if (name == "played") return value.empty() && (note.ends_game = true);
    if (name == "cal" || name == "csl") return take_drawings(note, value, name == "cal" ? 5 : 3);
    const bool is_foreign = name != "chr" && name != "coach" && !value.empty() &&
                            command.find_first_of("{}\\") == command.npos && command.size() <= longest_foreign_command;
    if (is_foreign) note.commands[name] = value;
    return is_foreign;
}

std::optional<std::string> letter_in(std::string_view command) {
    const auto code = command.starts_with("%chr ") ? parse_number(command.substr(5)) : std::nullopt;
    if (!code || *code < 0 || *code >= 0xA0) return std::nullopt;
    return (*code < 0x80 ? "" : "\xC2") + std::string(1, static_cast<char>(*code));
}

std::string words_among_commands(Note& note, std::string_view comment) {
    std::string words;
    std::size_t kept = 0;  // the spaces after this only stood beside a command
    while (!comment.empty()) {
        const std::size_t close =
            comment.starts_with("[%") ? comment.substr(0, longest_command).find_first_of("[]", 1) : comment.npos;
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
        const auto control = control_at(text.substr(at));
        const bool is_at_an_end = at == 0 || at + 1 == text.size();
        // Readers trim a comment, and we take a backslash before a backslash or a brace for 0.1.0's escape.
        const bool is_lost = (letter == ' ' && is_at_an_end) || control || letter == '{' || letter == '}' ||
                             (letter == '\\' && (at + 1 == text.size() || text[at + 1] == '\\'));
        if (comment.size() - last_break >= longest_unbroken && (letter & 0xC0) != 0x80) {
            comment += join_command;
            last_break = comment.size();
        }
        const bool is_coded = is_lost || text.substr(at).starts_with("[%") || (at == 0 && is_a_time(text));
        comment += is_coded ? "[%chr " + std::to_string(control.value_or(letter)) + "]" : std::string(1, text[at]);
        if (control >= 0x80) ++at;
        if (is_coded)
            last_break = comment.size() - 4;
        else if (comment.size() > 2 && may_break_at(comment, comment.size() - 2))
            last_break = comment.size() - 2;
    }
    return comment;
}

std::vector<std::string> commands_of(const Note& note) {
    std::vector<std::string> commands;
    for (const auto& [name, value] : note.commands) commands.push_back(std::format("[%{} {}]", name, value));
    for (const bool rings : {true, false}) commands.append_range(drawing_commands(note, rings));
    if (note.ends_game) commands.emplace_back("[%played]");
    return commands;
}

std::string aside_comment(std::string_view aside) { return std::string(aside_mark) + " " + comment_from(aside); }

bool is_a_time(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    return colon > 0 && colon < 6 && text.size() >= colon + 3 && text.size() <= 12 &&
           text.find_first_not_of("0123456789:.") == text.npos;
}

std::string time_of(const Note& note) {
    for (const char* name : {"clk", "emt", "time"}) {
        const auto found = note.commands.find(name);
        if (found == note.commands.end()) continue;
        std::string_view time = found->second;
        if (time.starts_with("0:") && std::ranges::count(time, ':') == 2) time.remove_prefix(2 + (time[2] == '0'));
        return std::string(time.substr(0, is_a_time(time) ? time.find('.') : time.npos));
    }
    return {};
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
    if (is_a_time(comment))
        note.commands["time"] = comment;
    else if (!comment.starts_with(aside_mark))
        add_words(note, words_among_commands(note, comment));
    else if (std::string aside = words_among_commands(note, comment.substr(aside_mark.size())); !aside.empty())
        note.asides.push_back(std::move(aside));
}

void lift_commands(Note& note) {
    Note lifted;
    std::string words = words_among_commands(lifted, note.comment);
    if (lifted.commands.empty()) return;
    note.comment = std::move(words);
    note.commands.merge(lifted.commands);
    note.drawings.merge(lifted.drawings);
}

void add_sign(Note& note, std::string_view sign) {
    const int glyph = sign.starts_with('$') ? parse_number(sign.substr(1)).value_or(0) : glyph_of(sign);
    if (note.sign.empty() && glyph < std::ssize(signs))
        note.sign = signs[glyph];
    else if (glyph > 0 && glyph != glyph_of(note.sign))
        note.glyphs.insert(glyph);
}

std::vector<std::string> glyphs_of(const Note& note, std::string_view sign) {
    std::vector<std::string> all;
    if (glyph_of(sign) > 0) all.push_back(std::format("${}", glyph_of(sign)));
    for (const int glyph : note.glyphs) all.push_back(std::format("${}", glyph));
    return all;
}

}  // namespace millwright
