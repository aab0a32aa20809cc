// Working on a game: variations, notes, drawings, and guessing its moves.
#include "activity/study/guess_activity.hpp"
#include "activity/study/review_activity.hpp"
#include "helpers/coached.hpp"

namespace millwright::testing {
namespace {

struct Student : Learner {
    ReviewActivity open(std::string_view record) {
        SavedGame saved = SavedGame::from(read_records(record).value().at(0), 0);
        REQUIRE(profile.games.take_in({&saved, 1}));
        return {services, saved};
    }

    // As the library has them.
    std::string moves() {
        const std::string pgn = to_pgn({.tree = profile.games.find(1)->tree});
        return pgn.substr(pgn.find("\n\n") + 2, pgn.size() - pgn.find("\n\n") - 5);
    }
};

TEST_CASE("a move in Review begins a variation, which is judged, saved, promoted, deleted and brought back") {
    Student student;
    ReviewActivity review = student.open("1. d6 b2 2. f6 b6");
    review.go_to(3);
    review.play(move("a1"));
    review.play(move("b6xa1"));
    CHECK(student.moves() == "1. d6 b2 2. f6 b6 (2... a1 3. b6xa1)");
    review.go_to(3);
    student.settle(review);
    CHECK(review.in_variation());
    CHECK(is_error(review.current()->grade()));
    CHECK(mentions(comment_on(*review.current()), "b6"));

    review.perform(Action::promote);
    CHECK(student.moves() == "1. d6 b2 2. f6 a1 (2... b6 {[%played]}) 3. b6xa1");
    CHECK(student.profile.games.find(1)->tree.played().moves() == game("d6 b2 f6 b6").moves());
    review.perform(Action::remove);
    CHECK(student.moves() == "1. d6 b2 2. f6 b6");
    CHECK_FALSE(review.can(Action::remove));
    for (int step = 0; step < 2; ++step) review.perform(Action::undo);
    CHECK(student.moves() == "1. d6 b2 2. f6 b6 (2... a1 3. b6xa1)");
}

TEST_CASE("playing the game's own move adds nothing, and playing on after its end leaves it as it was played") {
    Student student;
    ReviewActivity review = student.open("1. d6 b2 1-0");
    review.play(move("d6"));
    review.play(move("b2"));
    CHECK_FALSE(review.can(Action::undo));
    review.play(move("f4"));
    CHECK(review.in_variation());
    const SavedGame stored = student.profile.games.find(1).value();
    CHECK(stored.tree.main_line().plies() == 3);
    CHECK(student.profile.games.list({}, 1).at(0).plies == 2);
    CHECK(stored.result() == "1-0");
}

TEST_CASE("notes and drawings are saved as they are made, and typing one note is one step to undo") {
    Student student;
    ReviewActivity review = student.open("1. d6 b2");
    review.write("Club final");
    review.go_to(1);
    for (const char* typed : {"w", "wh", "why?"}) review.write(typed);
    review.draw(Point::a1, Point::g1);
    review.choose(Drawing::Ink::red);
    review.perform(Action::draw);
    for (int click = 0; click < 2; ++click) review.pick(Point::f4);
    CHECK(student.moves() == "{Club final} 1. d6 {[%csl Rf4]} {[%cal Ba1g1]} 1... b2 {why?}");
    review.draw(Point::f4, Point::f4);
    CHECK(review.board().drawings.size() == 1);
    for (int step = 0; step < 4; ++step) review.perform(Action::undo);
    CHECK(student.moves() == "{Club final} 1. d6 b2");
}

TEST_CASE("a note costs the game none of its reviews") {
    Student student;
    ReviewActivity review = student.open("1. d6 b2");
    student.settle(review);
    review.write("a note");
    review.play(move("a1"));
    CHECK(ReviewActivity(student.services, review.saved()).complete());
}

TEST_CASE("Next error and the practice follow the learner's side") {
    Student student;
    ReviewActivity review = student.open("1. d6 b2 2. f6 a1 3. c4 e3 4. b6xa1");
    student.settle(review);
    for (const auto& [seat, ply] : {std::pair(Seat::black, 3), {Seat::white, 4}}) {
        review.take_seat(seat);
        for (const Action action : {Action::next_error, Action::practise}) {
            review.perform(Action::summary);
            review.perform(action);
            CHECK(review.ply_in_view() == ply);
            review.perform(Action::cancel);
        }
    }
}

TEST_CASE("a guess is judged by its worth, and counted") {
    Learner learner;
    with_and_without_tables(learner);
    using Tally = GuessActivity::Tally;
    const Move blunder = move("a7-d7");
    const Move better = review_move(Game(position(must_block)), blunder, *learner.services.tables).better;
    for (const auto& [tried, tally] : {std::pair(better, Tally{.guesses = 1, .sound = 1, .better = 1}),
                                       {blunder, {.guesses = 1, .same = 1}},
                                       {Move(), {}}}) {
        GuessActivity guess(learner.services, lost_game(), Side::white);
        CHECK(guess.board().marks.arrows.empty());
        tried.exists() ? guess.play(tried) : guess.perform(Action::show);
        learner.settle(guess);
        REQUIRE(guess.state() == GuessActivity::State::told);
        CHECK((guess.feedback().tone == Tone::right) == (tried == better));
        CHECK(guess.tally() == tally);
        guess.perform(Action::next);
        CHECK(guess.state() == GuessActivity::State::finished);
    }
}

}  // namespace
}  // namespace millwright::testing
