#pragma once

#include "support/files.hpp"

namespace millwright {

struct SystemFont {
    Path file;
    int index = 0;  // within a collection

    auto operator<=>(const SystemFont&) const = default;
};

// Those that may have the letter, the likeliest first.
std::vector<SystemFont> system_fonts_for(char32_t letter);

}  // namespace millwright
