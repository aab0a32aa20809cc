#include <latch>

#include "helpers/testing.hpp"
#include "support/parallel.hpp"
#include "support/thread_pool.hpp"

namespace millwright::testing {
namespace {

template <class T>
T answer_of(Task<T>& task) {
    std::optional<T> answer;
    wait_until([&] { return (answer = task.take()).has_value(); });
    return *answer;
}

TEST_CASE("on threads, cancelling returns while the work still runs, and its answer is never seen") {
    std::latch begun(1), released(1);
    std::atomic<bool> told_to_stop = false;
    const auto pool = make_thread_pool([] {});
    Task<int> task;
    task.start(*pool, [&](const std::stop_token& stop) {
        begun.count_down();
        released.wait();  // deaf to the stop, as a file being read is
        told_to_stop = stop.stop_requested();
        return 1;
    });
    begun.wait();
    task.start(*pool, [](const std::stop_token&) { return 2; });
    CHECK(answer_of(task) == 2);
    released.count_down();
    pool->shut_down();
    CHECK(told_to_stop);
    CHECK_FALSE(task.take());
}

TEST_CASE("on threads, bulk work waits for a core unless it is hurried, and then runs once") {
    std::latch released(1);
    std::atomic<int> begun = 0;
    const auto pool = make_thread_pool([] {});
    std::vector<Task<int>> blockers(core_count());
    for (Task<int>& each : blockers)
        each.start(
            *pool,
            [&](const std::stop_token&) {
                ++begun;
                released.wait();
                return 0;
            },
            Priority::normal);
    wait_until([&] { return begun == core_count(); });
    std::atomic<int> runs = 0;
    Task<int> last, urgent, afterwards;
    last.start(*pool, [&](const std::stop_token&) { return ++runs; }, Priority::normal);
    urgent.start(*pool, [&](const std::stop_token&) { return runs.load(); });
    CHECK(answer_of(urgent) == 0);
    last.hurry(*pool);
    CHECK(answer_of(last) == 1);
    released.count_down();
    afterwards.start(*pool, [](const std::stop_token&) { return 0; }, Priority::normal);
    answer_of(afterwards);
    pool->shut_down();
    CHECK(runs == 1);
}

TEST_CASE("on threads, work without an answer runs again in silence, and a failure reaches the one who asked") {
    std::atomic<int> wakes = 0;
    const auto pool = make_thread_pool([&] { ++wakes; });
    Task<int> task;
    const auto third_time = [runs = 0](const std::stop_token&) mutable {
        return ++runs == 3 ? std::optional(runs) : std::nullopt;
    };
    task.start(*pool, third_time, Priority::low, Milliseconds(1));
    CHECK(answer_of(task) == 3);
    task.start(*pool, [](const std::stop_token&) -> int { throw std::runtime_error("no"); });
    CHECK_THROWS_AS(answer_of(task), std::runtime_error);
    pool->shut_down();
    CHECK(wakes == 2);
}

TEST_CASE("the serial executor goes by priority, then by order, and by its own clock") {
    SerialExecutor executor;
    std::string order;
    std::array<Task<bool>, 5> tasks;
    const auto noting = [&](char letter) {
        return [&order, letter](const std::stop_token&) { return !(order += letter).empty(); };
    };
    tasks[0].start(executor, noting('l'), Priority::low);
    tasks[1].start(executor, noting('t'), Priority::high, Milliseconds(50));
    tasks[2].start(executor, noting('a'));
    tasks[3].start(executor, noting('x'));
    tasks[4].start(executor, noting('b'));
    tasks[3].cancel();
    executor.advance(Milliseconds(49));
    while (executor.run_one()) order += ' ';
    CHECK(order == "a b l ");
    CHECK(executor.step());
    CHECK(order == "a b l t");
    CHECK(executor.now() == Instant(Milliseconds(50)));
    CHECK_FALSE(executor.step());
}

}  // namespace
}  // namespace millwright::testing
