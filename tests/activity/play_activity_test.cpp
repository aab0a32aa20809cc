#include "activity/play/play_activity.hpp"
#include "content/endings.hpp"
#include "helpers/coached.hpp"
#include "support/thread_pool.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("undo takes back the learner's move with the reply") {
    Learner learner;
    PlayActivity play(learner.services, {.against = Level::easy, .seat = Seat::black});
    learner.settle(play);
    CHECK(play.game().plies() == 1);
    CHECK_FALSE(play.can(Action::undo));
    play.play(play.board().legal.front());
    learner.settle(play);
    CHECK(play.game().plies() == 3);
    play.perform(Action::undo);
    CHECK(learner.profile.games.in_progress()->tree.main_line().plies() == 1);
}

TEST_CASE("undo cancels a long think, whose answer never arrives") {
    Learner learner;
    learner.profile.settings.save({.champion_seconds = 600});
    PlayActivity play(learner.services, {.against = Level::champion});
    play.play(move("d6"));
    CHECK(play.thinking());
    CHECK(play.board().legal.empty());
    play.perform(Action::undo);
    learner.settle(play);
    CHECK(play.game().plies() == 0);
}

TEST_CASE("a hint names the man to take, is counted, and does not change the opponent's play") {
    const auto reply = [](bool hinted) {
        Learner learner;
        PlayActivity play(learner.services, {.tree = GameTree(Game(position(".../.WW/W../.W..../.../BB./..B w 0 0"))),
                                             .against = Level::hard,
                                             .seed = 3});
        if (hinted) {
            for (int step = 0; step < hint_steps; ++step) {
                CHECK(play.board().marks.arrows.empty());
                play.perform(Action::hint);
                learner.settle(play);
            }
            CHECK(mentions(play.feedback()->title, "b4-b6x"));
            CHECK(mentions(play.feedback()->text, "takes"));
            CHECK(learner.profile.games.in_progress()->hints == 1);
        }
        play.play(move("c5-d5"));
        learner.settle(play);
        return play.game().last_move();
    };
    CHECK(reply(true) == reply(false));
}

TEST_CASE("resigning asks first and counts as a loss; leaving before a move counts as nothing") {
    Learner learner;
    PlayActivity untouched(learner.services, {.against = Level::easy});
    untouched.perform(Action::resign);
    CHECK(untouched.state() == PlayActivity::State::abandoned);
    CHECK_FALSE(learner.profile.games.in_progress());

    PlayActivity play(learner.services, {.tree = GameTree(game("d6 f4")), .against = Level::easy});
    play.perform(Action::resign);
    CHECK_FALSE(play.saved().outcome);
    play.perform(Action::confirm);
    CHECK(learner.profile.games.find(play.saved().id)->outcome == Outcome{Ending::resignation, Side::black});
    CHECK(learner.profile.games.record_against(Level::easy).games() == 1);
}

TEST_CASE("the tutor holds an error back until the learner decides") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    learner.profile.settings.save({.tutor = true, .show_threats = true});
    PlayActivity play(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::hard});
    CHECK(play.board().marks.dangers == points("f2"));
    play.play(move("a7-d7"));
    learner.settle(play);
    REQUIRE(play.state() == PlayActivity::State::objecting);
    CHECK(play.game().plies() == 0);
    CHECK_FALSE(play.feedback()->text.contains("f2"));
    CHECK(play.feedback()->badge->proven() == proven);
    play.perform(Action::show);
    CHECK(mentions(play.feedback()->text, "f4-f2"));
    CHECK(play.variation()->moves.front() == move("a7-d7"));
    play.perform(Action::retry);
    CHECK(play.board().position == position(must_block));
    play.play(move("a7-d7"));
    learner.settle(play);
    play.perform(Action::insist);
    learner.settle(play);
    CHECK(play.saved().outcome->winner == Side::black);
}

TEST_CASE("the tutor lets every block through that holds the draw") {
    Learner learner;
    with_and_without_tables(learner);
    learner.profile.settings.save({.tutor = true});
    const Moves blocks = keeping_moves(small_solution().move_values(position(must_block)).value());
    REQUIRE_FALSE(blocks.empty());
    for (const Move block : blocks) {
        CAPTURE(to_text(block));
        REQUIRE(block.to == Point::f2);
        PlayActivity play(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::hard});
        play.play(block);
        learner.settle(play);
        CHECK(play.state() == PlayActivity::State::playing);
        CHECK(play.game().plies() == 2);
    }
}

TEST_CASE("where the tables prove that the draw holds, the tutor's objection is an estimate") {
    Learner learner;
    learner.services.tables = &small_solution();
    learner.profile.settings.save({.tutor = true});
    PlayActivity play(learner.services, {.tree = GameTree(Game(drawn_mistake().position)), .against = Level::easy});
    play.play(drawn_mistake().move);
    learner.settle(play);
    REQUIRE(play.state() == PlayActivity::State::objecting);
    CHECK_FALSE(play.feedback()->badge->proven());
}

TEST_CASE("the tutor reminds a beginner of a mill that costs nothing, and calls it no error") {
    Learner learner;
    learner.services.tables = &small_solution();
    learner.profile.settings.save({.tutor = true});
    Random random(4);
    for (int round = 0; round < 1000; ++round) {
        const Game start(random_ending({4, 3}, random));
        const Position& at = start.position();
        if (small_solution().value(at) != Value::draw) continue;
        const Moves sound = keeping_moves(small_solution().move_values(at).value());
        const Move quiet = random.pick(sound);
        const MoveReview review = review_move(start, quiet, small_solution());
        if (!SideView(after(at, quiet), opponent(at.to_move())).threats().any() || !review.oversight ||
            is_error(review.grade()))
            continue;
        for (const Level level : {Level::novice, Level::hard}) {
            PlayActivity play(learner.services,
                              {.tree = GameTree(start), .against = level, .seat = seat_of(at.to_move())});
            play.play(quiet);
            learner.settle(play);
            REQUIRE((play.state() == PlayActivity::State::objecting) == (level == Level::novice));
            if (level == Level::novice) CHECK(play.feedback()->text.ends_with(say("tutor.no-error")));
            CHECK_FALSE(play.board().marks.wrong.any());
        }
        return;
    }
    FAIL("no such position");
}

TEST_CASE("during the tutor's warning, the outlook is that of the position on the board") {
    Learner learner;
    learner.services.tables = &small_solution();
    learner.profile.settings.save({.tutor = true});
    PlayActivity play(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::hard});
    play.play(move("a7-d7"));
    learner.settle(play);
    CHECK(play.outlook()->winner() == Side::black);
    for (const Action action : {Action::show, Action::retry}) {
        play.perform(action);
        learner.settle(play);
        CHECK(play.board().position == position(must_block));
        CHECK(play.outlook()->value() == Value::draw);
    }
}

TEST_CASE("against a weak level the tutor stops a missed mill and a man left to be taken") {
    Learner learner;
    learner.profile.settings.save({.tutor = true});
    const auto warning = [&](const char* moves, const char* tried) {
        PlayActivity play(learner.services, {.tree = GameTree(game(moves)), .against = Level::novice});
        play.play(move(tried));
        learner.settle(play);
        return play.state() == PlayActivity::State::objecting ? play.feedback()->text : "";
    };
    CHECK(mentions(warning("d6 a1 f6 g4 b4 c3", "d2"), "something much stronger"));
    CHECK(mentions(warning("d6 b2 f4 c5 b4 d2", "g7"), "what Black can do"));
    CHECK(warning("d6 f4", "d2").empty());
}

TEST_CASE("a hint is proven with the tables, and estimated without") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    PlayActivity play(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::hard});
    for (int step = 0; step < hint_steps; ++step, learner.settle(play)) play.perform(Action::hint);
    CHECK(play.board().marks.arrows.at(0).move.to == Point::f2);
    CHECK(play.feedback()->badge->proven() == proven);
}

TEST_CASE("on threads, searches that were cancelled leave the opponent fit to play") {
    const auto pool = make_thread_pool([] {});
    Profile profile = Profile::temporary();
    const Services services{profile, *pool, &Tables::none(), test_pace};
    PlayActivity play(services, {.against = Level::champion});
    for (int round = 0; round < 30; ++round) {
        play.perform(Action::hint);
        play.play(move("d6"));
        play.perform(Action::undo);
    }
    play.play(move("f4"));
    wait_until([&] {
        play.update();
        return !play.thinking();
    });
    CHECK(play.game().plies() == 2);
    CHECK(play.game().moves()[0] == move("f4"));
}

}  // namespace
}  // namespace millwright::testing
