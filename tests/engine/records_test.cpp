#include <map>

#include "helpers/testing.hpp"
#include "notation/record.hpp"

namespace millwright::testing {
namespace {

std::string sample(const std::string& name) {
    return read_text_file(source_folder / "tests/data/records" / name).value();
}
Record only_record(std::string_view text) {
    const auto records = read_records(text).value();
    REQUIRE(records.size() == 1);
    return records[0];
}
std::string moves_of(std::string_view text) {
    const Record record = only_record(text);
    CHECK_MESSAGE(!record.error, record.error_text());
    return joined(to_texts(record.tree.main_line().moves()));
}

TEST_CASE("every reference record reads as expected") {
    std::map<std::string, std::size_t> seen;
    for (const auto& row : table("records/expected.tsv")) {
        CAPTURE(row[0]);
        const Record record = read_records(sample(row[0])).value().at(seen[row[0]]++);
        CHECK(std::to_string(record.tree.main_line().plies()) == row[1]);
        CHECK(to_text(record.tree.main_line().position()) == row[2]);
        CHECK(result_text(record.tree.main_line().outcome()) == row[3]);
        CHECK((record.error ? std::to_string(record.tree.main_line().plies() + 1) : "-") == row[4]);
    }
    for (const auto& [file, games] : seen) CHECK(read_records(sample(file))->size() == games);
}

TEST_CASE("a game reads the same however it is typed") {
    for (const char* text :
         {"1.d6 b2 2.f6 d2 3.b6xb2", "D6, B2, F6, D2, B6 × B2", "1) d6 b2\r\n\r\n2) f6 d2\r\n3) b6 x b2 *",
          "d6; b2; f6; d2; b6xb2", "1. d6 1... b2 2. f6 (2. a7 (2. g7)) d2 3. b6 {at last} xb2",
          "1 d6 b2\n2 f6 d2\n3 b6xb2\n", "1. 5 19 2. 6 20 3. 4x19", "Round 2 （final）\nｄ６ b2 f6 d2 b6xb2",
          "1.\td6\tb2\r2.\tf6\td2\r3.\tb6xb2", "[\"d6\",\n\"b2\",\"f6\",\"d2\",\"b6xb2\"]"}) {
        CAPTURE(text);
        CHECK(moves_of(text) == "d6 b2 f6 d2 b6xb2");
    }
}

TEST_CASE("a broken record names the move and the rule, and keeps what came before") {
    const Record typo = only_record(sample("typo.txt"));
    CHECK(typo.error_text() ==
          "Line 1: Move 5 for White, \"d4\", cannot be played. There is no point d4 on the board.");
    CHECK(mentions(only_record(sample("twelve-men.txt")).error_text(), "Twelve Men"));
    CHECK(mentions(only_record("d6 b2 d6-d5").error_text(), "Lasker"));
    CHECK(mentions(only_record("1. d6 b2 2. f6 oops 3. b6").error_text(), "\"oops\""));
    CHECK(only_record("1. d6 b2 {never closed 2. f6").tree.main_line().plies() == 2);
    CHECK(mentions(only_record("[FEN \"nonsense\"]\n1. d6").error_text(), "set-up"));
}

TEST_CASE("no game, and nesting past the limit, are refused") {
    for (const char* text : {"", "Dear diary", "[Event \"x\"]"})
        CHECK(mentions(read_records(text).error().message, "No game"));
    CHECK(mentions(only_record("d6 " + std::string(100'000, '(')).error_text(), "nested"));
    CHECK(mentions(only_record("d6 {" + std::string(largest_record, 'a') + "}").error_text(), "at most 1 MB"));
}

TEST_CASE("PGN reads back unchanged, whatever its names and comments hold") {
    Record record = only_record(sample("annotated.pgn"));
    CHECK(record.tree.note(NodeId{1}).comment == "Zwickmühle later (perhaps)");
    CHECK(record.tree.note(record.tree.children(NodeId{1}).at(1)).comment == "also playable");
    record.tags.set("Date", "2026.08.07");
    record.tags.set("White", "O'Brien \"]\" \\ 1. d6");
    record.tree.set_note(NodeId::root, {.comment = "Before {all} 1-0 \\"});
    record.tree.set_note(NodeId{31}, {.comment = "d6 } f4 [Event \"x\"]\n; two lines"});
    for (const Record& each : {record, only_record(sample("set-up.pgn"))}) {
        const Record again = only_record(to_pgn(each));
        CHECK(again.tags == each.tags);
        CHECK(again.tree == each.tree);
        CHECK(to_pgn(again) == to_pgn(each));
    }
}

TEST_CASE("Sanmill's position text is accepted, and a broken one is named") {
    CHECK(position("********/O*******/@******* w p p 1 8 1 8 0 0 2").key() == game("d6 d7").position().key());
    CHECK(mentions(parse_position("********/O*******/@******* w p p 2 8 1 8").error().message, "do not match"));
    CHECK(mentions(parse_position("********/O*******/@****** w").error().message, "not whole"));
}

}  // namespace

}  // namespace millwright::testing
