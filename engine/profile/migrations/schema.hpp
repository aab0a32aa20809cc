#pragma once

#include "profile/database.hpp"

namespace millwright {

// Brings a new or older profile up to date. Leaves a newer one, or another program's database, untouched.
Result<void> migrate(Database& database);

// Also makes the file and its folder.
Result<Database> open_migrated(const Path& file);

// Only reads. Fails for a newer profile, or another program's database.
Result<void> recognise(Database& database);

}  // namespace millwright
