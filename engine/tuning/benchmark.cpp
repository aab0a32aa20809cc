#include "tuning/benchmark.hpp"

#include <mutex>

#include "coach/hint.hpp"
#include "coach/review.hpp"
#include "notation/notation.hpp"
#include "opponents/match.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

constexpr std::array<std::pair<std::string_view, int>, 8> speed_positions{{
    {".../.../.../....../.../.../... w 9 9", 13},
    {".../.W./.../.B..WB/.../.B./... w 6 6", 13},
    {".B./WWW/.B./.W..B./.W./WB./BW. w 2 2", 16},
    {".../BW./.BW/.WBBWW/.WB/WBB/.W. b 1 2", 18},
    {"WBW/.W./BWB/B..BWB/WBB/WB./.W. b 0 0", 20},
    {".B./.../.WB/WBWBBW/.WB/WWW/.B. w 0 0", 18},
    {"B../WWW/.../B...../W.W/.B./B.. b 0 0", 16},
    {".../.B./.WW/.B..WB/.../.../... b 0 0", 8},
}};

PositionTimes spread_of(std::vector<double> times) {
    if (times.empty()) return {};
    std::ranges::sort(times);
    return {times.size(), times[times.size() / 2], times[times.size() * 95 / 100], times.back()};
}

}  // namespace

Speed measure_speed() {
    Speed speed;
    Searcher searcher;
    for (const auto& [text, depth] : speed_positions) {
        searcher.forget();
        const auto start = Clock::now();
        speed.nodes += searcher.search(Game(parse_position(text).value()), {.depth = depth}).nodes;
        speed.seconds += milliseconds_since(start) / 1000;
    }
    return speed;
}

TestScore run_test_set(std::span<const TestCase> cases, Milliseconds time, int at_once) {
    TestScore score;
    std::mutex mutex;
    std::vector<Searcher> searchers(at_once);
    parallel_for(static_cast<int>(cases.size()), at_once, [&](int number, int worker) {
        searchers[worker].forget();
        const auto start = Clock::now();
        const SearchResult result = searchers[worker].search(Game(cases[number].position), {.time = time});
        const double taken = milliseconds_since(start);
        const std::scoped_lock lock(mutex);
        score.solved += contains(cases[number].keeping, result.best());
        score.longest_overrun_ms = std::max(score.longest_overrun_ms, taken - static_cast<double>(time.count()));
        score.speed = {score.speed.nodes + result.nodes, score.speed.seconds + taken / 1000};
    });
    return score;
}

double measure_stop_ms() {
    double longest = 0;
    Searcher searcher;
    for (const auto& entry : speed_positions) {
        const Game game(parse_position(entry.first).value());
        std::jthread thinking([&](const std::stop_token& stop) { searcher.search(game, {.stop = stop}); });
        std::this_thread::sleep_for(Milliseconds(30));
        const auto start = Clock::now();
        thinking = {};
        longest = std::max(longest, milliseconds_since(start));
    }
    return longest;
}

ReviewTimes measure_reviews(const solver::TableSet& set) {
    constexpr int plies = 60;
    ReviewTimes worst;
    for (int seed = 0, games = 0; games < 5; ++seed) {
        const Game game = play_game(Level::medium, Level::squire, seed);
        if (game.plies() < plies) continue;
        ++games;
        const auto start = Clock::now();
        const Tables tables(set);
        const Judge judge(tables);
        parallel_for(plies, core_count(), [&](int ply, int) { quick_verdict(game, ply, judge); });
        worst.verdicts_ms = std::max(worst.verdicts_ms, milliseconds_since(start));
        std::array<double, plies> times{};
        parallel_for(plies, core_count(), [&](int ply, int) {
            const auto begun = Clock::now();
            review_move(game.up_to(ply), game.moves()[ply], judge);
            times[ply] = milliseconds_since(begun);
        });
        worst.one_move_ms = std::max(worst.one_move_ms, std::ranges::max(times));
        worst.review_ms = std::max(worst.review_ms, milliseconds_since(start));
        for (int ply = 0; ply < plies; ++ply) {
            const auto asked = Clock::now();
            find_hint(game.up_to(ply), tables, {}, {});
            worst.hint_ms = std::max(worst.hint_ms, milliseconds_since(asked));
        }
    }
    return worst;
}

PositionTimes measure_probes(const solver::TableSet& set) {
    constexpr int games = 20;
    std::vector<double> times;
    for (int seed = 0; seed < games; ++seed) {
        const Game game = play_game(Level::hard, Level::squire, seed);
        for (const Position& position : std::span(game.positions()).first(game.plies())) {
            const auto start = Clock::now();
            if (Tables(set).move_values(position)) times.push_back(milliseconds_since(start));
        }
    }
    return spread_of(std::move(times));
}

PositionTimes measure_predictions(const Tables& tables) {
    constexpr int games = 40;
    std::vector<double> times;
    for (int seed = 0; seed < games; ++seed) {
        const Game game = play_game(Partner::bear, Partner::badger, seed, {.tables = &tables});
        for (int ply = 0; ply < game.plies(); ++ply) {
            const Game before = game.up_to(ply);
            const auto values = tables.move_values(before.position());
            const auto start = Clock::now();
            if (!Prediction(before, values).chances().empty()) times.push_back(milliseconds_since(start));
        }
    }
    return spread_of(std::move(times));
}

}  // namespace millwright
