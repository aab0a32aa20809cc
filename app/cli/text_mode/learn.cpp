#include <print>

#include "activity/train/lesson_activity.hpp"
#include "cli/io.hpp"
#include "cli/text_mode/board_text.hpp"
#include "cli/text_mode/exercises.hpp"
#include "path/course.hpp"
#include "path/placing.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

struct LearnOptions {
    std::string id;
    bool list = false;
};

std::vector<std::string> paragraphs_of(const LessonActivity& lesson) {
    if (lesson.finished()) return {spoken(lesson.moment()), spoken(lesson.result())};
    const Step& step = lesson.step();
    std::vector<std::string> task{
        say("console.step", {{"number", lesson.step_index() + 1}, {"all", lesson.lesson().steps.size()}}), step.text,
        step.task};
    if (const auto* choice = std::get_if<ChoiceGoal>(&step.goal)) {
        for (int number = 1; const Option& option : choice->options)
            task.push_back("\n" + std::to_string(number++) + ": " + option.text);
        task.push_back("\n" + say("console.choose"));
    }
    return {joined(task), spoken(lesson.feedback())};
}

void list_course(const Content& content, const Profile& profile) {
    for (const Chapter& chapter : content.chapters()) {
        print_line(chapter.title);
        for (const Lesson* lesson : chapter.lessons)
            print_line(say(
                "console.lesson",
                {{"id", lesson->id}, {"title", lesson->title}, {"count", profile.lessons.progress(lesson->id).stars}}));
    }
    for (const Lesson& reference : content.references) print_line(reference.id + ": " + reference.title);
}

Status run_learn(const LearnOptions& options, const Common& common) {
    Console console(common);
    const Content content = ContentKeeper::load(content_folder(), data_folder());
    for (const Fault& fault : content.faults) std::println(stderr, "{}", fault.text());
    if (const auto reference = std::ranges::find(content.references, options.id, &Lesson::id);
        reference != content.references.end()) {
        for (const Step& entry : reference->steps) print_line(entry.title + ": " + entry.text);
        return fine;
    }
    const auto named = std::ranges::find(content.lessons, options.id, &Lesson::id);
    if (!options.id.empty() && named == content.lessons.end())
        return complain(common, say("console.no-lesson", {{"id", options.id}}));
    if (!options.list) place_by_history(console.profile, content);
    const Lesson* wanted = options.id.empty() ? Course(content, console.profile).next() : &*named;
    if (options.list || !wanted) {
        list_course(content, console.profile);
        return fine;
    }
    return go_through(console, *wanted);
}

}  // namespace

Status go_through(Console& console, const Lesson& wanted, std::optional<int> step) {
    LessonActivity lesson(console.services, wanted, step);
    print_line(wanted.chapter + ": " + wanted.title);
    if (lesson.is_testing()) print_line(say("test.rules", {{"mark", wanted.pass_mark()}, {"all", wanted.questions()}}));
    const auto choose = [&](int number) {
        lesson.choose(number - 1);
        return lesson.chosen() == number - 1;
    };
    return console.converse(lesson, {[&] { return paragraphs_of(lesson); },
                                     [&] { return lesson.finished() && !lesson.can(Action::go_over); }, choose});
}

Command learn_command() {
    const auto options = std::make_shared<LearnOptions>();
    return {"learn",
            say("cli.learn"),
            {{"LESSON", say("cli.learn.lesson"), &options->id}, {"--list", say("cli.learn.list"), &options->list}},
            [options](const Common& common) { return run_learn(*options, common); }};
}

}  // namespace millwright::cli
