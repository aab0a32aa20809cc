#include "coach/attempt.hpp"
#include "coach/review.hpp"
#include "content/glossary.hpp"
#include "helpers/evidence.hpp"
#include "helpers/testing.hpp"
#include "search/evaluation.hpp"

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

TEST_CASE("without the tables any error gets a comment, and all evidence holds") {
    Random random(1);
    for (const Rules rules : all_rules)
        for (const Position& sample : sample_positions((rules.is_standard() ? 60 : 16) / thinning, 1, rules)) {
            const MoveReview review = review_move(Game(sample), random.pick(legal_moves(sample)));
            if (is_error(review.grade())) REQUIRE_FALSE(comment_on(review).empty());
            CHECK_FALSE(review.badge().proven());
            recheck(review.explanation, Game(sample));
        }
}

TEST_CASE("without the tables no move is said to win or to hold") {
    const MoveReview review = review_move(Game(position(".W./WWW/B.W/.BWBW./..B/.BB/... w 2 2")), move("d1"));
    REQUIRE(review.grade() == Grade::missed_win);
    CHECK_FALSE(comment_on(review).contains("The win was"));
    CHECK_FALSE(comment_on(review).contains("holds"));
}

TEST_CASE("a threat that stood already is no part of a new fork") {
    CHECK(mentions(text_of(explain_move(Game(position("WB./.WW/.B./....W./.../BBW/... w 4 4")), move("a1")).reasons),
                   "a1 adds a threat at a4 to the one at b6."));
}

TEST_CASE("nothing is forecast that is not forced") {
    const MoveReview review = review_move(Game(position("B../.../.../....../.../.../W.. w 8 8")), move("g7"));
    CHECK_FALSE(comment_on(review).contains("a man"));
}

TEST_CASE("a hint asks first, and then lights the line of the idea") {
    const Position two_apart = position(".../..B/.../.W..../.../W.B/... w 7 7");
    CHECK(text_of(hint_step(two_apart, move("f4"), 1)) == "What does Black threaten?");
    CHECK(marks_of(hint_step(two_apart, move("f4"), 2)).lines == Lines{points("f6 f4 f2")});
}

TEST_CASE("every cause has its lesson, and every row of the breakdown its entry in the glossary") {
    for (const Cause cause : cause_names.values())
        CHECK(shipped_content().lesson_for(training_for(cause))->id == training_for(cause).lesson);
    const auto glossary = std::ranges::find(shipped_content().references, LessonKind::glossary, &Lesson::kind);
    for (const Term term : all_terms) CHECK(std::ranges::contains(glossary->steps, entry_for(term), &Step::id));
}

TEST_CASE("in the breakdown equal counts cancel, and the rows still add up to what the search uses") {
    for (const Position& sample : sample_positions(500)) {
        const Breakdown terms = breakdown(sample);
        CHECK(terms.total() == evaluate(sample));
        for (const Term term : all_terms)
            if (terms.counts[0][term] == terms.counts[1][term]) CHECK(terms.scores[term] == 0);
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
