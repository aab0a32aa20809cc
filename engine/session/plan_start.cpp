#include "session/plan_start.hpp"

#include "activity/play/play_activity.hpp"
#include "path/today.hpp"
#include "services/habit_examples.hpp"

namespace millwright {

Workout workout_for(const PlanItem& item, Profile& profile, int day) {
    Workout workout{item.kind() == PlanItem::Kind::repetitions ? Mode::due : Mode::rated};
    if (item.topic()) workout = {Mode::theme, item.topic()};
    if (const auto* habit = std::get_if<subject::Habit>(&item.subject))
        for (const HabitFinding& finding : recent_insights(profile, day).habits) {
            if (finding.skill != habit->skill) continue;
            // Errors that were tried before come back as repetitions, when they are due.
            workout.drill = drill_for(finding, profile).drill;
            std::erase_if(*workout.drill, [&](const Puzzle& own) { return profile.puzzles.history().card(own.id); });
        }
    workout.part_of_plan = item.kind();
    return workout;
}

SavedGame game_for(const subject::Game& planned, const Services& services) {
    Settings settings = services.profile.settings.get();
    const std::vector<ComputerGame> last = services.profile.games.latest_against_the_computer(1);
    settings.two_people = false;
    settings.against = planned.against;
    settings.side = last.empty() ? Side::white : opponent(last.front().side);
    if (last.empty() && rung_of(settings.against) == 0) settings.set_help(true);
    services.profile.settings.save(settings);
    return new_game(services);
}

Result<HomeworkStart> start_of(const TakenAssignment& taken, const Profile& profile, const Content& content) {
    const auto assignment = profile.assignments.assignment(taken.heading.id);
    if (!assignment) return std::unexpected(assignment.error());
    const auto is_done = [&](const std::string& key) {
        return std::ranges::any_of(taken.items,
                                   [&](const ItemResult& each) { return each.item.key == key && each.success; });
    };
    HomeworkStart start;
    if (assignment->puzzles.empty()) {
        const Lesson* lesson = assignment->lesson(content);
        if (!lesson) return fail("assignment.no-lesson", {{"id", assignment->lesson_id}});
        start.lesson = *lesson;
        // The steps that only show something lead up to the next that asks.
        for (int step = 0; step + 1 < std::ssize(lesson->steps); ++step)
            if (is_done(item_key(*lesson, step)))
                start.step = step + 1;
            else if (lesson->steps[step].asks())
                break;
        return start;
    }
    start.workout.drill = assignment->puzzles;
    std::erase_if(*start.workout.drill, [&](const Puzzle& puzzle) { return is_done(puzzle.id); });
    start.workout.length = static_cast<int>(start.workout.drill->size());
    return start;
}

}  // namespace millwright
