#pragma once

#include "text/catalogue.hpp"

namespace millwright {

// From UTF-8, with or without a BOM, from UTF-16 or UTF-32 with one, or from Windows-1252; in a browser, from UTF-8 and
// UTF-16 alone. What has control characters other than white space is not text.
Result<std::string> to_utf8(const std::string& bytes);

}  // namespace millwright
