#include "solver/solve.hpp"

#include <chrono>
#include <ctime>

#include "cli/io.hpp"
#include "solver/kernels.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct SolveOptions {
    solver::Control control;
    std::string vectors = solver::vector_paths().front();
};

Status run_solve(SolveOptions options, const Common& common) {
    const auto set = solver::TableSet::in(data_folder()).under(common.rules());
    const auto started = std::chrono::steady_clock::now();
    const auto seconds = [&] {
        return std::chrono::round<std::chrono::seconds>(std::chrono::steady_clock::now() - started).count();
    };
    solver::use_vector_path(options.vectors);
    Result<void> done;
    {
        ProgressBar bar;
        options.control.on_progress = [&](double share) {
            bar.show(share, say("cli.solve.elapsed", {{"seconds", seconds()}}));
        };
        done = solver::solve(set, options.control);
    }
    if (!done) return complain(common, done.error().message);
    const auto cpu_seconds = cpu_seconds_used();
    const auto megabytes = solver::megabytes_on_disk(set);
    if (common.json)
        print_json({{"folder", set.folder.string()},
                    {"megabytes", megabytes},
                    {"seconds", seconds()},
                    {"cpu_seconds", cpu_seconds},
                    {"vectors", options.vectors}});
    else
        print_line(say("cli.solve.done", {{"folder", set.folder.string()},
                                          {"megabytes", megabytes},
                                          {"seconds", seconds()},
                                          {"cpu", cpu_seconds},
                                          {"vectors", options.vectors}}));
    return fine;
}

}  // namespace

Command solve_command() {
    const auto options = std::make_shared<SolveOptions>();
    return {"solve",
            say("cli.solve"),
            {{"--threads", say("cli.threads"), &options->control.threads, false, 1, 256},
             {.name = "--vectors",
              .help = say("cli.solve.vectors"),
              .value = &options->vectors,
              .choices = solver::vector_paths()}},
            [options](const Common& common) { return run_solve(*options, common); }};
}

}  // namespace millwright::cli
