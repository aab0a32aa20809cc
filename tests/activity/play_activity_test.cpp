#include "activity/play_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("undo takes back the learner's move with the reply") {
    Learner learner;
    PlayActivity play(learner.services, {.level = Level::easy, .learner = Side::black});
    learner.settle(play);
    CHECK(play.game().plies() == 1);
    CHECK_FALSE(play.can(Action::undo));
    play.play(play.board().legal.front());
    learner.settle(play);
    CHECK(play.game().plies() == 3);
    play.perform(Action::undo);
    CHECK(learner.profile.game_in_progress()->game.plies() == 1);
}

TEST_CASE("undo cancels a long think, whose answer never arrives") {
    Learner learner;
    learner.profile.save({.champion_seconds = 600});
    PlayActivity play(learner.services, {.level = Level::champion});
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
        PlayActivity play(
            learner.services,
            {.game = Game(position(".../.WW/W../.W..../.../BB./..B w 0 0")), .level = Level::hard, .seed = 3});
        if (hinted) {
            for (int step = 0; step < hint_steps; ++step) {
                CHECK(play.board().marks.arrows.empty());
                play.perform(Action::hint);
                learner.settle(play);
            }
            CHECK(mentions(play.feedback()->title, "b4-b6x"));
            CHECK(mentions(play.feedback()->text, "takes"));
            CHECK(learner.profile.game_in_progress()->hints == 1);
        }
        play.play(move("c5-d5"));
        learner.settle(play);
        return play.game().last_move();
    };
    CHECK(reply(true) == reply(false));
}

TEST_CASE("the next level is suggested after two wins in three games, with little help") {
    Learner learner;
    const auto finish = [&](Side winner, int hints) {
        SavedGame saved{.level = Level::easy, .hints = hints, .outcome = Outcome{Ending::resignation, winner}};
        learner.profile.save(saved);
        return learner.profile.suggested_level();
    };
    CHECK_FALSE(finish(Side::white, 9));
    CHECK_FALSE(finish(Side::white, 0));
    CHECK_FALSE(finish(Side::black, 0));
    CHECK(finish(Side::white, 3) == Level::novice);
    CHECK_FALSE(finish(Side::black, 0));
}

TEST_CASE("resigning asks first and counts as a loss; leaving before a move counts as nothing") {
    Learner learner;
    PlayActivity untouched(learner.services, {.level = Level::easy});
    untouched.perform(Action::resign);
    CHECK(untouched.state() == PlayActivity::State::abandoned);
    CHECK_FALSE(learner.profile.game_in_progress());

    PlayActivity play(learner.services, {.game = game("d6 f4"), .level = Level::easy});
    play.perform(Action::resign);
    CHECK_FALSE(play.saved().outcome);
    play.perform(Action::confirm);
    CHECK(learner.profile.last_finished_game()->outcome == Outcome{Ending::resignation, Side::black});
    CHECK(learner.profile.record_against(Level::easy).games() == 1);
}

TEST_CASE("the tutor holds an error back until the learner decides") {
    Learner learner;
    learner.profile.save({.tutor = true, .show_threats = true});
    PlayActivity play(learner.services, {.game = Game(position(must_block)), .level = Level::hard});
    CHECK(play.board().marks.threats == points("f2"));
    play.play(move("a7-d7"));
    learner.settle(play);
    CHECK(play.game().plies() == 0);
    CHECK_FALSE(mentions(play.feedback()->text, "f2"));
    play.perform(Action::show);
    CHECK(mentions(play.feedback()->text, "f4-f2"));
    CHECK(play.variation()->moves.front() == move("a7-d7"));
    SUBCASE("think again") {
        play.perform(Action::retry);
        play.play(move("a7-f2"));
        learner.settle(play);
        if (play.can(Action::insist)) play.perform(Action::insist);
        CHECK(play.game().moves().at(0) == move("a7-f2"));
    }
    SUBCASE("play anyway") {
        play.perform(Action::insist);
        learner.settle(play);
        CHECK(play.saved().outcome->winner == Side::black);
    }
}

}  // namespace
}  // namespace millwright::testing
