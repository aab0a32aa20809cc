#include "activity/play_activity.hpp"
#include "cli/console.hpp"
#include "cli/io.hpp"

namespace millwright::cli {
namespace {

struct PlayOptions {
    std::string level, side;
    bool fresh = false, two = false, tutor = false;
};

Status run_play(const PlayOptions& options, const Common& common) {
    Console console(common);
    Settings settings = console.profile.settings.get();
    const bool fresh = options.fresh || options.two || !options.level.empty() || !options.side.empty();
    if (options.two || !options.level.empty() || !options.side.empty()) settings.two_people = options.two;
    settings.level = level_names.find(options.level).value_or(settings.level);
    settings.side = side_names.find(options.side).value_or(settings.side);
    settings.tutor = settings.tutor || options.tutor;
    if (options.level == "perfect" && !console.services.tables->complete())
        return complain(common, say("console.perfect"));
    console.profile.settings.save(settings);

    const auto waiting = fresh ? std::nullopt : console.profile.games.in_progress();
    PlayActivity play(console.services, waiting.value_or(new_game(console.services)));
    const auto [white, black] = play.saved().players();
    print_line(say(waiting ? "console.resumed" : "console.game", {{"white", white}, {"black", black}}));
    return console.converse(play,
                            {[&] { return std::vector{spoken(play.feedback())}; },
                             [&] { return play.saved().outcome || play.state() == PlayActivity::State::abandoned; }});
}

}  // namespace

Command play_command() {
    const auto options = std::make_shared<PlayOptions>();
    return {
        "play",
        say("cli.play"),
        {{.name = "--level", .help = say("cli.play.level"), .value = &options->level, .choices = level_names.strings()},
         {.name = "--side", .help = say("cli.play.side"), .value = &options->side, .choices = side_names.strings()},
         {"--two", say("cli.play.two"), &options->two},
         {"--new", say("cli.play.new"), &options->fresh},
         {"--tutor", say("settings.tutor"), &options->tutor}},
        [options](const Common& common) { return run_play(*options, common); }};
}

}  // namespace millwright::cli
