#pragma once

#include <string>

namespace millwright {

// The user's, such as "de_AT". Empty if the system names none.
std::string system_language();

}  // namespace millwright
