#include "notation/record.hpp"

#include "notation/comments.hpp"
#include "notation/dates.hpp"
#include "notation/movetext.hpp"
#include "notation/notation.hpp"
#include "notation/sanmill.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_line = 79;

std::string tag_line(std::string_view name, std::string_view value) {
    std::string line = "[" + std::string(name) + " \"";
    for (const char letter : value) {
        if (letter == '\\' || letter == '"') line += '\\';
        line += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return line + "\"]\n";
}

std::string roster_value(const Tags& tags, std::string_view name) {
    std::string value = tags.value(name);
    if (name != "Date") return value.empty() ? "?" : value;
    auto date = iso_date(value);
    if (date) std::ranges::replace(*date, '-', '.');
    return date.value_or(value.empty() ? std::string(unknown_date) : value);
}

std::string tag_section(const Record& record, RecordForm form) {
    Tags tags = record.tags;
    if (form == RecordForm::sanmill && tags.value("Site") == "PlayOK")
        tags.set("Site", std::string(playok_for_sanmill));
    std::string text;
    for (const std::string_view name : tag_roster) text += tag_line(name, roster_value(tags, name));
    text += tag_line("Result", record.stated_result);
    for (const auto& [name, value] : tags.all)
        if (!std::ranges::contains(tag_roster, name)) text += tag_line(name, value);
    const Position& start = record.tree.start();
    if (start == Position()) return text;
    return text + tag_line("SetUp", "1") +
           tag_line("FEN", form == RecordForm::sanmill ? sanmill_text(start) : to_text(start, true));
}

// Each line takes as many pieces as fit. Only a comment or an aside is broken inside.
std::string wrapped(const Pieces& pieces) {
    std::string text;
    std::size_t column = longest_line;
    const auto add = [&](std::string_view part) {
        const bool breaks = column + 1 + part.size() > longest_line;
        column = (breaks ? 0 : column + 1) + part.size();
        text.append(breaks ? "\n" : " ").append(part);
    };
    for (const std::string_view piece : pieces) {
        std::size_t first = 0;
        for (std::size_t at = piece.find_first_of("{("); at < piece.size(); ++at)
            if (may_break_at(piece, at)) {
                add(piece.substr(first, at - first));
                first = at + 1;
            }
        add(piece.substr(first));
    }
    return text + "\n";
}

std::string text_in_form(const Record& record, const std::map<NodeId, CoachRemark>& coach, RecordForm form) {
    Pieces pieces = movetext_of(record.tree, coach);
    if (record.error) {
        const std::string& rest = record.error->rest;
        const std::string goes_on = rest.empty() ? "" : say("record.goes-on", {{"text", rest}});
        pieces.push_back(in_braces(coach_comment("", joined(std::array{record.error_text(), goes_on}))));
    }
    pieces.push_back(record.stated_result);
    return tag_section(record, form) + wrapped(pieces);
}

}  // namespace

std::string Tags::value(std::string_view name) const {
    const auto found = std::ranges::find_if(all, [&](const auto& each) { return each.first == name; });
    return found == all.end() || found->second == "?" ? std::string() : found->second;
}

void Tags::set(const std::string& name, const std::string& value) {
    const auto found = std::ranges::find_if(all, [&](const auto& each) { return each.first == name; });
    if (found == all.end())
        all.emplace_back(name, value);
    else
        found->second = value;
}

std::string to_pgn(const Record& record, const std::map<NodeId, CoachRemark>& coach) {
    return text_in_form(record, coach, RecordForm::pgn);
}

std::string to_text(const Record& record, RecordForm form) { return text_in_form(record, {}, form); }

}  // namespace millwright
