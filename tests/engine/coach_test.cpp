#include "coach/attempt.hpp"
#include "coach/review.hpp"
#include "helpers/evidence.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("reasons name the points that matter") {
    const auto first = [](const Game& played, std::string_view text) {
        return explain_move(played, move(text)).reasons;
    };
    CHECK(text_of(first(game("d6 b4 f4 d1"), "f6").front()) == "f6 threatens mills at b6 and f2, a fork.");
    CHECK(marks_of(first(game("d6 b4 f4 d1"), "f6")).threats == points("b6 f2"));
    CHECK(text_of(first(game("d6 b2 f4 d2"), "f2").front()) == "f2 blocks Black’s mill at f2.");
    CHECK(text_of(first(game("a7 b2 d7 f4"), "g7xf4").front()) == "g7 closes the mill a7-d7-g7 and takes f4.");
}

TEST_CASE("any legal move gets an answer to \"why not?\", and its evidence holds") {
    Random random(1);
    for (const Position& sample : sample_positions(60 / thinning)) {
        const MoveReview review = review_move(Game(sample), random.pick(legal_moves(sample)));
        REQUIRE_FALSE(comment_on(review).empty());
        CHECK_FALSE(review.badge().proven());
        recheck(review.explanation);
    }
}

TEST_CASE("a line that was never a mill is not said to be opened") {
    const Position crossing = position("WWW/BBW/.B./.B..WB/.../BWB/WBW w 0 0");
    CHECK(fact_about(crossing, move("a7-a4"), Motif::opens_mill_safely).value().lines == Lines{points("a7 d7 g7")});
}

TEST_CASE("an attempt is on course, slower or refuted") {
    const Position forkable = game("d6 b4 f4 d1").position();
    const Judgement fork = judge_attempt(forkable, move("f6"), {Aim::capture, 2});
    CHECK(fork.verdict == Verdict::on_course);
    CHECK(points("b6 f2").has(fork.reply.to));

    const Judgement threat = judge_attempt(forkable, move("b6"), {Aim::capture, 2});
    CHECK(threat.verdict != Verdict::on_course);
    CHECK(threat.reply == move("f6"));

    CHECK(judge_attempt(game("d6 b4 f6 d1").position(), move("f4"), {Aim::capture, 1}).verdict == Verdict::slower);
}

TEST_CASE("a review catches an unblocked mill, names the block, and says the same every time") {
    const Game played = game("a7-d7", position(must_block));
    const MoveReview review = review_move(played.up_to(0), played.last_move());
    CHECK(is_error(review.grade()));
    CHECK(review.better.to == Point::f2);
    CHECK(mentions(comment_on(review), "f4-f2"));
    CHECK(comment_on(review_move(played.up_to(0), played.last_move())) == comment_on(review));
    CHECK_FALSE(is_error(review_move(Game(), move("d6")).grade()));
}

}  // namespace
}  // namespace millwright::testing
