#include "cli/io.hpp"
#include "cli/text_mode/console.hpp"
#include "profile/learners.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Status list_learners(const Common& common) {
    for (const std::string& name : learners_in(data_folder()))
        if (common.json)
            print_json({{"learner", name}});
        else
            print_line(name);
    return fine;
}

Status export_profile(const std::string& file, const Common& common) {
    const Path source = profile_file(data_folder(), learner_for(common));
    // From a copy, so that a misspelt name or a damaged file is an error rather than an empty export.
    auto profile = Profile::temporary_copy(source);
    if (!profile) return complain(common, source.string() + ": " + profile.error().message);
    if (const auto done = profile->store->export_to(file); !done) return complain(common, done.error().message);
    if (common.json)
        print_json({{"file", file}});
    else
        print_line(say("learners.exported", {{"file", file}}));
    return fine;
}

Status import_file(const std::string& file, const Common& common) {
    const auto imported = import_profile(data_folder(), file);
    if (!imported) return complain(common, imported.error().message);
    if (common.json)
        print_json({{"learner", imported->name},
                    {"games", imported->games},
                    {"lessons", imported->lessons},
                    {"attempts", imported->attempts}});
    else
        print_line(imported->text());
    return fine;
}

Command with_file(std::string name, std::string help, Status (*run)(const std::string&, const Common&)) {
    const auto file = std::make_shared<std::string>();
    return {std::move(name),
            std::move(help),
            {{"FILE", say("cli.profile.file"), file.get(), true}},
            [file, run](const Common& common) { return run(*file, common); }};
}

Status tell_name(const Result<std::string>& name, const std::function<std::string()>& sentence, const Common& common) {
    if (!name) return complain(common, name.error().message);
    if (common.json)
        print_json({{"learner", *name}});
    else
        print_line(sentence());
    return fine;
}

}  // namespace

Command profile_rename_command() {
    const auto names = std::make_shared<std::pair<std::string, std::string>>();
    return {"profile rename",
            say("cli.profile.rename"),
            {{"NAME", say("cli.profile.name"), &names->first, true},
             {"NEW", say("cli.profile.new-name"), &names->second, true}},
            [names](const Common& common) {
                const auto name = rename_learner(data_folder(), names->first, names->second);
                return tell_name(name, [&] { return say("learners.renamed", {{"name", *name}}); }, common);
            }};
}

Command profile_remove_command() {
    const auto learner = std::make_shared<std::string>();
    return {"profile remove",
            say("cli.profile.remove"),
            {{"NAME", say("cli.profile.name"), learner.get(), true}},
            [learner](const Common& common) {
                const auto name = remove_learner(data_folder(), *learner);
                return tell_name(name, [&] { return say("cli.profile.removed", {{"name", *name}}); }, common);
            }};
}

Command profile_restore_command() {
    const auto learner = std::make_shared<std::string>();
    return {"profile restore",
            say("cli.profile.restore"),
            {{"NAME", say("cli.profile.name"), learner.get(), true}},
            [learner](const Common& common) {
                const auto name = restore_learner(data_folder(), *learner);
                return tell_name(name, [&] { return say("learners.restored", {{"name", *name}}); }, common);
            }};
}

Command profile_list_command() { return {"profile list", say("cli.profile.list"), {}, list_learners}; }
Command profile_export_command() { return with_file("profile export", say("cli.profile.export"), export_profile); }
Command profile_import_command() { return with_file("profile import", say("cli.profile.import"), import_file); }

}  // namespace millwright::cli
