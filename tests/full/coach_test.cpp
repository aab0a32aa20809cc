#include "coach/evidence/ladder.hpp"
#include "full/games.hpp"
#include "helpers/checked_game.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("in games between levels every stated fact holds, and nearly every error gets its cause") {
    constexpr std::array levels{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
    Rungs rungs;
    for (int seed = 0; rungs.errors < 300; ++seed) {
        Random random(seed);
        const Level white = random.pick(levels);
        check_game(play_game(white, random.pick(levels), seed), whole_tables(), rungs);
    }
    for (const std::string_view kind : concept_names.names)
        CHECK_MESSAGE(rungs.kinds.contains(std::string(kind)), kind);
    for (const char* kind : {"refuted-block", "danger"}) CHECK_MESSAGE(rungs.kinds.contains(kind), kind);
    rungs.report();
    CHECK(100 * rungs.with_evidence() >= 85 * rungs.errors);
    CHECK(100 * rungs.near >= 60 * rungs.errors);
}

// The control: a test that found a cause for anything would find this one, too.
TEST_CASE("in real games the same concept seldom speaks for the error as soon") {
    int tried = 0, opposite = 0;
    const Judge judge(whole_tables());
    for (const Game& played : real_games())
        for (int ply = 0; ply < played.plies(); ++ply) {
            const Game so_far = played.up_to(ply);
            if (so_far.outcome() || !judge.throws_away(so_far, played.moves()[ply])) continue;
            const MoveReview review = graded_ply(played, ply, judge);
            const Evidence* found = review.explanation.evidence();
            if (!found) continue;
            const auto swapped = find_evidence({so_far, review.better, review.move}, judge);
            ++tried;
            opposite += swapped && swapped->kind == found->kind && swapped->plies() <= found->plies();
        }
    MESSAGE(opposite, " of ", tried, " point the other way too");
    CHECK((tried > 0 && 5 * opposite <= tried));
}

TEST_CASE("in real games every stated fact holds") {
    Rungs rungs;
    for (const Game& played : real_games()) check_game(played, whole_tables(), rungs);
    rungs.report();
    CHECK(rungs.errors > 0);
}

}  // namespace
}  // namespace millwright::testing
