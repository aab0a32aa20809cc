#include "gui/draw/shape.hpp"
#include "options/language_option.hpp"
#include "options/last_words.hpp"
#include "options/options.hpp"
#include "profile/learners.hpp"
#include "support/platform.hpp"
#include "support/system_language.hpp"
#include "window/window.hpp"

namespace millwright::gui {
namespace {

int run(int argc, char** argv) {
    WindowOptions options{.system_language = system_language()};
    options::LanguageOption language(argc, argv, options.system_language);
    const options::Program program{
        "millwright",
        say("window.about"),
        {{"FILE", say("window.file"), &options.records},
         {"--learner", say("cli.learner"), &options.learner},
         language.parameter(say("window.language")),
         {"--no-tables", say("window.no-tables"), &options.no_tables},
         {"--width", say("window.width"), &options.width, false, least_window_side, 16000},
         {"--height", say("window.height"), &options.height, false, least_window_side, 16000},
         {"--scale", say("window.scale"), &options.scale, false, 1, 4},
         {"--describe", say("window.describe"), &options.describe}}};
    if (const auto status = options::parse(program, argc, argv)) return *status;
    options.language = language.given();
    options.notice = language.notice();
    if (!options.learner.empty()) {
        const auto name = learner_named(data_folder(), options.learner);
        if (!name) throw std::runtime_error(name.error().message);
        options.learner = *name;
    }
    leave_the_console();
    if (const auto done = run_window(options); !done) throw std::runtime_error(done.error().message);
    return 0;
}

}  // namespace
}  // namespace millwright::gui

int main(int argc, char** argv) {
    namespace options = millwright::options;
    return options::run_to_its_end("millwright", options::Face::window,
                                   [&] { return millwright::gui::run(argc, argv); });
}
