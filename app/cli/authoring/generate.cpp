#include "authoring/generator.hpp"
#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "content/content.hpp"

namespace millwright::cli {
namespace {

struct GenerateOptions {
    std::string file;
    std::vector<std::string> earlier;
    GeneratorOptions generator;
};

Status run_generate(GenerateOptions options, const Common& common) {
    if ((!common.no_tables || options.generator.line_goals) && !tables_for(common).complete(standard_rules))
        return complain(common, why_no_answer(common));
    Content earlier = Content::load(std::vector<Path>(options.earlier.begin(), options.earlier.end()));
    if (!earlier.faults.empty()) return complain(common, earlier.faults.front().text());
    options.generator.earlier = std::move(earlier.puzzles);
    std::vector<Puzzle> puzzles;
    {
        ProgressBar bar;
        options.generator.on_progress = [&](int found) {
            bar.show(static_cast<double>(found) / options.generator.count);
        };
        puzzles = generate_puzzles(options.generator, tables_for(common));
    }
    if (const auto written = write_file(options.file, puzzles_to_json(puzzles)); !written)
        return complain(common, written.error().message);
    if (common.json)
        print_json({{"file", options.file}, {"puzzles", puzzles.size()}});
    else
        print_line(say("cli.generate.done", {{"number", puzzles.size()}, {"file", options.file}}));
    return fine;
}

}  // namespace

Command generate_command() {
    const auto options = std::make_shared<GenerateOptions>();
    return {"puzzles generate",
            say("cli.generate"),
            {{"FILE", say("cli.generate.file"), &options->file, true},
             {"--count", say("cli.generate.count"), &options->generator.count, false, 1, 100'000},
             {"--line-goals", say("cli.generate.line-goals"), &options->generator.line_goals},
             {"--keep", say("cli.generate.keep"), &options->earlier},
             {"--seed", say("cli.seed"), &options->generator.seed}},
            [options](const Common& common) { return run_generate(*options, common); }};
}

}  // namespace millwright::cli
