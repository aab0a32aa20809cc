#include "activity/study/explore_activity.hpp"
#include "helpers/coached.hpp"
#include "judge/danger.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("Explore weighs every move, answers for any of them, and turns the board") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    ExploreActivity explore(learner.services, Cursor(Game(position(must_block)), 0));
    explore.ask_about(move("a7-d7"));
    learner.settle(explore);
    REQUIRE(explore.candidates().size() == legal_moves(position(must_block)).size());
    for (const Candidate& each : explore.candidates()) {
        CHECK((value_of(each.value) == Value::loss || each.move.to == Point::f2));
        CHECK(Badge(each.value).proven() == proven);
        if (proven && each.move.to != Point::f2) CHECK(value_of(each.distance.value()) == 1);
    }
    const MoveChances chances = predict(explore.cursor().so_far(), *learner.services.tables).chances();
    for (const Candidate& each : explore.candidates()) CHECK(each.chance == chances.of({each.move}));
    CHECK(explore.outlook().has_value() == proven);
    CHECK(explore.answer()->badge().proven() == proven);
    CHECK(mentions(comment_on(*explore.answer()), "f2"));
    explore.play(move("a7-f2"));
    explore.transform(mirror);
    CHECK(explore.board().last_move == move("g7-b2"));
}

TEST_CASE("stepping back and playing another move keeps the rest of the game") {
    Learner learner;
    const Game played = game("d6 f4 d2 b4");
    ExploreActivity explore(learner.services, Cursor(played, 1));
    explore.play(move("a1"));
    explore.play(move("g7"));
    CHECK(explore.record().tree.main_line().moves() == game("d6 a1 g7").moves());
    CHECK(mentions(to_pgn(explore.record()), "(1... f4 2. d2 b4)"));

    explore.go_to(1);
    SUBCASE("by its move") { explore.play(move("f4")); }
    SUBCASE("by its branch") { explore.go_to(explore.cursor().alternatives(1).at(0)); }
    explore.perform(Action::last);
    CHECK(explore.board().position == played.position());
    CHECK(explore.cursor().tree().size() == 7);
}

TEST_CASE("opening another position puts the board aside, and undo goes round all of them") {
    Learner learner;
    ExploreActivity explore(learner.services, Cursor());
    explore.open(Cursor(game("d6 f4"), 2));
    CHECK_FALSE(explore.can(Action::undo));
    explore.open(Cursor(Game(position(must_block)), 0));
    explore.begin_setup();
    explore.pick(Point::a1);
    explore.perform(Action::confirm);
    const Position set_up = explore.board().position;
    for (const Position& expected : {position(must_block), game("d6 f4").position(), set_up}) {
        explore.perform(Action::undo);
        CHECK(explore.board().position == expected);
    }
}

TEST_CASE("men who are set up come out of the hands, in whatever order") {
    Learner learner;
    ExploreActivity explore(learner.services, Cursor());
    explore.begin_setup();
    for (const Point point : {Point::a7, Point::d7, Point::b2, Point::b2, Point::f4, Point::f4}) explore.pick(point);
    explore.perform(Action::confirm);
    CHECK(to_text(explore.board().position) == to_text(game("a7 b2 d7 f4").position()));
}

TEST_CASE("an impossible set-up is named and cannot be confirmed") {
    Learner learner;
    ExploreActivity explore(learner.services, Cursor());
    explore.begin_setup();
    explore.pick(Point::d6);
    CHECK(explore.setup().white_in_hand == 8);
    explore.set_turn(Side::white, 9);
    CHECK(mentions(explore.objection(), "White has 10 men"));
    CHECK_FALSE(explore.can(Action::confirm));
    explore.set_turn(Side::black, 9);
    explore.perform(Action::confirm);
    CHECK(to_text(explore.board().position) == to_text(game("d6").position()));
}

}  // namespace
}  // namespace millwright::testing
