#include "activity/goal_checker.hpp"
#include "activity/play/play_activity.hpp"
#include "coach/candidates.hpp"
#include "full/games.hpp"
#include "judge/best_play.hpp"

namespace millwright::testing {
namespace {

void check_best_play(Game played, const Moves& line) {
    for (bool first = true; const Move each : line) {
        REQUIRE(is_legal(played.position(), each));
        CHECK_MESSAGE((std::exchange(first, false) || !Judge(whole_tables()).throws_away(played, each)),
                      joined(to_texts(line)));
        played.play(each);
    }
}

bool is_stopped_by_the_tutor(const Game& before, Move tried, Level level) {
    Learner learner;
    learner.services.tables = &whole_tables();
    learner.profile.settings.save({.tutor = true});
    PlayActivity play(learner.services,
                      {.tree = GameTree(before), .against = level, .seat = seat_of(before.position().to_move())});
    play.play(tried);
    while (play.state() == PlayActivity::State::checking && learner.executor.step()) play.update();
    return play.state() == PlayActivity::State::objecting;
}

void check_explore(const Game& before, const MoveReview& review, Move hinted) {
    const std::vector<Candidate> candidates = weigh_moves(before, 5, whole_tables());
    CHECK(candidates.front().move == hinted);
    for (const Candidate& each : candidates) {
        if (const Game next = before.with(each.move); each.risk)
            CHECK(each.risk == doctest::Approx(predict(next, whole_tables()).risk()));
        CHECK(each.distance.has_value() == (value_of(each.value) != Value::draw));
        if (each.move != review.move) continue;
        CHECK(value_of(each.value) == review.after());
    }
}

TEST_CASE("in real games no two screens disagree about a move, and no line changes the value") {
    int moves = 0, errors = 0;
    for (const Game& played : real_games()) {
        for (int ply = 0; ply < played.plies() && !played.up_to(ply).outcome(); ++ply, ++moves) {
            const Game before = played.up_to(ply);
            const Move made = played.moves()[ply];
            CAPTURE(to_text(before.position()) + " " + to_text(made));
            const MoveReview review = review_move(before, made, whole_tables());
            const bool wrong = is_error(review.grade());
            errors += wrong;
            check_best_play(before, review.explanation.line);

            const Hint hint = find_hint(before, whole_tables(), test_pace, {});
            const Move hinted = value_of(hint.move);
            check_best_play(before, hint.explanation.line);
            CHECK_FALSE(is_error(review_move(before, hinted, whole_tables()).grade()));
            // On a symmetric board the review faces the way that the move played does.
            if (wrong)
                CHECK(canonical_key(after(before.position(), review.better)) ==
                      canonical_key(after(before.position(), hinted)));
            check_explore(before, review, hinted);

            const Judgement as_puzzle = GoalChecker::improving(hinted, whole_tables()).assess(before, 0, made, {});
            CHECK((as_puzzle.verdict == Verdict::done) != wrong);
            if (is_stopped_by_the_tutor(before, made, Level::beginner))
                CHECK((wrong || review.oversight));
            else
                CHECK_FALSE((wrong && review.oversight));
            if (review.after() != review.before()) CHECK(is_stopped_by_the_tutor(before, made, Level::hard));
        }
    }
    MESSAGE(moves, " moves, of which ", errors, " are errors");
    CHECK(errors >= 5);
}

TEST_CASE("the line that analyse prints is best play, and as long as the search's") {
    for (const Game& played : real_games())
        for (int ply = 0; ply < played.plies(); ply += 3) {
            const Game before = played.up_to(ply);
            const Moves searched = Searcher(Searcher::small_table).search(before, {.depth = 8}).line;
            const Moves line = line_after(before, searched.front(), static_cast<int>(searched.size()),
                                          PlayStyle::strongest, whole_tables());
            check_best_play(before, line);
            CHECK((line.size() == searched.size() || game_of(before, line).outcome()));
        }
}

TEST_CASE("in the line of a puzzle, no move of the solver's changes the value") {
    for (const Puzzle& puzzle : shipped_content().puzzles)
        for (Position now = puzzle.position; const Move each : puzzle.line) {
            if (now.to_move() == puzzle.position.to_move())
                CHECK_MESSAGE(!Judge(whole_tables()).throws_away(Game(now), each), puzzle.id);
            now = after(now, each);
        }
}

TEST_CASE("where repetition is what spoils a win, the hint and the tutor both say so") {
    const Position start = position("W../W../W../W...../WB./BW./BW. w 0 0");
    int spoilt = 0;
    Random random(1);
    for (int attempt = 0; attempt < 200 && spoilt < 3; ++attempt) {
        const Move out = random.pick(legal_moves(start));
        const Move reply = random.pick(legal_moves(after(start, out)));
        const Moves round{out, reply, {out.to, out.from}, {reply.to, reply.from}};
        Game shuffled(start);
        for (int ply = 0; ply < 8 && is_legal(shuffled.position(), round[ply % 4]); ++ply) {
            const Move next = round[ply % 4];
            if (ply % 2 == 0 && !next.captures() &&
                whole_tables().value(after(shuffled.position(), next)) == Value::loss) {
                const std::string hint =
                    text_of(find_hint(shuffled, whole_tables(), test_pace, {}).explanation.reasons);
                const MoveReview review = review_move(shuffled, next, whole_tables());
                CAPTURE(hint);
                const bool is_spoilt = review.grade() == Grade::missed_win;
                CHECK(is_spoilt == (ply == 6));
                if (hint.contains("only two men left")) break;  // nothing else matters beside a win in one
                CHECK(hint.contains("repetition") == is_spoilt);
                CHECK(comment_on(review).contains("repetition") == (is_spoilt || !review.is_proven()));
                if (is_spoilt) {
                    CHECK_FALSE(hint.contains("Every move wins"));
                    CHECK(is_stopped_by_the_tutor(shuffled, next, Level::hard));
                    ++spoilt;
                }
            }
            shuffled.play(next);
        }
    }
    CHECK(spoilt == 3);
}

}  // namespace
}  // namespace millwright::testing
