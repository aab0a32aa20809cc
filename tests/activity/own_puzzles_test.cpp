#include "services/own_puzzles.hpp"
#include "activity/study/review_activity.hpp"
#include "activity/train/puzzle_activity.hpp"
#include "commentary/review_text.hpp"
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

TEST_CASE("the errors that most players avoid come first, also after a restart, and the tables supply a missing risk") {
    const TemporaryFolder home;
    Learner learner{Profile::open(profile_file(home.path())).value()};
    learner.services.tables = &small_solution();
    for (const auto& [start, played] : {std::pair(easy_to_lose, "d7-a7"), std::pair(must_block, "a7-d7")}) {
        const MoveReview error = review_move(Game(position(start)), move(played), small_solution());
        CHECK(company_text(error) == say(start == must_block ? "company.few"_key : "company.most"_key));
        Puzzle puzzle = puzzle_from(0, position(start), {}, error);
        std::get<ImproveGoal>(puzzle.goal).risk.reset();
        learner.profile.puzzles.save_own(puzzle);
    }
    const auto first = [&] { return PuzzleActivity(learner.services, content_with({}), Mode::own).puzzle().position; };
    CHECK(first() == position(easy_to_lose));
    for (PuzzleAuditor auditor(learner.services); auditor.busy(); auditor.update()) learner.executor.step();
    learner.profile = Profile::open(profile_file(home.path())).value();
    CHECK(first() == position(must_block));
}

TEST_CASE("attempts at a puzzle that has been retired still count, and it does not come back") {
    Profile profile = Profile::temporary();
    for (int day = 0; day < 12; ++day)
        profile.puzzles.save({"retired-" + std::to_string(day),
                              0,
                              0,
                              Mode::rated,
                              day == 0 ? Success::failed : Success::solved,
                              1200,
                              0,
                              {Theme::fork}});
    const History& history = profile.puzzles.history();
    CHECK(history.shown_rating() > 1200);
    CHECK(history.first_tries(Skill::forks).size() == 12);
    CHECK(due_puzzles(shipped_content().puzzles, history, 3).empty());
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
