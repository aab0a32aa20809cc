// The learner's repertoire: check, build, import and export.
#include <iostream>

#include "cli/io.hpp"
#include "cli/library/library_access.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/console.hpp"
#include "cli/troubles.hpp"
#include "notation/notation.hpp"
#include "openings/audit_text.hpp"
#include "profile/learners.hpp"
#include "profile/library_tree.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Json move_or_null(Move move) { return move.exists() ? Json(to_text(move)) : Json(); }

Json audit_json(const Repertoire& repertoire, const RepertoireAudit& found) {
    Json lines = Json::array(), flagged = Json::array();
    for (const OpeningLine& line : repertoire.lines()) lines.push_back(to_texts(line.game.moves()));
    for (const FlaggedMove& each : found.flagged)
        flagged.push_back({{"after", to_texts(each.game.moves())},
                           {"move", to_text(each.move)},
                           {"better", move_or_null(each.instead)}});
    return {{"side", side_names[repertoire.side()]},
            {"lines", lines},
            {"proven", found.proven},
            {"unproven", found.unproven},
            {"flagged", flagged},
            {"gap", found.gap ? Json{{"after", to_texts(found.gap->game.moves())},
                                     {"share", in_percent(found.gap->share) / 100.0},
                                     {"proposal", move_or_null(found.gap->proposal)}}
                              : Json()}};
}

Status check_repertoires(const Common& common) {
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    const Book book = ContentKeeper::load_unchecked(content_folder(), data_folder(), Extent::openings).book;
    for (const Repertoire& each : profile->openings.repertoires()) {
        const auto games = openings_played(*profile->store, GamesOf::learner(each.side()), most_games_studied);
        const RepertoireAudit found = audit(each, games, book, tables_for(common));
        if (common.json) {
            print_json(audit_json(each, found));
            continue;
        }
        print_line(say("cli.repertoire.side", {{"side", each.side()}, {"standing", standing_text(found)}}));
        for (const FlaggedMove& flagged : found.flagged) print_line("  " + text_of(flagged));
        if (found.gap) print_line("  " + text_of(*found.gap));
    }
    return tell_troubles(*profile, common);
}

Status add_moves(const std::function<Result<int>(Repertoires&, Store&)>& add, const Common& common) {
    auto [profile, notice] = open_profile(data_folder(), learner_for(common));
    if (profile.store->is_in_memory()) return complain(common, notice);
    if (!notice.empty()) print_error(notice);
    int added = 0;
    Store& store = *profile.store;
    const auto done = profile.openings.change(
        [&](Repertoires& all) { return add(all, store).transform([&](int moves) { added = moves; }); });
    if (!done) return std::max(tell_troubles(profile, common), complain(common, done.error().message));
    if (common.json)
        print_json({{"added", added}});
    else
        print_line(say("repertoire.imported", {{"count", added}}));
    return tell_troubles(profile, common);
}

Status build_repertoires(const Common& common) {
    const auto add = [](Repertoires& all, Store& store) {
        const auto usual = [&](Side side) {
            const auto games = openings_played(store, GamesOf::learner(side), most_games_studied);
            return Repertoire(side, all[index(side)].empty() ? usual_moves(games, side) : GameTree());
        };
        return add_all(all, {usual(Side::white), usual(Side::black)});
    };
    return add_moves(add, common);
}

Status import_repertoires(const std::string& file, const std::string& side, const Common& common) {
    const auto read =
        (file == "-" ? read_text(std::cin) : read_text_file(path_of(file))).and_then([&](const std::string& text) {
            return read_repertoires(text, side_names.find(side));
        });
    if (!read) return complain(common, file + ": " + read.error().message);
    for (const std::string& rest : read->set_aside) print_error(joined(std::array{file, rest}, ": "));
    return add_moves([&](Repertoires& all, Store&) { return add_all(all, read->repertoires); }, common);
}

Status export_repertoires(const std::string& file, const Common& common) {
    auto profile = library_of(common);
    if (!profile) return complain(common, profile.error().message);
    if (const Status status = tell_troubles(*profile, common); status != fine) return status;
    const std::string text = to_pgn(profile->openings.repertoires());
    if (text.empty()) return complain(common, say("repertoire.nothing"));
    if (const auto written = write_file(path_of(file), text); !written)
        return complain(common, written.error().message);
    if (common.json)
        print_json({{"file", file}});
    else
        print_line(say("files.saved", {{"file", file}}));
    return fine;
}

}  // namespace

Command repertoire_check_command() { return {"repertoire check", say("cli.repertoire.check"), {}, check_repertoires}; }

Command repertoire_build_command() { return {"repertoire build", say("cli.repertoire.build"), {}, build_repertoires}; }

Command repertoire_import_command() {
    const auto file = std::make_shared<std::string>(), side = std::make_shared<std::string>();
    return {
        "repertoire import",
        say("cli.repertoire.import"),
        {{"FILE", say("cli.record-file"), file.get(), true},
         {.name = "--side", .help = say("cli.repertoire.which"), .value = side.get(), .choices = side_names.strings()}},
        [file, side](const Common& common) { return import_repertoires(*file, *side, common); }};
}

Command repertoire_export_command() {
    const auto file = std::make_shared<std::string>();
    return {"repertoire export",
            say("cli.repertoire.export"),
            {{"FILE", say("cli.games.file"), file.get(), true}},
            [file](const Common& common) { return export_repertoires(*file, common); }};
}

}  // namespace millwright::cli
