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
    bool probes = false, people = false, reviews = false, score_only = false;
};

double rounded(double number) { return std::round(10 * number) / 10; }

// In JSON, each goes by the end of its key.
using Figures = std::vector<std::pair<Key, Json>>;

void report(const Common& common, const Figures& figures) {
    Json object;
    for (const auto& [key, figure] : figures) {
        object[key.name().substr(key.name().find('.') + 1)] = figure;
        if (!common.json) print_line(std::format("{:<52}{}", say(key), figure.dump()));
    }
    if (common.json) print_json(object);
}

Status run_bench(const BenchOptions& options, const Common& common) {
    if ((options.probes || options.reviews) && !tables_for(common).complete(standard_rules))
        return complain(common, why_no_answer(common));
    if (options.reviews) {
        const ReviewTimes times = measure_reviews(tables_for(common).set(standard_rules));
        report(common, {{"bench.verdicts_ms"_key, rounded(times.verdicts_ms)},
                        {"bench.one_move_ms"_key, rounded(times.one_move_ms)},
                        {"bench.review_ms"_key, rounded(times.review_ms)},
                        {"bench.hint_ms"_key, rounded(times.hint_ms)}});
        return fine;
    }
    if (options.probes || options.people) {
        const PositionTimes times = options.people ? measure_predictions(tables_for(common))
                                                   : measure_probes(tables_for(common).set(standard_rules));
        report(common, {{"bench.positions"_key, times.positions},
                        {"bench.median_ms"_key, rounded(times.median_ms)},
                        {"bench.slow_ms"_key, rounded(times.slow_ms)},
                        {"bench.longest_ms"_key, rounded(times.longest_ms)}});
        return fine;
    }
    const auto cases = read_test_set(options.file);
    if (!cases) return complain(common, cases.error().message);
    const auto per_second = [](Speed speed) { return std::llround(static_cast<double>(speed.nodes) / speed.seconds); };
    Figures figures;
    if (!options.score_only) {
        const Speed speed = measure_speed();
        figures = {{"bench.nodes"_key, speed.nodes},
                   {"bench.nodes_per_second"_key, per_second(speed)},
                   {"bench.opening_depth"_key, Searcher().search(Game(), {.time = Milliseconds(1000)}).depth},
                   {"bench.stop_ms"_key, rounded(measure_stop_ms())}};
    }
    const TestScore score = run_test_set(*cases, Milliseconds(options.time), options.at_once);
    figures.emplace_back("bench.positions"_key, cases->size());
    figures.emplace_back("bench.solved"_key, score.solved);
    figures.emplace_back("bench.percent"_key, rounded(100.0 * score.solved / static_cast<double>(cases->size())));
    figures.emplace_back("bench.test_nodes_per_second"_key, per_second(score.speed));
    figures.emplace_back("bench.overrun_ms"_key, rounded(score.longest_overrun_ms));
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
             {"--people", say("cli.bench.people"), &options->people},
             {"--reviews", say("cli.bench.reviews"), &options->reviews}},
            [options](const Common& common) { return run_bench(*options, common); }};
}

}  // namespace millwright::cli
