// Makes an assignment. The same wish always gives the same one, so making it twice is harmless.
#pragma once

#include "content/assignment.hpp"

namespace millwright {

struct AssignmentWish {
    static constexpr int usual_count = 6, usual_rating = 450;

    std::string title, due;  // as typed; there need be no date
    std::string lesson;      // its id; with none, puzzles
    std::optional<Topic> topic;
    int count = usual_count, rating = usual_rating;

    bool operator==(const AssignmentWish&) const = default;
};

// A lesson of the data folder's travels in it whole.
Result<Assignment> make_assignment(const AssignmentWish& wish, const Content& content, const Path& data_folder);

}  // namespace millwright
