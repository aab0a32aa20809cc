#include "tuning/fit.hpp"

#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "rules/symmetry.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

constexpr std::size_t cache_megabytes = 4096;  // filled only as far as it is used

struct FitOptions {
    std::string file;
    int games = 6000;
    std::uint64_t seed = 1;
    bool test_set = false;
};

Status run_fit(const FitOptions& options, const Common& common) {
    if (!tables_for(common).complete(standard_rules)) return complain(common, why_no_answer(common));
    const auto held_out = read_test_set(content_folder() / "critical.tsv");
    if (!held_out) return complain(common, held_out.error().message);
    const Tables tables(tables_for(common).set(standard_rules), cache_megabytes);
    SampleSource source{tables, options.seed, options.games};
    for (const TestCase& each : *held_out) {
        source.excluded.insert(canonical_key(each.position));
        for (const Move move : legal_moves(each.position))
            source.excluded.insert(canonical_key(after(each.position, move)));
    }

    std::string text;
    Json figures{{"file", options.file}};
    if (options.test_set) {
        const auto cases = critical_positions(source);
        text = test_set_text(cases);
        figures["positions"] = cases.size();
    } else {
        const auto samples = sample_positions(source);
        const Fit fit = fit_weights(samples);
        text = weights_source(fit);
        figures["positions"] = samples.size();
        figures["log_loss"] = fit.log_loss;
    }
    if (const auto written = write_file(options.file, text); !written) return complain(common, written.error().message);
    if (common.json)
        print_json(figures);
    else
        print_line(say("cli.fit.done", {{"file", options.file}, {"number", figures["positions"].dump()}}));
    return fine;
}

}  // namespace

Command fit_command() {
    const auto options = std::make_shared<FitOptions>();
    return {"fit",
            say("cli.fit"),
            {{"FILE", say("cli.fit.file"), &options->file, true},
             {"--games", say("cli.games"), &options->games, false, 1, 1'000'000},
             {"--seed", say("cli.seed"), &options->seed},
             {"--test-set", say("cli.fit.test-set"), &options->test_set}},
            [options](const Common& common) { return run_fit(*options, common); }};
}

}  // namespace millwright::cli
