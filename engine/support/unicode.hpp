#pragma once

#include <string>
#include <string_view>

namespace millwright {

// For comparing names and searching: equal for texts that differ only in case, or in how an accent is encoded.
std::string folded(std::string_view utf8);

}  // namespace millwright
