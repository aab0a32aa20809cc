// The learner's library: games import, list and export.
#include <iostream>

#include "cli/console.hpp"
#include "cli/io.hpp"
#include "cli/troubles.hpp"
#include "notation/notation.hpp"
#include "profile/learners.hpp"
#include "session/import_batch.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct ImportOptions {
    std::vector<std::string> files;
    std::optional<std::string> own_name;
    std::string side;
};

ImportBatch read_files(const std::vector<std::string>& files, const Identity& learner) {
    std::vector<ImportSource> sources;
    for (const std::string& file : files) {
        const auto piped = file == "-" ? read_text(std::cin) : Result<std::string>();
        if (!piped) throw std::runtime_error(piped.error().message);
        sources.push_back(file == "-" ? ImportSource{.text = *piped} : ImportSource{path_of(file)});
    }
    return ImportBatch::read(sources, system_time(), learner);
}

// So that a window on the same profile is never kept from saving for long. Stops at the first failure.
Intake take_in_by_parts(GameStore& store, std::span<SavedGame> games) {
    constexpr std::size_t at_once = 500;
    Intake all;
    for (std::size_t first = 0; first < games.size(); first += at_once) {
        const auto part = store.take_in(games.subspan(first, std::min(at_once, games.size() - first)));
        if (!part) break;
        all += *part;
    }
    return all;
}

// A further name is an alias, unless the two have played each other: then it was wrong before.
Identity also_called(const std::string& name, Profile& profile) {
    Identity learner = profile.identity();
    learner.asked_for_name = true;
    if (name.empty()) learner.names.clear();
    if (name.empty() || learner.answers_to(name)) return learner;
    std::erase_if(learner.names, [&](const std::string& earlier) { return profile.games.have_met(earlier, name); });
    learner.names.push_back(name);
    return learner;
}

Status import_games(const ImportOptions& options, const Common& common) {
    auto [profile, notice] = open_profile(data_folder(), learner_for(common));
    if (profile.store->is_in_memory()) return complain(common, notice);
    if (!notice.empty()) print_error(notice);
    const auto own_name = options.own_name.transform([](const std::string& name) { return to_utf8(name); });
    Identity learner = own_name ? Identity{{*own_name}} : profile.identity();
    if (const auto side = side_names.find(options.side)) learner.unnamed = seat_of(*side);

    ImportBatch batch = read_files(options.files, learner);
    const bool unseen =
        std::ranges::none_of(batch.games, [](const SavedGame& game) { return game.own_side().has_value(); });
    const Intake intake = take_in_by_parts(profile.games, batch.games);
    if (own_name) profile.identify(also_called(*own_name, profile));
    for (const std::string& fault : batch.faults) print_error(fault);
    if (common.json)
        print_json({{"added", intake.added},
                    {"known", intake.known},
                    {"faulty", batch.faulty_games},
                    {"faults", batch.faults}});
    else
        print_line(say("cli.games.imported",
                       {{"added", intake.added}, {"known", intake.known}, {"faulty", batch.faulty_games}}));
    if (own_name && !batch.games.empty() && unseen) print_error(say("cli.games.no-such-name", {{"name", *own_name}}));
    return std::max(tell_troubles(profile, common), batch.faults.empty() ? fine : bad_input);
}

// From a copy, so that merely looking neither makes a profile nor sets a damaged one aside.
Result<Profile> library_of(const Common& common) {
    const std::string learner = learner_for(common);
    const Path file = profile_file(data_folder(), learner);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        if (learner == first_learner) return Profile::temporary();
        return fail("cli.no-learner", {{"name", learner}});
    }
    return Profile::temporary_copy(file).transform_error(
        [&](const Error& error) { return Error{file.string() + ": " + error.message, error.code}; });
}

void print_game(const SavedGame& game, const Common& common) {
    const auto [white, black] = game.players();
    const Game line = game.tree.played();
    const auto date = game.date();
    const auto side = game.own_side();
    if (common.json)
        return print_json({{"id", game.id},
                           {"white", white},
                           {"black", black},
                           {"date", date ? Json(*date) : Json()},
                           {"side", side ? Json(side_names[*side]) : Json()},
                           {"start", to_text(line.start(), true)},
                           {"moves", to_texts(line.moves())},
                           {"result", game.result()}});
    print_line(joined(std::array{say("cli.games.row", {{"id", game.id},
                                                       {"date", date.value_or(say("cli.games.no-date"))},
                                                       {"white", white},
                                                       {"black", black},
                                                       {"result", game.result()},
                                                       {"count", (line.plies() + 1) / 2}}),
                                 side ? say("cli.games.own-side", {{"side", name(*side)}}) : ""}));
}

Status list_games(const Common& common) {
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    int count = 0;
    profile->games.for_each([&](const SavedGame& game) {
        print_game(game, common);
        ++count;
    });
    if (count == 0 && !common.json) print_line(say("cli.games.none"));
    return tell_troubles(*profile, common);
}

Status export_games(const std::string& file, const Common& common) {
    for (const std::string& learner : learners_in(data_folder()))
        if (std::error_code ignored; std::filesystem::equivalent(profile_file(data_folder(), learner), file, ignored))
            return complain(common, say("profile.onto-itself"));
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    std::vector<std::string> records;
    profile->games.for_each([&](const SavedGame& game) { records.push_back(to_pgn(game.record())); });
    if (const auto written = write_file(path_of(file), joined(records, "\n")); !written)
        return complain(common, written.error().message);
    if (common.json)
        print_json({{"file", file}, {"games", records.size()}});
    else
        print_line(say("cli.games.exported", {{"count", records.size()}, {"file", file}}));
    return tell_troubles(*profile, common);
}

}  // namespace

Command games_import_command() {
    const auto options = std::make_shared<ImportOptions>();
    return {
        "games import",
        say("cli.games.import"),
        {{"FILE", say("cli.record-file"), &options->files, true},
         {"--me", say("cli.games.me"), &options->own_name},
         {.name = "--side", .help = say("cli.games.side"), .value = &options->side, .choices = side_names.strings()}},
        [options](const Common& common) { return import_games(*options, common); }};
}

Command games_list_command() { return {"games list", say("cli.games.list"), {}, list_games}; }

Command games_export_command() {
    const auto file = std::make_shared<std::string>();
    return {"games export",
            say("cli.games.export"),
            {{"FILE", say("cli.games.file"), file.get(), true}},
            [file](const Common& common) { return export_games(*file, common); }};
}

}  // namespace millwright::cli
