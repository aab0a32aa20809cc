#include "helpers/testing.hpp"
#include "openings/audit.hpp"
#include "services/own_lines.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

GameTree tree_with_notes(Random& random, int moves) {
    const std::array<std::string, 5> comments{"plan: b6 {then} d1", "für Jürgen; 1-0 (never)", "[%eval 1] $3",
                                              "1. d2 d6", "\"quoted\" \\ text"};
    GameTree tree;
    for (int added = 0; added < moves; ++added) {
        const NodeId parent{random.percent(70) ? tree.size() - 1 : random.below(tree.size())};
        const Moves legal = legal_moves(tree.position(parent));
        if (legal.empty()) continue;
        const NodeId node = tree.add(parent, random.pick(legal));
        if (random.percent(20))
            tree.set_note(node, {.sign = random.percent(50) ? "!?" : "",
                                 .comment = random.pick(comments),
                                 .drawings = {{Point::a1, Point::d1}}});
    }
    return tree;
}

bool are_equal(const Repertoires& one, const Repertoires& other) {
    return std::ranges::equal(one, other, {}, &Repertoire::tree, &Repertoire::tree);
}

TEST_CASE("any repertoire comes back unchanged from the profile and from PGN") {
    const TemporaryFolder home;
    Random random(7);
    for (int round = 0; round < 40 / thinning; ++round) {
        const Path file = home.path() / (std::to_string(round) + ".sqlite");
        Profile profile = Profile::open(file).value();
        REQUIRE(profile.openings.change([&](Repertoires& all) {
            for (int part = 0; part <= round % 4; ++part) {
                Repertoire& own = all[random.below(2)];
                REQUIRE(own.add(tree_with_notes(random, 1 + random.below(80))));
                const NodeId last{own.tree().size() - 1};
                if (own.tree().parent(last) != NodeId::root)
                    own.remove(Position(own.tree().position(own.tree().parent(last))), own.tree().move(last));
            }
            return Result<void>();
        }));
        const Repertoires& made = profile.openings.repertoires();
        CHECK(are_equal(Profile::open(file)->openings.repertoires(), made));

        const auto read = read_repertoires(to_pgn(made), std::nullopt);
        REQUIRE(read);
        Repertoires fresh{Repertoire(Side::white), Repertoire(Side::black)};
        REQUIRE(add_all(fresh, read->repertoires));
        CHECK(are_equal(fresh, made));
        CHECK(add_all(fresh, read->repertoires) == 0);
        CHECK(to_pgn(fresh) == to_pgn(made));
    }
}

TEST_CASE("past a limit, or with one faulty game, nothing is added") {
    Repertoire own(Side::white);
    Game endless = game("a7 a1 d7 d1 b6 b2 d6 d2 c5 c3 e5 e3 g4 g1xg4 a4 f4 b4 g4");
    for (Random random(1); endless.plies() <= longest_repertoire_line;) {
        const Moves quiet = those_of(legal_moves(endless.position()), [&](Move each) {
            return !each.captures() && !is_lost(after(endless.position(), each));
        });
        endless.play(random.pick(quiet));
    }
    CHECK(mentions(own.add(endless).error().message, "at most 50 moves"));
    GameTree wordy(game("d2"));
    wordy.set_note(NodeId{1}, {.comment = std::string(largest_record / 2, 'a')});
    CHECK(mentions(own.add(wordy).error().message, "too large"));
    CHECK(own.empty());
    CHECK(own.add(endless.up_to(longest_repertoire_line)));

    CHECK(mentions(read_repertoires("1. d2 d6 *\n\n1. d2 d2 *", Side::white).error().message, "game 2"));
    CHECK(mentions(read_repertoires("1. d2 d6 *", std::nullopt).error().message, "which colour"));
    CHECK(mentions(read_repertoires("[FEN \"" + must_block + "\"]\n1. a7-f2 *", Side::white).error().message,
                   "empty board"));
}

TEST_CASE("a repertoire knows its positions however they are turned or reached, and drills each line once") {
    Repertoire own(Side::white);
    for (const char* line : {"d2 d6 f4 b4 f2 f6", "b4 f4 d6", "d2 d1 f4"}) REQUIRE(own.add(game(line)));
    CHECK(sorted(own.moves_at(game("b4 f4 d6 d2").position())) == "b6");
    CHECK(own.has(game("d6 d2 b4 f4 b6")));
    CHECK_FALSE(own.has(game("d6 d2 b4 f4 f2")));
    CHECK(own.lines().size() == 2);
    own.remove(game("d6 d2").position(), move("f4"));
    REQUIRE(own.lines().size() == 1);
    CHECK(own.lines()[0].game.moves() == game("d2 d1 f4").moves());
}

TEST_CASE("two windows that edit a repertoire keep each other's lines") {
    const TemporaryFolder home;
    Profile one = Profile::open(home.path() / "p.sqlite").value(),
            other = Profile::open(home.path() / "p.sqlite").value();
    REQUIRE(add_to_repertoire(one, Side::white, game("d2 d6 f4")));
    REQUIRE(add_to_repertoire(other, Side::white, game("d2 f4 b4")));
    CHECK(other.openings.own_lines(Side::white).size() == 2);
}

TEST_CASE("a repertoire that cannot be read is never written over") {
    const TemporaryFolder home;
    const Path file = home.path() / "p.sqlite";
    REQUIRE(Profile::open(file)->store->write("INSERT INTO repertoires VALUES ('white', 'd2 d2', '')"));
    Profile profile = Profile::open(file).value();
    CHECK(profile.store->take_troubles().size() == 1);
    CHECK_FALSE(add_to_repertoire(profile, Side::white, game("d6")));
    profile.store->read("SELECT moves FROM repertoires", {},
                        [](const Row& row) { CHECK(row.text("moves") == "d2 d2"); });
}

TEST_CASE("without the tables the book proves and flags what it can, and the gaps come the likeliest first") {
    Repertoire own(Side::white);
    for (const char* line : {"d6 d2 b4 f4 b2", "d6 g1 a1 a4 g7 e3 c5"}) REQUIRE(own.add(game(line)));
    RepertoireAudit found = audit(own, {}, shipped_content().book, Judge());
    REQUIRE(found.flagged.size() == 1);
    CHECK(found.flagged[0].move == move("b2"));
    CHECK(found.unproven > 0);
    for (double share = 1; share > 0.05; found = audit(own, {}, shipped_content().book, Judge())) {
        CHECK(found.gap->share <= share);
        CHECK(found.gap->game.moves().front() == move("d6"));
        share = found.gap->share;
        REQUIRE(found.gap->proposal.exists());
        REQUIRE(own.add(found.gap->game.with(found.gap->proposal)));
    }
}

}  // namespace
}  // namespace millwright::testing
