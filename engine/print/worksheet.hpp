// Exercises on paper, with the answers on a page of their own.
#pragma once

#include "content/content.hpp"
#include "content/topic.hpp"
#include "print/diagram.hpp"
#include "support/random.hpp"

namespace millwright {

struct Problem {
    Position position;
    Marks marks;
    std::string text, task;
    std::vector<std::string> options;
    std::string answer, reason, remark;
    Marks answer_marks;
};

struct Worksheet {
    static constexpr int usual_count = 6, usual_rating = 800, most_problems = 120;

    std::string title, learner;  // without a learner, it has a line for the name
    std::vector<Problem> problems;
};

// Near that rating, the easiest first. There may be fewer than were asked for.
Result<Worksheet> worksheet_on(const std::optional<Topic>& topic, std::span<const Puzzle> puzzles, int rating,
                               int count, Random random);
// The steps that can be answered on paper.
Result<Worksheet> worksheet_on(const Lesson& lesson);
// The latest of the puzzles from the learner's games.
Result<Worksheet> worksheet_of_errors(std::span<const Puzzle> own, int count, const Tables& tables);

// One file, which needs nothing beside it.
std::string to_html(const Worksheet& sheet);

}  // namespace millwright
