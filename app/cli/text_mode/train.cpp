#include <print>

#include "activity/train/puzzle_activity.hpp"
#include "cli/io.hpp"
#include "cli/library/survey.hpp"
#include "cli/text_mode/exercises.hpp"
#include "services/own_puzzles.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct TrainOptions {
    std::string mode = "rated", theme;
};

std::vector<std::string> paragraphs_of(const PuzzleActivity& trainer, const History& history) {
    if (trainer.finished()) return {spoken(trainer.ending())};
    std::vector<std::string> all{
        say("console.puzzle", {{"number", trainer.workout().passed.size()}, {"goal", trainer.goal_text()}}),
        spoken(trainer.feedback())};
    all.append_range(trainer.hints());
    if (trainer.rating_change()) all.push_back(say("puzzle.your-rating", {{"rating", history.shown_rating()}}) + ".");
    if (trainer.rules().seconds)
        all.push_back(say(
            "console.clock",
            {{"seconds", trainer.seconds_left()}, {"solved", trainer.workout().run}, {"lives", trainer.lives_left()}}));
    return all;
}

Status run_train(const TrainOptions& options, const Common& common) {
    Console console(common);
    const auto content = std::make_shared<const Content>(ContentKeeper::load(content_folder(), data_folder()));
    for (const Fault& fault : content->faults) std::println(stderr, "{}", fault.text());
    const Topic topic = Topic::named(options.theme, content->puzzles);
    const auto has_theme = [&](const Puzzle& puzzle) { return topic.takes_in(puzzle); };
    const Mode mode = options.theme.empty() ? *mode_names.find(options.mode) : Mode::theme;
    if (mode == Mode::theme && std::ranges::none_of(content->puzzles, has_theme))
        return complain(common, say("console.no-theme", {{"themes", listed(Topic::ids(), Conjunction::either)}}));
    if (mode == Mode::own) survey_the_rest(console.profile, *console.services.tables);
    for (PuzzleAuditor auditor(console.services); auditor.busy(); auditor.update()) console.executor.step();
    return solve_puzzles(console, content, {mode, mode == Mode::theme ? std::optional(topic) : std::nullopt});
}

}  // namespace

Status solve_puzzles(Console& console, std::shared_ptr<const Content> content, Workout workout) {
    PuzzleActivity trainer(console.services, std::move(content), std::move(workout));
    print_line(trainer.title());
    return console.converse(trainer, {[&] { return paragraphs_of(trainer, console.profile.puzzles.history()); },
                                      [&] { return trainer.finished(); }});
}

Command train_command() {
    const auto options = std::make_shared<TrainOptions>();
    std::vector<std::string> modes = mode_names.strings();
    std::erase(modes, mode_names[Mode::assignment]);  // it has a command of its own
    return {"train",
            say("cli.train"),
            {{.name = "--mode", .help = say("cli.train.mode"), .value = &options->mode, .choices = modes},
             {"--theme", say("cli.train.theme"), &options->theme}},
            [options](const Common& common) { return run_train(*options, common); }};
}

}  // namespace millwright::cli
