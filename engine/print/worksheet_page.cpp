#include "notation/notation.hpp"
#include "print/worksheet.hpp"
#include "text/language.hpp"

namespace millwright {
namespace {

// Six short problems fill a page of A4 or of Letter.
constexpr std::string_view page_style = R"(
@page { margin: 13mm; }
body { font: 10pt/1.3 sans-serif; color: #000; background: #fff; max-width: 184mm; margin: 0 auto; }
@media screen { body { padding: 10mm; } }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; border-bottom: 1pt solid; }
h1 { font-size: 16pt; margin: 0 0 1mm; overflow-wrap: anywhere; }
p { margin: 0 0 0.8mm; overflow-wrap: anywhere; }
.how { font-size: 8.5pt; margin: 1mm 0 2mm; }
.row { display: flex; gap: 6mm; break-inside: avoid; margin-bottom: 3mm; }
.row > div { width: 89mm; }
svg { display: block; height: auto; }
.problems svg { width: 57mm; }
.whole { white-space: nowrap; }
.blank { border-bottom: 0.5pt solid #777; width: 70mm; }
.answers { break-before: page; }
@media screen { .answers { margin-top: 20mm; } }
.answers header { margin-bottom: 3mm; }
.answers .row > div { display: flex; gap: 2mm; align-items: flex-start; }
.answers svg { width: 42mm; flex: none; }
)";

std::string tagged(std::string_view tag, std::string_view html, std::string_view kind = {}) {
    const std::string attribute = kind.empty() ? "" : " class=\"" + std::string(kind) + "\"";
    return "<" + std::string(tag) + attribute + ">" + std::string(html) + "</" + std::string(tag) + ">\n";
}

// A move must not be broken at its dash.
std::string words_as_html(std::string_view text) {
    constexpr std::size_t longest_move = 10;
    std::vector<std::string> words;
    for (const std::string_view word : words_of(text))
        words.push_back(word.contains('-') && word.size() <= longest_move
                            ? "<span class=\"whole\">" + escaped(word) + "</span>"
                            : escaped(word));
    return joined(words);
}

std::string paragraph_of(std::string_view text, std::string_view kind = {}) {
    return text.empty() ? "" : tagged("p", words_as_html(text), kind);
}

std::string numbered(std::size_t number, std::string_view text) {
    return tagged("p", tagged("b", std::to_string(number + 1) + ". " + words_as_html(text)));
}

std::string question_cell(std::size_t number, const Problem& problem) {
    std::string html =
        numbered(number, problem.task) + paragraph_of(problem.text) + to_svg({problem.position, problem.marks});
    for (const std::string& option : problem.options) html += paragraph_of(option);
    return html + paragraph_of(say("print.your-answer"), "blank");
}

std::string answer_cell(std::size_t number, const Problem& problem) {
    return to_svg({.position = problem.position, .marks = problem.answer_marks, .shows_turn = false}) +
           tagged("div",
                  numbered(number, problem.answer) + paragraph_of(problem.reason) + paragraph_of(problem.remark));
}

std::string in_pairs(const Worksheet& sheet, std::string (*cell)(std::size_t, const Problem&)) {
    std::string rows;
    for (std::size_t first = 0; first < sheet.problems.size(); first += 2) {
        std::string row;
        for (std::size_t i = first; i < std::min(first + 2, sheet.problems.size()); ++i)
            row += tagged("div", cell(i, sheet.problems[i]));
        rows += tagged("div", row, "row");
    }
    return rows;
}

}  // namespace

std::string to_html(const Worksheet& sheet) {
    const std::string whose = sheet.learner.empty() ? say("print.name") : say("print.for", {{"name", sheet.learner}});
    const std::string problems = tagged("header", tagged("h1", escaped(sheet.title)) + paragraph_of(whose)) +
                                 paragraph_of(say("print.how"), "how") + in_pairs(sheet, question_cell);
    const std::string answers = tagged("header", tagged("h1", escaped(say("print.answers", {{"title", sheet.title}}))) +
                                                     paragraph_of(sheet.learner.empty() ? "" : whose)) +
                                in_pairs(sheet, answer_cell);
    const std::string head =
        "<meta charset=\"utf-8\">\n" + tagged("title", escaped(sheet.title)) + tagged("style", page_style);
    const std::string body = tagged("section", problems, "problems") + tagged("section", answers, "answers");
    return "<!DOCTYPE html>\n<html lang=\"" + escaped(spoken_language()->code) + "\">" + tagged("head", head) +
           tagged("body", body) + "</html>\n";
}

}  // namespace millwright
