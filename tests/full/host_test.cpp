// The whole tables, read from a host by range.
#include "coach/hint.hpp"
#include "commentary/review_text.hpp"
#include "full/games.hpp"
#include "helpers/evidence.hpp"
#include "helpers/table_host.hpp"

namespace millwright::testing {
namespace {

struct FirstVisit {
    TemporaryFolder home;
    std::shared_ptr<FolderHost> host = std::make_shared<FolderHost>(solver::TableSet::in(solved_home()));
    Tables tables{solver::TableSet::in(home.path()), 16, host};
    Judge judge = Judge(tables).waiting(Judge::Wait::until_it_is_proven), local{whole_tables()};
};

TEST_CASE_FIXTURE(FirstVisit, "from the host, every verdict is the local one, and all that the coach says holds") {
    int errors = 0;
    for (const Game& played : real_games())
        for (int ply = 0; ply < played.plies(); ++ply) {
            const Game before = played.up_to(ply);
            const MoveReview review = review_ply(played, ply, judge),
                             wanted = quick_verdict(played, ply, local).value();
            CAPTURE(to_text(before.position()) + " " + to_text(review.move) + ": " + comment_on(review));
            CHECK(std::tuple(review.before(), review.after(), review.is_proven(), review.held, review.grade()) ==
                  std::tuple(wanted.before(), wanted.after(), wanted.is_proven(), wanted.held, wanted.grade()));
            recheck(review.explanation, before, local);
            if (!is_error(review.grade())) continue;
            ++errors;
            CHECK_FALSE(local.throws_away(before, review.better));
            if (const Moves& line = review.explanation.line; line.size() > 1)
                CHECK_FALSE(local.throws_away(before.with(line[0]), line[1]));
            if (before.outcome()) continue;  // the record plays on, but no hint is given there
            const Hint hint = find_hint(before, judge, test_pace, {});
            CHECK_FALSE(local.throws_away(before, value_of(hint.move)));
            recheck(hint.explanation, before, local);
        }
    CHECK(errors > 2);
}

TEST_CASE_FIXTURE(FirstVisit, "a game's values take few rounds, and no win is proven before its line has come") {
    const Game played = real_games().front();
    const auto first =
        judge.waiting(Judge::Wait::not_at_all).asking_each(played.plies(), {}, [&](int ply, const Judge& there) {
            return first_verdict(played, ply, there);
        });
    CHECK(host->rounds < 40);
    CHECK(host->requests > 3 * host->rounds);
    int wins = 0;
    for (int ply = 0; ply < played.plies(); ++ply) {
        const MoveReview review = first[ply].value();
        CHECK(review.before() == whole_tables().value(played.positions()[ply]));
        CHECK(review.is_proven() == (review.before() == Value::draw && review.after() == Value::draw));
        wins += review.before() == Value::win;
    }
    CHECK(wins > 0);
}

TEST_CASE_FIXTURE(FirstVisit, "on a line that often fails, what is called proven is still right") {
    Random random(7);
    host->on_the_way = [&](solver::Bytes&) { return random.below(60) != 0; };
    int proven = 0, others = 0;
    const Game played = real_games().front();
    for (int ply = 0; ply < played.plies(); ++ply) {
        const auto verdict = judge.verdict(played.up_to(ply), {});
        const bool is_proven = verdict && verdict->is_proven();
        ++(is_proven ? proven : others);
        if (!is_proven) continue;
        const Outlook wanted = local.outlook(played.up_to(ply)).value();
        CHECK(wanted.is_proven());
        CHECK(verdict->value() == wanted.value());
    }
    CHECK(proven > 3);
    CHECK(others > 3);
}

}  // namespace
}  // namespace millwright::testing
