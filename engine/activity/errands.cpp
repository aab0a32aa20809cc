#include "activity/errands.hpp"

#include "activity/habit_examples.hpp"
#include "activity/play_activity.hpp"
#include "path/today.hpp"

namespace millwright {

Workout workout_for(const Errand& errand, Profile& profile) {
    Workout workout{errand.kind == Errand::Kind::repetitions ? Mode::due : Mode::rated};
    if (!errand.subject.empty()) workout = {Mode::theme, ThemeTag(errand.subject)};
    if (errand.kind == Errand::Kind::habit)
        for (const HabitFinding& finding : recent_insights(profile).habits) {
            if (habit_names[finding.habit] != errand.about) continue;
            // Errors that were tried before come back as repetitions, when they are due.
            workout.drill = drill_for(finding, profile).drill;
            std::erase_if(*workout.drill, [&](const Puzzle& own) { return profile.puzzles.history().card(own.id); });
        }
    workout.errand = errand.kind;
    return workout;
}

SavedGame game_for(const Errand& errand, const Services& services) {
    Settings settings = services.profile.settings.get();
    const std::vector<LevelGame> last = services.profile.games.latest_against_levels(1);
    settings.two_people = false;
    settings.level = level_of(errand);
    settings.side = last.empty() ? Side::white : opponent(last.front().side);
    settings.tutor = settings.tutor || (last.empty() && settings.level == Level::beginner);
    services.profile.settings.save(settings);
    return new_game(services);
}

}  // namespace millwright
