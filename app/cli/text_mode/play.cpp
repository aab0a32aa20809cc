#include "activity/play/play_activity.hpp"
#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/console.hpp"

namespace millwright::cli {
namespace {

struct PlayOptions {
    std::string level, side, clock;
    bool fresh = false, two = false, tutor = false, alerts = false, rated = false;
};

std::vector<std::string> paragraphs_of(const PlayActivity& play) {
    std::vector all{spoken(play.feedback()), spoken(play.moment()), play.rating_text()};
    if (const RunningClock* clock = play.clock())
        all.push_back(say("console.clocks", {{"white", clock_face(clock->left(Side::white))},
                                             {"black", clock_face(clock->left(Side::black))}}));
    return all;
}

Status run_play(const PlayOptions& options, const Common& common) {
    if (options.rated && (options.two || options.tutor || options.alerts)) {
        complain(common, say("cli.play.rated-alone"));
        return wrong_usage;
    }
    Console console(common);
    Settings settings = console.profile.settings.get();
    const bool fresh = options.fresh || options.rated || options.two || !options.level.empty() ||
                       !options.side.empty() || !options.clock.empty() || common.given_rules;
    const Rules rules = common.given_rules.value_or(settings.rules);
    const auto control = TimeControl::parse(options.clock);
    if (!control && !options.clock.empty()) return complain(common, say("cli.play.bad-clock"));
    settings.alerts = settings.alerts || options.alerts;
    if (options.two || options.rated || !options.level.empty() || !options.side.empty())
        settings.two_people = options.two;
    settings.against = opponent_names.find(options.level).value_or(settings.against);
    settings.side = side_names.find(options.side).value_or(settings.side);
    settings.tutor = settings.tutor || options.tutor;
    if (options.level == "perfect" && !console.services.tables->complete(rules))
        return complain(common, rules.is_standard() ? say("console.perfect") : why_no_answer(common, rules));
    // Options alone must not make a learner whose name may be mistyped.
    Store& store = *console.profile.store;
    store.is_unborn() ? console.profile.settings.try_out(settings) : console.profile.settings.save(settings);

    const auto waiting = fresh ? std::nullopt : console.profile.games.in_progress();
    SavedGame game = new_game(console.services, Position::start(rules));
    // The window's clock would be a trap for a script, or for someone who has each move read out.
    game.clock = control.transform([](TimeControl chosen) { return GameClock{chosen}; });
    game.rated = options.rated;
    PlayActivity play(console.services, waiting.value_or(game));
    const auto [white, black] = play.saved().players();
    print_line(say(waiting ? "console.resumed"_key : "console.game"_key, {{"white", white}, {"black", black}}));
    if (const Rules played = play.game().start().rules(); !played.is_standard())
        print_line(say("house.in-force", {{"rules", played}}));
    if (play.saved().rated) print_line(say("console.rated"));
    const Status status = console.converse(
        play, {[&] { return paragraphs_of(play); },
               [&] { return play.saved().outcome || play.state() == PlayActivity::State::abandoned; }});
    if (!store.is_unborn()) console.profile.settings.save(settings);
    return status;
}

}  // namespace

Command play_command() {
    const auto options = std::make_shared<PlayOptions>();
    return {"play",
            say("cli.play"),
            {{.name = "--level",
              .help = say("cli.play.level"),
              .value = &options->level,
              .choices = opponent_names.strings()},
             {.name = "--side", .help = say("cli.play.side"), .value = &options->side, .choices = side_names.strings()},
             {"--two", say("cli.play.two"), &options->two},
             {"--new", say("cli.play.new"), &options->fresh},
             {"--rated", say("cli.play.rated"), &options->rated},
             {"--tutor", say("settings.tutor"), &options->tutor},
             {"--alerts", say("cli.play.alerts"), &options->alerts},
             {"--clock", say("cli.play.clock"), &options->clock}},
            [options](const Common& common) { return run_play(*options, common); }};
}

}  // namespace millwright::cli
