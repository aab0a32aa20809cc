#include "authoring/check.hpp"
#include "authoring/fill.hpp"
#include "authoring/generator.hpp"
#include "helpers/reference.hpp"
#include "helpers/testing.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright::testing {
namespace {

Faults faults_of(std::string_view document) {
    const TemporaryFolder folder;
    return check(Content::load(std::array{folder.write("file.json", document)})).faults;
}

std::string only_fault(std::string_view document) {
    const Faults faults = faults_of(document);
    REQUIRE(faults.size() == 1);
    return faults[0].text();
}

std::string lesson_with(const std::string& keys, const std::string& board = ".../.W./.../.B..W./.../.../.B. w 7 7") {
    return R"({"format": 1, "id": "x", "title": "X", "steps": [{"text": "T", "position": ")" + board + "\"" + keys +
           "}]}";
}

TEST_CASE("what the tables must prove: values, best moves, stored answers, and that a goal does not reward an error") {
    const Tables tables(small_tables());
    const auto faults_with = [&](const std::string& document) {
        const TemporaryFolder folder;
        std::string text;
        for (const Fault& fault : check(Content::load(std::array{folder.write("file.json", document)}), tables).faults)
            text += fault.text();
        return text;
    };
    const auto step = [&](const std::string& keys) { return lesson_with(keys, must_block); };
    const auto claim = [&](const std::string& keys) { return faults_with(step(", \"claims\": [{" + keys + "}]")); };
    CHECK(claim(R"("fact": "value", "is": "black-wins", "after": ["a7-d7"])").empty());
    CHECK(mentions(claim(R"("fact": "value", "is": "draw", "after": ["a7-d7"])"), "finds black-wins"));
    CHECK(mentions(claim(R"("fact": "best-moves", "moves": ["a7-d7"])"), "f2"));
    CHECK(mentions(claim(R"("fact": "all-safe", "plies": 1)"), "throws away"));
    CHECK(mentions(claim(R"("fact": "move", "move": "a7-f2", "shows": "fork")"), "does not show"));
    CHECK(mentions(claim(R"("fact": "cannot-force", "after": ["a7-d7"], "goal": {"type": "win", "moves": 1})"),
                   "can be reached"));
    CHECK(claim(R"("fact": "material", "mover": 4, "other": 3, "mostly": "draw", "longest_win": 1)").empty());
    CHECK(mentions(claim(R"("fact": "material", "mover": 4, "other": 3, "never": "loss")"), "3095"));

    const std::string any_move = R"(, "task": "T", "goal": {"type": "move"})";
    CHECK(mentions(faults_with(step(any_move)), "throws away the value"));
    CHECK(faults_with(step(any_move + R"(, "shows_error": true)")).empty());

    const std::string keep = R"(, "task": "T", "goal": {"type": "keep", "value": "draw"})";
    CHECK(mentions(faults_with(step(keep)), "lessons fill"));
    CHECK(faults_with(filled_lesson(step(keep), tables).value()).empty());
    CHECK(mentions(faults_with(step(keep + R"(, "answers": ["a7-d7"])")), "a7-d7 is listed as an answer"));
    CHECK(mentions(faults_with(step(keep + R"(, "answers": ["a7-f2"], "refutations": ["a7-d7 draw f4-g4"])")),
                   "contradict"));
}

TEST_CASE("a faulty lesson is reported with file, step and cause") {
    CHECK(faults_of(lesson_with(R"(, "task": "T", "goal": {"type": "fork"})")).empty());
    CHECK(mentions(only_fault(lesson_with(R"(, "txet": "T")")), "file.json: step 1: The key \"txet\" is unknown"));
    CHECK(mentions(only_fault(lesson_with("", "WWW/.../.../....../.../.../... w 9 9")), "White has 12 men"));
    CHECK(mentions(only_fault(lesson_with(R"(, "task": "T", "goal": {"type": "mill"})")), "cannot be reached"));
    CHECK(mentions(only_fault(lesson_with(R"(, "task": "T", "goal": {"type": "frok"})")),
                   "goal.type: \"frok\" is unknown"));
    CHECK(mentions(only_fault(lesson_with(R"(, "goal": {"type": "fork"})")), "both \"task\" and \"goal\""));
    CHECK(mentions(only_fault(lesson_with(R"(, "claims": [{"fact": "free-moves", "count": 7}])")),
                   "states 7, but the engine finds 8"));
    CHECK(
        mentions(only_fault(lesson_with(R"(, "claims": [{"fact": "threats", "points": ["f6"]}])")), "finds no point"));
    CHECK(mentions(only_fault(lesson_with(R"(, "marks": {"lines": ["a7-b6-c5"]})")), "not one of the sixteen"));
    CHECK(mentions(only_fault(lesson_with(
                       R"(, "task": "T", "goal": {"type": "fork"}, "wrong": [{"moves": ["f6"], "text": "No"}])")),
                   "meets the goal"));
}

TEST_CASE("bad JSON is reported, never a crash") {
    CHECK(mentions(only_fault("{\n\"format\": 1,\n}"), "line 3"));
    CHECK(mentions(only_fault(""), "not valid JSON"));
    CHECK(mentions(only_fault("[1]"), "Expected an object"));
    CHECK(mentions(only_fault(std::string(100'000, '[')), "nested"));
    CHECK(mentions(only_fault(R"({"format": 1, "format": 1})"), "twice"));
    CHECK(mentions(only_fault(R"({"format": 1e999})"), "not valid JSON"));
    CHECK(mentions(only_fault(R"({"format": 3, "puzzles": []})"), "Update Millwright"));
    CHECK(mentions(Content::load(std::array{Path("no such file.json")}).faults.at(0).cause, "cannot be read"));
}

TEST_CASE("a file reads the same in every common encoding") {
    CHECK(to_utf8("\xEF\xBB\xBFZwickmühle") == "Zwickmühle");
    CHECK(to_utf8("Zwickm\xFChle \x96") == "Zwickmühle –");
    CHECK(to_utf8(std::string("\xFF\xFE"
                              "a\0\xFC\0\x3D\xD8\x00\xDE",
                              10)) == "aü😀");
    CHECK(to_utf8("Strau\xDF\x96Team, Jos\xE9") == "Strauß–Team, José");
    CHECK(to_utf8("a\tb\r\n\f") == "a\tb\r\n\f");
    for (const std::string& bytes : {std::string("\0a\0b", 4), std::string("d6\x18\x04"), std::string("d6\xC2\x85")})
        CHECK(mentions(to_utf8(bytes).error_or(Error()).message, "not text"));
    CHECK(to_utf8("Jos\xE9") == "José");
    CHECK(to_utf8("[White \"Søren\"] 1. f4 e5 2. d6 c3") == "[White \"Søren\"] 1. f4 e5 2. d6 c3");
    // A code that is no letter must not take its neighbours with it unseen.
    CHECK_FALSE(to_utf8(std::string("\xFF\xFE\0\0z\0\0\0\xFF\xFF\xFF\xFF", 12)));
    // Windows itself gives these bytes a meaning.
    if (!is_windows()) CHECK(mentions(to_utf8("d6 \x81\x8D f4").error_or(Error()).message, "not text"));
}

TEST_CASE("a faulty puzzle is caught by proof") {
    const Position forkable = game("d6 b4 f4 d1").position();
    const Position fresh = position(to_text(forkable));
    const Puzzle sound{"p", fresh, Target{Aim::capture, 2}, {move("f6")}, game("f6 b6 f2xb4", fresh).moves()};
    const auto faults_after = [&](const auto& change) {
        std::vector puzzles{sound};
        change(puzzles);
        std::string text;
        for (const Fault& fault : faults_of(puzzles_to_json(puzzles))) text += fault.text();
        return text;
    };
    CHECK(faults_after([](auto&) {}).empty());
    CHECK(
        mentions(faults_after([](auto& all) { all[0].answers = {move("b6")}; }), "puzzle p: f6 also reaches the goal"));
    CHECK(mentions(faults_after([](auto& all) { all[0].answers.push_back(move("b6")); }), "b6 is listed as an answer"));
    CHECK(mentions(faults_after([](auto& all) { all[0].goal = Target{Aim::capture, 3}; }), "can be reached in 2"));
    CHECK(mentions(faults_after([](auto& all) { all[0].line.pop_back(); }), "The line"));
    CHECK(mentions(faults_after([&](auto& all) { all.emplace_back(sound).id = "q"; }), "puzzle p again"));
    const Position later = position(to_text(game("f6 b6", fresh).position()));
    const Puzzle sequel{"q", later, Target{Aim::capture, 1}, Prover().answers(later, {}), {move("f2xb4")}};
    CHECK(mentions(faults_after([&](auto& all) { all.push_back(sequel); }), "down the line of puzzle p"));
}

TEST_CASE("on threads, the generator repeats itself, and its puzzles pass the check") {
    const auto puzzles = generate_puzzles({.count = 4, .seed = 7}, Tables::none());
    CHECK(puzzles.size() == 4);
    if (thinning == 1)
        CHECK(puzzles_to_json(puzzles) == puzzles_to_json(generate_puzzles({.count = 4, .seed = 7}, Tables::none())));
    CHECK(faults_of(puzzles_to_json(puzzles)).empty());
}

}  // namespace
}  // namespace millwright::testing
