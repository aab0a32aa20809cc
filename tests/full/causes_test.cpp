// Positions where a true reason is easy to give and the telling one is not.
#include "coach/hint.hpp"
#include "commentary/story_text.hpp"
#include "full/solved.hpp"
#include "helpers/evidence.hpp"

namespace millwright::testing {
namespace {

MoveReview reviewed(const Game& before, std::string_view text) {
    const MoveReview review = review_move(before, move(text), whole_tables());
    recheck(review.explanation, before, whole_tables());
    return review;
}

std::string comment(std::string_view start, std::string_view text) {
    return comment_on(reviewed(Game(position(start)), text));
}

std::string hint(std::string_view start) {
    return text_of(
        within_a_comment(find_hint(Game(position(start)), whole_tables(), test_pace, {}).explanation.reasons));
}

TEST_CASE("a capture that follows both moves is not blamed on one of them") {
    const std::string said = comment(".B./BW./WB./WBWBW./WB./BWB/.W. w 0 0", "d1-g1");
    CHECK(mentions(said, "Black can take a man either way."));
    CHECK(mentions(said, "f4-g4, which works towards a mill in return"));
}

TEST_CASE("a standing threat is named, and its block refuted") {
    CHECK(comment(".../WWW/B.B/.BW.W./.../WBB/... w 3 3", "g7")
              .starts_with("Black threatens d5, but blocking there loses to d7, which locks in White’s mill."));
}

TEST_CASE("a mill that had to be locked in is the cause, and leads to that lesson") {
    const MoveReview review = reviewed(Game(position(".../WWW/.BW/BWBBWB/WWB/.B./.W. b 0 1")), "b2");
    CHECK(comment_on(review).starts_with("b2 leaves White’s mill b6-d6-f6 free to open, with d6-d7."));
    CHECK(review.explanation.training().lesson == "locking-a-mill-in");
    CHECK(mentions(comment("WWW/BBW/.B./.B..WB/.../BWB/W.W b 0 1", "d1"), "a4, which locks in White’s mill a7-d7-g7"));
}

TEST_CASE("a win in one comes before all else") {
    CHECK(
        comment("..B/BB./.../.WWW../..W/W.W/.W. w 0 0", "d1-a1").starts_with("The game could have ended here: d1-d2"));
}

TEST_CASE("a fork that only draws is not given as the punishment") {
    const std::string said = comment_on(reviewed(game("d6 e4 d2 b2 f4"), "g4"));
    CHECK(said.starts_with("g4 loses to c3: White builds up a fork"));
    CHECK_FALSE(said.contains("f6"));
}

TEST_CASE("a threat whose block helps the opponent is a cause of its own") {
    const MoveReview review = reviewed(game("d6 a4 b4"), "a7");
    CHECK(comment_on(review).starts_with("a7 spends a move on a threat that White simply blocks, with a1."));
    CHECK(review.explanation.cause == Cause::idle_threat);
}

TEST_CASE("where both moves win or both lose, neither is said to decide the game") {
    const Game won = game("d6 d2 f4 b4 f6 f2 b6xf2 f2 e5 c5 e4 a7 g4xf2 d7 f2xd7 d7");
    CHECK_FALSE(comment_on(reviewed(won, "g7")).contains("The win was"));
    CHECK_FALSE(
        comment_on(reviewed(game("d6 d2 f4 b4 f6 f2 b6xd2 c5 e4 g4 g7 d1 d7 a7"), "d5xc5")).contains("loses to"));
}

TEST_CASE("hints take a plain win, warn of flying, and give a quiet move its purpose") {
    CHECK(hint(".../BB./.W./.W..../.../WWB/... b 5 6").starts_with("f6 closes the mill"));
    CHECK(
        mentions(hint("W.B/WWW/.../..B.WW/B../.BW/WW. w 0 0"), "Black then flies, and can close a mill at c5 at once"));
    const std::string quiet = hint(".WB/.B./..B/.W.W../.WB/W../W.. w 0 0");
    CHECK(mentions(quiet, "closes in"));
    CHECK(mentions(quiet, "The men on d7, e4, d3, b2 and a1 must stay"));
}

TEST_CASE("what is true only of a later board is said to come later, or not at all") {
    CHECK(mentions(comment("W.B/.W./WB./BBWWB./B../..W/..W b 2 3", "d1"), "Some moves later"));
    CHECK_FALSE(comment(".W./WWW/BBW/WBB.W./B../.BB/W.. b 0 1", "b2xa1").contains("b6-b4"));
}

TEST_CASE("a summary tells the game in three sentences and ends on one thing to work on") {
    const Game played = game("d6 d2 f4 b4 f6 f2 b6xd2 c5 e4 g4 g7 d1 d7 a7");
    const Reviews reviews = review_game(played, whole_tables());
    const std::string told = text_of(summarise(played, reviews, Side::white), played, reviews);
    CHECK(told.starts_with("The result first changed with White’s 5. e4"));
    CHECK(mentions(told, "The turning point was White’s 7. d7"));
    CHECK(told.ends_with(takeaway_of(Cause::early_mill)));
    CHECK_FALSE(went_unpunished(reviews, 8));
    const Game slack = game("d6 a4 b4 a7 g4");
    CHECK(mentions(aftermath_of(slack, review_game(slack, whole_tables()), 3), "g4"));
}

}  // namespace
}  // namespace millwright::testing
