// Version 6 knows rated games, and keeps clock times apart from a note's words.
#pragma once

#include "profile/database.hpp"

namespace millwright {

Result<void> migrate_to_version_6(Database& database);

}  // namespace millwright
