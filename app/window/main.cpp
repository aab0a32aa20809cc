#include <CLI/CLI.hpp>

#include "profile/learners.hpp"
#include "support/platform.hpp"
#include "window/window.hpp"

namespace millwright::gui {
namespace {

int run(int argc, char** argv) {
    WindowOptions options;
    CLI::App app(say("window.about"), "millwright");
    app.set_version_flag("--version", "millwright " MILLWRIGHT_VERSION);
    app.add_option("FILE", options.records, say("window.file"));
    app.add_option("--learner", options.learner, say("cli.learner"));
    app.add_option("--width", options.width, say("window.width"))->check(CLI::Range(900, 16000));
    app.add_option("--height", options.height, say("window.height"))->check(CLI::Range(600, 16000));
    app.add_option("--scale", options.scale, say("window.scale"))->check(CLI::Range(1.0, 4.0));
    app.add_option("--describe", options.describe, say("window.describe"));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (!options.learner.empty()) {
        const auto name = learner_named(data_folder(), options.learner);
        if (!name) throw std::runtime_error(name.error().message);
        options.learner = *name;
    }
    if (const auto done = run_window(options); !done) throw std::runtime_error(done.error().message);
    return 0;
}

}  // namespace
}  // namespace millwright::gui

int main(int argc, char** argv) {
    try {
        return millwright::gui::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "millwright: %s\n", error.what());
        return 1;
    }
}
