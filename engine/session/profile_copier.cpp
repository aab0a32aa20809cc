#include "session/profile_copier.hpp"

#include "profile/learners.hpp"

namespace millwright {

void ProfileCopier::export_to(Path file) {
    exporting_.start(services_, [file = std::move(file)](Store& store) {
        return store.export_to(file).transform([&] { return say("learners.exported", {{"file", file.string()}}); });
    });
}

void ProfileCopier::import_from(Path file, Path data_folder) {
    importing_.start(services_.executor,
                     [file = std::move(file), folder = std::move(data_folder)](const std::stop_token&) {
                         return import_profile(folder, file).transform(&ImportedProfile::text);
                     });
}

std::optional<ProfileCopier::Outcome> ProfileCopier::take() {
    return exporting_.take().or_else([&] { return importing_.take(); });
}

}  // namespace millwright
