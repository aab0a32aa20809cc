#include "helpers/testing.hpp"
#include "rules/cursor.hpp"

namespace millwright::testing {
namespace {

GameTree tree_from(std::string_view text) { return read_records(text).value().at(0).tree; }

std::string moves_written(const GameTree& tree) {
    const std::string pgn = to_pgn({.tree = tree});
    return pgn.substr(pgn.find("\n\n") + 2, pgn.size() - pgn.find("\n\n") - 5);
}

TEST_CASE("variations are read into the tree, nested or side by side, and what cannot be played stays as written") {
    for (const auto& [written, read] : std::to_array<std::pair<const char*, const char*>>({
             {"1. d6 b2 (b4 f6 (f4!) a1 $2) (f4) 2. f6",
              "1. d6 b2 (1... b4 2. f6 (2. f4 $1) 2... a1 $2) (1... f4) 2. f6"},
             {"1. d6 (1. a1 (1. g7))", "1. d6 (1. a1) (1. g7)"},
             {"1. d6 (1. d6 b4)", "1. d6 (1. d6 b4)"},
             {"1. 5 19 (1... 11 2. 6) 2. 6", "1. d6 b2 (1... b4 2. f6) 2. f6"},
             {"1. d6 b2 (1... b4 2. b4) (oh dear)", "1. d6 b2 {[%aside] 1... b4 2. b4} {[%aside] oh dear}"},
         })) {
        CHECK(moves_written(tree_from(written)) == read);
        CHECK(tree_from(read) == tree_from(written));
    }
    CHECK(tree_from("1. d6 b2 (1... b4 2. b4) (oh dear)").size() == 3);
    CHECK(tree_from("1. d6 (1. d6 b4)").main_line().plies() == 1);
}

TEST_CASE("trees differ by their shape and by their notes") {
    CHECK(tree_from("1. d6 b2 (1... b4) (1... f4)") != tree_from("1. d6 b2 (1... f4) (1... b4)"));
    CHECK(tree_from("1. d6 b2 (1... b4)") != tree_from("1. d6 b2 (1... b4 {x})"));
}

TEST_CASE("promoting a line keeps all the others") {
    GameTree tree = tree_from("1. d6 b2 (1... b4 2. f6 (2. f4 a1)) (1... a7) 2. g1");
    const std::vector<NodeId> nodes = tree.in_order();
    tree.promote(*std::ranges::find(nodes, move("a1"), [&](NodeId node) { return tree.move(node); }));
    CHECK(moves_written(tree) == "1. d6 b4 (1... b2 2. g1) (1... a7) 2. f4 (2. f6) 2... a1");
}

TEST_CASE("a cursor keeps its line in view when it steps back, and never adds a move twice") {
    Cursor cursor(tree_from("1. d6 b2 (1... b4 2. f6) 2. g1"));
    cursor.play(move("d6"));
    cursor.play(move("b4"));
    cursor.go_to(0);
    CHECK(cursor.line().moves() == game("d6 b4 f6").moves());
    CHECK(cursor.plies_in_common() == 1);
    cursor.go_to(1);
    cursor.play(move("b2"));
    CHECK(cursor.on_main_line());
    CHECK(cursor.so_far().moves() == game("d6 b2").moves());
    CHECK(cursor.tree().size() == 6);
}

}  // namespace
}  // namespace millwright::testing
