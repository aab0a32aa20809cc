#ifndef _WIN32
#include <sys/resource.h>
#endif
#include <csignal>
#include <fstream>

#include "helpers/interface/headless.hpp"
#include "helpers/reference.hpp"
#include "session/table_keeper.hpp"

namespace millwright::testing {
namespace {

namespace fs = std::filesystem;
using solver::Part;
using State = TableKeeper::State;

struct Copy {
    TemporaryFolder folder;
    solver::TableSet set{folder.path() / "tables", small_men};
    Path first = Part::moving(3).file(set);
    Path last = solver::parts_of(set).back().file(set);

    Copy() { fs::copy(small_tables().folder, set.folder); }
};

void await(SerialExecutor& executor, TableKeeper& keeper, State state) {
    wait_until([&] {
        executor.step();
        keeper.update();
        return keeper.state() == state;
    });
}

TEST_CASE_FIXTURE(Copy, "a spoilt table is noticed, gives no wrong value, and is rebuilt") {
    const auto size = static_cast<std::streamoff>(fs::file_size(first));
    const auto overwrite = [&](std::streamoff at, const std::string& bytes) { std::fstream(first).seekp(at) << bytes; };
    SUBCASE("cut short") { fs::resize_file(first, size / 2); }
    SUBCASE("empty") { fs::resize_file(first, 0); }
    SUBCASE("blocks overwritten") { overwrite(100, std::string(size / 2, 'x')); }
    SUBCASE("directory overwritten") { overwrite(size - 40, "xx"); }
    SUBCASE("a newer format") { overwrite(8, "\x09"); }
    SUBCASE("another part") { fs::copy(Part::moving(4).file(set), first, fs::copy_options::overwrite_existing); }

    REQUIRE(solver::verify(set).size() == 1);
    CHECK(mentions(solver::verify(set)[0], "moving-3.mwt"));
    Tables tables(set);
    for (const auto& row : table("values.tsv"))
        if (const auto value = tables.value(position(row[0]))) REQUIRE(value == value_names.find(row[1]));
    CHECK(tables.damage(standard_rules));

    const auto untouched = fs::last_write_time(last);
    REQUIRE(solver::solve(set));
    CHECK(fs::last_write_time(last) == untouched);
    tables.reopen(standard_rules);
    check_values(tables);
}

TEST_CASE_FIXTURE(Copy, "too little disk or memory is refused before the start, with the amounts") {
    fs::remove(last);
    const auto refusal = [&](solver::Resources at_hand) {
        return solver::solve(set, {.at_hand = [&](const Path&) { return at_hand; }}).error().message;
    };
    CHECK(mentions(refusal({0, 9999}), "need 1 MB of disk"));
    CHECK(mentions(refusal({9999, 17}), "17 MB are available"));
    CHECK_FALSE(fs::exists(last));
}

TEST_CASE_FIXTURE(Copy, "a full disk or a stop loses only the part in progress") {
    fs::remove(last);
#ifndef _WIN32
    SUBCASE("full disk") {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const auto done = solver::solve(set);
        setrlimit(RLIMIT_FSIZE, &usual);
        CHECK(mentions(done.error().message, "cannot be written"));
    }
#endif
    SUBCASE("stop") {
        std::atomic<bool> begun = false;
        CHECK_FALSE(
            solver::solve(set, {.proceed = [&] { return !begun; }, .on_progress = [&](double) { begun = true; }}));
    }
    SUBCASE("kill") { std::ofstream(Path(last) += ".part") << "half a table"; }
    CHECK(solver::verify(set).size() == 1);
    CHECK(Tables(set).value(position(".../.../BWB/....../.../WWB/... w 0 0")) == Value::win);
    REQUIRE(solver::solve(set));
    CHECK(solver::verify(set).empty());
    CHECK_FALSE(fs::exists(Path(last) += ".part"));
}

TEST_CASE_FIXTURE(Copy, "a second solve leaves the first alone") {
    fs::remove(last);
    std::string second;
    REQUIRE(solver::solve(set, {.on_part = [&] { second = solver::solve(set).error().message; }}));
    CHECK(mentions(second, "Another Millwright"));
}

TEST_CASE_FIXTURE(Copy, "a build goes on after a restart, unless it was paused") {
    SerialExecutor executor;
    fs::remove(last);
    {
        TableKeeper keeper(OpenedTables::open(set), executor);
        keeper.build();
        keeper.pause();
    }
    fs::remove(last);
    {
        TableKeeper keeper(OpenedTables::open(set), executor);
        CHECK(keeper.state() == State::paused);
        keeper.build();
    }
    fs::remove(last);
    TableKeeper keeper(OpenedTables::open(set), executor);
    CHECK(keeper.state() == State::building);
    await(executor, keeper, State::ready);
    CHECK(keeper.tables().complete(standard_rules));
}

TEST_CASE_FIXTURE(Copy, "the window builds the tables, uses them at once, verifies and deletes them") {
    fs::remove(first);
    Headless app(folder.path());
    app.session().profile().settings.save({.view = View::full});
    gui::play_game(app.navigator(), {.tree = GameTree(Game(position(".../.../BWB/....../.../WWB/... w 0 0")))});
    app.settle();
    CHECK(app.shows("Estimated"));
    for (const char* target : {"page.home", "home.start"}) app.click(target);
    app.finish_lesson(shipped_content().lessons.front());
    for (const char* target : {"page.home", "ready.what"}) app.click(target);
    CHECK(app.shows("MB of disk"));
    app.click("keeper.not-now");
    CHECK_FALSE(app.offers("keeper.build"));
    app.click("page.settings");
    app.click("keeper.build");
    await(app.executor(), app.session().table_keeper(), State::ready);
    app.click("page.play");
    CHECK(app.shows("White wins"));
    CHECK(app.shows("Proven"));
    app.click("page.settings");
    app.click("keeper.verify");
    await(app.executor(), app.session().table_keeper(), State::ready);
    app.settle();
    CHECK(app.shows("complete and sound"));
    app.click("keeper.delete");
    app.click("keeper.really-delete");
    CHECK_FALSE(fs::exists(last));
}

}  // namespace
}  // namespace millwright::testing
