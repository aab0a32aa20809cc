// Version 3 keeps a survey of each game, and knows whose error each own puzzle was.
#pragma once

#include "profile/database.hpp"

namespace millwright {

Result<void> migrate_to_version_3(Database& database);

}  // namespace millwright
