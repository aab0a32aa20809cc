#include "activity/train/ending_activity.hpp"

#include "helpers/reference.hpp"
#include "helpers/solving.hpp"

namespace millwright::testing {
namespace {

struct EndingLearner : Learner {
    const Tables tables{small_tables()};

    EndingLearner() {
        services.tables = &tables;
        services.now = [] { return Timestamp{1'800'000'000}; };
    }
};

TEST_CASE("endings are graded by distance, and get harder after two without help") {
    EndingLearner learner;
    int previous = 0;
    for (const Difficulty difficulty : difficulty_names.values()) {
        const FreshEnding ending =
            fresh_ending({{3, 3}, EndingGoal::win, difficulty}, Random(1), learner.tables).value();
        CHECK(ending.par() == learner.tables.distance(ending.position));
        CHECK(ending.par() > std::exchange(previous, ending.par()));
    }
    for (int played = 0; played < 2; ++played) {
        CHECK(learner.profile.endings.record({3, 3}, EndingGoal::win).suggested == Difficulty::easy);
        play_an_ending(learner, {{3, 3}});
    }
    const EndingRecord record = EndingStore(*learner.profile.store).record({3, 3}, EndingGoal::win);
    CHECK(record.suggested == Difficulty::medium);
    CHECK(record.unaided == 2);
}

TEST_CASE("the move that spoils an ending is named and taken back, and costs stars") {
    EndingLearner learner;
    EndingActivity ending(learner.services, {{4, 3}, EndingGoal::hold});
    learner.settle(ending);
    const Position start = ending.board().position;
    const Moves moves = legal_moves(start);
    ending.play(
        *std::ranges::find_if(moves, [&](Move each) { return Judge(learner.tables).throws_away(Game(start), each); }));
    learner.settle(ending);
    CHECK(ending.feedback().title == "That spoils the draw");
    CHECK(ending.board().marks.arrows.size() == 1);
    ending.perform(Action::retry);
    CHECK(ending.board().position == start);
    while (ending.state() == EndingActivity::State::playing) {
        for (int step = 0; step < hint_steps; ++step) ending.perform(Action::hint);
        learner.settle(ending);
        ending.play(ending.board().marks.arrows.at(0).move);
        learner.settle(ending);
    }
    CHECK(ending.attempt().stars() == 1);
    CHECK(learner.profile.endings.record({4, 3}, EndingGoal::hold).tries == 1);
    ending.perform(Action::next);
    learner.settle(ending);
    CHECK(ending.board().position != start);
}

TEST_CASE("without the tables the trainer says so, and gives no position") {
    Learner learner;
    EndingActivity ending(learner.services, {{7, 4}});
    learner.settle(ending);
    CHECK(ending.state() == EndingActivity::State::none_found);
    CHECK(mentions(ending.feedback().text, "until it is ready"));
}

}  // namespace
}  // namespace millwright::testing
