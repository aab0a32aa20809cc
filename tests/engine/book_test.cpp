#include <format>
#include <regex>

#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the book's likeliest lines run to the ninth placement, and it has traps for both colours") {
    const auto& lines = shipped_content().book.lines();
    for (const OpeningLine& line : std::span(lines).first(100)) CHECK_MESSAGE(line.game.plies() >= 17, line.id);
    for (const Side side : side_names.values())
        CHECK(std::ranges::count_if(lines, [&](const OpeningLine& line) { return line.side == side && line.error; }) >=
              15);
}

TEST_CASE("each position lists its moves by their chance, and a learner's turn has one that is recommended") {
    const Book& book = shipped_content().book;
    for (const OpeningLine& line : std::span(book.lines()).first(300))
        for (int ply = index(line.side); ply < line.game.plies(); ply += 2) {
            const std::vector<BookMove> moves = book.moves_at(line.game.positions()[ply]);
            CHECK(std::ranges::is_sorted(moves, std::greater(), &BookMove::chance));
            CHECK_MESSAGE(std::ranges::count(moves, true, &BookMove::is_recommended) == 1, line.id, " ", ply);
        }
}

TEST_CASE("ideas stand where the book branches, and turn with the board") {
    const Book& book = shipped_content().book;
    CHECK(book.ideas().size() >= 40);
    const std::regex fixed_direction(R"(\b(on the left|on the right|top|bottom|inner|outer)\b)");
    for (const OpeningIdea& idea : book.ideas()) {
        CAPTURE(idea.id);
        CHECK(book.has(idea.position));
        CHECK_FALSE(idea.claims.empty());
        CHECK_FALSE(std::regex_search(idea.text, fixed_direction));
        const Position turned = transformed(idea.position, all_symmetries[13]);
        CHECK(points_named_in(book.idea_at(turned)) ==
              transformed(points_named_in(idea.text), symmetry_between(idea.position, turned)));
    }
    CHECK(with_points_turned("Grade a1, then b2xf6 and b2-d2-f2; not road2.", mirror) ==
          "Grade g1, then f2xb6 and f2-d2-b2; not road2.");
}

TEST_CASE("the book answers every first move, and every reply to a junction") {
    const Book& book = shipped_content().book;
    for (const Move first : legal_moves(Position())) CHECK_FALSE(book.moves_at(after(Position(), first)).empty());
    const Position opened = game("f4").position();
    for (const Move reply : legal_moves(opened)) CHECK_FALSE(book.moves_at(after(opened, reply)).empty());
}

TEST_CASE("an opening is known however it is turned, mirrored or reached") {
    const Book& book = shipped_content().book;
    for (const char* moves : {"d2 d6 f4 b4 f2", "d6 d2 b4 f4 b6", "f4 b4 d2 d6 f2", "f2 b4 f4 d6 d2"})
        CHECK(book.report_on(game(moves))->opening->name == "Central Fork");
    const auto name_after = [&](const std::string& moves) { return book.report_on(game(moves))->opening->name; };
    const std::string central_mill = "d2 d6 f4 b4 f2 f6 b2xf6 f6";
    CHECK(name_after(central_mill) == "Central Mill (Z Mill)");
    CHECK(name_after(central_mill + " e3") == "Mill Rush");
    CHECK(name_after(central_mill + " b6 c3") == "Corner Attack");
    CHECK(name_after("d2 d6 c4 c5 e3 e5") == "Facing Junctions");
    CHECK(name_after("d2 d6 f4 b4 f6 b6") == "Four Junctions");
    CHECK(book.find("white-33")->game.up_to(8).moves() == game(central_mill).moves());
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
