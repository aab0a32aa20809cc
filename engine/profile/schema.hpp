#pragma once

#include "profile/database.hpp"

namespace millwright {

// Brings a new or older profile up to date. Leaves a newer one, or another program's database, untouched.
Result<void> migrate(Database& database);

}  // namespace millwright
