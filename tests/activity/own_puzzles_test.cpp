#include "services/own_puzzles.hpp"
#include "activity/study/review_activity.hpp"
#include "activity/train/puzzle_activity.hpp"
#include "helpers/coached.hpp"

namespace millwright::testing {
namespace {

Puzzle estimated_puzzle(const Position& start, Move played, Move answer) {
    return {puzzle_id(start, ImproveGoal()), start, ImproveGoal{played}, {answer}, {answer}, {}, {Theme::defence}};
}

TEST_CASE("an error in a reviewed game becomes a puzzle, once, and is kept") {
    const TemporaryFolder home;
    Learner learner{Profile::open(profile_file(home.path())).value()};
    const bool proven = with_and_without_tables(learner);
    for (int reviews = 0; reviews < 2; ++reviews) {
        ReviewActivity review(learner.services, lost_game());
        learner.settle(review);
    }
    learner.profile = Profile::open(profile_file(home.path())).value();
    PuzzleActivity trainer(learner.services, content_with({}), Mode::own);
    CHECK(std::get<ImproveGoal>(trainer.puzzle().goal).answer_is_proven == proven);
    CHECK(mentions(trainer.feedback().text, "a7-d7 was played"));
    learner.settle(trainer);
    CHECK(trainer.exercise().answer().to == Point::f2);
    trainer.play(trainer.exercise().answer());
    learner.settle(trainer);
    trainer.perform(Action::next);
    CHECK(trainer.finished());
}

TEST_CASE("only the learner's own errors become puzzles, where it is known whose they are") {
    SavedGame saved = lost_game();
    const Reviews reviews = review_game(saved.tree.main_line(), Tables::none());
    for (const auto& [seat, count] :
         {std::pair(Seat::unknown, 0), {Seat::white, 1}, {Seat::black, 0}, {Seat::neither, 0}}) {
        saved.seat = seat;
        CHECK(std::ssize(puzzles_from(saved, reviews)) == count);
    }
}

TEST_CASE("an estimated answer that the tables refute is no longer accepted, and is replaced") {
    const TemporaryFolder home;
    Learner learner{Profile::open(profile_file(home.path())).value()};
    const Position start = position(must_block);
    const Move losing = move("a7-a4");
    REQUIRE(Judge(small_solution()).throws_away(Game(start), losing));
    learner.profile.puzzles.save_own(estimated_puzzle(start, move("a7-d7"), losing));
    CHECK_FALSE(PuzzleAuditor(learner.services).busy());

    learner.services.tables = &small_solution();
    PuzzleActivity trainer(learner.services, content_with({}), Mode::own);
    trainer.play(losing);
    learner.settle(trainer);
    CHECK(trainer.feedback().tone == Tone::wrong);
    CHECK_FALSE(Judge(small_solution()).throws_away(Game(start), trainer.exercise().answer()));

    for (PuzzleAuditor auditor(learner.services); auditor.busy(); auditor.update()) learner.executor.step();
    const Puzzle stored = Profile::open(profile_file(home.path()))->puzzles.own().at(0);
    CHECK(stored.id == trainer.puzzle().id);
    CHECK_FALSE(Judge(small_solution()).throws_away(Game(start), stored.answers.at(0)));
}

TEST_CASE("a puzzle about what the tables show to be the right move goes") {
    Learner learner;
    learner.services.tables = &small_solution();
    const Position start = position(must_block);
    const Move right = review_move(Game(start), move("a7-d7"), small_solution()).better;
    learner.profile.puzzles.save_own(estimated_puzzle(start, right, move("a7-a4")));
    for (PuzzleAuditor auditor(learner.services); auditor.busy(); auditor.update()) learner.executor.step();
    CHECK(learner.profile.puzzles.own().empty());
}

}  // namespace
}  // namespace millwright::testing
