#include <set>

#include "coach/summary.hpp"
#include "full/solved.hpp"
#include "helpers/evidence.hpp"
#include "search/match.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("over a thousand errors: every change of value is graded, every fact holds, and most get a concrete reason") {
    constexpr std::array levels{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
    std::set<std::string> kinds;
    int errors = 0, concrete = 0;
    for (int seed = 0; errors < 1000; ++seed) {
        Random random(seed);
        const Level white = random.pick(levels);
        const Game played = play_game(white, random.pick(levels), seed);
        for (int ply = 0; const auto& each : review_game(played, whole_tables())) {
            const MoveReview& review = *each;
            REQUIRE(review.proof());
            REQUIRE(whole_tables().throws_away(played.positions()[ply], played.moves()[ply]) ==
                    (is_error(review.grade()) && review.badge().proven()));
            recheck(review.explanation);
            check_round_trip(review, played.positions()[ply]);
            for (const Reason& reason : review.explanation.reasons) kinds.insert(kind_of(reason));
            if (is_error(review.grade())) {
                REQUIRE_FALSE(whole_tables().throws_away(played.positions()[ply], review.better));
                ++errors;
                concrete += is_concrete(review.explanation);
            }
            ++ply;
        }
    }
    for (const char* kind : {"sacrifice", "zugzwang", "deep-capture", "forced-blockade"})
        CHECK_MESSAGE(kinds.contains(kind), kind);
    MESSAGE(concrete, " of ", errors, " errors have a concrete reason");
    CHECK(100 * concrete >= 85 * errors);
}

}  // namespace

}  // namespace millwright::testing
