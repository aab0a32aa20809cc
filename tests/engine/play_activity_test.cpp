#include "activity/play_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("undo takes back the learner's move with the reply") {
    Learner learner;
    PlayActivity play(learner.services, {.level = Level::easy, .learner = Side::black});
    settle(play);
    CHECK(play.game().plies() == 1);
    CHECK_FALSE(play.can(Action::undo));
    play.play(play.board().legal.front());
    settle(play);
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
    settle(play);
    CHECK(play.game().plies() == 0);
}

TEST_CASE("a hint names the man to take, is counted, and does not change the opponent's play") {
    const auto reply = [](bool hinted) {
        Learner learner;
        PlayActivity play(
            learner.services,
            {.game = Game(position(".../.WW/W../.W..../.../BB./..B w 0 0")), .level = Level::hard, .seed = 3});
        if (hinted) {
            play.perform(Action::hint);
            settle(play);
            CHECK(mentions(play.feedback()->title, "b4-b6x"));
            CHECK(mentions(play.feedback()->text, "takes"));
            CHECK(learner.profile.game_in_progress()->hints == 1);
        }
        play.play(move("c5-d5"));
        settle(play);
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
    CHECK(untouched.abandoned());
    CHECK_FALSE(learner.profile.game_in_progress());

    PlayActivity play(learner.services, {.game = game("d6 f4"), .level = Level::easy});
    play.perform(Action::resign);
    CHECK_FALSE(play.saved().outcome);
    play.perform(Action::confirm);
    CHECK(learner.profile.finished_games(5).at(0).outcome == Outcome{Ending::resignation, Side::black});
    CHECK(learner.profile.record_against(Level::easy).games() == 1);
}

}  // namespace
}  // namespace millwright::testing
