#include <ranges>
#include <thread>

#include "activity/study/line_activity.hpp"
#include "activity/study/review_activity.hpp"
#include "helpers/coached.hpp"
#include "judge/best_play.hpp"
#include "support/thread_pool.hpp"

namespace millwright::testing {
namespace {

SavedGame kept(Learner& learner, SavedGame saved) {
    REQUIRE(learner.profile.games.take_in({&saved, 1}));
    return saved;
}

std::string all_said(const Reviews& reviews) {
    std::string text;
    for (const auto& review : reviews) text += plain_text_of(review.value()) + held_text(*review) + "\n";
    return text;
}

TEST_CASE("learning from a mistake hides the answer, refutes a bad try and passes a good one") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    ReviewActivity review(learner.services, lost_game());
    learner.settle(review);
    CHECK(review.summary().turning_point == 0);
    CHECK(review.reviews()[0]->badge().proven() == proven);
    const Move better = review.reviews()[0]->better;
    review.perform(Action::practise);
    REQUIRE(review.state() == ReviewActivity::State::practising);
    CHECK(review.board().marks.arrows.size() == 1);
    review.play(move("a7-a4"));
    learner.settle(review);
    CHECK(review.practice_feedback().tone == Tone::wrong);
    CHECK(review.practice_feedback().badge->proven() == proven);
    CHECK_FALSE(review.practice_feedback().text.contains("Better"));
    review.perform(Action::retry);
    review.play(better);
    learner.settle(review);
    CHECK(review.practice_feedback().tone == Tone::right);
    review.perform(Action::next);
    CHECK(review.state() == ReviewActivity::State::summary);
}

TEST_CASE("the search's opinion of a move that keeps a proven draw is an estimate, in practice and in PGN") {
    Learner learner;
    learner.services.tables = &small_solution();
    Game played(drawn_mistake().position);
    played.play(drawn_mistake().move);
    ReviewActivity review(learner.services, SavedGame::from({.tree = GameTree(played)}, 0));
    learner.settle(review);
    REQUIRE(review.reviews()[0]->is_proven());
    CHECK(standing_text(*review.reviews()[0]) == "The draw still holds.");
    CHECK(mentions(review.annotated_pgn(), "(Estimated.)"));
    review.perform(Action::practise);
    review.play(drawn_mistake().move);
    learner.settle(review);
    CHECK(review.practice_feedback().tone == Tone::wrong);
    CHECK_FALSE(review.practice_feedback().badge->proven());
}

TEST_CASE("accuracy counts every move with a choice, and is 100 only without a marked error") {
    Game played(drawn_mistake().position);
    played.play(drawn_mistake().move);
    const Summary summary = summarise(played, review_game(played, small_solution()), std::nullopt);
    CHECK(summary.sound[index(Side::white)].overall.percent() == 0);
    CHECK(summary.critical[index(Side::white)].overall.percent().value_or(100) == 100);
    CHECK(Share{299, 300}.percent() == 99);
}

TEST_CASE("without the tables no move is called best, and no game steady") {
    const Game played = game("d6 f4 d2 b4");
    const Reviews reviews = review_game(played, Tables::none());
    for (const auto& review : reviews) CHECK(title_of(*review) == "The search sees nothing wrong");
    const Summary summary = summarise(played, reviews, std::nullopt);
    CHECK_FALSE(summary.by_the_judge);
    CHECK(mentions(text_of(summary, played, reviews), "misses the deep ones"));
}

LineActivity& why_of_the_lost_game(Learner& learner, std::optional<LineActivity>& why) {
    ReviewActivity review(learner.services, lost_game());
    learner.settle(review);
    review.perform(Action::next_error);
    why.emplace(learner.services, review.variation().value());
    learner.settle(*why);
    return *why;
}

TEST_CASE("two boards step together to the moment where they differ") {
    Learner learner;
    with_and_without_tables(learner);
    std::optional<LineActivity> kept;
    LineActivity& why = why_of_the_lost_game(learner, kept);
    REQUIRE(why.compares());
    CHECK(why.ply() == 2);
    CHECK(why.board_of(Branch::played).position.total(Side::white) == 2);
    CHECK(why.board_of(Branch::better).position.total(Side::white) == 3);
    CHECK(mentions(why.caption_of(Branch::played), "Black has closed the mill b2-d2-f2"));
    CHECK(why.source().advice.has_value());

    why.perform(Action::previous);
    CHECK(why.board_of(Branch::played).last_move == move("a7-d7"));
    CHECK(mentions(why.caption_of(Branch::better), "blocks"));
    why.perform(Action::first);
    CHECK_FALSE(why.compares());
    CHECK(mentions(why.feedback().text, "leaves Black’s threat at f2 unanswered"));
}

TEST_CASE("each question is answered on the board that it is about") {
    Learner learner;
    learner.services.tables = &small_solution();
    std::optional<LineActivity> kept;
    LineActivity& why = why_of_the_lost_game(learner, kept);

    why.ask(LineActivity::Question::threat);
    learner.settle(why);
    CHECK(why.board().position == position(must_block));
    CHECK(why.feedback().text == "Black threatens to close a mill at f2.");
    CHECK(why.board().marks.dangers == points("f2"));

    why.ask(LineActivity::Question::man);
    why.pick(Point::a1);
    CHECK_FALSE(why.thinking());
    why.pick(Point::f4);
    learner.settle(why);
    CHECK(mentions(why.feedback().text, "The man on f4 stands ready to close the mill b2-d2-f2."));

    why.ask(LineActivity::Question::move);
    why.play(move("d6-d5"));
    learner.settle(why);
    REQUIRE(why.compares());
    CHECK(why.title_of(Branch::played) == "After d6-d5");
    why.ask(LineActivity::Question::move);
    why.play(why.source().better.front());
    learner.settle(why);
    CHECK(mentions(why.feedback().text, "is no error"));
}

TEST_CASE("any defence of a lost position is refuted") {
    Learner learner;
    learner.services.tables = &small_solution();
    const Game won(position(".../.../BWB/....../.../WWB/... w 0 0"));
    const Game lost = won.with(choose(won, PlayStyle::plain, small_solution())).onward();
    const Moves tries = legal_moves(lost.position());
    LineActivity line(learner.services,
                      {lost.position(), pursue(lost, {}, {Side::white}, small_solution()).line, {tries.back()}});
    learner.settle(line);
    line.perform(Action::practise);
    REQUIRE(line.state() == LineActivity::State::defending);
    for (const Move defence : line.board().legal | std::views::stride(thinning)) {
        line.play(defence);
        learner.settle(line);
        REQUIRE(line.state() == LineActivity::State::refuted);
        CHECK(is_lost(line.board().position));
        line.perform(Action::undo);
    }
    CHECK(line.state() == LineActivity::State::defending);
}

TEST_CASE("an export keeps the learner's note apart from the coach's comment, and reads back as the learner's game") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    SavedGame saved = lost_game();
    saved.tree.set_note(NodeId{1}, {.comment = "I was tired"});
    ReviewActivity review(learner.services, saved);
    learner.settle(review);
    std::string pgn = review.annotated_pgn();
    for (const char* part : {"a7-d7 $4 {I was tired}", "] Blunder"}) CHECK(mentions(pgn, part));
    CHECK(pgn.contains("(Estimated.)") != proven);
    CHECK(read_records(pgn)->front().tree == saved.tree);

    pgn.replace(pgn.find("Blunder"), 7, "My coach says: blunder");
    CHECK(mentions(read_records(pgn)->front().tree.note(NodeId{1}).comment, "My coach says"));
}

TEST_CASE("a review that was made once opens at once, word for word") {
    Learner learner;
    const bool proven = with_and_without_tables(learner);
    const SavedGame saved = kept(learner, lost_game());
    ReviewActivity first(learner.services, saved);
    CHECK_FALSE(first.complete());
    learner.settle(first);

    const ReviewActivity again(learner.services, saved);
    REQUIRE(again.complete());
    CHECK(all_said(again.reviews()) == all_said(first.reviews()));
    CHECK(again.summary().turning_point == 0);
    CHECK(again.thinking() != proven);  // an estimate asks whether there are tables by now

    REQUIRE(learner.profile.store->write("UPDATE reviews SET coach = coach - 1"));
    CHECK_FALSE(ReviewActivity(learner.services, saved).complete());
}

TEST_CASE("a stored estimate gives way to the proof, which then stays without the tables") {
    Learner learner;
    const SavedGame saved = kept(learner, lost_game());
    ReviewActivity open(learner.services, saved);
    learner.settle(open);
    REQUIRE_FALSE(open.reviews()[0]->is_proven());
    learner.services.tables = &small_solution();
    SUBCASE("when it is opened again") {
        ReviewActivity again(learner.services, saved);
        learner.settle(again);
    }
    SUBCASE("while it is open") {
        open.consult_tables();
        learner.settle(open);
    }
    learner.services.tables = &Tables::none();
    CHECK(ReviewActivity(learner.services, saved).reviews()[0]->badge().proven());
    CHECK(std::get<ImproveGoal>(learner.profile.puzzles.own().at(0).goal).answer_is_proven);
}

TEST_CASE("the move in view is explained before the others") {
    Learner learner;
    ReviewActivity review(learner.services, SavedGame::from({.tree = GameTree(game("d6 f4 d2 b4 a1 g7"))}, 0));
    review.go_to(4);
    for (int jobs = 0; jobs < 2; ++jobs, review.update()) learner.executor.step();
    CHECK(review.current());
    CHECK_FALSE(review.reviews()[0]);
}

TEST_CASE("an imported variation can be stepped into, is judged, and leads back to the game") {
    Learner learner;
    const auto record = read_records("1. d6 b2 ({safer} 1... b4 {a junction} 2. f6) (in a hurry) 2. f4").value().at(0);
    ReviewActivity review(learner.services, SavedGame::from(record, 0));
    review.go_to(1);
    CHECK(review.remark() == "(in a hurry)");
    review.look_at(review.cursor().alternatives(1).at(0));
    learner.settle(review);
    CHECK(review.current()->move == move("b4"));
    CHECK(review.note() == "safer a junction");
    review.perform(Action::last);
    CHECK(review.board().position == game("d6 b4 f6").position());
    review.perform(Action::summary);
    CHECK(review.cursor().line().moves() == game("d6 b2 f4").moves());
}

TEST_CASE("on threads, the tables may come and go at any moment of a review") {
    const TemporaryFolder folder;
    const solver::TableSet set{folder.path() / "tables", small_men};
    std::filesystem::copy(small_tables().folder, set.folder);
    Tables tables(set);
    std::jthread meddler([&](const std::stop_token& stop) {
        while (!stop.stop_requested())
            for (const auto& [from, to] : {std::pair("tables", "gone"), std::pair("gone", "tables")}) {
                std::filesystem::rename(folder.path() / from, folder.path() / to);
                tables.reopen(standard_rules);
                std::this_thread::sleep_for(std::chrono::microseconds(300));
            }
    });
    const auto pool = make_thread_pool([] {});
    Profile profile = Profile::temporary();
    const Services services{profile, *pool, &tables};
    for (int round = 0; round < 80 / thinning; ++round) {
        ReviewActivity review(services, lost_game());
        wait_until([&] {
            review.update();
            return !review.thinking();
        });
        REQUIRE(review.complete());
        CHECK(is_error(review.reviews()[0]->grade()));
        CHECK(mentions(comment_on(*review.reviews()[0]), "f2"));
    }
    pool->shut_down();
}

}  // namespace
}  // namespace millwright::testing
