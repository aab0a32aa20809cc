#include <format>
#include <set>

#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the book has lines and traps for both colours, each with its own name and idea") {
    const auto& lines = shipped_content().book.lines();
    CHECK(lines.size() >= 100);
    std::set<std::string> names, ideas;
    for (const OpeningLine& line : lines) {
        CHECK_MESSAGE(names.insert(line.name).second, line.name);
        CHECK_MESSAGE(ideas.insert(line.idea).second, line.id);
        CHECK_MESSAGE(!line.claims.empty(), line.id);
    }
    for (const Side side : side_names.values())
        CHECK(std::ranges::count_if(lines, [&](const OpeningLine& line) { return line.side == side && line.error; }) >=
              15);
}

TEST_CASE("the book answers every first move, and every reply to a junction") {
    const Book& book = shipped_content().book;
    for (const Move first : legal_moves(Position()))
        CHECK_FALSE(book.moves_at(after(Position(), first), Side::black).empty());
    const Position opened = game("f4").position();
    for (const Move reply : legal_moves(opened)) CHECK_FALSE(book.moves_at(after(opened, reply), Side::white).empty());
}

TEST_CASE("an opening is known however it is turned, mirrored or reached") {
    const Book& book = shipped_content().book;
    for (const char* moves : {"d2 d6 f4 b4 f2", "d6 d2 b4 f4 b6", "f4 b4 d2 d6 f2", "f2 b4 f4 d6 d2"})
        CHECK(book.report_on(game(moves))->opening->name == "Central Fork");
    const auto name_after = [&](const std::string& moves) { return book.report_on(game(moves))->opening->name; };
    const std::string central_mill = "d2 d6 f4 b4 f2 f6 b2xf6 f6";
    CHECK(name_after(central_mill) == "Z Mill");
    CHECK(name_after(central_mill + " e3") == "Mill Rush");
    CHECK(name_after(central_mill + " b6 c3") == "Corner Attack");
    CHECK(name_after("d2 d6 c4 c5 e3 e5") == "Facing Junctions");
    CHECK(name_after("d2 d6 f4 b4 f6 b6") == "Four Junctions");
    CHECK(book.find("white-33")->name == "Z Mill");
    CHECK_FALSE(book.report_on(Game(position(must_block))));

    const auto left = book.report_on(game("d6 d2 b4 f4 b6 b2 f6xb2 c5 b2xc5"));
    CHECK(left->plies == 7);
    CHECK(to_text(left->next.at(0).move) == "b2");
}

TEST_CASE("a faulty line is reported by its id and cause, and the rest of the book loads") {
    const auto line = [](const char* id, const char* kind, const char* moves, const char* refutations) {
        return std::format(
            R"({{"id": "{}", "name": "N", "side": "white", "kind": "{}", "idea": "I", "moves": [{}], "refutations": [{}]}})",
            id, kind, moves, refutations);
    };
    const TemporaryFolder folder;
    const std::vector lines{line("taken", "sound", R"("d2", "d2", "f4")", "[], []"),
                            line("good", "sound", R"("d2")", "[]"),
                            line("long", "sound", R"("d2", "d6")", "[]"),
                            line("unmarked", "trap", R"("d2", "d6", "f4")", "[], []"),
                            line("unfilled", "sound", R"("d2", "d6", "f4")", "[]"),
                            line("good", "sound", R"("d1")", "[]")};
    const Content content = Content::load(
        std::array{folder.write("book.json", R"({"format": 1, "openings": [)" + joined(lines, ",") + "]}")});
    CHECK(content.book.lines().size() == 1);
    REQUIRE(content.faults.size() == 5);
    CHECK(mentions(content.faults[0].text(), "book.json: line taken: moves[2]: d2 is occupied"));
    CHECK(mentions(content.faults[1].text(), "line long: moves: A line ends with a move of its own side"));
    CHECK(mentions(content.faults[2].cause, "marked with"));
    CHECK(mentions(content.faults[3].cause, "lessons fill"));
    CHECK(mentions(content.faults[4].cause, "same id"));
}

}  // namespace
}  // namespace millwright::testing
