#pragma once

#include "cli/io.hpp"
#include "profile/profile.hpp"

namespace millwright::cli {

// Reports what could not be read from the profile, or saved to it.
inline Status tell_troubles(Profile& profile, const Common& common) {
    Status status = fine;
    for (const Error& trouble : profile.store->take_troubles()) status = complain(common, trouble.message);
    return status;
}

}  // namespace millwright::cli
