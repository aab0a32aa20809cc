#include "classroom/spreadsheet.hpp"

#include "notation/dates.hpp"
#include "text/language.hpp"

namespace millwright {
namespace {

enum class CsvColumn { name, lessons, stars, puzzle_rating, games, last_active, chapter, playing_rating, level, days };
constexpr auto csv_column_names = names_of<CsvColumn>("name", "lessons", "stars", "puzzle-rating", "games",
                                                      "last-active", "chapter", "playing-rating", "level", "days");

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

std::vector<std::string> cells_of(const LearnerSummary& learner) {
    if (!learner.problem.empty() || !learner.is_here) {
        std::vector<std::string> cells{text_cell(learner.name)};
        cells.resize(csv_column_names.names.size());
        return cells;
    }
    // In English, programs read it too.
    const bool has_ids = spoken_language() == english();
    return {text_cell(learner.name),
            number_cell(learner.lessons),
            number_cell(learner.stars),
            number_cell(learner.puzzle_rating),
            number_cell(learner.games),
            date_in_words(learner.last_active.value_or("")),
            number_cell(learner.chapter),
            number_cell(learner.playing_rating),
            has_ids ? std::string(level_names[learner.level]) : text_cell(name(learner.level)),
            number_cell(learner.days_in_a_row)};
}

std::string csv_line(std::span<const std::string> cells) {
    std::string line = cells.front();
    for (const std::string& cell : cells.subspan(1)) line += say("csv.separator") + cell;
    return line + "\r\n";
}

}  // namespace

std::string roster_csv(std::span<const LearnerSummary> roster, std::span<const AssignmentHeading> assignments) {
    std::vector<std::string> titles;
    for (const CsvColumn column : csv_column_names.values())
        titles.push_back(say_of({"csv", csv_column_names}, column));
    for (const AssignmentHeading& each : assignments)
        for (const Key key : {"csv.done"_key, "csv.right"_key})
            titles.push_back(text_cell(say(key, {{"title", each.title}})));
    std::string csv = csv_line(titles);
    for (const LearnerSummary& learner : roster) {
        std::vector<std::string> cells = cells_of(learner);
        for (const AssignmentHeading& each : assignments) {
            const Homework* homework = learner.homework_for(each.id);
            cells.push_back(number_cell(homework ? homework->done() : 0));
            cells.push_back(number_cell(homework ? homework->right() : 0));
        }
        csv += csv_line(cells);
    }
    return csv;
}

}  // namespace millwright
