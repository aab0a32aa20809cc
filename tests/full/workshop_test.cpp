// The repertoire and the preparation for an opponent, against the whole solution.
#include "full/games.hpp"
#include "openings/audit.hpp"
#include "openings/preparation.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

std::vector<PlayedOpening> openings_of_a_partner(Side side) {
    std::vector<PlayedOpening> games;
    for (int seed = 0; seed < 40; ++seed) {
        const Game played = play_game(Partner::cat, Partner::cat, seed);
        games.push_back({played.up_to(std::min(played.plies(), placing_plies)), side});
    }
    return games;
}

TEST_CASE("each move of a repertoire is proven or flagged, and a drill stops short of a flagged one") {
    const Judge judge(whole_tables());
    Repertoire own(Side::black);
    for (const PlayedOpening& each : openings_of_a_partner(Side::black)) REQUIRE(own.add(each.game));
    const RepertoireAudit found = audit(own, {}, shipped_content().book, judge);
    CHECK(found.unproven == 0);
    CHECK(found.flagged.size() > 5);
    for (const FlaggedMove& each : found.flagged)
        if (each.instead.exists()) CHECK_FALSE(judge.throws_away(each.game, each.instead));
    for (const OpeningLine& line : own.lines()) {
        int ply = 1;
        for (; ply < line.game.plies() && !judge.throws_away(line.game.up_to(ply), line.game.moves()[ply]); ply += 2)
            CHECK_FALSE(found.flags(line.game.positions()[ply], line.game.moves()[ply]));
        if (ply < line.game.plies()) CHECK(found.flags(line.game.positions()[ply], line.game.moves()[ply]));
        CHECK(proven(line, judge).game.plies() == ply - 1);
    }
}

TEST_CASE("the lines into an opponent's weak spots are sound, and end in a win") {
    std::vector<PlayedOpening> games = openings_of_a_partner(Side::white);
    for (const char* moves : {"d2 d6 f4 b4 f6", "d6 d2 b4 f4 b2", "f4 d6 d2 b4 b2"})
        games.push_back({game(moves), Side::white});
    const WeakSpots found = weak_spots(games, Side::white, shipped_content().book, whole_tables()).value();
    REQUIRE(found.spots.size() == 5);
    CHECK(canonical_key(found.spots[0].game.positions()[4]) == canonical_key(game("d2 d6 f4 b4").position()));
    CHECK(found.spots[0].errors >= 3);
    for (const WeakSpot& spot : found.spots) {
        for (const Position& each : std::span(spot.game.positions()).first(spot.game.plies()))
            CHECK(whole_tables().value(each) == Value::draw);
        CHECK(spot.game.position().to_move() == Side::black);
        CHECK(whole_tables().value(after(spot.game.position(), spot.punishment)) == Value::loss);
    }
    CHECK_FALSE(weak_spots(games, Side::white, shipped_content().book, Judge()));
}

}  // namespace
}  // namespace millwright::testing
