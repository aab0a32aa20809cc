#include <format>

#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "support/platform.hpp"
#include "tuning/benchmark.hpp"

namespace millwright::cli {
namespace {

struct BenchOptions {
    std::string file = (content_folder() / "critical.tsv").string();
    int time = 100, at_once = 1;
    bool probes = false, reviews = false, score_only = false;
};

double rounded(double number) { return std::round(10 * number) / 10; }

void report(const Common& common, const Json& figures) {
    if (common.json) return print_json(figures);
    for (const auto& [key, figure] : figures.items())
        print_line(std::format("{:<52}{}", say_of("bench", key), figure.dump()));
}

Status run_bench(const BenchOptions& options, const Common& common) {
    if ((options.probes || options.reviews) && !tables_for(common).complete())
        return complain(common, why_no_answer(common));
    if (options.reviews) {
        const ReviewTimes times = measure_reviews(tables_for(common).set());
        report(common, {{"verdicts_ms", rounded(times.verdicts_ms)},
                        {"one_move_ms", rounded(times.one_move_ms)},
                        {"review_ms", rounded(times.review_ms)},
                        {"hint_ms", rounded(times.hint_ms)}});
        return fine;
    }
    if (options.probes) {
        const ProbeTimes times = measure_probes(tables_for(common).set());
        report(common, {{"positions", times.positions},
                        {"median_ms", rounded(times.median_ms)},
                        {"slow_ms", rounded(times.slow_ms)},
                        {"longest_ms", rounded(times.longest_ms)}});
        return fine;
    }
    const auto cases = read_test_set(options.file);
    if (!cases) return complain(common, cases.error().message);
    const auto per_second = [](Speed speed) { return std::llround(static_cast<double>(speed.nodes) / speed.seconds); };
    Json figures;
    if (!options.score_only) {
        const Speed speed = measure_speed();
        figures = {{"nodes", speed.nodes},
                   {"nodes_per_second", per_second(speed)},
                   {"opening_depth", Searcher().search(Game(), {.time = Milliseconds(1000)}).depth},
                   {"stop_ms", rounded(measure_stop_ms())}};
    }
    const TestScore score = run_test_set(*cases, Milliseconds(options.time), options.at_once);
    figures["positions"] = cases->size();
    figures["solved"] = score.solved;
    figures["percent"] = rounded(100.0 * score.solved / static_cast<double>(cases->size()));
    figures["test_nodes_per_second"] = per_second(score.speed);
    figures["overrun_ms"] = rounded(score.longest_overrun_ms);
    report(common, figures);
    return fine;
}

}  // namespace

Command bench_command() {
    const auto options = std::make_shared<BenchOptions>();
    return {"bench",
            say("cli.bench"),
            {{"FILE", say("cli.bench.file"), &options->file},
             {"--time", say("cli.bench.time"), &options->time, false, 1},
             {"--at-once", say("cli.bench.at-once"), &options->at_once, false, 1, 256},
             {"--score-only", say("cli.bench.score-only"), &options->score_only},
             {"--probes", say("cli.bench.probes"), &options->probes},
             {"--reviews", say("cli.bench.reviews"), &options->reviews}},
            [options](const Common& common) { return run_bench(*options, common); }};
}

}  // namespace millwright::cli
