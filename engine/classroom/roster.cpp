#include "classroom/roster.hpp"

#include <ranges>

#include "path/course.hpp"
#include "path/mastery.hpp"
#include "path/placing.hpp"
#include "path/strength.hpp"
#include "profile/learners.hpp"
#include "progress/schedule.hpp"

namespace millwright {
namespace {

std::vector<ItemResult> unmended(const PuzzleStore& store, const Content& content) {
    constexpr std::size_t most_of_a_kind = 4;
    std::vector<ItemResult> missed;
    const auto add = [&](auto&& puzzles) {
        const std::size_t most = missed.size() + most_of_a_kind;
        for (const Puzzle& puzzle : puzzles) {
            const auto* own = std::get_if<ImproveGoal>(&puzzle.goal);
            if (missed.size() < most && is_unmended(puzzle, store.history()))
                missed.push_back({AssignedItem::of(puzzle), Success::failed, own ? own->played : Move()});
        }
    };
    add(store.own() | std::views::reverse);
    add(content.puzzles);
    return missed;
}

LearnerSummary summary_of(const std::string& name, const Path& file, const Content& content, int today) {
    auto profile = Profile::temporary_copy(file);
    if (!profile) return {.name = name, .problem = profile.error().message};
    place_by_history(*profile, content);
    const Course course(content, *profile);
    const History& history = profile->puzzles.history();
    const Strength strength = strength_of(*profile);
    return {.name = name,
            .lessons = course.finished(),
            .stars = course.stars(),
            .chapter = course.chapter_number(),
            .puzzle_rating = history.curve().empty() ? std::nullopt : std::optional(history.shown_rating()),
            .playing_rating = strength.playing_rating(),
            .against = strength.against,
            .level = strength.level,
            .games = profile->games.count({}),
            .last_active = profile->diary.last_day(today).transform(day_text),
            .days_in_a_row = profile->diary.days_in_a_row(today),
            .lagging = weakest_skill(*profile).transform([](const Mastery& it) { return it.skill; }),
            .homework = {std::from_range, profile->assignments.all()},
            .missed = unmended(profile->puzzles, content),
            .sender = profile->settings.get().sender,
            .is_untouched = profile->diary.days().empty() && profile->games.count({}) == 0};
}

}  // namespace

std::vector<LearnerSummary> roster_of(const Path& data_folder, const Content& content, int today,
                                      const std::stop_token& stop) {
    std::vector<LearnerSummary> roster;
    for (const std::string& name : learners_in(data_folder))
        if (!stop.stop_requested()) roster.push_back(summary_of(name, profile_file(data_folder, name), content, today));
    return roster;
}

const Homework* LearnerSummary::homework_for(std::string_view id) const {
    const auto found = std::ranges::find(homework, id, [](const Homework& each) { return each.heading.id; });
    return found == homework.end() ? nullptr : &*found;
}

}  // namespace millwright
