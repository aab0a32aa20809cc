#include "session/profile_copier.hpp"

namespace millwright {

void ProfileCopier::export_to(Path file) {
    exporting_.start(services_, [file = std::move(file)](Store& store) {
        return store.export_to(file).transform([&] { return say("learners.exported", {{"file", file.string()}}); });
    });
}

}  // namespace millwright
