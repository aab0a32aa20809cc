#pragma once

#include "services/profile_query.hpp"

namespace millwright {

// Copies a whole profile out to a file, without holding up the interface.
class ProfileCopier {
public:
    using Outcome = Result<std::string>;  // in words

    explicit ProfileCopier(const Services& services) : services_(services) {}

    void export_to(Path file);
    bool is_at_work() const { return exporting_.pending(); }
    std::optional<Outcome> take() { return exporting_.take(); }

private:
    const Services& services_;
    ProfileQuery<Outcome> exporting_;
};

}  // namespace millwright
