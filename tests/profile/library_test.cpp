// Whose games they are, how they are listed, and their analysis in the background.
#include "session/library.hpp"

#include "helpers/coached.hpp"
#include "session/surveyor.hpp"

namespace millwright::testing {
namespace {

using Ids = std::vector<std::int64_t>;

// White blunders at once.
std::int64_t add_game(Profile& profile, const Tags& tags, const char* result = "0-1") {
    Record record{.tags = tags, .tree = lost_game().tree};
    if (std::string_view(result) != "0-1") record.tree = GameTree(record.tree.main_line().up_to(1));
    SavedGame saved = SavedGame::from(record, 0, profile.identity());
    saved.imported->stated_result = result;
    REQUIRE(profile.games.take_in({&saved, 1}));
    return saved.id;
}

Tags between(const char* white, const char* black, const char* date = "2026.01.01") {
    return {{{"White", white}, {"Black", black}, {"Date", date}}};
}

void survey_all(Learner& learner) {
    Surveyor surveyor(learner.services);
    for (surveyor.update(true); surveyor.busy(); surveyor.update(true)) REQUIRE(learner.executor.step());
}

TEST_CASE("the sides, the insights and the own puzzles follow who the learner says they are") {
    Learner learner;
    learner.services.tables = &small_solution();
    Profile& profile = learner.profile;
    add_game(profile, between("Ada", "Bea"));
    add_game(profile, between("Cem", "ADA"));
    survey_all(learner);
    CHECK(profile.games.players().at(0).games == 2);
    CHECK(profile.surveys.own_games().empty());
    CHECK(profile.puzzles.own().empty());

    profile.identify({{"ada"}});
    survey_all(learner);
    CHECK(insights_from(profile.surveys.own_games()).games == 2);
    CHECK(insights_from(profile.surveys.own_games()).errors() == 1);
    CHECK(profile.puzzles.own().size() == 1);

    profile.identify({{"Bea"}});
    CHECK(profile.puzzles.own().empty());
    survey_all(learner);
    CHECK(insights_from(profile.surveys.own_games()).games == 1);
    CHECK(insights_from(profile.surveys.own_games()).errors() == 0);

    profile.identify({{"Cem"}});
    survey_all(learner);
    CHECK(profile.puzzles.own().size() == 1);
}

TEST_CASE("an own puzzle that was removed does not come back") {
    const TemporaryFolder home;
    Learner learner{Profile::open(profile_file(home.path())).value()};
    learner.profile.identify({{"Ada"}});
    add_game(learner.profile, between("Ada", "Bea"));
    survey_all(learner);
    learner.profile.puzzles.remove_own(std::string(learner.profile.puzzles.own().at(0).id));

    learner.profile = Profile::open(profile_file(home.path())).value();
    learner.services.tables = &small_solution();
    add_game(learner.profile, between("Ada", "Cem"));
    survey_all(learner);
    CHECK(learner.profile.puzzles.own().empty());
}

TEST_CASE("games are analysed newest first, not while the learner waits, and on after a restart") {
    const TemporaryFolder home;
    Learner learner{Profile::open(profile_file(home.path())).value()};
    for (const char* date : {"2026.02.01", "2026.03.01", "2026.01.01"})
        add_game(learner.profile, between("Ada", "Bea", date));
    {
        Surveyor surveyor(learner.services);
        for (int round = 0; round < 9; ++round, learner.executor.step()) surveyor.update(false);
        CHECK(learner.profile.surveys.wanting(Thoroughness::estimated) == Ids{2, 1, 3});
        for (; learner.profile.surveys.revision() == 0; learner.executor.step()) surveyor.update(true);
    }
    learner.profile = Profile::open(profile_file(home.path())).value();
    CHECK(learner.profile.surveys.wanting(Thoroughness::estimated) == Ids{1, 3});
    survey_all(learner);
    CHECK(learner.profile.surveys.revision() == 2);
    CHECK_FALSE(learner.profile.games.list({}, 1).at(0).proven);

    learner.services.tables = &small_solution();
    survey_all(learner);
    SavedGame noted = learner.profile.games.find(2).value();
    noted.tree.set_note(NodeId{1}, {.comment = "oh no"});
    REQUIRE(learner.profile.games.save(noted));
    const GameEntry entry = learner.profile.games.list({}, 1).at(0);
    CHECK(entry.proven);
    CHECK(entry.turning_point->side == Side::white);
    CHECK(entry.accuracy == std::array<std::optional<int>, 2>{0, 100});
}

TEST_CASE("the library sorts and filters by each column, and exports a selection") {
    Learner learner;
    learner.services.tables = &small_solution();
    learner.profile.identify({{"Ada"}});
    GameStore& games = learner.profile.games;
    add_game(learner.profile, between("Ada", "Zoë", "2026.03.01"));
    add_game(learner.profile, between("bea", "Ada", "2026.01.01"));
    add_game(learner.profile, between("Ada", "Cem", "2026.02.01"), "1/2-1/2");
    add_game(learner.profile, between("Dan", "Eve", "2025.01.01"));
    survey_all(learner);

    CHECK(games.ids({}) == Ids{1, 3, 2, 4});
    CHECK(games.ids({.order = GameOrder::opponent, .descending = false}) == Ids{2, 3, 4, 1});
    CHECK(games.ids({.order = GameOrder::side}) == Ids{2, 1, 3, 4});
    CHECK(games.ids({.order = GameOrder::result}) == Ids{2, 3, 1, 4});
    CHECK(games.ids({.order = GameOrder::accuracy}) == Ids{2, 4, 1, 3});
    CHECK(games.ids({.opponent = "ZOË"}) == Ids{1});
    CHECK(games.ids({.opponent = "ada"}).empty());
    CHECK(games.ids({.seat = Seat::neither}) == Ids{4});
    CHECK(games.ids({.seat = Seat::white, .result = Value::draw}) == Ids{3});
    CHECK(games.ids({.since = "2026-02-01"}) == Ids{1, 3});
    CHECK(games.ids({.accuracy = std::pair(90, 100)}) == Ids{2});
    CHECK(games.count({.turned_in = Phase::flying}) == 4);
    CHECK(games.count({.turned_in = Phase::placing}) == 0);

    const TemporaryFolder folder;
    Library library(learner.services);
    const auto exported = [&](const Path& file) {
        for (library.export_games({3, 2}, file); library.exporting(); library.update())
            REQUIRE(learner.executor.step());
        return library.feedback().value().tone;
    };
    CHECK(exported(folder.path() / "two.mwt") == Tone::wrong);
    REQUIRE(exported(folder.path() / "two.pgn") == Tone::right);
    const std::vector<Record> back = read_text_file(folder.path() / "two.pgn").and_then(read_records).value();
    REQUIRE(back.size() == 2);
    CHECK(back[0].tags.value("Black") == "Cem");
    CHECK(back[1].tree == games.find(2)->tree);
}

TEST_CASE("an import that sets anything aside saves nothing until it is accepted") {
    Learner learner;
    Library library(learner.services);
    const auto settle = [&] {
        for (library.update(); library.importing(); library.update()) learner.executor.step();
    };
    const std::string mail = "Dear Ben,\n1. d6 d2 1-0\n1. b4 b4 2. a1";
    library.import_text(mail);
    settle();
    REQUIRE(library.preview());
    CHECK(library.preview()->games == 2);
    CHECK(library.preview()->first->tree == GameTree(game("d6 d2")));
    CHECK(mentions(library.preview()->report.lines(9).at(0), "goes on: b4 a1"));
    CHECK(mentions(library.preview()->report.lines(9).at(1), "Dear Ben"));
    library.decline();
    settle();
    CHECK(learner.profile.games.count({}) == 0);

    // What is saved is what was shown, whatever becomes of the file.
    const TemporaryFolder folder;
    library.import_files({folder.write("mail.txt", mail)});
    settle();
    folder.write("mail.txt", "");
    library.accept();
    settle();
    CHECK(learner.profile.games.count({}) == 2);

    library.import_text("1. a1 a4");
    settle();
    CHECK(learner.profile.games.count({}) == 3);
}

TEST_CASE("a game that was given up is called a resignation") {
    for (const char* record : {"[Termination \"resignation\"]\n1. d6 f4 1-0", "1. d6 f4 0-1"})
        CHECK(SavedGame::from(read_records(record).value().at(0), 0).brief_ending() == "Resignation");
    CHECK(SavedGame{.outcome = Outcome{Ending::resignation, Side::white}}.brief_ending() == "Resignation");
}

}  // namespace
}  // namespace millwright::testing
