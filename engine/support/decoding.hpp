#pragma once

#include "text/catalogue.hpp"

namespace millwright {

// From UTF-8, with or without a BOM, from UTF-16 or UTF-32 with one, or from Windows-1252. What has control characters
// other than white space is not text.
Result<std::string> to_utf8(const std::string& bytes);

}  // namespace millwright
