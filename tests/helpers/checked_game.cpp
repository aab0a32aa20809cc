#include "helpers/checked_game.hpp"

#include "coach/hint.hpp"
#include "commentary/review_text.hpp"
#include "commentary/skill_text.hpp"
#include "helpers/evidence.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

void check_lit(const MoveReview& review, Side mover) {
    const Marks marks = marks_of(review, mover);
    PointSet lit = marks.lit();
    for (const Arrow& arrow : marks.arrows) lit |= PointSet(arrow.move.from) | arrow.move.to | arrow.move.capture;
    CHECK(lit.covers(points_named_in(comment_on(review))));
}

}  // namespace

void Rungs::count(const Evidence* evidence) {
    ++errors;
    if (!evidence) return;
    ++by_basis[static_cast<int>(evidence->basis)];
    near += evidence->plies() <= near_plies;
    linked += evidence->fault || evidence->remedy;
}

void Rungs::report() const {
    MESSAGE(with_evidence(), " of ", errors, " errors have evidence, ", near, " within eleven plies, and ", linked,
            " a link. Now ", by_basis[0], ", forced ", by_basis[1], ", usual ", by_basis[2]);
}

bool speaks_of_flying(std::string_view text) {
    return std::ranges::any_of(std::array{"fly", "Fly", "flies", "flight"},
                               [&](const char* word) { return text.contains(word); });
}

void check_game(const Game& played, const Tables& tables, Rungs& rungs) {
    const auto check_words = [&](const std::string& text) {
        CHECK_MESSAGE((played.start().rules().has_flying() || !speaks_of_flying(text)), text);
    };
    const Reviews reviews = review_game(played, tables);
    for (int ply = 0; ply < played.plies(); ++ply) {
        const MoveReview& review = *reviews[ply];
        const Position& before = played.positions()[ply];
        const Explanation& explanation = review.explanation;
        CAPTURE(to_text(before, true) + " " + to_text(review.move) + ": " + comment_on(review));
        const Game so_far = played.up_to(ply);
        const Judge judge(tables);
        const bool changes_value = review.gives_value_away();
        if (review.is_proven() && !so_far.outcome()) CHECK(changes_value == judge.throws_away(so_far, review.move));
        REQUIRE(changes_value == (is_error(review.grade()) && review.badge().proven()));
        recheck(explanation, so_far, tables);
        check_round_trip(review, before);
        check_lit(review, before.to_move());
        for (const Reason& reason : explanation.reasons) rungs.kinds.insert(kind_of(reason));
        check_words(joined(std::array{plain_text_of(review), text_of(explanation.reasons)}));
        if (!is_error(review.grade())) continue;
        check_words(joined(std::array{takeaway_of(review), name(review.skill(before))}));
        CHECK_FALSE(judge.throws_away(so_far, review.better));
        CHECK(explanation.better_line.at(0) == review.better);
        CHECK(explanation.story().at(0) == (review.grade() == Grade::missed_win ? review.better : review.move));
        CHECK_FALSE(takeaway_of(review).empty());
        if (changes_value) rungs.count(explanation.evidence());
    }
    for (int ply = 0; ply < played.plies() && !played.up_to(ply).outcome(); ply += 4) {
        const Explanation hint = find_hint(played.up_to(ply), tables, test_pace, {}).explanation;
        recheck(hint, played.up_to(ply), tables);
        check_words(text_of(hint.reasons));
    }
    check_words(text_of(summarise(played, reviews, std::nullopt), played, reviews));
}

}  // namespace millwright::testing
