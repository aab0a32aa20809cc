#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/console.hpp"
#include "notation/notation.hpp"
#include "print/worksheet.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct WorksheetOptions {
    std::string file, theme, lesson;
    bool own = false;
    int count = 0, rating = 0;
    std::uint64_t seed = 1;
};

struct DiagramOptions {
    std::string position, file, caption;
};

Result<Worksheet> chosen_worksheet(const WorksheetOptions& options, const Common& common) {
    const int count = options.count > 0 ? options.count : Worksheet::usual_count;
    if (options.own) {
        const std::string learner = learner_for(common);
        if (!std::ranges::contains(learners_in(data_folder()), learner))
            return fail("learners.unknown", {{"name", learner}});
        return Profile::temporary_copy(profile_file(data_folder(), learner))
            .and_then([&](const Profile& profile) {
                return worksheet_of_errors(profile.puzzles.own(), count, tables_for(common));
            })
            .transform([&](Worksheet sheet) {
                if (learner != first_learner) sheet.learner = learner;
                return sheet;
            });
    }
    const Content content = ContentKeeper::load(content_folder(), data_folder());
    if (options.lesson.empty())
        return worksheet_on(
            options.theme.empty() ? std::nullopt : std::optional(Topic::named(options.theme, content.puzzles)),
            content.puzzles, options.rating > 0 ? options.rating : Worksheet::usual_rating, count,
            Random(options.seed));
    auto lesson = std::ranges::find(content.lessons, options.lesson, &Lesson::id);
    if (std::ranges::count(content.lessons, options.lesson, &Lesson::title) == 1 && lesson == content.lessons.end())
        lesson = std::ranges::find(content.lessons, options.lesson, &Lesson::title);
    if (lesson == content.lessons.end()) return fail("console.no-lesson", {{"id", options.lesson}});
    return worksheet_on(*lesson).transform([&](Worksheet sheet) {
        if (options.count > 0 && options.count < std::ssize(sheet.problems)) sheet.problems.resize(options.count);
        return sheet;
    });
}

Status run_worksheet(const WorksheetOptions& options, const Common& common) {
    if (std::ranges::count(std::array{options.own, !options.theme.empty(), !options.lesson.empty()}, true) > 1) {
        print_error(say("cli.worksheet.one-source"));
        return wrong_usage;
    }
    const auto sheet = chosen_worksheet(options, common);
    const auto written =
        sheet.and_then([&](const Worksheet& made) { return write_as(options.file, "HTML", to_html(made)); });
    if (!written) return complain(common, written.error().message);
    if (std::ssize(sheet->problems) < options.count)
        print_error(say("print.fewer", {{"count", sheet->problems.size()}}));
    if (common.json)
        print_json({{"file", options.file}, {"problems", sheet->problems.size()}});
    else
        print_line(say("print.saved", {{"file", options.file}}));
    return fine;
}

Status run_diagram(const DiagramOptions& options, const Common& common) {
    const auto written = parse_position(options.position).and_then([&](const Position& position) {
        return to_utf8(options.caption).and_then([&](const std::string& caption) {
            return write_svg(options.file, {.position = position, .caption = caption});
        });
    });
    if (!written) return complain(common, written.error().message);
    if (common.json)
        print_json({{"file", options.file}});
    else
        print_line(say("files.saved", {{"file", options.file}}));
    return fine;
}

}  // namespace

Command worksheet_command() {
    const auto options = std::make_shared<WorksheetOptions>();
    return {"worksheet",
            say("cli.worksheet"),
            {{"FILE", say("cli.worksheet.file"), &options->file, true},
             {"--theme", say("cli.train.theme"), &options->theme},
             {"--lesson", say("cli.worksheet.lesson"), &options->lesson},
             {"--own", say("cli.worksheet.own"), &options->own},
             {"--count", say("cli.worksheet.count"), &options->count, false, 1, Worksheet::most_problems},
             {"--rating", say("cli.worksheet.rating"), &options->rating, false, 300, 2400},
             {"--seed", say("cli.worksheet.seed"), &options->seed}},
            [options](const Common& common) { return run_worksheet(*options, common); }};
}

Command diagram_command() {
    const auto options = std::make_shared<DiagramOptions>();
    return {"diagram",
            say("cli.diagram"),
            {{"POSITION", say("cli.diagram.position"), &options->position, true},
             {"FILE", say("cli.diagram.file"), &options->file, true},
             {"--caption", say("cli.diagram.caption"), &options->caption}},
            [options](const Common& common) { return run_diagram(*options, common); }};
}

}  // namespace millwright::cli
