// Tables that lie on a host: asked by range, and downloaded.
#include "coach/hint.hpp"
#include "helpers/coached.hpp"
#include "helpers/starting.hpp"
#include "helpers/table_host.hpp"

namespace millwright::testing {
namespace {

using Service = solver::TableHost::Service;

struct Visit {
    TemporaryFolder home;
    solver::TableSet set{home.path() / "tables", small_men};
    std::shared_ptr<FolderHost> host = std::make_shared<FolderHost>(small_tables());
    Tables tables{set, 4, host};
    Judge judge{tables};
    Game lost = lost_game().tree.played();
    solver::Control control{.at_hand = [](const Path&) { return solver::Resources{99'999, 99'999}; }};

    Result<void> download() { return solver::download(set, *host, control, {}); }
    bool has_the_same_files() const {
        return std::ranges::all_of(solver::parts_of(set), [&](solver::Part part) {
            return std::filesystem::exists(part.file(set)) &&
                   bytes_of(part.file(set)) == bytes_of(part.file(small_tables()));
        });
    }
};

TEST_CASE_FIXTURE(Visit, "a review and a hint are proven by the host's tables, and nothing else waits for them") {
    CHECK_FALSE(judge.moves(lost.up_to(0)));
    CHECK(host->rounds == 0);
    const MoveReview review = review_ply(lost, 0, judge), wanted = review_ply(lost, 0, small_solution());
    CHECK(review.badge().proven());
    CHECK(review.grade() == wanted.grade());
    CHECK(review.held == wanted.held);
    const Game start = lost.up_to(0);
    CHECK_FALSE(Judge(small_solution()).throws_away(start, review.better));
    const Hint hint = find_hint(start, judge, test_pace, {});
    CHECK(Badge(hint.move).proven());
    CHECK_FALSE(Judge(small_solution()).throws_away(start, value_of(hint.move)));

    const int rounds = host->rounds;
    CHECK(review_ply(lost, 0, judge).badge().proven());
    CHECK(host->rounds == rounds);
}

TEST_CASE_FIXTURE(Visit, "a read that fails or is garbled gives an estimate, is no damage, and is made again") {
    SUBCASE("fails") {
        host->on_the_way = [](solver::Bytes&) { return false; };
    }
    SUBCASE("is cut short") {
        host->on_the_way = [](solver::Bytes& bytes) { return bytes.pop_back(), true; };
    }
    SUBCASE("is garbled") {
        host->on_the_way = [](solver::Bytes& bytes) { return bytes.back() ^= std::byte{1}, true; };
    }
    CHECK_FALSE(review_ply(lost, 0, judge).by_the_judge);
    CHECK_FALSE(tables.damage(standard_rules));
    host->on_the_way = [](solver::Bytes&) { return true; };
    CHECK(review_ply(lost, 0, judge).badge().proven());
}

TEST_CASE_FIXTURE(Visit, "a host without ranges is not asked for any") {
    host->now = Service::whole_pieces;
    CHECK_FALSE(review_ply(lost, 0, judge).by_the_judge);
    CHECK(host->rounds == 0);
}

TEST_CASE_FIXTURE(Visit, "a download goes on from the last whole piece") {
    host->on_the_way = [&](solver::Bytes&) { return host->pieces <= 4; };
    CHECK(download().error().code == ErrorCode::cancelled);
    const auto parts = solver::parts_of(set);
    const auto begun =
        std::ranges::find_if(parts, [&](solver::Part part) { return std::filesystem::exists(part.download(set)); });
    REQUIRE(begun != parts.end());
    std::ofstream(begun->download(set), std::ios::app) << "what a kill has left of a piece";
    host->on_the_way = [](solver::Bytes&) { return true; };
    host->bytes = 0;
    REQUIRE(download());
    CHECK(has_the_same_files());
    CHECK(host->bytes <= solver::bytes_on_offer(set, *host) - host->piece_bytes);
}

TEST_CASE_FIXTURE(Visit, "a part that arrives damaged is never used, and one that is damaged later is fetched again") {
    host->on_the_way = [&](solver::Bytes& bytes) {
        return bytes[bytes.size() / 2] ^= std::byte{host->pieces == 3}, true;
    };
    CHECK(download().error().code == ErrorCode::damaged);
    for (const solver::Part part : solver::parts_of(set))
        if (std::filesystem::exists(part.file(set)))
            CHECK(bytes_of(part.file(set)) == bytes_of(part.file(small_tables())));
    REQUIRE(download());
    std::fstream(solver::Part::moving(4).file(set), std::ios::in | std::ios::out).seekp(100) << "scratch";
    REQUIRE_FALSE(has_the_same_files());
    REQUIRE(download());
    CHECK(has_the_same_files());
}

TEST_CASE_FIXTURE(Visit, "a download that would leave no room for the profile is refused at once") {
    control.at_hand = [](const Path&) { return solver::Resources{10, 99'999}; };
    CHECK(download().error().code == ErrorCode::no_room);
    CHECK(host->pieces == 0);
}

struct Tab : Visit {
    std::shared_ptr<SerialExecutor> executor;
    std::optional<Session> session;

    TableKeeper& open(TableUse use) {
        session.reset();
        executor = std::make_shared<SerialExecutor>();
        session.emplace(started({.data_folder = home.path(),
                                 .content_folder = source_folder,
                                 .executor = executor,
                                 .table_use = use,
                                 .table_host = host,
                                 .watches_files = false,
                                 .table_men = small_men,
                                 .at_hand = control.at_hand}));
        return session->table_keeper();
    }
    void wait() {
        for (session->update(); executor->step();) session->update();
    }
};

TEST_CASE_FIXTURE(Tab, "the tables come by themselves, wait for a lost connection without asking, and go on") {
    host->on_the_way = [&](solver::Bytes&) {
        if (host->pieces == 3) host->now = Service::out_of_reach;
        return true;
    };
    const TableKeeper& keeper = open(TableUse::by_itself);
    wait();
    CHECK(keeper.waits_for_the_host());
    CHECK(keeper.message().empty());
    CHECK(keeper.progress() > 0);
    host->now = Service::any_range;
    wait();
    CHECK(keeper.complete());
    CHECK(has_the_same_files());
}

TEST_CASE_FIXTURE(
    Tab, "nothing is downloaded or solved unasked on a phone, on a metered line, or without the host's tables") {
    TableUse use = TableUse::by_itself;
    SUBCASE("a phone") { use = TableUse::on_request; }
    SUBCASE("metered") { host->metered = true; }
    SUBCASE("no tables") { host->now = Service::none; }
    const TableKeeper& keeper = open(use);
    wait();
    CHECK(keeper.state() == TableKeeper::State::missing);
    CHECK(host->pieces == 0);
}

TEST_CASE_FIXTURE(Tab, "a download pauses when the line becomes metered, until the learner says otherwise") {
    TableKeeper& keeper = open(TableUse::by_itself);
    host->metered = true;
    wait();
    CHECK(keeper.state() == TableKeeper::State::paused);
    CHECK(host->pieces == 0);
    keeper.build();
    wait();
    CHECK(keeper.complete());
}

}  // namespace
}  // namespace millwright::testing
