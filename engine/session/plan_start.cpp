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
    settings.tutor = settings.tutor || (last.empty() && rung_of(settings.against) == 0);
    services.profile.settings.save(settings);
    return new_game(services);
}

}  // namespace millwright
