// Clocks, draw offers, redo, alerts and what follows a game.
#include "activity/play/play_activity.hpp"
#include "helpers/coached.hpp"

namespace millwright::testing {
namespace {

using std::chrono::seconds;

TEST_CASE("a clock gains its increment, stops while nobody looks, survives a restart, and ends the game") {
    Learner learner;
    {
        PlayActivity play(learner.services, {.clock = GameClock{{1, 5}}});
        for (const char* text : {"d6", "f4", "d2"}) {
            learner.executor.advance(seconds(20));
            play.play(move(text));
        }
        CHECK(play.clock()->left(Side::white) == seconds(45));
        play.set_watched(false);
        learner.executor.advance(seconds(600));
        play.update();
        CHECK(play.clock()->left(Side::black) == seconds(60));
    }
    PlayActivity play(learner.services, learner.profile.games.in_progress().value());
    CHECK(play.clock()->left(Side::white) == seconds(45));
    learner.executor.advance(seconds(600));
    play.update();
    play.play(move("b4"));
    learner.executor.advance(Milliseconds(44'999));
    play.update();
    CHECK(clock_face(play.clock()->left(Side::white)) == "0:01");
    learner.executor.advance(Milliseconds(1));
    play.update();
    const SavedGame saved = learner.profile.games.find(play.saved().id).value();
    CHECK(saved.ending() == "Black wins: White ran out of time.");
    CHECK(saved.tags().value("TimeControl") == "60+5");
    for (const char* text : {"", "0+3", "5+", "5+-1", "181+0", "5:3"}) CHECK_FALSE(TimeControl::parse(text));
}

TEST_CASE("two people with a clock have no hints, no undo and no tutor") {
    for (const bool has_a_clock : {true, false}) {
        Learner learner;
        learner.profile.settings.save({.tutor = true});
        SavedGame saved{.tree = GameTree(game("f6-f4", position("W.B/.WB/.../....../..W/BB./... b 0 0")))};
        if (has_a_clock) saved.clock = GameClock{{5, 3}};
        PlayActivity play(learner.services, saved);
        CHECK(play.can(Action::hint) != has_a_clock);
        CHECK(play.can(Action::undo) != has_a_clock);
        play.play(move("a7-a1"));
        learner.settle(play);
        CHECK(play.can(Action::insist) != has_a_clock);
    }
}

TEST_CASE("undo puts the clocks back, also after a restart, and redo brings them forward") {
    Learner learner;
    const auto faces = [](const PlayActivity& play) {
        return clock_face(play.clock()->left(Side::white)) + " " + clock_face(play.clock()->left(Side::black));
    };
    std::vector<std::string> at_each_turn;
    {
        PlayActivity play(learner.services, {.against = Level::beginner, .clock = GameClock{{1, 5}}});
        for (int turn = 0; turn < 3; ++turn) {
            at_each_turn.push_back(faces(play));
            learner.executor.advance(seconds(20));
            play.play(legal_moves(play.game().position()).front());
            learner.settle(play);
        }
        learner.executor.advance(seconds(7));
        const std::string latest = faces(play);
        CHECK(latest.starts_with("0:23"));
        play.perform(Action::undo);
        CHECK(faces(play) == at_each_turn[2]);
        CHECK(faces(play).starts_with("0:45"));
        play.perform(Action::redo);
        CHECK(faces(play) == latest);
    }
    PlayActivity play(learner.services, learner.profile.games.in_progress().value());
    for (const Action action : {Action::undo, Action::undo}) play.perform(action);
    CHECK(faces(play) == "1:00 1:00");
    CHECK(GameClock::parse("5+3 281000 297500").value().left[1] == Milliseconds(297'500));
}

TEST_CASE("a rated game has no help of any kind, whatever the settings, and stays rated after a restart") {
    Learner learner;
    learner.services.tables = &small_solution();
    learner.profile.settings.save({.tutor = true, .show_threats = true});
    SavedGame saved{.tree = GameTree(game("a7-d7 f4-f6 d7-a7 f6-f4", position(must_block))), .against = Level::easy};
    SUBCASE("rated") { saved.rated = true; }
    SUBCASE("unlike a practice game") {}
    learner.profile.games.save(saved);
    PlayActivity play(learner.services, learner.profile.games.in_progress().value());
    learner.settle(play);
    for (const bool helps :
         {play.can(Action::hint), play.can(Action::undo), play.outlook().has_value(), play.board().marks.lit().any()})
        CHECK(helps != saved.rated);
    play.play(move("d6-a1"));
    learner.settle(play);
    CHECK((play.state() == PlayActivity::State::objecting) != saved.rated);
}

TEST_CASE("a game is a practice game unless a rated one is chosen, against a level and from the empty board") {
    Learner learner;
    CHECK_FALSE(new_game(learner.services).rated);
    learner.profile.settings.save({.rated = true});
    CHECK(new_game(learner.services).rated);
    CHECK_FALSE(new_game(learner.services, position(must_block)).rated);
    learner.profile.settings.save({.two_people = true, .rated = true});
    CHECK_FALSE(new_game(learner.services).rated);
}

TEST_CASE("the tutor's stop is no hint, and can be left as by thinking again") {
    Learner learner;
    learner.profile.settings.save({.tutor = true});
    PlayActivity play(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::hard});
    for (const bool asks_why : {false, true}) {
        play.play(move("a7-d7"));
        learner.settle(play);
        if (asks_why) play.perform(Action::show);
        play.perform(Action::cancel);
        CHECK(play.state() == PlayActivity::State::playing);
        CHECK(play.board().position == position(must_block));
    }
    const SavedGame saved = learner.profile.games.in_progress().value();
    CHECK(std::pair(saved.hints, saved.stops) == std::pair(0, 2));
}

TEST_CASE("redo brings back each undo with its reply, until another move is made") {
    Learner learner;
    PlayActivity play(learner.services, {.tree = GameTree(game("d6 f4 d2 b4")), .against = Level::easy});
    CHECK_FALSE(play.can(Action::redo));
    for (const Action action : {Action::undo, Action::undo, Action::redo}) play.perform(action);
    CHECK(play.game().moves() == game("d6 f4").moves());
    play.perform(Action::redo);
    CHECK(play.game().moves() == game("d6 f4 d2 b4").moves());
    play.perform(Action::undo);
    play.play(move("a1"));
    CHECK_FALSE(play.can(Action::redo));
}

TEST_CASE("the computer takes a draw when it is behind or nothing moves, and says why it does not") {
    const auto answer = [](const Game& so_far) {
        Learner learner;
        PlayActivity play(
            learner.services,
            {.tree = GameTree(so_far), .against = Level::medium, .seat = seat_of(so_far.position().to_move())});
        play.perform(Action::offer_draw);
        learner.settle(play);
        CHECK_FALSE(play.can(Action::offer_draw));
        return play.feedback()->text;
    };
    CHECK(mentions(answer(game("d6 f4")), "still being placed"));
    const Position white_is_far_ahead = position("W.W/W.W/..B/.W..B./B../W.W/..B w 0 0");
    CHECK(answer(game("a7-a4 g1-d1", white_is_far_ahead)) == "A draw by agreement.");
    CHECK(mentions(answer(game("a7-a4 g1-d1 a4-a1", white_is_far_ahead)), "likes its position"));
    const Position level = position("W.B/B.W/.../....../.../W.B/B.W w 0 0");
    CHECK(mentions(answer(game("a7-d7 a1-d1", level)), "wants to play on"));
    CHECK(answer(game("a7-d7 a1-d1 d7-a7 d1-a1", level)) == "A draw by agreement.");
}

TEST_CASE("between two people, a draw needs a yes") {
    Learner learner;
    PlayActivity play(learner.services, {.tree = GameTree(game("d6 f4"))});
    for (const Action action : {Action::resign, Action::offer_draw, Action::cancel}) play.perform(action);
    CHECK_FALSE(play.saved().outcome);
    for (const Action action : {Action::offer_draw, Action::confirm}) play.perform(action);
    CHECK(learner.profile.games.find(play.saved().id)->result() == "1/2-1/2");
}

TEST_CASE("an alert comes where people go wrong, says no more than that, and never in a rated game") {
    const Tables small(small_tables());
    for (const Tables* tables : {&Tables::none(), &small}) {
        Learner learner;
        learner.services.tables = tables;
        const GameTree critical(
            Game(position(tables == &small ? easy_to_lose : ".../BBB/.../.W..B./WWB/.WW/.B. w 3 3")));
        PlayActivity play(learner.services, {.tree = critical, .against = Level::easy});
        learner.settle(play);
        CHECK_FALSE(play.feedback());
        learner.profile.settings.save({.alerts = true});
        learner.settle(play);
        CHECK(play.feedback().value().text == "Many players go wrong here.");
        CHECK_FALSE(play.feedback().value().badge->proven());
        CHECK_FALSE(play.board().marks.lit().any());
        PlayActivity rated(learner.services, {.tree = critical, .against = Level::easy, .rated = true});
        learner.settle(rated);
        CHECK_FALSE(rated.feedback());
        // Only the block holds, but hardly anyone misses it.
        PlayActivity calm(learner.services, {.tree = GameTree(Game(position(must_block))), .against = Level::easy});
        learner.settle(calm);
        CHECK_FALSE(calm.feedback());
    }
}

TEST_CASE("a partner waits before moving, and never for so long that its flag falls") {
    Learner learner;
    const auto wait_for_the_reply = [&](const std::optional<GameClock>& clock) {
        PlayActivity play(learner.services,
                          {.tree = GameTree(game("a7 g1")), .against = Partner::bear, .clock = clock});
        play.play(move("c3"));
        const auto asked = learner.executor.now();
        learner.settle(play);
        CHECK(play.game().plies() == 4);
        return std::chrono::duration_cast<Milliseconds>(learner.executor.now() - asked);
    };
    CHECK(wait_for_the_reply({}) > 2 * reply_pause);
    CHECK(wait_for_the_reply(GameClock{{1, 0}, {seconds(60), seconds(3)}}) == reply_pause);
}

TEST_CASE("to a beginner the tutor says one plain thing, and three times at most") {
    const auto objections = [](const Game& so_far, const char* tried) {
        Learner learner;
        learner.profile.settings.save({.tutor = true});
        PlayActivity play(learner.services, {.tree = GameTree(so_far), .against = Partner::mouse}, true);
        std::vector<std::string> said;
        for (; said.size() < 9; play.perform(Action::retry)) {
            play.play(move(tried));
            learner.settle(play);
            if (!play.can(Action::insist)) break;
            CHECK_FALSE(play.can(Action::show));
            CHECK_FALSE(play.feedback({.is_simple = true})->badge);
            CHECK(play.board({.is_simple = true}).marks.lit().size() == 3);
            said.push_back(play.feedback({.is_simple = true})->text);
        }
        return said;
    };
    using Said = std::vector<std::string>;
    CHECK(objections(game("a7 b6 g1 f6"), "c3") == Said(3, "Mouse can close a mill on the lit line."));
    CHECK(objections(Game(position("W.W/.../..W/....../B../.B./..B w 0 0")), "a7-a1") ==
          Said(3, "You can close a mill on the lit line."));
}

TEST_CASE("a first win and a new level each have their moment, once") {
    Learner learner;
    // Black's flag falls.
    const auto win = [&] {
        PlayActivity play(
            learner.services,
            {.tree = GameTree(game("d6 f4 d2")), .against = Level::beginner, .rated = true, .clock = GameClock{}});
        learner.executor.advance(seconds(999));
        play.update();
        const SavedGame again = rematch(learner.services, play.saved(), Level::easy);
        CHECK((again.seat == Seat::black && again.rated));
        CHECK(again.clock->left[0] == seconds(300));
        return play.moment().value_or(Moment()).title + "|" + play.rating_text().substr(0, 8);
    };
    SUBCASE("also when an old win drops out of the games that are remembered") {
        for (int game = 0; game < 200; ++game)
            record_game(learner.profile, Level::beginner, game % 199 == 0 ? Value::win : Value::draw);
        CHECK(win() == "Your next opponent: Easy|Your pla");
        return;
    }
    SUBCASE("from the first game") {}
    CHECK(win() == "Your first win!|2 more r");
    CHECK(win() == "Your next opponent: Easy|One more");
    CHECK(win() == "|Your pla");
}

}  // namespace
}  // namespace millwright::testing
