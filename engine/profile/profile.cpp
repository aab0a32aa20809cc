#include "profile/profile.hpp"

#include "profile/schema.hpp"

namespace millwright {

Result<Profile> Profile::open(const Path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    if (error) return std::unexpected(Error{error.message(), ErrorCode::storage});
    auto database = Database::open(file);
    const auto ready = database.and_then(migrate);
    if (!ready) return std::unexpected(ready.error());
    return Profile{
        std::make_unique<Store>(*std::move(database), file.has_parent_path() ? suffixed(file, "-wal") : Path())};
}

Profile Profile::temporary() { return open(":memory:").value(); }

Result<Profile> Profile::temporary_copy(const Path& file) {
    // SQLite writes beside a database even to read it, so it is given a copy in a folder where it may.
    const ScratchFolder scratch;
    const Path copy = scratch.path() / "profile";
    for (const char* suffix : {"", "-wal"}) {
        std::error_code error;
        if (std::filesystem::copy_file(suffixed(file, suffix), suffixed(copy, suffix), error))
            std::filesystem::permissions(suffixed(copy, suffix), std::filesystem::perms::owner_all, error);
        if (error && !*suffix) return fail(ErrorCode::storage, "file.unreadable", {{"cause", error.message()}});
    }
    auto source = Database::open(copy);
    if (!source) return std::unexpected(source.error());
    if (source->is_damaged() || std::filesystem::is_empty(copy)) return fail(ErrorCode::damaged, "profile.not-whole");
    Database memory = Database::open(":memory:").value();
    const auto copied = migrate(*source).and_then([&] { return source->copy_to(memory); });
    if (!copied) return std::unexpected(copied.error());
    return Profile{std::make_unique<Store>(std::move(memory), Path())};
}

}  // namespace millwright
