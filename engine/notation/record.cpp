#include "notation/record.hpp"

#include "notation/comments.hpp"
#include "notation/movetext.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr std::size_t line_width = 80;

std::string tag_line(std::string_view name, std::string value) {
    std::ranges::replace_if(value, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return "[" + std::string(name) + " \"" + escaped(value, "\\\"") + "\"]\n";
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
    std::string text;
    for (const auto& [name, value] : record.tags.all) text += tag_line(name, value);
    text += tag_line("Result", record.stated_result);
    if (record.tree.start() != Position())
        text += tag_line("SetUp", "1") + tag_line("FEN", to_text(record.tree.start(), true));
    Pieces pieces = movetext_of(record.tree, coach);
    if (record.error) {
        const std::string& rest = record.error->rest;
        const std::string goes_on = rest.empty() ? "" : say("record.goes-on", {{"text", rest}});
        pieces.push_back(in_braces(coach_comment("", joined(std::array{record.error_text(), goes_on}))));
    }
    pieces.push_back(record.stated_result);
    std::size_t column = line_width;
    for (const std::string& word : pieces) {
        const bool breaks = column + 1 + word.size() > line_width;
        column = (breaks ? 0 : column + 1) + word.size();
        text += (breaks ? "\n" : " ") + word;
    }
    return text + "\n";
}

}  // namespace millwright
