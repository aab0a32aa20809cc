// What is written for other programs, and comes back unchanged.
#include <ranges>

#include "helpers/reading.hpp"
#include "notation/comments.hpp"

namespace millwright::testing {
namespace {

Record record_in(std::string_view text) { return read_records(text).value().at(0); }

TEST_CASE("an export has PGN's seven tags, short lines and no brace in a note, and reads back whole") {
    Record record = read_records("[Date \"7.8.2026\"] [Site \"PlayOK\"]\n1. 14 9 (2 {or so}) 2. 5")->at(0);
    std::string chinese;
    for (int i = 0; i < 100; ++i) chinese += "好";
    const std::array notes{
        "a {b} c\\} \\\\ d\\ \n\n[Event \"x\"]\n%e" + std::string(200, '[') + std::string(90, ' ') + ".",
        joined(std::vector<std::string>(60, "word")), chinese};
    for (int node = 0; const std::string& comment : notes) record.tree.set_note(NodeId{++node}, {.comment = comment});
    const std::string pgn = to_pgn(record);
    CHECK(
        pgn.starts_with("[Event \"?\"]\n[Site \"PlayOK\"]\n[Date \"2026.08.07\"]\n[Round \"?\"]\n[White \"?\"]\n"
                        "[Black \"?\"]\n[Result \"*\"]\n\n"));
    CHECK(std::ranges::count(pgn, '{') == 4);
    CHECK(std::ranges::count(pgn, '}') == 4);
    for (const auto line : std::views::split(pgn, '\n')) CHECK(line.size() < 80);
    CHECK(read_records(pgn)->at(0).tree == record.tree);
    CHECK(!to_text(record, RecordForm::sanmill).contains("\"PlayOK\""));
    CHECK(read_records("1. f4 {a \\} b} e5 {C:\\} 2. d6 {c}")->at(0).tree.note(NodeId{1}).comment == "a } b");
}

TEST_CASE("a set-up position goes to Sanmill in its own text, and comes back with its count of plies") {
    const Record record{.tree = GameTree(Game(position("W.B/.W./.../....B./..W/BB./... b 0 0 7")))};
    const std::string text = to_text(record, RecordForm::sanmill);
    CHECK(mentions(text, "[FEN \"***O****/O*@*@@**/*@*****O b m p 3 0 4 0 0 0 -1 -1 -1 -1 0 7 1 ids:nodes\"]"));
    CHECK(read_records(text)->at(0).tree.start() == record.tree.start());
}

TEST_CASE("an export has glyphs for signs, sorted tags, a valid date, and only moves in round brackets") {
    const Record record = record_in(
        "[Zone \"1\"] [Date \"07/08/2026\"] [My-Tag \"2\"] [FEN \".../.W./.../....../.../.B./... w 8 8\"]\n"
        "1. g7! $14 (so it seemed, f4 aside) a1?! += (1... b4 $20) 2. f6");
    const std::string pgn = to_pgn(record);
    CHECK(mentions(pgn, "[Date \"????.??.??\"]"));
    CHECK(mentions(pgn,
                   "[Result \"*\"]\n[DateAsWritten \"07/08/2026\"]\n[FEN \".../.W./.../....../.../.B./... w 8 8\"]\n"
                   "[My_Tag \"2\"]\n[SetUp \"1\"]\n[Zone \"1\"]\n\n"
                   "1. g7 $1 $14 {[%aside] so it seemed, f4 aside} 1... a1 $6 $14 (1... b4 $20)\n2. f6 *\n"));
    CHECK(record_in(pgn).tree == record.tree);
    CHECK(record_in(pgn).tags.value("Date") == "07/08/2026");
    CHECK(mentions(to_pgn(record_in("[Date \"2026.03.??\"]\n1. d6")), "[Date \"2026.03.??\"]\n[Round"));
    CHECK(mentions(to_text(record, RecordForm::sanmill), "[Variant \"Nine Men's Morris\"]"));
}

TEST_CASE("a tag is known by any of its names, but a stored one goes out and comes back under its own") {
    CHECK(record_in("[weiß \"Ada\"] [Ort \"Bern\"] 1. d6").tags == Tags{{{"White", "Ada"}, {"Site", "Bern"}}});
    const Record stored{.tags = {{{"Ort", "Bern"}, {"Winner", "White"}}}, .tree = GameTree(game("d6"))};
    CHECK(record_in(to_pgn(stored)).tags == stored.tags);
}

TEST_CASE("clock times are times and no notes, and go out as they came") {
    const Record record = record_in(read_text_file(source_folder / "tests/data/misread/clock-notes.pgn").value());
    CHECK(record.tree.note(NodeId{1}).comment.empty());
    CHECK(time_of(record.tree.note(NodeId{1})) == "4:55");
    CHECK(std::ranges::count(to_pgn(record), '%') == 8);
    CHECK(mentions(to_pgn(record), "1. d6 {[%clk 0:04:55]} 1... d2 {[%clk 0:04:46]}"));
    CHECK(record_in(to_pgn(record)).tree == record.tree);
    for (const char* text :
         {"1. d6 4:55 d2 4:50", "1. d6 (4:55) d2 {4:50}", "1. d6 [%emt 0:04:55] d2 {[%eval 0.2] [%clk 0:04:50.3]}",
          "No,White,Black,White clock,Black clock\n1,d6,d2,4:55,4:50", "Black;Time;White;Time\nd2;4:50;d6;4:55"}) {
        CAPTURE(text);
        const GameTree tree = record_in(text).tree;
        CHECK(time_of(tree.note(NodeId{1})) + " " + time_of(tree.note(NodeId{2})) == "4:55 4:50");
        CHECK(tree.note(NodeId{2}).comment.empty());
        CHECK(record_in(to_pgn({.tree = tree})).tree == tree);
    }
}

TEST_CASE("a note that looks like a time or a command stays a note") {
    for (const char* words : {"4:55", "[%clk 0:04:55]", "[%aside] d6", "(1. a1)"}) {
        Record record = record_in("1. d6");
        record.tree.set_note(NodeId{1}, {.comment = words});
        CHECK_MESSAGE(record_in(to_pgn(record)).tree == record.tree, words);
    }
}

}  // namespace
}  // namespace millwright::testing
