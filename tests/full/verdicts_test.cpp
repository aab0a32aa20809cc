// Games that are easy to judge wrongly.
#include "activity/play/play_activity.hpp"
#include "activity/study/explore_activity.hpp"
#include "commentary/review_text.hpp"
#include "full/games.hpp"
#include "full/solved.hpp"
#include "helpers/evidence.hpp"
#include "helpers/process.hpp"
#include "insights/insights.hpp"
#include "judge/best_play.hpp"

namespace millwright::testing {
namespace {

struct ReviewedGame {
    Game played;
    Reviews reviews = review_game(played, whole_tables());

    const MoveReview& last() const { return *reviews.back(); }
    Summary summary() const { return summarise(played, reviews, std::nullopt); }
    std::string summary_text() const { return text_of(summary(), played, reviews); }
    bool has_an_error() const {
        return std::ranges::any_of(reviews, [](const auto& each) { return is_error(each->grade()); });
    }
};

ReviewedGame reviewed_file(const char* name) {
    const std::string text = read_text_file(source_folder / "tests/data/verdicts" / name).value();
    ReviewedGame reviewed{read_records(text).value().at(0).tree.played()};
    for (int ply = 0; const auto& review : reviewed.reviews) {
        recheck(review->explanation, reviewed.played.up_to(ply), whole_tables());
        check_round_trip(*review, reviewed.played.positions()[ply++]);
    }
    return reviewed;
}

TEST_CASE("a move that ends the game in a draw is a sound move that draws, on every screen") {
    const ReviewedGame reviewed = reviewed_file("repetition-blunder.pgn");
    const Game& played = reviewed.played;
    CHECK_FALSE(is_error(reviewed.last().grade()));
    CHECK((reviewed.last().is_proven() && reviewed.last().after() == Value::draw));
    CHECK(comment_on(reviewed.last()) == "A draw: the same position stood three times.");
    CHECK(reviewed.summary().turning_point < played.plies() - 1);

    Learner learner;
    learner.services.tables = &whole_tables();
    ExploreActivity explore(learner.services, Cursor(played, played.plies() - 1));
    learner.settle(explore);
    const Candidate& row = *std::ranges::find(explore.candidates(), played.last_move(), &Candidate::move);
    CHECK((value_of(row.value) == Value::draw && !row.distance));
    explore.go_to(played.plies());
    learner.settle(explore);
    CHECK(verdict_of(explore.outlook().value()) == "Draw");

    learner.profile.settings.save({.tutor = true});
    PlayActivity play(learner.services,
                      {.tree = GameTree(played.up_to(played.plies() - 1)), .against = Level::beginner});
    play.play(played.last_move());
    learner.settle(play);
    CHECK(play.saved().outcome == Outcome{Ending::repetition});
}

TEST_CASE("to pass up a draw by repetition for a loss is a blunder") {
    const ReviewedGame reviewed = reviewed_file("missed-repetition.pgn");
    CHECK(title_of(reviewed.last()) == "Blunder: a draw became a loss.");
    CHECK(comment_on(reviewed.last()).starts_with("g7-g4 would have drawn at once"));
    const Game before = reviewed.played.up_to(reviewed.played.plies() - 1);
    CHECK(value_of(find_hint(before, whole_tables(), test_pace, {}).move) == move("g7-g4"));
    CHECK(reviewed.reviews[before.plies() - 1]->grade() == Grade::missed_win);
}

TEST_CASE("the summary of a game that is drawn by repetition says where the win went") {
    const std::string summary = reviewed_file("drawn-summary.txt").summary_text();
    CHECK(mentions(summary, "The turning point was White’s 17. d2-b2"));
    CHECK(mentions(summary, "White let the win go"));
    CHECK_FALSE(summary.contains("never"));
}

TEST_CASE("a win that the limit overtakes is no error, no habit and no win to convert") {
    const ReviewedGame reviewed = reviewed_file("hundred.pgn");
    CHECK_FALSE(reviewed.has_an_error());
    for (const auto& review : reviewed.reviews) CHECK((review->is_proven() && review->after() == Value::draw));
    for (const Side side : side_names.values()) {
        Reviews reviews(reviewed.played.plies());
        const GameSurvey survey =
            survey_game(reviewed.played, side, Thoroughness::verdicts, reviews, whole_tables()).value();
        const Insights insights =
            insights_from(std::vector(5, OwnGame{.side = side, .result = Value::draw, .survey = survey}));
        CHECK(insights.habits.empty());
        CHECK(insights.converted.turns == 0);
        CHECK(insights.held.kept == 5);
    }
}

TEST_CASE("a review faults no move that the book recommends, and every move that it marks") {
    CHECK_FALSE(reviewed_file("book-move.pgn").has_an_error());
    const Book& book = shipped_content().book;
    std::set<std::uint64_t> seen;
    for (const OpeningLine& line : book.lines())
        for (int ply = 0; ply < line.game.plies(); ++ply) {
            const Position& position = line.game.positions()[ply];
            const Move best = book.recommended_at(position);
            const bool is_recommended = best.exists() && are_alike(position, best, line.game.moves()[ply]);
            if (line.error != ply && (!is_recommended || !seen.insert(canonical_key(position)).second)) continue;
            CHECK_MESSAGE(is_error(graded_ply(line.game, ply, whole_tables()).grade()) == (line.error == ply), line.id,
                          " ", ply);
        }
    CHECK(seen.size() > 1000);
}

TEST_CASE("a trap whose win comes too late is a fault in a book") {
    const TemporaryFolder folder;
    const Path book = folder.write("book.json", R"({"format": 1, "openings": [{
        "id": "slow", "name": "Slow", "side": "white", "kind": "trap", "idea": "It takes too long.",
        "moves": ["d2", "g1", "f4", "d6", "b4", "c4", "d7", "d3", "d5", "g4?", "g7", "a7", "b2", "f2", "b6xd6"]}]})");
    cli({"lessons", "fill", book.string()}, {}, solved_home());
    CHECK(mentions(cli({"check", book.string()}, {}, solved_home()).output, say("check.trap-draws")));
}

TEST_CASE("a verdict at the edge of the limit is the same from all sides") {
    const Game played = game("d1 d2 f4 b4 c4 d6 e4 g4 a4 b6 b2 f6xf4");
    for (const Symmetry symmetry : all_symmetries)
        CHECK(Judge(whole_tables()).outlook(played.turned(symmetry))->is_proven());
}

TEST_CASE("the man just placed is not said to be freed") {
    const ReviewedGame reviewed = reviewed_file("frees.pgn");
    CHECK_FALSE(shows(reviewed.played.start(), reviewed.played.last_move(), Motif::frees_own_men));
    CHECK_FALSE(comment_on(reviewed.last()).contains("frees"));
}

TEST_CASE("real games get the same reviews however the board is turned") {
    Random random(16);
    for (const Game& played : real_games())
        check_turned(played, review_game(played, whole_tables()), all_symmetries[1 + random.below(15)], whole_tables());
}

TEST_CASE("a survey, which spares itself most of the judge's lines, finds what a whole review does") {
    for (const Game& played : real_games()) {
        const Reviews whole = review_game(played, whole_tables());
        for (const Side side : side_names.values()) {
            const auto findings_from = [&](Reviews reviews) {
                const GameSurvey survey =
                    survey_game(played, side, Thoroughness::grades, reviews, whole_tables()).value();
                return std::tuple(survey.slips.size(), survey.best, survey.accuracy, survey.punished.kept);
            };
            CHECK(findings_from(Reviews(played.plies())) == findings_from(whole));
        }
    }
}

TEST_CASE("a judge that has seen the rest of a game gives the verdicts of a new one") {
    for (const Game& played : real_games()) {
        const Judge judge(whole_tables());
        for (int ply = played.plies(); ply >= 0; --ply) {
            const Outlook known = judge.outlook(played.up_to(ply)).value();
            const Outlook fresh = Judge(whole_tables()).outlook(played.up_to(ply)).value();
            CHECK(std::pair(known.value(), known.is_proven()) == std::pair(fresh.value(), fresh.is_proven()));
        }
    }
}

TEST_CASE("a win is not proven where a later stage outlasts the limit") {
    const Judge judge(whole_tables());
    // White's capture leads to six men against four, with more than fifty moves to the next.
    const Game one_way(position("..B/WB./.../W..WWB/.../.BB/.WW w 0 0"));
    CHECK(whole_tables().value(one_way.position()) == Value::win);
    CHECK((judge.outlook(one_way)->is_proven() && !judge.outlook(one_way)->winner()));

    const Game further_off(position(".../W../.../B..WBB/BW./.WB/WW. w 0 0"));
    CHECK(whole_tables().distance(further_off.position()) == 6);
    const Outlook outlook = judge.outlook(further_off).value();
    CHECK_FALSE(outlook.is_proven());
    CHECK(mentions(rule_text(outlook), "nothing is proven"));
    CHECK_FALSE(Badge(find_hint(further_off, judge, test_pace, {}).move).proven());

    const Game line =
        play_out(further_off, PlayStyle::quickest, judge, {}, [](const Game& now) { return now.plies() == 4; });
    Reviews reviews(line.plies());
    const GameSurvey survey = survey_game(line, Side::white, Thoroughness::verdicts, reviews, judge).value();
    CHECK((survey.proven && survey.slips.empty() && survey.best != Value::win));
    const MoveReview review = review_ply(line, 0, judge);
    CHECK_FALSE(review.is_proven());
    check_round_trip(review, line.start());
}

TEST_CASE("the placements count towards the limit") {
    const Game played = game("a1 g1 g4 e4 d7", position("..W/BWW/.../.B..B./.../WWW/.B. b 3 4"));
    CHECK(whole_tables().value(played.position()) == Value::win);
    CHECK(Judge(whole_tables()).value(played) == Value::draw);
}

TEST_CASE("the judge leaves fewer than one in fifty real moves unproven") {
    int moves = 0, unproven = 0;
    for (const Game& played : real_games())
        for (int ply = 0; ply < played.plies(); ++ply, ++moves)
            unproven += !quick_verdict(played, ply, whole_tables())->is_proven();
    MESSAGE(unproven, " of ", moves);
    CHECK(50 * unproven < moves);
}

}  // namespace
}  // namespace millwright::testing
