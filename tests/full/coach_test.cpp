#include <set>

#include "coach/evidence/ladder.hpp"
#include "coach/hint.hpp"
#include "commentary/review_text.hpp"
#include "full/games.hpp"
#include "helpers/evidence.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

// The errors that give value away, by the rung of the ladder that their cause is on.
struct Rungs {
    static constexpr int near_plies = 11;
    int errors = 0, near = 0, linked = 0;
    std::array<int, basis_names.names.size()> by_basis{};

    int with_evidence() const { return std::ranges::fold_left(by_basis, 0, std::plus()); }
    void count(const Evidence* evidence) {
        ++errors;
        if (!evidence) return;
        ++by_basis[static_cast<int>(evidence->basis)];
        near += evidence->plies() <= near_plies;
        linked += evidence->fault || evidence->remedy;
    }
};

void check_lit(const MoveReview& review, Side mover) {
    const Marks marks = marks_of(review, mover);
    PointSet lit = marks.lit();
    for (const Arrow& arrow : marks.arrows) lit |= PointSet(arrow.move.from) | arrow.move.to | arrow.move.capture;
    CHECK(lit.covers(points_named_in(comment_on(review))));
}

void check_game(const Game& played, Rungs& rungs, std::set<std::string>& kinds) {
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
        check_lit(review, before.to_move());
        for (const Reason& reason : explanation.reasons) kinds.insert(kind_of(reason));
        if (!is_error(review.grade())) continue;
        CHECK_FALSE(judge.throws_away(so_far, review.better));
        CHECK(explanation.better_line.at(0) == review.better);
        CHECK(explanation.story().at(0) == (review.grade() == Grade::missed_win ? review.better : review.move));
        CHECK_FALSE(takeaway_of(review).empty());
        if (changes_value) rungs.count(explanation.evidence());
    }
    for (int ply = 0; ply < played.plies() && !played.up_to(ply).outcome(); ply += 4)
        recheck(find_hint(played.up_to(ply), whole_tables(), test_pace, {}).explanation, played.up_to(ply),
                whole_tables());
}

void report(const Rungs& found) {
    MESSAGE(found.with_evidence(), " of ", found.errors, " errors have evidence, ", found.near,
            " within eleven plies, and ", found.linked, " a link. Now ", found.by_basis[0], ", forced ",
            found.by_basis[1], ", usual ", found.by_basis[2]);
}

TEST_CASE("in games between levels every stated fact holds, and nearly every error gets its cause") {
    constexpr std::array levels{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
    std::set<std::string> kinds;
    Rungs rungs;
    for (int seed = 0; rungs.errors < 300; ++seed) {
        Random random(seed);
        const Level white = random.pick(levels);
        check_game(play_game(white, random.pick(levels), seed), rungs, kinds);
    }
    for (const std::string_view kind : concept_names.names) CHECK_MESSAGE(kinds.contains(std::string(kind)), kind);
    for (const char* kind : {"refuted-block", "danger"}) CHECK_MESSAGE(kinds.contains(kind), kind);
    report(rungs);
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
    std::set<std::string> kinds;
    Rungs rungs;
    for (const Game& played : real_games()) check_game(played, rungs, kinds);
    report(rungs);
    CHECK(rungs.errors > 0);
}

}  // namespace
}  // namespace millwright::testing
