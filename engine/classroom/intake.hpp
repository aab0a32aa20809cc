// Takes in what a teacher has collected: results and profiles, as files or in folders.
#pragma once

#include <set>
#include <stop_token>

#include "content/assignment.hpp"

namespace millwright {

struct Collected {
    int new_results = 0, known_results = 0;   // files
    std::vector<std::string> profiles;        // what is said of each that was added
    std::vector<std::string> known_profiles;  // their names
    std::vector<Assignment> assignments;      // named singly, and so meant for the learner
    std::set<std::string> strangers;          // on results, but not among the learners here, if there are any
    std::vector<std::string> faults;
    std::vector<std::string> passed_over;  // in a folder, the names of files of no such kind

    // All but the assignments and the faults.
    std::string text() const;
};

// A profile in a folder is left alone if there is a learner of its name, so a folder can be collected again.
Collected collect(std::span<const Path> paths, const Path& data_folder, const std::stop_token& stop = {});

}  // namespace millwright
