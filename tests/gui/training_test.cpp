#include "helpers/interface/headless.hpp"
#include "openings/opening_text.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a line is found in the tree, learnt, drilled, and played on from") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.open(gui::Page::openings);
    app.click("book-side.1");
    for (int ply = 0; ply < 12; ++ply) app.click("branch.0");
    const Position end = app.board();
    const Book& book = shipped_content().book;
    const OpeningLine& line = *book.lines_through(end, Side::black).front();
    CHECK(app.shows(opening_of(book, line.game)->name));
    app.click("book.learn");
    for (int round = 0; round < 2; ++round, app.click("action.next"))
        while (!app.offers("action.next"))
            app.play(move_of(line.game, placing_plies - app.board().placements_left(), app.board()));
    CHECK(app.shows("You knew 1 line of 1"));
    app.click("explore.play");
    app.click("new-game.start");
    CHECK(app.board().placements_left() < end.placements_left());
}

TEST_CASE("Explore and Review name the opening, and Review leads to the book") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("page.explore");
    const Game rush = game("d6 d2 b4 f4 b6 b2 f6xb2 c5");
    for (const Move each : rush.moves()) app.play(each);
    CHECK(app.shows("Opening: Central Fork."));
    app.click("tab.2");
    app.click("explore.review");
    app.reach("book.study");
    CHECK(app.screen().page == "openings");
    CHECK(app.board().placements_left() < 18);
}

TEST_CASE("the line that keeps losing is found in the games, mended and drilled, all without the tables") {
    const TemporaryFolder home;
    Headless app(home.path());
    std::vector<SavedGame> games;
    for (const char* moves : {"d6 d2 b4 f4 b2 b6", "d6 d2 b4 f4 b2 f2"})
        games.push_back(
            SavedGame::from({{{{"White", "Ada"}, {"Black", "Ben"}}}, "0-1", GameTree(game(moves))}, 0, {{"Ada"}}));
    REQUIRE(app.session().profile().games.take_in(games));
    app.open(gui::Page::openings);
    for (const char* target : {"openings-tab.1", "repertoire.build"}) app.click(target);
    CHECK(app.shows("your b2 loses. You lost 2 of the 2 games that came here."));
    app.click("repertoire.mend");
    const Repertoire& repertoire = app.session().profile().openings.repertoire(Side::white);
    REQUIRE(repertoire.lines().size() == 1);
    const Game line = repertoire.lines()[0].game;
    CHECK(line.moves() == game("d6 d2 b4 f4 f2").moves());

    app.click("book.drill");
    for (int ply = 0; ply < line.plies(); ply += 2) app.play(line.moves()[ply]);
    CHECK(app.shows("You know it"));

    gui::prepare_for(app.navigator(), "ben");
    app.settle();
    CHECK(app.shows("In your 2 games against them you won 0, drew 0 and lost 2."));
    app.click("rival.spar");
    for (const char* point : {"f4", "d6"}) app.click(point);
    CHECK(canonical_key(app.board()) == canonical_key(line.positions()[4]));
}

TEST_CASE("a move goes into the repertoire from Explore and from Review, and a faulty paste changes nothing") {
    const TemporaryFolder home;
    Headless app(home.path());
    const OpeningStore& store = app.session().profile().openings;
    for (const char* target : {"page.explore", "b4", "candidate.f4", "repertoire.add"}) app.click(target);
    CHECK(store.repertoire(Side::black).has(game("b4 f4")));
    CHECK(app.shows("f4 is in your repertoire for Black."));
    gui::open_review(app.navigator(), SavedGame::from({.tree = GameTree(game("d2 d6 f4 b4"))}, 0), 2);
    app.settle();
    app.click("repertoire.add");
    CHECK(store.repertoire(Side::white).has(game("d2 d6 f4")));

    app.open(gui::Page::openings);
    app.click("openings-tab.1");
    ImGui::SetClipboardText("1. d2 f4 2. f4");
    app.click("repertoire.paste");
    CHECK(app.shows("Nothing was added"));
    ImGui::SetClipboardText("1. d2 f4 (1... d1 2. f4) 2. b4");
    app.click("repertoire.paste");
    CHECK(store.own_lines(Side::white).size() == 3);
    app.click("repertoire.undo");
    CHECK(store.own_lines(Side::white).size() == 1);
}

TEST_CASE("without the tables, Endings offers the methods and says what it is waiting for") {
    const TemporaryFolder home;
    Headless app(home.path());
    for (const EndingMethod& method : ending_path)
        for (const Difficulty grade : difficulty_names.values())
            CHECK(shipped_content().lesson_called(method.lesson_for(grade)));
    app.open(gui::Page::endings);
    CHECK(app.shows("once your coach is ready"));
    app.click("endings.method");
    CHECK(app.board() == shipped_content().lesson_called(ending_path[0].lesson)->steps[0].game.position());
    app.open(gui::Page::endings);
    app.reach("station.5");
    app.click("station.5");
    CHECK(app.shows("Take the fourth man only when"));
    app.click("ending-grade.2");
    CHECK(app.shows("Keep the four off the junctions"));
}

}  // namespace
}  // namespace millwright::testing
