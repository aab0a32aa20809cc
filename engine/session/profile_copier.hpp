#pragma once

#include "services/profile_query.hpp"

namespace millwright {

// Copies a whole profile out to a file, or in as a new learner, without holding up the interface.
class ProfileCopier {
public:
    using Outcome = Result<std::string>;  // in words

    explicit ProfileCopier(const Services& services) : services_(services) {}

    void export_to(Path file);
    void import_from(Path file, Path data_folder);
    bool is_at_work() const { return exporting_.pending() || importing_.pending(); }
    std::optional<Outcome> take();

private:
    const Services& services_;
    ProfileQuery<Outcome> exporting_;
    Task<Outcome> importing_;
};

}  // namespace millwright
