// Results, as the file that a learner hands in. docs/formats.md describes it.
#pragma once

#include "profile/profile.hpp"

namespace millwright {

// One learner's, for one assignment.
struct HandedIn {
    std::string learner, sender;  // the sender tells two of one name apart
    std::string day;              // YYYY-MM-DD
    std::optional<Skill> lagging;
    Homework homework;

    // The same for all that this learner hands in for this assignment.
    std::string key() const;
    // Results only ever grow, so this holds even if a clock was wrong.
    bool supersedes(const HandedIn& other) const {
        return std::pair(homework.done(), day) > std::pair(other.homework.done(), other.day);
    }
};

// Writes the learner's results so far, and notes that in the profile.
Result<void> hand_in(Profile& profile, const std::string& name, const Path& file, Timestamp now);
// They must all be one learner's.
std::string results_text(std::span<const HandedIn> results);
Result<std::vector<HandedIn>> parse_results(std::string_view text);
// An error names the file.
Result<std::vector<HandedIn>> load_results(const Path& file);
// For each learner and assignment, in the order in which they first appear.
std::vector<HandedIn> latest_of(std::span<const HandedIn> results);

}  // namespace millwright
