#include <cmath>
#include <ranges>
#include <utility>

#include "activity/train/puzzle_activity.hpp"
#include "helpers/coached.hpp"
#include "helpers/solving.hpp"

namespace millwright::testing {
namespace {

constexpr Timestamp day = Timestamp{24} * 3600;

struct Solver : Learner {
    Timestamp clock = 1'800'000'000;
    std::shared_ptr<const Content> content = content_with(shipped_content().puzzles);

    Solver() {
        services.now = [this] { return clock; };
    }
};

void solve(Learner& learner, PuzzleActivity& trainer) {
    const std::string id = trainer.puzzle().id;
    for (learner.settle(trainer); !trainer.finished() && trainer.puzzle().id == id && !trainer.solved();
         learner.settle(trainer))
        trainer.play(trainer.exercise().answer());
}

// By asking for the second hint, or in a run by skipping.
void give_up(PuzzleActivity& trainer) {
    for (const Action action : {Action::hint, Action::hint, Action::skip}) trainer.perform(action);
}

TEST_CASE("a sample of the puzzles, each with every answer and a wrong move") {
    for (const Puzzle& puzzle : shipped_content().puzzles | std::views::stride(101 * thinning)) {
        solve_with_every_answer(transformed(puzzle, all_symmetries[puzzle.rating % 16]));
    }
}

TEST_CASE("a missed puzzle shows the try beside the answer, but a test does not") {
    const auto& all = shipped_content().puzzles;
    const Puzzle& puzzle = *std::ranges::find_if(all, [](const Puzzle& each) {
        const auto* target = std::get_if<Target>(&each.goal);
        return target && *target == Target{Aim::capture, 2} && each.position.placements_left() > 4;
    });
    const Moves wrong = those_of(legal_moves(puzzle.position), [&](Move each) {
        return !contains(puzzle.answers, each) && !makes_a_threat(puzzle.position, each);
    });
    for (const Mode mode : {Mode::rated, Mode::placement}) {
        Learner learner;
        PuzzleActivity trainer(learner.services, content_with({puzzle}), mode);
        REQUIRE_FALSE(trainer.finished());
        CHECK_FALSE(trainer.variation());
        trainer.play(wrong.front());
        learner.settle(trainer);
        const auto why = trainer.variation();
        REQUIRE(why.has_value() == (mode == Mode::rated));
        if (why) CHECK((why->moves.front() == wrong.front() && contains(puzzle.answers, why->better.front())));
    }
}

TEST_CASE("a long puzzle is told to its finish") {
    Learner learner;
    const auto& all = shipped_content().puzzles;
    const auto content = content_with({*std::ranges::find(all, "dv9ljxc2mh-w5", &Puzzle::id)});
    PuzzleActivity trainer(learner.services, content, Mode::rated);
    solve(learner, trainer);
    const std::string told = trainer.feedback().text;
    CHECK(told.starts_with("d7 threatens a mill at d6."));
    CHECK(mentions(told, "b6-b4-b2"));
    CHECK(told.ends_with("wins by blockade: no White man can move."));
}

TEST_CASE("puzzles of few men are refuted, solved and explained, with the tables as without") {
    Learner learner;
    with_and_without_tables(learner);
    int tried = 0;
    for (const Puzzle& puzzle : shipped_content().puzzles) {
        if (std::max(puzzle.position.my_total(), puzzle.position.their_total()) > small_men) continue;
        if (tried++ % (4 * thinning) == 0) solve_with_every_answer(puzzle, *learner.services.tables);
    }
    CHECK(tried >= 20);
}

TEST_CASE("Glicko-2 gives the example in Glickman's paper") {
    const Rating after =
        updated({1500, 200, 0.06}, std::to_array<Encounter>({{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}));
    CHECK(std::abs(after.value - 1464.06) < 0.02);
    CHECK(std::abs(after.deviation - 151.52) < 0.01);
    CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("hints go idea, man, move, and the second loses the puzzle") {
    Solver learner;
    PuzzleActivity trainer(learner.services, learner.content, Mode::rated);
    learner.settle(trainer);
    for (std::size_t given = 1; given <= 3; ++given) {
        CHECK(trainer.board().marks.arrows.empty());
        trainer.perform(Action::hint);
        CHECK(trainer.hints().size() == given);
        CHECK(trainer.counted() == (given > 1));
    }
    CHECK(contains(trainer.puzzle().answers, trainer.board().marks.arrows.at(0).move));
    CHECK(trainer.rating_change() <= 0);
}

TEST_CASE("a slower win and the wrong man cost nothing, nor does skipping an untouched puzzle") {
    std::set<Verdict> seen;
    for (const Puzzle& puzzle : shipped_content().puzzles) {
        const auto* target = std::get_if<Target>(&puzzle.goal);
        if (!target || target->moves != 2 || puzzle.themes.front() != Theme::which_man) continue;
        for (const Move each : legal_moves(puzzle.position)) {
            const Verdict verdict = judge_attempt(puzzle.position, each, *target).verdict;
            if ((verdict != Verdict::slower && verdict != Verdict::wrong_man) || !seen.insert(verdict).second) continue;
            Learner learner;
            PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
            trainer.play(each);
            learner.settle(trainer);
            CHECK(trainer.feedback().title == "Nearly");
            trainer.perform(Action::retry);
            trainer.perform(Action::skip);
            CHECK(learner.profile.puzzles.history().attempts() == 0);
        }
        if (seen.size() == 2) break;
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("a failed puzzle comes back in the daily set, turned, unrated, and at longer and longer gaps") {
    Solver learner;
    Puzzle failed;
    {
        PuzzleActivity trainer(learner.services, learner.content, Mode::daily);
        failed = trainer.puzzle();
        give_up(trainer);
        for (; !trainer.finished(); trainer.perform(Action::next)) solve(learner, trainer);
        CHECK(mentions(trainer.ending().text, "9 of 10"));
        CHECK(PuzzleActivity(learner.services, learner.content, Mode::daily).finished());
    }
    std::vector<int> days_seen;
    for (int days = 1; days < 60; ++days) {
        learner.clock += day;
        if (due_puzzles(learner.content->puzzles, learner.profile.puzzles.history(), day_of(learner.clock)).empty())
            continue;
        PuzzleActivity trainer(learner.services, learner.content, Mode::daily);
        solve(learner, trainer);
        trainer.perform(Action::next);
        REQUIRE(trainer.puzzle().id == failed.id);
        CHECK(trainer.puzzle().position != failed.position);
        solve(learner, trainer);
        CHECK_FALSE(trainer.rating_change());
        days_seen.push_back(days);
    }
    CHECK(days_seen == std::vector{1, 4, 11, 32});
}

TEST_CASE("a streak ends at the first miss, and a rush at the third or after three minutes") {
    Solver learner;
    PuzzleActivity streak(learner.services, learner.content, Mode::streak);
    for (int solved = 0; solved < 3; ++solved, streak.perform(Action::next)) solve(learner, streak);
    CHECK_FALSE(streak.can(Action::hint));
    give_up(streak);
    CHECK(streak.finished());
    CHECK(learner.profile.puzzles.history().best_run(Mode::streak) == 3);

    PuzzleActivity careless(learner.services, learner.content, Mode::rush);
    for (int lives = *rules_of(Mode::rush).lives; lives > 0; --lives, give_up(careless))
        CHECK_FALSE(careless.finished());
    CHECK(careless.finished());

    PuzzleActivity rush(learner.services, learner.content, Mode::rush);
    learner.clock += *rules_of(Mode::rush).seconds - 1;
    solve(learner, rush);
    CHECK_FALSE(rush.finished());
    ++learner.clock;
    rush.update();
    CHECK(rush.ending().title == "1 solved");
    CHECK(learner.profile.puzzles.history().curve().empty());
}

TEST_CASE("practice keeps to its theme") {
    Solver learner;
    PuzzleActivity trainer(learner.services, learner.content, Mode::theme, Theme::zugzwang);
    for (int i = 0; i < 6; ++i, give_up(trainer))
        CHECK(std::ranges::contains(trainer.puzzle().themes, ThemeTag(Theme::zugzwang)));
}

const Puzzle& first_of(LineGoal::Kind kind) {
    return *std::ranges::find_if(shipped_content().puzzles, [&](const Puzzle& puzzle) { return puzzle.is(kind); });
}

TEST_CASE("a trap is set, sprung and punished, and a sound move that sets none is no failure") {
    Learner learner;
    const Puzzle& puzzle = first_of(LineGoal::Kind::trap);
    const LineGoal& goal = std::get<LineGoal>(puzzle.goal);
    PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
    const Moves moves = legal_moves(puzzle.position);
    trainer.play(*std::ranges::find_if(moves, [&](Move each) {
        return each != puzzle.line[0] && !std::ranges::contains(goal.turns[0].refutations, each, &Refutation::move);
    }));
    learner.settle(trainer);
    CHECK(trainer.feedback().title == "Sound, but no trap");
    CHECK_FALSE(trainer.counted());
    trainer.perform(Action::retry);
    trainer.play(puzzle.line[0]);
    learner.settle(trainer);
    CHECK(trainer.feedback().title == "Trapped");
    CHECK(trainer.board().last_move == puzzle.line[1]);
    solve(learner, trainer);
    CHECK(mentions(trainer.feedback().text, "could have held with " + to_text(goal.better.front())));
}

TEST_CASE("of two moves only those can be played, and a guess leaves the rating alone") {
    Learner learner;
    const Puzzle& puzzle = first_of(LineGoal::Kind::choice);
    PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
    CHECK(trainer.board().legal.size() == 2);
    for (const Move other : legal_moves(puzzle.position))
        if (!contains(trainer.offered(), other)) trainer.play(other);
    CHECK(trainer.exercise().line().empty());
    solve(learner, trainer);
    CHECK(trainer.feedback().text.starts_with(to_text(puzzle.answers[0]) + " holds"));
    CHECK(learner.profile.puzzles.history().attempts() == 1);
    CHECK(learner.profile.puzzles.history().curve().empty());
}

TEST_CASE("in a choice between two men to take, the wrong one is a miss") {
    Learner learner;
    const Puzzle& puzzle = *std::ranges::find_if(shipped_content().puzzles, [](const Puzzle& each) {
        const auto* goal = std::get_if<LineGoal>(&each.goal);
        return goal && !goal->offered.empty() &&
               goal->offered[0].without_capture() == goal->offered[1].without_capture();
    });
    PuzzleActivity trainer(learner.services, content_with({puzzle}), Mode::rated);
    trainer.play(std::get<LineGoal>(puzzle.goal).turns[0].refutations[0].move);
    learner.settle(trainer);
    CHECK(trainer.counted());
}

TEST_CASE("the learner can ask for easier or harder puzzles") {
    Solver learner;
    for (int i = 0; i < 40; ++i)
        learner.profile.puzzles.save(PuzzleAttempt{
            .puzzle = std::to_string(i), .success = i % 2 ? Success::solved : Success::failed, .difficulty = 1400});
    int previous = 0;
    for (const Challenge challenge : challenge_names.values()) {
        learner.profile.settings.save({.challenge = challenge});
        const int rating = PuzzleActivity(learner.services, learner.content, Mode::rated).puzzle().rating;
        CHECK(rating > std::exchange(previous, rating) + 100);
    }
}

struct FirstPuzzles {
    int solved = 0, rating = 0, deepest_fall = 0;
};

FirstPuzzles first_puzzles(int strength, int count, std::uint64_t seed) {
    History history;
    Workout workout;
    Random random(strength, seed);
    FirstPuzzles first;
    for (int highest = history.shown_rating(); history.attempts() < count;) {
        const Puzzle puzzle = next_puzzle(workout, {shipped_content().puzzles}, history, 0, random).value();
        const bool solves = random.below(10'000) < 10'000 / (1 + std::pow(10, (puzzle.rating - strength) / 400.0));
        history.add(
            {.puzzle = puzzle.id, .success = solves ? Success::solved : Success::failed, .difficulty = puzzle.rating});
        workout.passed.insert(puzzle.id);
        highest = std::max(highest, history.shown_rating());
        first = {first.solved + solves, history.shown_rating(),
                 std::max(first.deepest_fall, highest - history.shown_rating())};
    }
    return first;
}

int median_of(int strength, int count, int FirstPuzzles::* figure) {
    std::vector<int> all;
    for (int seed = 0; seed < 301; ++seed) all.push_back(first_puzzles(strength, count, seed).*figure);
    std::ranges::sort(all);
    return all[all.size() / 2];
}

TEST_CASE("a strong solver reaches their level in ten puzzles, and a beginner mostly succeeds and never plunges" *
          doctest::skip(thinning > 1)) {
    for (const int strength : {1200, 1600, 2000}) {
        const int rating = median_of(strength, 10, &FirstPuzzles::rating);
        MESSAGE("strength ", strength, ": ", rating, " after ten");
        CHECK(std::abs(rating - strength) < 200);
    }
    const int solved = median_of(550, 30, &FirstPuzzles::solved),
              fall = median_of(550, 30, &FirstPuzzles::deepest_fall);
    MESSAGE("strength 550: ", solved, " of 30 solved, and a fall of ", fall);
    CHECK(solved >= 18);
    CHECK(fall <= 150);
    CHECK(first_puzzles(0, 30, 1).rating >= 400);
}

// Each simulated learner solves a puzzle with the chance that the ratings' logistic curve gives.
TEST_CASE("learners of different strength settle at ordered ratings, and solve about three in four") {
    int previous = 0;
    for (const int strength : {650, 1000, 1400, 1800, 2100}) {
        History history;
        Workout workout;
        Random random(strength);
        int solved = 0;
        for (int attempt = 0; attempt < 300; ++attempt) {
            const Puzzle puzzle = next_puzzle(workout, {shipped_content().puzzles}, history, 0, random).value();
            const bool solves = random.below(10'000) < 10'000 / (1 + std::pow(10, (puzzle.rating - strength) / 400.0));
            history.add({.puzzle = puzzle.id,
                         .success = solves ? Success::solved : Success::failed,
                         .difficulty = puzzle.rating});
            workout.passed.insert(puzzle.id);
            solved += attempt >= 100 && solves;
        }
        MESSAGE("strength ", strength, ": rating ", history.shown_rating(), ", ", solved / 2, "% solved");
        CHECK(std::abs(history.shown_rating() - strength) < 130);
        CHECK(history.shown_rating() > std::exchange(previous, history.shown_rating()));
        CHECK((solved >= 130 && solved <= 170));
    }
}

}  // namespace
}  // namespace millwright::testing
