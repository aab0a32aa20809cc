// What any release stored opens whole.
#include <csignal>
#include <thread>

#include <regex>
#include "helpers/process.hpp"
#include "path/strength.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

Path install_sample(const TemporaryFolder& home, const char* sample) {
    const Path file = profile_file(home.path());
    std::filesystem::create_directories(file.parent_path());
    std::filesystem::copy_file(source_folder / "tests/data/profiles" / sample, file);
    return file;
}

Profile opened_whole(const TemporaryFolder& home) {
    auto [profile, notice] = open_profile(home.path(), first_learner);
    REQUIRE(notice == "");
    REQUIRE(profile.games.for_each([](const SavedGame&) {}));
    REQUIRE(profile.store->take_troubles().empty());
    return std::move(profile);
}

int version_of(const Path& file) {
    int version = 0;
    REQUIRE(Database::open(file)->run("PRAGMA user_version", {},
                                      [&](const Row& row) { version = row.number("user_version"); }));
    return version;
}

TEST_CASE("the sample profile of each version opens whole") {
    const TemporaryFolder home;
    SUBCASE("1") { CHECK(version_of(install_sample(home, "version-1.sqlite")) == 1); }
    SUBCASE("2") { CHECK(version_of(install_sample(home, "version-2.sqlite")) == 2); }
    SUBCASE("3") { CHECK(version_of(install_sample(home, "version-3.sqlite")) == 3); }
    SUBCASE("4") { CHECK(version_of(install_sample(home, "version-4.sqlite")) == 4); }
    SUBCASE("5") { CHECK(version_of(install_sample(home, "version-5.sqlite")) == 5); }
    SUBCASE("6") { CHECK(version_of(install_sample(home, "version-6.sqlite")) == 6); }
    SUBCASE("7") { CHECK(version_of(install_sample(home, "version-7.sqlite")) == 7); }
    SUBCASE("8") { CHECK(version_of(install_sample(home, "version-8.sqlite")) == 8); }
    SUBCASE("9") { CHECK(version_of(install_sample(home, "version-9.sqlite")) == 9); }
    SUBCASE("10") { CHECK(version_of(install_sample(home, "version-10.sqlite")) == 10); }
    SUBCASE("1, as an export") {
        const auto name = import_profile(home.path(), source_folder / "tests/data/profiles/version-1.sqlite");
        std::filesystem::rename(profile_file(home.path(), name.value().name), profile_file(home.path()));
    }
    Profile profile = opened_whole(home);
    CHECK(profile.settings.get().scheme == ColourScheme::dark);
    CHECK(profile.settings.get().against == Level::novice);
    CHECK(profile.lessons.progress("placing-and-mills").stars == 3);
    CHECK(profile.lessons.progress("sliding").step == 2);
    CHECK(profile.puzzles.history().attempts() == 3);
    CHECK_FALSE(profile.puzzles.history().is_finding_level());
    // As 0.1.0 rated them.
    const Encounter solved{{700, 100}, 1}, failed{{900, 100}, 0};
    CHECK(profile.puzzles.history().rating().value ==
          doctest::Approx(updated(updated({800}, {&solved, 1}), {&failed, 1}).value));
    CHECK(profile.puzzles.history().card("failed")->due == 20801);
    CHECK(profile.puzzles.history().best_run(Mode::streak) == 1);
    CHECK(profile.puzzles.own().at(0).position == position(must_block));
    CHECK(profile.games.in_progress()->tree == GameTree(game("d6 f4")));
    CHECK(profile.games.record_against(Level::easy).losses == 1);
    CHECK(profile.games.find(profile.games.list({"ZOË"}, 9).at(0).id)->tree.note(NodeId{1}).comment == "a junction");
}

TEST_CASE("an older profile knows its days of practice, and waits to be placed") {
    const TemporaryFolder home;
    install_sample(home, "version-1.sqlite");
    const Profile profile = opened_whole(home);
    CHECK(profile.diary.days().contains(20800));
    CHECK(profile.settings.get().start.is_owed);
    CHECK_FALSE(Profile::temporary().settings.get().start.is_owed);
}

TEST_CASE("the version 2 sample has its dates, sides, variations, faults and reviews") {
    const TemporaryFolder home;
    install_sample(home, "version-2.sqlite");
    Profile profile = opened_whole(home);
    CHECK(profile.identity().names == std::vector<std::string>{"player b"});
    const SavedGame club = profile.games.find(profile.games.list({"evening"}, 9).at(0).id).value();
    CHECK(club.date() == "2026-08-07");
    CHECK(club.seat == Seat::black);
    CHECK(mentions(to_pgn(club.record()), "(1... b6 {also playable})"));
    CHECK(profile.reviews.load(club.id, club.tree.main_line()).at(0).has_value() == (coach_version == 1));
    CHECK(mentions(profile.games.find(club.id + 1)->record().error_text(), "no point d4"));
}

TEST_CASE("the version 3 sample has its drawings, its analysed games and its removed puzzle") {
    const TemporaryFolder home;
    install_sample(home, "version-3.sqlite");
    Profile profile = opened_whole(home);
    const SavedGame studied = profile.games.find(profile.games.list({"study"}, 9).at(0).id).value();
    CHECK(mentions(to_pgn(studied.record()), "[%cal Ra7f2]"));
    CHECK(profile.surveys.own_games().empty() == (coach_version != 3));
    CHECK(profile.puzzles.own().size() == 1);
}

TEST_CASE("the version 4 sample has its line of the book and its ending") {
    const TemporaryFolder home;
    install_sample(home, "version-4.sqlite");
    const Profile profile = opened_whole(home);
    CHECK(profile.openings.cards().card("white-33") != nullptr);
    CHECK(profile.endings.record({3, 3}, EndingGoal::win).tries == 1);
}

TEST_CASE("the version 6 sample has its rated game, with the clocks") {
    const TemporaryFolder home;
    install_sample(home, "version-6.sqlite");
    const SavedGame saved = opened_whole(home).games.find(7).value();
    CHECK(saved.rated);
    CHECK(saved.clock.has_value());
}

TEST_CASE("the games that gave a rating in version 5 still do, and its own puzzles and reviews are checked again") {
    const TemporaryFolder home;
    {
        auto database = Database::open(install_sample(home, "version-5.sqlite"));
        REQUIRE(database->run_script(R"(
            UPDATE own_puzzles SET proven = 1;
            CREATE TEMP TABLE copy AS SELECT * FROM games WHERE counts LIMIT 1;
            UPDATE copy SET id = NULL, hints = 0, undos = 0, aided = 0;
            INSERT INTO games SELECT * FROM copy;
            INSERT INTO games SELECT * FROM copy;
            UPDATE copy SET aided = 1;
            INSERT INTO games SELECT * FROM copy;
            UPDATE copy SET aided = 0, undos = 1;
            INSERT INTO games SELECT * FROM copy;)"));
    }
    Profile profile = opened_whole(home);
    std::string kinds;
    for (const ComputerGame& each : profile.games.latest_against_the_computer(4))
        kinds += profile.games.find(each.id)->rated ? 'r' : 'p';
    CHECK(kinds == "rrpp");
    CHECK_FALSE(profile.games.in_progress()->rated);
    CHECK_FALSE(std::get<ImproveGoal>(profile.puzzles.own().at(0).goal).answer_is_proven);
    CHECK(profile.surveys.own_games().empty());
    CHECK(std::ssize(profile.surveys.wanting(Thoroughness::estimated)) == profile.games.count({}) - 1);
}

TEST_CASE("a rating from version 5 stays, whatever came before the games that gave it") {
    const TemporaryFolder home;
    {
        auto database = Database::open(install_sample(home, "version-5.sqlite"));
        REQUIRE(database->run_script(R"(
            CREATE TEMP TABLE copy AS SELECT * FROM games WHERE counts LIMIT 1;
            UPDATE copy SET id = NULL, hints = 0, undos = 0, aided = 1, seat = 'white', level = 'knight', result = '1-0';
            INSERT INTO games SELECT * FROM copy;
            UPDATE copy SET level = 'easy', result = '1/2-1/2';
            WITH RECURSIVE times(n) AS (SELECT 1 UNION SELECT n + 1 FROM times LIMIT 197)
                INSERT INTO games SELECT copy.* FROM copy, times;
            UPDATE copy SET aided = 0, result = '1-0';
            INSERT INTO games SELECT copy.* FROM copy, (VALUES (1), (2), (3));)"));
    }
    Profile profile = opened_whole(home);
    const Strength strength = strength_of(profile);
    // As 0.2.0 gives them.
    CHECK(strength.playing_rating() == 860);
    CHECK(strength.level == Level::novice);
}

TEST_CASE("games that 0.1.0 imported keep their ids, notes and results, and are known when they come again") {
    const TemporaryFolder home;
    std::map<std::int64_t, std::string> before;
    REQUIRE(Database::open(install_sample(home, "version-1-imports.sqlite"))
                ->run("SELECT id, record FROM games WHERE record != ''", {},
                      [&](const Row& row) { before[row.big("id")] = row.text("record"); }));
    REQUIRE(before.size() == 9);
    Profile profile = opened_whole(home);
    for (const auto& [id, pgn] : before) {
        SavedGame stored = profile.games.find(id).value();
        const std::string now = to_pgn(stored.record());
        // The export has more tags than 0.1.0's, and gives the result of a game that ended on the board.
        const Record then = read_records(pgn)->front();
        CHECK(stored.imported->tags == then.tags);
        const auto moves_of = [](std::string_view text) {
            // It spells signs and asides in another way too.
            const std::regex spelling(R"([!?(){}]|\$\d+|\[%aside\]|\d+\.\.\.)");
            const std::string plain = std::regex_replace(std::string(text.substr(text.find("\n\n"))), spelling, " ");
            const auto words = words_of(plain);
            return joined(std::vector<std::string>(words.begin(), words.end() - 1));
        };
        CHECK(moves_of(now) == moves_of(pgn));
        CHECK(read_records(now)->front().tree == then.tree);
        CHECK(stored.imported->stated_result == words_of(pgn).back());
        CHECK(stored.seat == Seat::unknown);
        SavedGame again = SavedGame::from(read_records(pgn)->front(), 0);
        CHECK(profile.games.take_in({&again, 1})->known == 1);
    }
    CHECK(profile.games.list({"club evening"}, 9).at(0).date == "2026-08-07");
    CHECK(profile.games.in_progress()->seat == Seat::unknown);  // two people were playing
    CHECK(profile.games.list({"squire"}, 9).at(0).players[1] == "You");
}

TEST_CASE("clock times that 0.2.0 kept as notes become times, and its games are known again from their export") {
    const TemporaryFolder home;
    install_sample(home, "version-5-clocks.sqlite");
    Profile profile = opened_whole(home);
    const Note note = profile.games.find(1).value().tree.note(NodeId{2});
    CHECK(note == Note{.commands = {{"clk", "0:04:46"}}});
    CHECK(profile.games.find(2).value().players()[0] == "Ada Miller");
    for (const int id : {1, 2}) {
        const SavedGame stored = profile.games.find(id).value();
        SavedGame again = SavedGame::from(read_records(to_pgn(stored.record()))->front(), 0);
        CHECK(profile.games.take_in({&again, 1})->known == 1);
        CHECK(again.tree == stored.tree);
    }
}

TEST_CASE("a record that no longer reads is kept as a note, beside its moves") {
    const TemporaryFolder home;
    REQUIRE(Database::open(install_sample(home, "version-1.sqlite"))
                ->run("UPDATE games SET record = 'my words {' WHERE record != ''"));
    Profile profile = opened_whole(home);
    const SavedGame saved = profile.games.find(profile.games.list({"Zoë"}, 9).at(0).id).value();
    CHECK(saved.tree.note(NodeId::root).comment == "my words {");
    CHECK(saved.tree.main_line().plies() > 0);
}

#ifndef _WIN32
TEST_CASE("a kill during the migration loses nothing") {
    constexpr int copies = 4000 / thinning;
    Random random(6);
    int cut_short = 0;
    for (int kill = 0; kill < (thinning > 1 ? 2 : 6); ++kill) {
        const TemporaryFolder home;
        const Path file = install_sample(home, "version-1.sqlite");
        // Long enough for the migration to write to its journal before it is done.
        REQUIRE(Database::open(file)->run(
            "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < :copies) INSERT INTO games "
            "SELECT NULL, started, start, moves, level, learner, seed, hints, undos, result, ending, revision, "
            "'[Round \"' || i || '\"] [Long \"' || hex(zeroblob(:padding)) || '\"]' || record, counts, white, black, "
            "about, plies, keywords FROM games, n WHERE record != ''",
            {{"copies", copies}, {"padding", std::int64_t{300} * thinning}}));
        Process process({program("millwright-cli"), "learn", "--list"}, {"MILLWRIGHT_HOME=" + home.path().string()});
        wait_until([&] {
            std::error_code error;
            const auto size = std::filesystem::file_size(suffixed(file, "-journal"), error);
            return (!error && size > 0) || !process.output().empty();
        });
        std::this_thread::sleep_for(Milliseconds(kill == 0 ? 0 : random.below(500)));
        process.kill(SIGKILL);
        cut_short += version_of(file) == 1;

        Profile profile = opened_whole(home);
        int whole = 0;
        profile.games.for_each(
            [&](const SavedGame& each) { whole += each.tree.note(NodeId{1}).comment == "a junction"; });
        CHECK(whole == copies + 1);
        CHECK(profile.lessons.progress("placing-and-mills").stars == 3);
    }
    CHECK(cut_short > 0);
}
#endif

}  // namespace
}  // namespace millwright::testing
