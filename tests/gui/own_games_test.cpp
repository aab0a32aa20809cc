// From a club player's own games to their habits, through the interface.
#include "helpers/coached.hpp"
#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

// Ada loses each of them by the same oversight.
std::string lost_games() {
    std::string pgn;
    for (const char* opponent : {"Bea", "Cem", "Dan", "Eve", "Flo"})
        pgn += to_pgn({.tags = {{{"White", "Ada"}, {"Black", opponent}}}, .tree = lost_game().tree}) + "\n";
    return pgn;
}

void paste(Headless& app, const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
}

SavedGame first_game(Headless& app) { return app.session().profile().games.find(1).value(); }

TEST_CASE("imported games lead to a habit, its example and its drill, once the learner says who they are") {
    const TemporaryFolder home;
    std::filesystem::copy(small_tables().folder, home.path() / "tables");
    Headless app({.data_folder = home.path(), .content_folder = source_folder, .surveys = true}, {900, 600});
    paste(app, lost_games());
    app.open(gui::Page::insights);
    CHECK(app.shows("Which player are you?"));
    CHECK_FALSE(app.offers("train.0"));

    app.click("player-name.0");
    CHECK_FALSE(app.shows("Which player are you?"));
    CHECK_FALSE(app.shows("None of the games"));
    while (app.session().surveyor().busy() && app.executor().step()) app.settle();
    CHECK(app.shows("5 errors, in 5 of your 5 games."));
    app.click("example.5.0");
    CHECK(app.board() == position(must_block));

    app.open(gui::Page::insights);
    app.click("train.0");
    REQUIRE(app.session().profile().puzzles.own().size() == 1);
    app.click("action.remove");
    CHECK(app.session().profile().puzzles.own().empty());
}

TEST_CASE("a variation is made by moving a man, takes a note, and is promoted, deleted and brought back") {
    const TemporaryFolder home;
    Headless app(home.path());
    paste(app, "1. d6 f4 2. d2");
    for (const char* target : {"action.next", "action.next", "b4", "review.note"}) app.click(target);
    app.type("sicherer {für} mich");
    const GameTree studied = first_game(app).tree;
    CHECK(mentions(to_pgn(first_game(app).record()), "(1... b4 {sicherer [%chr 123]für"));

    app.click("action.promote");
    CHECK(first_game(app).tree != studied);
    CHECK(first_game(app).tree.played().moves() == game("d6 f4 d2").moves());
    for (const char* target : {"action.undo", "action.remove"}) app.click(target);
    CHECK(first_game(app).tree == GameTree(game("d6 f4 d2")));
    app.click("action.undo");
    CHECK(first_game(app).tree == studied);
}

TEST_CASE("a score sheet is typed with a slip and mended, and Tab leads through its details") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.use_the_full_view();
    for (const char* target : {"page.review", "library.enter", "sheet.entry"}) app.click(target);
    app.type("d6 a7 b6 d7 f4xd7 g7");
    app.press(ImGuiKey_Enter);
    CHECK(app.shows("White’s move 3 is f6xd7, not f4xd7"));
    app.click("mend.0");
    CHECK(app.board() == game("d6 a7 b6 d7 f6xd7 g7").position());

    for (const char* target : {"tab.1", "sheet.white"}) app.click(target);
    for (const char* text : {"Ada", "Bea", "2026-08-07"}) {
        app.type(text);
        app.press(ImGuiKey_Tab);
    }
    for (const char* target : {"result.0", "seat.1"}) app.click(target);
    const SavedGame saved = first_game(app);
    CHECK(saved.players()[0] == "Ada");
    CHECK(saved.date() == "2026-08-07");
    CHECK(saved.result() == "1-0");
    CHECK(saved.own_side() == Side::black);
}

TEST_CASE("games go to Sanmill from the window, and a file is replaced only when the learner says so") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.use_the_full_view();
    ImGui::SetClipboardText(("[FEN \"" + must_block + "\"]\n1. d6-f2").c_str());
    app.click("page.review");
    app.click("library.paste");
    app.reach("review.exports");
    app.click("review.for-sanmill");
    CHECK(mentions(ImGui::GetClipboardText(), "ids:nodes"));

    const Path file = home.write("games.pgn", "somebody's letter");
    app.click("page.review");
    app.click("library.export");
    app.click("library.for-sanmill");
    app.save_in(home.path());
    CHECK(bytes_of(file) == "somebody's letter");
    app.click("files.replace");
    CHECK(mentions(bytes_of(file), "ids:nodes"));
}

TEST_CASE("the games that are shown can be exported while their list is read again, but not while it is another's") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.use_the_full_view();
    const auto store = [&](const char* moves) {
        SavedGame played = SavedGame::from({.tree = GameTree(game(moves))}, 0);
        app.session().profile().games.save(played);
    };
    store("d6 d2");
    app.click("page.review");

    store("d6 f4");
    app.frame();
    REQUIRE_FALSE(app.screen().settled);
    CHECK(app.offers("library.export"));

    app.click("library.search");
    ImGui::GetIO().AddInputCharacter('e');
    for (int frame = 0; frame < 3; ++frame) app.frame();
    CHECK_FALSE(app.offers("library.export"));
}

}  // namespace
}  // namespace millwright::testing
