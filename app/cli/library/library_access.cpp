#include "cli/library/library_access.hpp"

#include "cli/text_mode/console.hpp"
#include "profile/learners.hpp"
#include "support/platform.hpp"

namespace millwright::cli {

Result<Profile> library_of(const Common& common) {
    const std::string learner = learner_for(common);
    const Path file = profile_file(data_folder(), learner);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        if (learner == first_learner) return Profile::temporary();
        return fail("cli.no-learner", {{"name", learner}});
    }
    return Profile::temporary_copy(file).transform_error(
        [&](const Error& error) { return Error{file.string() + ": " + error.message, error.code}; });
}

}  // namespace millwright::cli
