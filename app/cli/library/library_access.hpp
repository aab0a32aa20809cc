// How commands get at the learner's profile.
#pragma once

#include "cli/command.hpp"
#include "profile/profile.hpp"

namespace millwright::cli {

// From a copy, so that merely looking neither makes a profile nor sets a damaged one aside.
Result<Profile> library_of(const Common& common);

}  // namespace millwright::cli
