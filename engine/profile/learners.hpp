// The profiles in a data folder, one for each learner.
#pragma once

#include "profile/profile.hpp"

namespace millwright {

inline constexpr std::string_view first_learner = "default";
inline constexpr std::size_t longest_name = 60;  // letters

Path profile_file(const Path& data_folder, std::string_view learner = first_learner);
std::string learner_of(const Path& file);
// In name order.
std::vector<std::string> learners_in(const Path& data_folder);
// The name without the spaces round it, spelt as an existing learner's if it differs only in case.
Result<std::string> learner_named(const Path& data_folder, std::string_view name);
// The first learner has no name of their own.
std::string shown_name(const std::string& learner);
// The one who used the window last.
std::string current_learner(const Path& data_folder);
Result<void> remember_learner(const Path& data_folder, std::string_view learner);

// Each returns the name that the learner has afterwards. Their profile must not be open.
Result<std::string> add_learner(const Path& data_folder, std::string_view name);
Result<std::string> rename_learner(const Path& data_folder, std::string_view learner, std::string_view name);
// The profile is only moved aside, and restoring it replaces nobody.
Result<std::string> remove_learner(const Path& data_folder, std::string_view learner);
Result<std::string> restore_learner(const Path& data_folder, std::string_view removed);
Path removed_file(const Path& data_folder, std::string_view removed);
std::vector<std::string> removed_learners(const Path& data_folder);

struct OpenedProfile {
    Profile profile;
    std::string notice;  // what the learner must be told, if anything went wrong
};

// Always gives something to work with. A damaged file is set aside; one that cannot be written is read into memory.
// A new learner gets a file only when something is saved.
OpenedProfile open_profile(const Path& data_folder, std::string_view learner, Timestamp now = system_time());

struct ImportedProfile {
    std::string name;
    int games = 0, lessons = 0, attempts = 0, own_puzzles = 0;

    // With what it holds, so that the learner sees if that is too little.
    std::string text() const;
};
// Adds an exported profile as a new learner, so that it replaces nobody's. An empty one is refused.
Result<ImportedProfile> import_profile(const Path& data_folder, const Path& file);

}  // namespace millwright
