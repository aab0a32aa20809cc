#include "activity/review_activity.hpp"
#include "activity/explore_activity.hpp"
#include "activity/library.hpp"
#include "activity/line_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

SavedGame lost_game() { return SavedGame::from({.game = game("a7-d7 f4-f2xd7", position(must_block))}, 0); }

std::optional<SavedGame> finish(Learner& learner, Library& library) {
    std::optional<SavedGame> opened;
    wait_until([&] {
        learner.executor.step();
        opened = library.update();
        return !library.importing();
    });
    return opened;
}

TEST_CASE("learning from a mistake hides the answer, refutes a bad try and passes a good one") {
    Learner learner;
    ReviewActivity review(learner.services, lost_game());
    learner.settle(review);
    CHECK(review.summary().turning_point == 0);
    const Move better = review.reviews()[0]->better;
    review.perform(Action::practise);
    REQUIRE(review.practising());
    CHECK(review.board().marks.arrows.size() == 1);
    review.play(move("a7-a4"));
    learner.settle(review);
    CHECK(review.practice_feedback().tone == Tone::wrong);
    CHECK_FALSE(review.practice_feedback().text.contains("Better"));
    review.perform(Action::retry);
    review.play(better);
    learner.settle(review);
    CHECK(review.practice_feedback().tone == Tone::right);
    review.perform(Action::next);
    CHECK(review.shows_summary());
}

TEST_CASE("an error's line can be stepped through, and the annotated game reads back") {
    Learner learner;
    ReviewActivity review(learner.services, lost_game());
    learner.settle(review);
    review.perform(Action::next_error);
    LineActivity line(review.variation().value());
    line.perform(Action::last);
    CHECK(mentions(line.feedback().text, "Black wins"));

    const std::string pgn = review.annotated_pgn();
    CHECK(mentions(pgn, "a7-d7??\n{Blunder"));
    ReviewActivity again(learner.services, SavedGame::from(read_records(pgn)->front(), 0));
    learner.settle(again);
    CHECK(again.annotated_pgn() == pgn);
}

TEST_CASE("the library imports once, searches, deletes and restores") {
    Learner learner;
    Library library(learner.services);
    const Path records = source_folder / "tests/data/records";
    library.import_files({records / "annotated.pgn"});
    const SavedGame opened = finish(learner, library).value();
    CHECK(learner.profile.game(opened.id)->imported->remarks == opened.imported->remarks);

    library.import_files({records / "annotated.pgn", records / "typo.txt", records / "absent.txt"});
    CHECK_FALSE(finish(learner, library));
    CHECK(mentions(library.feedback()->text, "typo.txt: Move 5"));
    CHECK(mentions(library.feedback()->text, "absent.txt"));
    CHECK(learner.profile.games("", 9).size() == 2);
    CHECK_FALSE(learner.profile.game_in_progress());
    for (const char* nothing : {"%", "_", "' OR 1 --", "\\"}) CHECK(learner.profile.games(nothing, 9).empty());

    const GameEntry found = learner.profile.games("EVENING player", 9).at(0);
    library.remove(found.id);
    CHECK(learner.profile.games("evening", 9).empty());
    library.restore();
    CHECK(learner.profile.game(found.id)->game.plies() == 31);
}

TEST_CASE("Explore weighs every move, answers for any of them, and turns the board") {
    Learner learner;
    ExploreActivity explore(learner.services, Game(position(must_block)));
    explore.ask_about(move("a7-d7"));
    learner.settle(explore);
    REQUIRE(explore.candidates().size() == legal_moves(position(must_block)).size());
    for (const Candidate& each : explore.candidates())
        CHECK((value_of(each.value) == Value::loss || each.move.to == Point::f2));
    CHECK(mentions(comment_on(*explore.answer()), "f2"));
    explore.play(move("a7-f2"));
    explore.transform(mirror);
    CHECK(explore.game().last_move() == move("g7-b2"));
}

TEST_CASE("an impossible set-up is named and cannot be confirmed") {
    Learner learner;
    ExploreActivity explore(learner.services, Game());
    explore.begin_setup();
    explore.pick(Point::d6);
    CHECK(mentions(explore.objection(), "White has 10 men"));
    CHECK_FALSE(explore.can(Action::confirm));
    explore.set_turn(Side::black, 9);
    explore.perform(Action::confirm);
    CHECK(to_text(explore.game().position()) == to_text(game("d6").position()));
}

}  // namespace

}  // namespace millwright::testing
