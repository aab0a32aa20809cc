#include "helpers/testing.hpp"
#include "notation/dates.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

SavedGame taken_in(Profile& profile, std::string_view text, Timestamp now = 0, const Identity& learner = {}) {
    SavedGame saved = SavedGame::from(read_records(text).value().at(0), now, learner);
    REQUIRE(profile.games.take_in({&saved, 1}));
    return saved;
}

TEST_CASE("importing a game again keeps its id and dates, and adds only what is new") {
    Profile profile = Profile::temporary();
    const SavedGame first = taken_in(profile, "[White \"Ada\"]\n[Date \"2026.8.7\"]\n1. d6 {mine} f4 2. d2", 1000);
    taken_in(profile, "1. a1");
    const char* with_more =
        "[Date \"2026.08.07\"]\n[Round \"?\"]\n[White \"Ada\"]\n1. d6 {theirs} f4 (1... b4) 2. d2 *";
    for (int times = 0; times < 2; ++times) CHECK(taken_in(profile, with_more, 9'000'000).id == first.id);
    const SavedGame stored = profile.games.find(first.id).value();
    CHECK(stored.started == 1000);
    CHECK(mentions(to_pgn(stored.record()), "1. d6 {mine theirs} 1... f4 (1... b4) 2. d2 *"));
    CHECK(profile.games.list({}, 9).at(0).date == "2026-08-07");
    CHECK(taken_in(profile, "[White \"Ada\"]\n[Date \"2026.8.8\"]\n1. d6 f4 2. d2").id != first.id);
}

TEST_CASE("a game played here is known when its export comes back, and a deleted game's id is not used again") {
    Profile profile = Profile::temporary();
    SavedGame played{.started = 1'800'000'000,
                     .tree = GameTree(game("d6 f4")),
                     .against = Level::easy,
                     .seat = Seat::black,
                     .outcome = Outcome{Ending::resignation, Side::white}};
    REQUIRE(profile.games.save(played));
    const SavedGame again = taken_in(profile, to_pgn(played.record()), 0, {{"Ada"}});
    CHECK(again.id == played.id);
    CHECK(again.seat == Seat::black);
    for (const char* search : {"easy", "RESIGNED you", "1-0"}) CHECK(profile.games.list({search}, 9).size() == 1);
    for (const char* search : {"novice", "easy blockade", "0-1"}) CHECK(profile.games.list({search}, 9).empty());
    profile.games.discard(again);
    CHECK(taken_in(profile, "1. a1").id > played.id);
}

TEST_CASE("a record's date is read as people write it, or not at all") {
    for (const char* written :
         {"2026.08.07", "2026.8.7", "2026-08-07", "2026/08/07 14:30", "7.8.2026", " 07. 08. 2026"})
        CHECK_MESSAGE(iso_date(written) == "2026-08-07", written);
    for (const char* written : {"7 August 2026", "Aug 7, 2026", "07-Aug-2026", "7. August 2026, 19:30"})
        CHECK_MESSAGE(iso_date(written) == "2026-08-07", written);
    CHECK(iso_date("1. März 2026") == "2026-03-01");
    CHECK(iso_date("25/12/2026") == "2026-12-25");
    CHECK(iso_date("12/25/2026") == "2026-12-25");
    for (const char* written :
         {"", "????.??.??", "2026.??.??", "2026.02.30", "07/08/2026", "7.8.26", "2026.263.1", "soon"})
        CHECK_MESSAGE(!iso_date(written), written);
}

TEST_CASE("the learner is found by name in any case, and by side only where no name stands") {
    const Identity learner{{"émile  GROSS"}, Seat::black};
    CHECK(learner.seat_between("E\u0301mile Groß", "Bea") == Seat::white);
    CHECK(learner.seat_between("Bea", "Émile Gross") == Seat::black);
    CHECK(learner.seat_between("Bea", "Émile") == Seat::neither);
    CHECK(learner.seat_between("", "") == Seat::black);
    CHECK(learner.seat_between("", "Bea") == Seat::unknown);
    CHECK(Identity().seat_between("Ada", "Bea") == Seat::unknown);
    CHECK(Identity().seat_between("", "") == Seat::unknown);
}

TEST_CASE("a record's fault is kept as facts, and no sentence of ours is stored") {
    const TemporaryFolder home;
    {
        Profile profile = Profile::open(profile_file(home.path())).value();
        const SavedGame faulty = profile.games.find(taken_in(profile, "1. d6 f4 2. d4").id).value();
        CHECK(mentions(faulty.record().error_text(), "Move 2 for White, \"d4\", cannot be played"));
        SavedGame played{
            .against = Level::easy, .seat = Seat::white, .outcome = Outcome{Ending::blockade, Side::white}};
        REQUIRE(profile.games.save(played));
    }
    const std::string bytes = bytes_of(profile_file(home.path()));
    for (const char* words : {"cannot be played", "cannot move", "Level", "You", "First player", "not finished"})
        CHECK_MESSAGE(!bytes.contains(words), words);
}

TEST_CASE("any tree with any names and notes comes back unchanged from PGN and from the profile") {
    constexpr std::array<std::string_view, 16> scraps{"{", "}", "(",    ")",     "\"", "\\", "[", "\n",
                                                      "]", ";", " d6 ", " 1-0 ", "ü",  "%",  "*", "[%coach 1] "};
    Random random(14);
    const auto any_text = [&] {
        std::string text = "a";
        for (int length = random.below(8); length > 0; --length) text += random.pick(scraps);
        return text + "z";
    };
    Profile profile = Profile::temporary();
    for (const Position& start : sample_positions(300 / thinning, 14)) {
        std::string name = any_text();
        std::erase(name, '\n');
        Record record{.tags = {{{"White", name}}}, .tree = GameTree(Game(random.percent(50) ? start : Position()))};
        GameTree& tree = record.tree;
        for (NodeId node = NodeId::root; tree.size() == 1 || random.percent(98);) {
            if (is_lost(tree.position(node)) || random.percent(15)) node = NodeId{random.below(tree.size())};
            if (is_lost(tree.position(node))) continue;
            const bool branches = tree.next(node) != NodeId::none;
            node = tree.add(node, random.pick(legal_moves(tree.position(node))));
            if (random.percent(20)) tree.set_note(node, {"?", any_text(), branches ? any_text() : "", {"no move"}});
        }
        CAPTURE(to_pgn(record));
        const SavedGame stored = profile.games.find(taken_in(profile, to_pgn(record)).id).value();
        REQUIRE(stored.tree == tree);
        REQUIRE(stored.tags() == record.tags);
        REQUIRE(taken_in(profile, to_pgn(record)).tree == tree);
    }
}

}  // namespace
}  // namespace millwright::testing
