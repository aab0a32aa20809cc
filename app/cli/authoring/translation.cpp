#include "cli/io.hpp"
#include "content/shipped.hpp"
#include "language/upkeep.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct TranslationOptions {
    std::string folder;
    bool update = false;
};

Status run_translation(const TranslationOptions& options, const Common& common) {
    const Path folder = options.folder;
    const auto originals = originals_of(read_shipped(content_folder(), Extent::lessons), content_folder());
    if (options.update)
        if (const auto updated = update_translation(folder, originals); !updated)
            return complain(common, updated.error().message);
    const Faults faults = check_translation(folder, originals);
    print_faults(faults, common);
    if (!common.json)
        print_line(say("cli.translation.summary", {{"passages", originals.size()}, {"faults", faults.size()}}));
    return faults.empty() ? fine : bad_input;
}

}  // namespace

Command translation_command() {
    const auto options = std::make_shared<TranslationOptions>();
    return {"translation",
            say("cli.translation"),
            {{"FOLDER", say("cli.translation.folder"), &options->folder, true},
             {"--update", say("cli.translation.update"), &options->update}},
            [options](const Common& common) { return run_translation(*options, common); }};
}

}  // namespace millwright::cli
