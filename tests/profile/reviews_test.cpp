#include "helpers/coached.hpp"
#include "helpers/evidence.hpp"
#include "opponents/match.hpp"
#include "profile/review_codec.hpp"

namespace millwright::testing {
namespace {

// The moves of one game between weak levels, reviewed once for all these tests.
const Game& sample_game() {
    static const Game played = play_game(Level::easy, Level::beginner, 2).up_to(thinning > 1 ? 10 : 40);
    return played;
}

const Reviews& sample_reviews() {
    static const Reviews reviews = review_game(sample_game(), Tables::none());
    return reviews;
}

TEST_CASE("a stored review says and shows what it did before") {
    for (int ply = 0; const auto& review : sample_reviews())
        check_round_trip(*review, sample_game().positions()[ply++]);
    const Blemish& blemish = drawn_mistake();
    check_round_trip(review_move(Game(blemish.position), blemish.move, small_solution()), blemish.position);
}

TEST_CASE("a spoilt review is dropped, or is still true and can be put into words") {
    Random random(3);
    int dropped = 0;
    for (int round = 0; round < 20'000 / thinning; ++round) {
        const int ply = random.below(sample_game().plies());
        std::string text = encoded(*sample_reviews()[ply]);
        text[random.below(static_cast<int>(text.size()))] = "0123456789 -"[random.below(12)];
        const auto review = decoded(text, sample_game().positions()[ply], sample_game().moves()[ply]);
        dropped += !review;
        if (!review) continue;
        REQUIRE_FALSE((plain_text_of(*review) + held_text(*review)).empty());
        for (const Reason& reason : review->explanation.reasons)
            if (const Observation* seen = observation_in(reason)) REQUIRE(is_true(*seen));
    }
    CHECK(dropped > 10'000 / thinning);
}

TEST_CASE("reviews that change need a new coach_version, or learners would keep the old ones") {
    if (thinning > 1) return;
    std::uint64_t checksum = 0;
    for (const auto& review : sample_reviews())
        for (const char digit : encoded(*review)) checksum = scrambled(checksum + digit);
    CHECK(std::to_string(coach_version) + ": " + std::to_string(checksum % 1'000'000) == "6: 885411");
}

TEST_CASE("reviews go with their game, and stay when it is saved again") {
    Learner learner;
    SavedGame saved = lost_game();
    const Game line = saved.tree.main_line();
    REQUIRE(learner.profile.games.save(saved));
    const MoveReview review = review_move(line.up_to(0), line.moves()[0]);
    const std::array items{ReviewStore::Item{keys_of(line)[0], 0, &review}};
    learner.profile.reviews.save(saved.id, items);
    REQUIRE(learner.profile.games.save(saved));
    CHECK(learner.profile.reviews.load(saved.id, line)[0]);
    CHECK_FALSE(learner.profile.reviews.load(saved.id, game("a7-a4", line.start()))[0]);
    learner.profile.games.discard(saved);
    CHECK_FALSE(learner.profile.reviews.load(saved.id, line)[0]);
    learner.profile.reviews.save(saved.id, items);
    CHECK_FALSE(learner.profile.reviews.load(saved.id, line)[0]);
}

}  // namespace
}  // namespace millwright::testing
