#include "content/endings.hpp"

#include <set>

#include "activity/train/ending_activity.hpp"
#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/console.hpp"
#include "solver/solve.hpp"
#include "support/time.hpp"

namespace millwright::cli {
namespace {

struct EndingsOptions {
    std::string material, goal, difficulty;
    int count = 10;
    bool play = false;
    std::uint64_t seed = static_cast<std::uint64_t>(system_time());
};

// Easy ones first. Unless it is told otherwise, it takes wins and draws in turn.
std::vector<EndingKind> kinds_for(Forces forces, const EndingsOptions& options, Rules rules,
                                  const solver::Tallies& tallies) {
    std::vector<EndingKind> kinds;
    for (const Difficulty difficulty : difficulty_names.values())
        for (const EndingGoal goal : ending_goal_names.values()) {
            const bool is_asked_for =
                (options.goal.empty() ? goal != EndingGoal::squeeze : options.goal == ending_goal_names[goal]) &&
                (options.difficulty.empty() || options.difficulty == difficulty_names[difficulty]);
            if (const EndingKind kind{forces, goal, difficulty, rules}; is_asked_for && kind.exists(tallies))
                kinds.push_back(kind);
        }
    return kinds;
}

void print_ending(const FreshEnding& ending, const Common& common) {
    const std::string_view value = value_names[ending.goal.first.value];
    if (common.json)
        return print_json({{"position", to_text(ending.position)},
                           {"value", value},
                           {"par", ending.par()},
                           {"difficulty", difficulty_names[ending.difficulty]}});
    print_line(say_of({"cli.ending", value_names, {Value::loss}}, ending.goal.first.value,
                      {{"position", to_text(ending.position, true)},
                       {"par", ending.par()},
                       {"difficulty", say_of({"difficulty", difficulty_names}, ending.difficulty)}}));
}

Status play_endings(const EndingKind& kind, const Common& common) {
    Console console(common);
    EndingActivity ending(console.services, kind);
    const auto paragraphs = [&] {
        std::vector all{ending.goal_text(), spoken(ending.feedback())};
        all.append_range(ending.hints());
        return all;
    };
    return console.converse(ending, {paragraphs, [&] { return ending.state() == EndingActivity::State::none_found; }});
}

Status run_endings(const EndingsOptions& options, const Common& common) {
    constexpr int most_repeats = 200;
    const auto forces = parse_forces(options.material);
    if (!forces) return complain(common, say("cli.endings.bad-material", {{"text", options.material}}));
    const Tables& tables = tables_for(common);
    const auto tallies = solver::read_tallies(tables.set(common.rules()));
    if (!tables.complete(common.rules()) || !tallies) return complain(common, why_no_answer(common));
    std::vector<EndingKind> kinds = kinds_for(*forces, options, common.rules(), *tallies);
    if (options.play && !kinds.empty()) return play_endings(kinds.front(), common);
    std::set<std::uint64_t> given;
    for (int tries = 0, repeats = 0; std::ssize(given) < options.count; ++tries) {
        if (kinds.empty()) return complain(common, say(given.empty() ? "endings.none"_key : "cli.endings.no-more"_key));
        const auto kind = kinds.begin() + tries % std::ssize(kinds);
        const auto ending = fresh_ending(*kind, Random(options.seed, tries), tables);
        const bool is_as_asked = ending && ending->difficulty == kind->difficulty;
        if (is_as_asked && given.insert(canonical_key(ending->position)).second) {
            print_ending(*ending, common);
            repeats = 0;
        } else if (!is_as_asked || ++repeats > most_repeats) {
            kinds.erase(kind);
        }
    }
    return fine;
}

}  // namespace

Command endings_command() {
    const auto options = std::make_shared<EndingsOptions>();
    return {"endings",
            say("cli.endings"),
            {{"MATERIAL", say("cli.endings.material"), &options->material, true},
             {"--count", say("cli.endings.count"), &options->count, false, 1, 1000},
             {"--play", say("cli.endings.play"), &options->play},
             {"--seed", say("cli.seed"), &options->seed},
             {.name = "--goal",
              .help = say("cli.endings.goal"),
              .value = &options->goal,
              .choices = ending_goal_names.strings()},
             {.name = "--difficulty",
              .help = say("cli.endings.difficulty"),
              .value = &options->difficulty,
              .choices = difficulty_names.strings()}},
            [options](const Common& common) { return run_endings(*options, common); }};
}

}  // namespace millwright::cli
