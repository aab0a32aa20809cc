#pragma once

#include "profile/profile.hpp"
#include "support/task.hpp"

namespace millwright {

// What every activity, and all work in the background, is done with.
struct Services {
    Profile& profile;
    Executor& executor;
    const Tables* tables = &Tables::none();
    Pace pace;
    std::function<Timestamp()> now = system_time;
};

}  // namespace millwright
