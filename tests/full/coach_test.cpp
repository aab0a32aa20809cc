#include <set>

#include "coach/hint.hpp"
#include "commentary/story_text.hpp"
#include "full/games.hpp"
#include "helpers/evidence.hpp"
#include "opponents/match.hpp"
#include "support/overloaded.hpp"

namespace millwright::testing {
namespace {

// Not a bare move, a commonplace, or the far end of a line and what follows from that.
bool names_a_cause(const Reason& reason) {
    return std::visit(
        Overloaded{[](const reason::Observed& it) {
                       const Motif motif = it.observation.fact.motif;
                       return motif != Motif::takes_junction && motif != Motif::gains_room;
                   },
                   [](const reason::Planned& it) { return !it.plan.is_far() && it.plan.means != Means::walk; },
                   [](const reason::Parries& it) {
                       return it.parry < Parry::answer && it.parry != Parry::enters_line &&
                              it.parry != Parry::enters_later;
                   },
                   [](const reason::LetsIn&) { return true; }, [](const reason::Foiled&) { return true; },
                   [](const reason::Cramps&) { return true; }, [](const reason::LetsOut&) { return true; },
                   [](const auto&) { return false; }},
        reason);
}

// Three ways in which a comment can be true and still teach nothing. They are read off its words and its lines.
struct Shortfalls {
    int errors = 0, any = 0, only_a_far_gain = 0, blames_a_shared_capture = 0, bare_better = 0;

    void count(const Position& position, const MoveReview& error) {
        const Reasons said = within_a_comment(error.explanation.reasons);
        const std::string comment = comment_on(error);
        const Moves& line = error.explanation.line;
        const bool far = error.explanation.depth >= 5 && std::ranges::none_of(said, names_a_cause);
        const bool shared = line.size() > 1 && line[1].captures() &&
                            comment.contains("takes " + name(line[1].capture)) &&
                            Prover().can_reach(after(position, error.better), {Aim::capture, 1});
        const std::string bare = "Better was " + to_text(error.better);
        const bool unsaid = comment.contains(bare + ".") || comment.contains(bare + ", which keeps the draw") ||
                            (comment.contains(" would have won.") && !comment.contains(" would have won. Then"));
        ++errors;
        any += far || shared || unsaid;
        only_a_far_gain += far;
        blames_a_shared_capture += shared;
        bare_better += unsaid;
    }
};

void check_lit(const MoveReview& review, Side mover) {
    const Marks marks = marks_of(review, mover);
    PointSet lit = marks.lit();
    for (const Arrow& arrow : marks.arrows) lit |= PointSet(arrow.move.from) | arrow.move.to | arrow.move.capture;
    CHECK(lit.covers(points_named_in(comment_on(review))));
}

void check_game(const Game& played, Shortfalls& shortfalls, std::set<std::string>& kinds) {
    const Reviews reviews = review_game(played, whole_tables());
    for (int ply = 0; ply < played.plies(); ++ply) {
        const MoveReview& review = *reviews[ply];
        const Position& before = played.positions()[ply];
        const Explanation& explanation = review.explanation;
        CAPTURE(to_text(before) + " " + to_text(review.move) + ": " + comment_on(review));
        const Game so_far = played.up_to(ply);
        const Judge judge(whole_tables());
        const bool changes_value = review.gives_value_away();
        if (review.is_proven() && !so_far.outcome()) CHECK(changes_value == judge.throws_away(so_far, review.move));
        REQUIRE(changes_value == (is_error(review.grade()) && review.badge().proven()));
        recheck(explanation, so_far, whole_tables());
        check_round_trip(review, before);
        CHECK(words_of(comment_on(review)).size() <= longest_comment);
        check_lit(review, before.to_move());
        for (const Reason& reason : explanation.reasons) kinds.insert(kind_of(reason));
        if (!is_error(review.grade())) continue;
        CHECK_FALSE(judge.throws_away(so_far, review.better));
        CHECK(explanation.better_line.at(0) == review.better);
        CHECK(explanation.story().at(0) == (review.grade() == Grade::missed_win ? review.better : review.move));
        CHECK_FALSE(takeaway_of(review).empty());
        if (!changes_value || review.is_about_a_draw_rule()) continue;
        const Game story = game_of(before, explanation.story());
        CHECK((story.last_move().captures() || is_lost(story.position())));
        shortfalls.count(before, review);
    }
    for (int ply = 0; ply < played.plies() && !played.up_to(ply).outcome(); ply += 4)
        recheck(find_hint(played.up_to(ply), whole_tables(), test_pace, {}).explanation, played.up_to(ply),
                whole_tables());
}

void report(const Shortfalls& found) {
    MESSAGE(found.any, " of ", found.errors, " fall short: only a far gain ", found.only_a_far_gain,
            ", a shared capture ", found.blames_a_shared_capture, ", nothing of the better move ", found.bare_better);
}

TEST_CASE("in games between levels every stated fact holds, and nearly every error gets its cause") {
    constexpr std::array levels{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
    std::set<std::string> kinds;
    Shortfalls shortfalls;
    for (int seed = 0; shortfalls.errors < 300; ++seed) {
        Random random(seed);
        const Level white = random.pick(levels);
        check_game(play_game(white, random.pick(levels), seed), shortfalls, kinds);
    }
    for (const char* kind : {"zugzwang", "either-way", "plan-chain", "plan-cramp", "refuted-block", "guards", "danger"})
        CHECK_MESSAGE(kinds.contains(kind), kind);
    report(shortfalls);
    CHECK(20 * shortfalls.any <= shortfalls.errors);
}

TEST_CASE("in real games every stated fact holds") {
    std::set<std::string> kinds;
    Shortfalls shortfalls;
    for (const Game& played : real_games()) check_game(played, shortfalls, kinds);
    report(shortfalls);
    CHECK(shortfalls.errors > 0);
}

}  // namespace
}  // namespace millwright::testing
