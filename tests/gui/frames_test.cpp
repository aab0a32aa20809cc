// Every headless test fails on slow work in a frame. These show that it would be seen.
#include "helpers/interface/headless.hpp"
#include "helpers/reference.hpp"
#include "helpers/solving.hpp"
#include "search/prover.hpp"
#include "support/parallel.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("slow work in a frame is noticed, and the same in a job is not") {
    const TemporaryFolder home;
    const Tables tables(small_tables());
    Headless app(home.path());
    std::set<std::string> noticed;
    app.on_slow_work = [&](std::string_view what) { noticed.emplace(what); };
    const auto work = [&] {
        std::ignore = tables.value(position(must_block));
        Searcher().search(Game(), {.depth = 1});
        Prover().answers(position(must_block), {});
        Content::load(std::array{source_folder / "lessons/rules.json"});
        parallel_for(1, 1, [](int, int) {});
    };
    Task<bool> job;
    job.start(app.executor(), [&](const std::stop_token&) {
        work();
        return true;
    });
    while (!job.take()) app.executor().run_one();
    CHECK(noticed.empty());

    app.navigator().request([&](gui::Pages&) { work(); });
    app.frame();
    CHECK(noticed == std::set<std::string>{"a probe of the tables", "a proof", "a search", "reading lessons or puzzles",
                                           "waiting for other threads"});
}

TEST_CASE("nothing above the engine's own loops has a way to wait for a job") {
    int files = 0;
    for (const char* folder : {"app/gui", "engine/session", "engine/activity", "engine/services"})
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder / folder)) {
            const std::string source = file.is_regular_file() ? bytes_of(file.path()) : "";
            files += !source.empty();
            for (const char* waiting : {"std::async", "future<", ".join()", "sleep_"})
                CHECK_MESSAGE(!source.contains(waiting), file.path(), waiting);
        }
    CHECK(files > 100);
}

}  // namespace
}  // namespace millwright::testing
