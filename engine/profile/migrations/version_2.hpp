#pragma once

#include "profile/database.hpp"

namespace millwright {

// Version 1 kept an imported game as PGN, and English sentences beside every game. Runs inside a transaction.
Result<void> migrate_to_version_2(Database& database);

}  // namespace millwright
