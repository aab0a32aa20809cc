#include <ranges>

#include "coach/hint.hpp"
#include "commentary/review_text.hpp"
#include "content/endings.hpp"
#include "helpers/coached.hpp"
#include "helpers/evidence.hpp"
#include "helpers/exact_search.hpp"
#include "judge/best_play.hpp"
#include "services/own_puzzles.hpp"

namespace millwright::testing {
namespace {

// White wins in three moves.
const std::string three_to_go = ".../.../BWB/....../.../WWB/... w 0 0 ";

Position with_plies_spent(const Position& start, int plies) {
    return Position::trusted(start.mine(), start.theirs(), start.placements_left(), start.to_move(), plies);
}

// The exact search cannot try every way to a win that is further off, where men fly.
bool is_within_reach(const Position& position) {
    if (position.placements_left() > 0) {
        const Moves keeping = keeping_moves(small_solution().move_values(position).value());
        const auto near = std::ranges::count_if(
            keeping, [&](Move each) { return each.captures() || is_within_reach(after(position, each)); });
        return small_solution().value(position) == Value::win ? near > 0 : near == std::ssize(keeping);
    }
    const bool flies = std::min(position.my_total(), position.their_total()) == 3;
    return small_solution().distance(position).value_or(0) <= (flies ? 3 : 8);
}

// Won or lost by the tables, and not at once. Every fifth has men still to be placed.
Position some_decided_position(Random& random) {
    const int left = random.percent(20) ? 1 + random.below(2) : 0;
    const Forces forces{3 + random.below(2), 3 + random.below(2)};
    for (;;) {
        const Position men = random_ending(forces, random);
        const auto without_one = [](PointSet side, bool is_in_hand) { return is_in_hand ? side - side.first() : side; };
        const Position start = Position::trusted(without_one(men.mine(), left > 0), without_one(men.theirs(), left > 1),
                                                 left, left == 1 ? Side::black : Side::white);
        if (small_solution().value(start) != Value::draw && small_solution().distance(start).value_or(2) >= 2 &&
            is_within_reach(start))
            return start;
        if (random.percent(1) && random.percent(5)) return some_decided_position(random);
    }
}

// Both sides mostly keep the tables' value, and like to take their moves back.
Game shuffled(const Position& start, int plies, Random& random) {
    Game played(start);
    while (played.plies() < plies && !played.outcome()) {
        const Position now = played.position();
        const Moves quiet = those_of(keeping_moves(small_solution().move_values(now).value()),
                                     [&](Move each) { return !each.captures() && is_within_reach(after(now, each)); });
        if (quiet.empty()) break;
        const Move last = played.plies() >= 2 ? played.moves()[played.plies() - 2] : Move();
        const Move back{last.to, last.from};
        played.play(contains(quiet, back) && random.percent(85) ? back : random.pick(quiet));
    }
    return played;
}

bool can_draw_at_once(const Game& played) {
    return any_move(played.position(), [&](Move each) {
        const auto outcome = played.with(each).outcome();
        return outcome && !outcome->winner;
    });
}

TEST_CASE("whatever the judge calls proven is what an exact search finds, and it is silent only near a draw rule") {
    const Judge judge(small_solution());
    ExactSearch exact(small_solution());
    Random random(25);
    std::map<Ending, int> overruled;
    int games = 0, unproven = 0, checked = 0, too_deep = 0;
    const auto agrees = [&](const Game& played, Value value) {
        const auto truth = exact.value(played);
        ++(truth ? checked : too_deep);
        if (truth) REQUIRE(value == *truth);
        return truth.has_value();
    };
    for (; games < 1200 / thinning; ++games) {
        const int plies = games % 2 == 0 ? random.below(12) : 6 + random.below(6), left_over = 1 + random.below(8);
        const int spent = games % 2 == 0 ? quiet_ply_limit - plies - left_over : 0;
        const Game played = shuffled(with_plies_spent(some_decided_position(random), spent), plies, random);
        CAPTURE(to_text(played.start(), true) + " " + joined(to_texts(played.moves())));
        const Outlook outlook = judge.outlook(played).value();
        const Value in_theory = small_solution().value(played.position()).value();
        const bool is_a_rule_in_reach = spent > 0 || !played.stood_twice().empty();
        if (!is_a_rule_in_reach || (in_theory == Value::loss && can_draw_at_once(played))) CHECK(outlook.is_proven());
        unproven += !outlook.is_proven();
        if (!outlook.is_proven()) continue;
        if (!agrees(played, outlook.value()) || played.outcome()) continue;
        if (outlook.value() != in_theory) ++overruled[outlook.rule.value()];
        const Game best = played.with(choose(played, PlayStyle::plain, judge));
        if (is_within_reach(best.position())) agrees(best, -outlook.value());
        const Game other = played.with(random.pick(legal_moves(played.position())));
        if (const auto theirs = judge.value(other); theirs && is_within_reach(other.position())) agrees(other, *theirs);
    }
    MESSAGE(unproven, " of ", games, " unproven; ", checked, " verdicts checked and ", too_deep,
            " too deep; the tables were overruled by repetition in ", overruled[Ending::repetition],
            ", and by the limit in ", overruled[Ending::no_capture]);
    CHECK(50 * too_deep < checked);
    CHECK(50 * unproven < games);
    if (thinning == 1) CHECK(std::min(overruled[Ending::repetition], overruled[Ending::no_capture]) >= 5);
}

TEST_CASE("a win that is proven is won by playing it out, in every style") {
    const Judge judge(small_solution());
    Random random(26);
    for (int won = 0; won < 40 / thinning;) {
        const Game played = shuffled(with_plies_spent(some_decided_position(random), random.below(90)), 8, random);
        const Outlook outlook = judge.outlook(played).value();
        if (!outlook.is_proven() || !outlook.winner() || played.outcome()) continue;
        const auto style =
            std::array{PlayStyle::quickest, PlayStyle::strongest, PlayStyle::plain, PlayStyle::advice}[won++ % 4];
        const Game whole = play_out(played, style, judge, {}, [](const Game&) { return false; });
        CHECK(whole.outcome()->winner == outlook.winner());
    }
}

TEST_CASE("a win counts up to the hundredth ply, and not beyond") {
    const Judge judge(small_solution());
    const Game in_time(position(three_to_go + "95")), too_late(position(three_to_go + "96"));
    CHECK(judge.outlook(in_time)->winner() == Side::white);
    CHECK(judge.distance(in_time) == 3);
    CHECK((judge.outlook(too_late)->is_proven() && judge.outlook(too_late)->value() == Value::draw));
    CHECK_FALSE(judge.distance(too_late));
    const std::string hint = text_of(find_hint(too_late, judge, test_pace, {}).explanation.reasons);
    CHECK(mentions(hint, "hundred-ply rule lets Black draw"));
    CHECK_FALSE(hint.contains("that win"));
}

TEST_CASE("a win that the limit has overtaken cannot be thrown away") {
    const Game too_late(position(three_to_go + "96"));
    const MoveValues values = small_solution().move_values(too_late.position()).value();
    for (const auto& [each, in_theory] : values) {
        const MoveReview review = quick_verdict(too_late.with(each), 0, small_solution()).value();
        CHECK(review.before() == Value::draw);
        if (in_theory != Value::loss) CHECK_FALSE(is_error(review.grade()));
    }
}

TEST_CASE("a move that lets the limit come first is a missed win, and no puzzle of one's own") {
    const Game before(position(three_to_go + "95"));
    const Move slow = those_of(keeping_moves(small_solution().move_values(before.position()).value()), [&](Move each) {
                          return small_solution().distance(after(before.position(), each)) > 2;
                      }).at(0);
    const MoveReview review = review_move(before, slow, small_solution());
    CHECK(title_of(review) == "Missed win: a win became a draw.");
    CHECK(mentions(comment_on(review), "hold out until the hundred-ply rule"));
    recheck(review.explanation, before, small_solution());
    check_round_trip(review, before.position());
    SavedGame saved = SavedGame::from({.tree = GameTree(before.with(slow))}, 0, {.unnamed = Seat::white});
    CHECK(puzzles_from(saved, {review}).empty());
}

TEST_CASE("a game that is counted onward remembers what has stood") {
    const Game shuffle = game("a7-d7 f4-f6 d7-a7 f6-f4 a7-d7 f4-f6 d7-a7", position(must_block));
    CHECK(shuffle.onward().stood_twice().size() == 4);
    CHECK(shuffle.onward().turned(mirror).with(transformed(move("f6-f4"), mirror)).outcome() ==
          Outcome{Ending::repetition});
    CHECK_FALSE(Game(shuffle.position()).with(move("f6-f4")).outcome());
}

TEST_CASE("a line is known again on a turned board, but not with other plies spent or another past") {
    const Position start = position(three_to_go + "0");
    const Game one_way = game("d5-a7 c5-g7 a7-d7 g7-c5 d7-d5", start);
    const Game another_way = game("d5-a7 c5-g1 a7-d7 g1-c5 d7-d5", start);
    REQUIRE(one_way.position() == another_way.position());
    CHECK(WonLines::key_of(one_way) != WonLines::key_of(another_way));
    CHECK(WonLines::key_of(Game(start)) != WonLines::key_of(Game(with_plies_spent(start, 2))));
    for (const Symmetry symmetry : all_symmetries)
        CHECK(WonLines::key_of(one_way.turned(symmetry)) == WonLines::key_of(one_way));
}

TEST_CASE("a review is the same under all symmetries, with the tables and without") {
    Learner learner;
    with_and_without_tables(learner);
    Random random(27);
    const Game played = shuffled(position(".WW/..W/..B/.BB.../.../B../W.. w 0 0"), 5, random);
    const Game longer = played.with(random.pick(legal_moves(played.position())));
    const Reviews reviews = review_game(longer, *learner.services.tables);
    for (const Symmetry symmetry : all_symmetries | std::views::stride(thinning))
        check_turned(longer, reviews, symmetry, *learner.services.tables);
}

TEST_CASE("a summary says only what the game bears out") {
    const auto summary_of = [](const Game& played) {
        const Reviews reviews = review_game(played, small_solution());
        return text_of(summarise(played, reviews, std::nullopt), played, reviews);
    };
    const std::string last_move = summary_of(game("a7-d7", position(must_block)));
    CHECK(last_move.starts_with("The turning point was White’s 1. a7-d7"));
    CHECK_FALSE(last_move.contains("From there"));
    CHECK(mentions(summary_of(game("a7-d7 f4-f2xd7", position(must_block))), "From there Black never let the win go."));
}

}  // namespace
}  // namespace millwright::testing
