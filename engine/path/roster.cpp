#include "path/roster.hpp"

#include "path/course.hpp"
#include "path/placing.hpp"
#include "path/strength.hpp"
#include "profile/learners.hpp"

namespace millwright {
namespace {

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
            .days_in_a_row = profile->diary.days_in_a_row(today)};
}

// Quoted, so that no separator of any locale splits it.
std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    // The signs of a formula also have full-width forms, which begin with these bytes.
    if (!text.empty() &&
        (std::string_view("=+-@'\t\r\n 0123456789").contains(text.front()) || text.starts_with("\xEF\xBC")))
        cell += '\'';
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string number_cell(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

}  // namespace

std::vector<LearnerSummary> roster_of(const Path& data_folder, const Content& content, int today,
                                      const std::stop_token& stop) {
    std::vector<LearnerSummary> roster;
    for (const std::string& name : learners_in(data_folder))
        if (!stop.stop_requested()) roster.push_back(summary_of(name, profile_file(data_folder, name), content, today));
    return roster;
}

std::string roster_csv(std::span<const LearnerSummary> roster) {
    std::string csv =
        "name,lessons,stars,puzzle_rating,games,last_active,chapter,playing_rating,level,days_in_a_row\r\n";
    for (const LearnerSummary& each : roster) {
        csv += text_cell(each.name);
        for (const std::string& cell :
             {number_cell(each.lessons), number_cell(each.stars), number_cell(each.puzzle_rating),
              number_cell(each.games), each.last_active.value_or(""), number_cell(each.chapter),
              number_cell(each.playing_rating), std::string(level_names[each.level]), number_cell(each.days_in_a_row)})
            csv.append(",").append(each.problem.empty() ? cell : "");
        csv += "\r\n";
    }
    return csv;
}

}  // namespace millwright
