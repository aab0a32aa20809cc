// The learner's library: games import, list and export.
#include <iostream>

#include "cli/io.hpp"
#include "cli/library/library_access.hpp"
#include "cli/text_mode/console.hpp"
#include "cli/troubles.hpp"
#include "notation/notation.hpp"
#include "profile/learners.hpp"
#include "session/exporter.hpp"
#include "session/importer.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct ImportOptions {
    std::vector<std::string> files;
    std::optional<std::string> own_name;
    std::string side;
};

struct ExportOptions {
    std::string file, form{record_form_names[RecordForm::pgn]};
    int game = 0;
};

std::vector<ImportSource> sources_of(const std::vector<std::string>& files) {
    std::vector<ImportSource> sources;
    for (const std::string& file : files) {
        auto piped = file == "-" ? read_text(std::cin) : Result<std::string>();
        if (!piped) throw std::runtime_error(piped.error().message);
        sources.push_back(file == "-" ? ImportSource{.text = *std::move(piped)} : ImportSource{path_of(file)});
    }
    return sources;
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
    const auto decoded = to_utf8(options.own_name.value_or(""));
    if (!decoded) return complain(common, say("cli.games.bad-name"));
    const auto own_name = options.own_name.transform([&](const std::string&) { return *decoded; });
    auto [profile, notice] = open_profile(data_folder(), learner_for(common));
    if (profile.store->is_in_memory()) return complain(common, notice);
    if (!notice.empty()) print_error(notice);
    Identity learner = own_name ? Identity{{*own_name}} : profile.identity();
    if (const auto side = side_names.find(options.side)) learner.unnamed = seat_of(*side);

    Importer importer(sources_of(options.files), system_time(), learner, common.rules());
    Intake intake;
    bool is_unseen = true;
    for (auto games = importer.next_batch(); !games.empty(); games = importer.next_batch()) {
        is_unseen =
            is_unseen && std::ranges::none_of(games, [](const SavedGame& game) { return game.own_side().has_value(); });
        const auto part = profile.games.take_in(games);
        if (!part) break;
        intake += *part;
    }
    if (own_name) profile.identify(also_called(*own_name, profile));
    const ImportReport& report = importer.report();
    for (const std::string& line : report.lines(SetAsides::most_told)) print_error(line);
    if (common.json)
        print_json({{"added", intake.added},
                    {"known", intake.known},
                    {"faulty", report.faulty_games},
                    {"faults", report.faults.first(SetAsides::most_told, "import.more-faults")},
                    {"set_aside", report.set_aside.first(SetAsides::most_told, "import.more-set-aside")}});
    else
        print_line(joined(std::array{
            say("cli.games.imported",
                {{"added", intake.added}, {"known", intake.known}, {"faulty", report.faulty_games}}),
            report.set_aside.count > 0 ? say("cli.games.set-aside", {{"count", report.set_aside.count}}) : ""}));
    if (own_name && intake.added + intake.known > 0 && is_unseen)
        print_error(say("cli.games.no-such-name", {{"name", *own_name}}));
    return std::max(tell_troubles(profile, common), report.faults.count == 0 ? fine : bad_input);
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
                           {"start", to_text(line.start().under(standard_rules), true)},
                           {"rules", to_text(line.start().rules())},
                           {"moves", to_texts(line.moves())},
                           {"result", game.result()}});
    print_line(joined(std::array{
        say("cli.games.row", {{"id", game.id},
                              {"date", date.value_or(say("cli.games.no-date"))},
                              {"white", white},
                              {"black", black},
                              {"result", game.result()},
                              {"count", (line.plies() + 1) / 2}}),
        side ? say("cli.games.own-side", {{"side", name(*side)}}) : "",
        line.start().rules().is_standard() ? "" : say("house.in-force", {{"rules", line.start().rules()}})}));
}

bool is_wanted(const SavedGame& game, const Common& common) {
    return !common.given_rules || common.given_rules == game.tree.start().rules();
}

Status list_games(const Common& common) {
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    int count = 0;
    profile->games.for_each([&](const SavedGame& game) {
        if (!is_wanted(game, common)) return;
        print_game(game, common);
        ++count;
    });
    if (count == 0 && !common.json) print_line(say("cli.games.none"));
    return tell_troubles(*profile, common);
}

Status export_games(const ExportOptions& options, const Common& common) {
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    const RecordForm form = *record_form_names.find(options.form);
    std::vector<std::string> texts;
    const auto add = [&](const SavedGame& game) { texts.push_back(to_text(game.record(), form)); };
    if (options.game == 0)
        profile->games.for_each([&](const SavedGame& game) {
            if (is_wanted(game, common)) add(game);
        });
    else if (const auto game = profile->games.find(options.game))
        add(*game);
    else
        return std::max(tell_troubles(*profile, common),
                        complain(common, say("cli.games.no-such-game", {{"id", options.game}})));
    const auto files = write_games(texts, path_of(options.file), form);
    if (!files) return complain(common, files.error().message);
    std::vector<std::string> names;
    for (const Path& file : *files) names.push_back(utf8_of(file));
    if (common.json)
        print_json({{"file", names[0]}, {"files", names}, {"games", texts.size()}});
    else
        print_line(say("cli.games.exported", {{"count", texts.size()}, {"file", names_of_files(*files)}}));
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
    const auto options = std::make_shared<ExportOptions>();
    return {"games export",
            say("cli.games.export"),
            {{"FILE", say("cli.games.file"), &options->file, true},
             {"--game", say("cli.games.game"), &options->game, false, 1},
             {.name = "--for",
              .help = say("cli.games.form"),
              .value = &options->form,
              .choices = record_form_names.strings()}},
            [options](const Common& common) { return export_games(*options, common); }};
}

}  // namespace millwright::cli
