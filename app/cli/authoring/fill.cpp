#include "authoring/fill.hpp"
#include "cli/command.hpp"
#include "cli/io.hpp"
#include "cli/tables.hpp"

namespace millwright::cli {
namespace {

Status run_fill(const std::vector<std::string>& paths, const Common& common) {
    if (!tables_for(common).complete(standard_rules)) return complain(common, why_no_answer(common));
    Status worst = fine;
    for (const Path path : paths) {
        for (const Path& file : json_files_at(path)) {
            const auto done =
                read_text_file(file)
                    .and_then([&](const std::string& text) { return filled_lesson(text, tables_for(common)); })
                    .and_then([&](const std::string& text) { return write_file(file, text); });
            if (!done)
                worst = complain(common, file.string() + ": " + done.error().message);
            else if (common.json)
                print_json({{"file", file.string()}});
            else
                print_line(say("cli.fill.done", {{"file", file.string()}}));
        }
    }
    return worst;
}

}  // namespace

Command fill_command() {
    const auto paths = std::make_shared<std::vector<std::string>>();
    return {"lessons fill",
            say("cli.fill"),
            {{"PATH", say("cli.fill.path"), paths.get(), true}},
            [paths](const Common& common) { return run_fill(*paths, common); }};
}

}  // namespace millwright::cli
