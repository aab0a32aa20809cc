#include "classroom/class_folder.hpp"
#include "classroom/setting.hpp"
#include "cli/io.hpp"
#include "cli/text_mode/exercises.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "session/plan_start.hpp"
#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct MakeOptions {
    std::string file, theme;
    AssignmentWish wish;
};

struct HandInOptions {
    std::string file, name;
};

Status tell_of_the_file(const std::string& file, Key sentence, const Common& common) {
    common.json ? print_json({{"file", file}}) : print_line(say(sentence, {{"file", file}}));
    return fine;
}

Status make_one(MakeOptions options, const Common& common) {
    if (options.theme.empty() == options.wish.lesson.empty()) {
        print_error(say("cli.assignment.one-source"));
        return wrong_usage;
    }
    const Content content = ContentKeeper::load(content_folder(), data_folder());
    if (!options.theme.empty()) options.wish.topic = Topic::named(options.theme, content.puzzles);
    const auto written = to_utf8(options.wish.title)
                             .and_then([&](const std::string& title) {
                                 options.wish.title = title;
                                 return make_assignment(options.wish, content, data_folder());
                             })
                             .and_then([&](const Assignment& made) { return write_file(options.file, made.document); });
    return written ? tell_of_the_file(options.file, "files.saved", common) : complain(common, written.error().message);
}

Status take_one(const std::string& file, const Common& common) {
    const auto assignment = Assignment::load(file);
    if (!assignment) return complain(common, assignment.error().message);
    const Content content = ContentKeeper::load_unchecked(content_folder(), data_folder(), Extent::lessons);
    if (const auto items = assignment->items(content); !items) return complain(common, items.error().message);
    auto profile = Profile::open(profile_file(data_folder(), learner_for(common)));
    if (!profile) return complain(common, profile.error().message);
    const AssignmentHeading& heading = assignment->heading;
    const bool is_new = profile->assignments.find(heading.id) == nullptr;
    if (const auto taken = profile->assignments.take(*assignment, content, true); !taken)
        return complain(common, taken.error().message);
    const int items = profile->assignments.find(heading.id)->size();
    if (common.json)
        print_json({{"title", heading.title}, {"items", items}, {"added", is_new}});
    else
        print_line(say(is_new ? "cli.assignment.taken"_key : "cli.assignment.known"_key, {{"title", heading.title}}));
    return fine;
}

Status do_the_next(const Common& common) {
    Console console(common);
    const auto content = std::make_shared<const Content>(ContentKeeper::load(content_folder(), data_folder()));
    const int today = day_of(system_time());
    follow_the_class(console.profile, learner_for(common), ClassFolder(data_folder()).news(learner_for(common)),
                     *content, today);
    for (const TakenAssignment& taken : console.profile.assignments.all()) {
        if (taken.is_finished() || taken.is_put_away) continue;
        const auto start = start_of(taken, console.profile, *content);
        if (!start) return complain(common, start.error().message);
        print_line(taken.heading.title);
        return start->lesson ? go_through(console, *start->lesson, start->step)
                             : solve_puzzles(console, content, start->workout);
    }
    print_line(say("cli.assignment.nothing-to-do"));
    return fine;
}

Status hand_them_in(const HandInOptions& options, const Common& common) {
    const std::string learner = learner_for(common);
    if (!std::ranges::contains(learners_in(data_folder()), learner)) return complain(common, say("assignment.none"));
    auto profile = Profile::open(profile_file(data_folder(), learner));
    if (!profile) return complain(common, profile.error().message);
    const std::string& signature = profile->settings.get().signature;
    const std::string usual = learner == first_learner && !signature.empty() ? signature : learner;
    const auto written = to_utf8(options.name.empty() ? usual : options.name).and_then([&](const std::string& name) {
        return hand_in(*profile, name, options.file, system_time());
    });
    return written ? tell_of_the_file(options.file, "homework.handed-in", common)
                   : complain(common, written.error().message);
}

Status list_results(const std::vector<std::string>& files, const Common& common) {
    Status status = fine;
    std::vector<HandedIn> all;
    for (const std::string& file : files)
        if (const auto results = load_results(file))
            all.append_range(*results);
        else
            status = complain(common, results.error().message);
    for (const HandedIn& each : latest_of(all)) {
        const Homework& work = each.homework;
        if (common.json)
            print_json({{"learner", each.learner},
                        {"title", work.heading.title},
                        {"items", work.size()},
                        {"done", work.done()},
                        {"right", work.right()}});
        else
            print_line(say("cli.assignment.result", {{"name", each.learner},
                                                     {"title", work.heading.title},
                                                     {"all", work.size()},
                                                     {"done", work.done()},
                                                     {"right", work.right()}}));
    }
    return status;
}

}  // namespace

Command assignment_make_command() {
    const auto options = std::make_shared<MakeOptions>();
    AssignmentWish& wish = options->wish;
    return {"assignment make",
            say("cli.assignment.make"),
            {{"FILE", say("cli.assignment.file"), &options->file, true},
             {"--title", say("cli.assignment.title"), &wish.title, true},
             {"--theme", say("cli.train.theme"), &options->theme},
             {"--lesson", say("cli.assignment.lesson"), &wish.lesson},
             {"--count", say("cli.assignment.count"), &wish.count, false, 1, most_assigned_items},
             {"--rating", say("cli.assignment.rating"), &wish.rating, false, 300, 2400},
             {"--due", say("cli.assignment.due"), &wish.due}},
            [options](const Common& common) { return make_one(*options, common); }};
}

Command assignment_take_command() {
    const auto file = std::make_shared<std::string>();
    return {"assignment take",
            say("cli.assignment.take"),
            {{"FILE", say("cli.assignment.file"), file.get(), true}},
            [file](const Common& common) { return take_one(*file, common); }};
}

Command assignment_do_command() { return {"assignment do", say("cli.assignment.do"), {}, do_the_next}; }

Command assignment_hand_in_command() {
    const auto options = std::make_shared<HandInOptions>();
    return {"assignment hand-in",
            say("cli.assignment.hand-in"),
            {{"FILE", say("cli.assignment.results-file"), &options->file, true},
             {"--name", say("cli.assignment.name"), &options->name}},
            [options](const Common& common) { return hand_them_in(*options, common); }};
}

Command assignment_results_command() {
    const auto files = std::make_shared<std::vector<std::string>>();
    return {"assignment results",
            say("cli.assignment.results"),
            {{"FILE", say("cli.assignment.results-file"), files.get(), true}},
            [files](const Common& common) { return list_results(*files, common); }};
}

}  // namespace millwright::cli
