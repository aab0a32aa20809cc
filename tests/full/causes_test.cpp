// Positions where a true reason is easy to give and the telling one is not.
#include "coach/error.hpp"
#include "coach/hint.hpp"
#include "commentary/evidence_text.hpp"
#include "commentary/review_text.hpp"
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

struct Wanted {
    std::string_view start, move;
    Concept kind;
    Cause cause;
    std::string_view words;
    std::string_view better;  // where the advice is another move, which sets a trap
};

TEST_CASE("each of these errors is put down to what a strong player would say") {
    using enum Concept;
    for (const auto& [start, text, kind, cause, words, better] : std::initializer_list<Wanted>{
             {".../.WB/.../.W.WBB/.W./.BW/... b 4 5", "d7", locked_mill, Cause::allowed_free_mill, "a locked-in mill",
              "d5"},
             {".../.W./.BW/BWBBWB/WW./.B./.W. b 2 3", "e3", locked_mill, Cause::needless_block,
              "Blocking at e3 is natural", "g7"},
             {".../.WB/WW./.WB.B./.../.BW/... b 4 5", "e5", locked_mill, Cause::allowed_free_mill, "after either move"},
             {"WWB/.BW/WB./BWBBBW/WBW/W../.B. b 0 0", "e4-e5", safe_moves, Cause::left_post, "shut-in man on e3"},
             {"WWB/.BW/.WB/B.BBBW/WBW/W../BW. b 0 0", "c4-b4", zugzwang, Cause::left_post, "shut-in man on c3"},
             {".WB/.B./BWW/WB.BWW/.WB/WBB/BW. b 0 0", "c5-c4", zugzwang, Cause::left_post, "no harmless move"},
             {".B./.W./.W./WB..BW/.../.W./.B. b 4 5", "d3", working_mill, Cause::missed_threat,
              "only a threat will do"},
             {"W../WW./BBW/.WBBWB/WWB/BB./... w 1 1", "f6xb2", safe_moves, Cause::wrong_man, "Better is f6xd2"},
             {".../WWW/B.B/.BW.W./.../WBB/... w 3 3", "d5", locked_mill, Cause::needless_block, "Blocking at d5"}}) {
        CAPTURE(start);
        const Game before(position(start));
        MoveReview review = reviewed(before, text);
        if (!better.empty()) review.explanation = explain_error({before, move(text), move(better)}, whole_tables(), {});
        REQUIRE(review.explanation.evidence());
        CHECK(review.explanation.evidence()->kind == kind);
        CHECK(review.explanation.cause == cause);
        CHECK(mentions(comment_on(review), words));
    }
}

TEST_CASE("nothing is said of a man who was not taken") {
    CHECK_FALSE(comment(".../..W/B../..B.W./B../.../B.W w 5 5", "b6").contains("goes for a man"));
}

TEST_CASE("taking the man that lets the opponent fly is a cause of its own") {
    const MoveReview review = reviewed(Game(position(".../BW./B.W/.BWW../W.W/BW./... w 0 0")), "d2-d3xc5");
    CHECK(review.explanation.cause == Cause::early_flying);
}

TEST_CASE("a mill that had to be locked in is the cause, and leads to that lesson") {
    const MoveReview review = reviewed(Game(position(".../WWW/.BW/BWBBWB/WWB/.B./.W. b 0 1")), "b2");
    CHECK(mentions(comment_on(review), "locks in White’s mill b6-d6-f6. After b2, it is not locked in."));
    CHECK(review.explanation.training().lesson == "locking-a-mill-in");
}

TEST_CASE("a reply that comes after both moves is not blamed, and the better move is shown to meet it") {
    const std::string told = comment(".../BWW/.../.W.W../.../B.B/... w 0 0", "e4-f4");
    CHECK(mentions(told, "Black can close a mill after either move."));
    CHECK(mentions(told, "Better is e4-e3: then b6-d2xd6 would be met by f6-d3"));
}

TEST_CASE("where no concept tells the moves apart, the coach says what it can, and that the rest lies deep") {
    const MoveReview review = reviewed(Game(position(".W./.../BW./BW.W../WBB/..W/... b 0 0")), "c5-c4");
    CHECK_FALSE(review.explanation.evidence());
    CHECK(mentions(comment_on(review), "White plays f2-d2, which shuts in Black’s man on d3"));
    CHECK(mentions(comment_on(review), "lies deep"));
}

TEST_CASE("a win in one comes before all else") {
    CHECK(
        comment("..B/BB./.../.WWW../..W/W.W/.W. w 0 0", "d1-a1").starts_with("The game could have ended here: d1-d2"));
}

TEST_CASE("a threat whose block helps the opponent is a cause of its own") {
    const MoveReview review = reviewed(game("d6 a4 b4"), "a7");
    CHECK(comment_on(review).starts_with("The threat a7"));
    CHECK(review.explanation.cause == Cause::idle_threat);
}

TEST_CASE("hints take a plain win, warn of flying, and give a quiet move its purpose") {
    CHECK(hint(".../BB./.W./.W..../.../WWB/... b 5 6").starts_with("f6 closes the mill"));
    CHECK(
        mentions(hint("W.B/WWW/.../..B.WW/B../.BW/WW. w 0 0"), "Black then flies, and can close a mill at c5 at once"));
    const Game quiet(position(".WB/.B./..B/.W.W../.WB/W../W.. w 0 0"));
    const Hint given = find_hint(quiet, whole_tables(), test_pace, {});
    REQUIRE(given.explanation.evidence());
    CHECK(given.explanation.evidence()->better.front() == value_of(given.move));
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
