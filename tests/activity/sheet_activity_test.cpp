#include "activity/study/sheet_activity.hpp"

#include "helpers/testing.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

ScoreSheet sheet_of(const Game& played) { return ScoreSheet::of({.tree = GameTree(played)}); }

TEST_CASE("a score sheet is entered by hand and by typing, and is in the library at once") {
    Learner learner;
    SheetActivity sheet(learner.services);
    CHECK(learner.profile.games.count({}) == 0);
    sheet.play(move("d6"));
    REQUIRE(sheet.write("B2 2. f6 b6 0-1"));
    sheet.set_tag("White", "Zoë \"Z\"");
    sheet.set_tag("Date", "7.8.2026");
    sheet.take_seat(Seat::black);
    CHECK_FALSE(sheet.write("a1 {never closed"));

    REQUIRE(learner.profile.games.count({}) == 1);
    const SavedGame stored = learner.profile.games.find(sheet.saved().id).value();
    CHECK(stored.tree == GameTree(game("d6 b2 f6 b6")));
    CHECK(stored.players()[0] == "Zoë \"Z\"");
    CHECK(stored.date() == "2026-08-07");
    CHECK(stored.result() == "0-1");
    CHECK(stored.seat == Seat::black);
}

TEST_CASE("correcting a move keeps the later ones, and those that no longer fit wait to be mended") {
    Learner learner;
    const Record record = read_records("1. d6 b2 2. f6 {mine} b6 3. a1 (3. g1 {or this}) g7").value().at(0);
    SheetActivity sheet(learner.services, SavedGame::from(record, 0));
    sheet.select(1);
    sheet.play(move("b4"));
    CHECK(sheet.playable().moves() == game("d6 b4 f6 b6 a1 g7").moves());

    sheet.select(1);
    sheet.play(move("b6"));
    CHECK(sheet.playable().plies() == 3);
    CHECK(sheet.selected() == 3);
    CHECK(mentions(sheet.problem(), "b6 is occupied"));

    SheetActivity reopened(learner.services, learner.profile.games.find(sheet.saved().id).value());
    reopened.play(move("d2"));
    CHECK(mentions(to_pgn(reopened.saved().record()), "1. d6 b6 2. f6 {mine} 2... d2 3. a1 (3. g1 {or this}) 3... g7"));
    reopened.perform(Action::undo);
    CHECK(learner.profile.games.find(sheet.saved().id)->has_a_slip());
}

TEST_CASE("a record opens at its bad move, and a correction mends it") {
    Learner learner;
    const Record record = read_records("1. d6 b2 2. f6 a1 3. b6 g7 4. b4 a1").value().at(0);
    SheetActivity sheet(learner.services, SavedGame::from(record, 0));
    CHECK(sheet.selected() == 4);
    CHECK(sheet.sheet().size() == 8);
    learner.settle(sheet);
    const Correction first = sheet.corrections().at(0);
    CHECK(sheet.text_of(first) == "White’s move 3 is b6xa1, not b6");
    sheet.correct(first);
    CHECK(sheet.playable().plies() == 8);
    CHECK_FALSE(learner.profile.games.find(sheet.saved().id)->has_a_slip());
}

TEST_CASE("a move that the numbers show to be missing is called left out") {
    Learner learner;
    const Record record = read_records("1. d6 b2\n2. f6 a1\n3. b6xa1 a1\n4... g7\n5. b4 d2").value().at(0);
    SheetActivity sheet(learner.services, SavedGame::from(record, 0));
    learner.settle(sheet);
    const std::string offered = sheet.text_of(sheet.corrections().at(0));
    CHECK(offered.starts_with("At White’s move 4, "));
    CHECK(offered.ends_with(" was left out"));
}

TEST_CASE("whatever the slip, every correction offered lets all the moves be played, and the true one is among them") {
    Random random(14);
    int slips = 0, in_first_three = 0;
    for (int round = 0; round < 400 / thinning; ++round) {
        const Game played = play_game(Level::beginner, Level::beginner, random.next());
        ScoreSheet written = sheet_of(played.up_to(std::min(played.plies(), 70)));
        const Moves meant = written.playable().moves();
        const auto at = written.moves.begin() + 1 + random.below(written.size() - 4);
        switch (round % 5) {
        case 0: at->text[0] += at->text[0] == 'g' ? -1 : 1; break;
        case 1: at->text.resize(std::min(at->text.size(), at->text.find('x'))); break;
        case 2: written.moves.erase(at); break;
        case 3: written.moves.insert(at, WrittenMove(*at)); break;
        default: std::iter_swap(at, at + 1);
        }
        if (written.playable().plies() == written.size()) continue;
        CAPTURE(text_of(written.moves));
        std::vector<Moves> mended;
        for (const Correction& correction : corrections_for(written)) {
            ScoreSheet copy = written;
            correction.apply_to(copy);
            REQUIRE(copy.playable().plies() == copy.size());
            mended.push_back(copy.playable().moves());
        }
        const auto truth = std::ranges::find(mended, meant);
        REQUIRE(truth != mended.end());
        ++slips;
        in_first_three += truth - mended.begin() < 3;
    }
    MESSAGE(in_first_three, " of ", slips, " slips have their true correction among the first three");
    CHECK(slips > 200 / thinning);
    CHECK(in_first_three * 10 >= slips * 9);
}

}  // namespace
}  // namespace millwright::testing
