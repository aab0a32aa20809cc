#pragma once

#include "cli/io.hpp"
#include "profile/profile.hpp"

namespace millwright::cli {

// Says why nothing happens, if another program keeps a profile locked for more than a moment.
inline Patience patience_for(Milliseconds longest) {
    return Patience([longest, before = Milliseconds()](Milliseconds waited) mutable {
        constexpr Milliseconds moment = std::chrono::seconds(1);
        if (std::exchange(before, waited) < moment && waited >= moment) print_error(say("profile.waiting"));
        return waited < longest;
    });
}

// Reports what could not be read from the profile, or saved to it.
inline Status tell_troubles(Profile& profile, const Common& common) {
    if (const std::string notice = profile.store->take_notice(); !notice.empty()) print_error(notice);
    Status status = fine;
    for (const Error& trouble : profile.store->take_troubles()) status = complain(common, trouble.message);
    return status;
}

}  // namespace millwright::cli
