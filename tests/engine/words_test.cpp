// The rules that tie a file's words and labels to its data: faults from format 2 on, and warnings before.
#include "authoring/check.hpp"
#include "authoring/fill.hpp"
#include "helpers/reference.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

struct Checked {
    std::string faults, warnings;
};

Checked checked(const std::string& document) {
    static const Tables tables(small_tables());
    const TemporaryFolder folder;
    const Findings found = check(Content::load(std::array{folder.write("file.json", document)}), tables);
    Checked text;
    for (const Fault& fault : found.faults) text.faults += fault.text();
    for (const Fault& warning : found.warnings) text.warnings += warning.text();
    return text;
}

std::string step_in_format(int format, const std::string& keys) {
    return R"({"id": "x", "title": "X", "format": )" + std::to_string(format) + R"(, "steps": [{"position": ")" +
           must_block + "\", " + keys + "}]}";
}

void objects_from_format_2(const std::string& keys, std::string_view cause) {
    const Checked now = checked(step_in_format(2, keys)), then = checked(step_in_format(1, keys));
    CHECK(mentions(now.faults, cause));
    CHECK(then.faults == "");
    CHECK(mentions(then.warnings, cause));
}

const std::string blocking =
    R"("task": "T", "goal": {"type": "keep", "value": "draw"}, "answers": ["a7-f2", "d6-f2", "e3-f2"])";

std::string faults_of_wrong_line(const std::string& line) {
    return checked(step_in_format(
                       2, blocking + R"(, "wrong": [{"moves": ["a7-d7"], "text": "No.", "lines": [")" + line + "\"]}]"))
        .faults;
}

TEST_CASE("a move that the words praise is data, and is valued") {
    objects_from_format_2(R"("text": "Fly with a7-d7.")", "The words name a7-d7");
    objects_from_format_2(R"("text": "Fly with a7-d7.", "claims": [{"fact": "line", "after": ["a7-d7"]}])",
                          "turns a draw into a loss");
    objects_from_format_2(
        R"("task": "T", "goal": {"type": "choice", "options": [{"text": "A", "moves": ["a7-d7"], "right": true}, {"text": "B"}]})",
        "turns a draw into a loss");
    objects_from_format_2(R"("text": "T", "claims": [{"fact": "line", "after": ["a7-f2?"]}])", "keeps the value");
    CHECK(
        checked(step_in_format(
                    2, R"("text": "a7-d7 loses, along b2-d2-f2.", "claims": [{"fact": "line", "after": ["a7-d7?"]}])"))
            .faults == "");
}

TEST_CASE("a wrong move has a line with a result") {
    const std::string unlined = blocking + R"(, "wrong": [{"moves": ["a7-d7"], "text": "No."}])";
    objects_from_format_2(unlined, "has no line");
    const Tables tables(small_tables());
    CHECK(checked(filled_lesson(step_in_format(2, unlined), tables).value()).faults == "");
    CHECK(faults_of_wrong_line("a7-d7 f4-f2xd7 loss") == "");
    CHECK(mentions(faults_of_wrong_line("a7-d7 draw"), "the tables find a loss"));
    CHECK(mentions(faults_of_wrong_line("a7-d7 g7-g4 win"), "g7-g4 turns a win into"));
    CHECK(mentions(faults_of_wrong_line("a7-a4 loss"), "one of this entry’s moves"));
}

TEST_CASE("a claim can be made of every answer") {
    const auto after_each = [](const char* points) {
        return checked(step_in_format(
                           2, blocking +
                                  R"(, "claims": [{"fact": "men", "side": "white", "after": ["answer"], "points": )" +
                                  points + "}]"))
            .faults;
    };
    CHECK(mentions(after_each(R"(["f2", "d6", "e3"])"), "After the answer d6-f2"));
}

TEST_CASE("a lesson that rewards a motif needs a maxim") {
    objects_from_format_2(R"("task": "T", "goal": {"type": "block"})", "no maxim");
}

TEST_CASE("a puzzle's theme must show in the line that is played") {
    const auto with_themes = [](const char* themes, int format) {
        return checked(
            R"({"puzzles": [{"id": "x", "position": ")" + must_block +
            R"(", "goal": {"type": "keep", "value": "draw"}, "answers": ["a7-f2", "d6-f2", "e3-f2"], "line": ["a7-f2"], "rating": 500, "themes": )" +
            themes + "}], \"format\": " + std::to_string(format) + "}");
    };
    CHECK(with_themes(R"(["defence", "my own"])", 2).faults == "");
    CHECK(mentions(with_themes(R"(["sacrifice"])", 2).faults, "\"sacrifice\" does not show"));
    CHECK(mentions(with_themes(R"(["flying"])", 2).faults, "names the phase"));
    CHECK(with_themes(R"(["fork"])", 1).faults == "");
    CHECK(mentions(with_themes(R"(["fork"])", 1).warnings, "\"fork\" does not show"));
}

TEST_CASE("the goals of format 2 read back, and are refused in format 1") {
    std::vector<Puzzle> puzzles;
    for (const LineGoal::Kind kind : line_goal_names.values())
        puzzles.push_back(
            *std::ranges::find_if(shipped_content().puzzles, [&](const Puzzle& each) { return each.is(kind); }));
    std::string text = puzzles_to_json(puzzles);
    Faults faults;
    CHECK(puzzles_to_json(read_puzzles(JsonValue::parse(text).value(), "file", faults)) == text);
    CHECK(mentions(checked(text.replace(text.find('2'), 1, "1")).faults, "needs \"format\": 2"));
}

}  // namespace
}  // namespace millwright::testing
