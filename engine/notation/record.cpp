#include "notation/record.hpp"

#include "notation/comments.hpp"
#include "notation/dates.hpp"
#include "notation/movetext.hpp"
#include "notation/notation.hpp"
#include "notation/sanmill.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::size_t longest_line = 79;

std::string tag_line(std::string_view name, std::string_view value) {
    std::string line = "[" + std::string(name) + " \"";
    for (const char letter : value) {
        if (letter == '\\' || letter == '"') line += '\\';
        line += letter;
    }
    return line + "\"]\n";
}

// The Date tag has one form. What that cannot say goes into a tag of its own.
void put_date_in_form(Tags& tags) {
    const std::string written = tags.value("Date");
    std::string shape = written;
    std::ranges::replace_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; }, '?');
    const bool is_partial = shape == unknown_date && written.ends_with("??");
    const auto date = iso_date(written);
    std::string text = date.value_or(is_partial ? written : std::string(unknown_date));
    std::ranges::replace(text, '-', '.');
    tags.set("Date", text);
    if ((written.size() > text.size() && written.contains(':')) || (!written.empty() && !date && !is_partial))
        tags.set(std::string(date_as_written), written);
}

std::string tag_section(const Record& record, RecordForm form) {
    Tags tags;
    for (const auto& [name, value] : record.tags.all) tags.set(name, value);
    put_date_in_form(tags);
    if (form == RecordForm::sanmill) {
        if (tags.value("Site") == "PlayOK") tags.set("Site", std::string(playok_for_sanmill));
        tags.set("Variant", "Nine Men's Morris");
    }
    const Position& start = record.tree.start();
    if (!start.rules().is_standard()) {
        tags.set("Variant", form == RecordForm::sanmill ? "Custom" : to_text(start.rules()));
        if (form == RecordForm::sanmill || !tags.value("Rules").empty()) tags.set("Rules", to_text(start.rules()));
    }
    if (!start.is_the_start()) {
        tags.set("SetUp", "1");
        tags.set("FEN", form == RecordForm::sanmill ? sanmill_text(start) : to_text(start.under(standard_rules), true));
    }
    std::string text;
    for (const std::string_view name : tag_roster)
        text += tag_line(name, tags.value(name).empty() ? "?" : tags.value(name));
    text += tag_line("Result", record.stated_result);
    std::ranges::sort(tags.all);
    for (const auto& [name, value] : tags.all)
        if (!std::ranges::contains(tag_roster, name)) text += tag_line(name, value);
    return text;
}

// Each line takes as many pieces as fit. Only a comment is broken inside, unless it is one short command.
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
        const bool is_a_command = piece.starts_with("{[%") && piece.size() <= longest_line;
        for (std::size_t at = is_a_command ? piece.size() : piece.find('{'); at < piece.size(); ++at)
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

void Tags::set(std::string name, std::string value) {
    std::ranges::replace_if(name, [](unsigned char letter) { return letter > 'z' || !std::isalnum(letter); }, '_');
    for (std::size_t at = 0; at < value.size(); ++at)
        if (const auto control = control_at(std::string_view(value).substr(at)))
            std::fill_n(&value[at], *control < 0x80 ? 1 : 2, ' ');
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
