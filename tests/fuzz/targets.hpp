// Every parser of ours, fed any bytes. Each throws std::logic_error if what it read is not sound.
#pragma once

#include <span>
#include <string_view>

namespace millwright::testing {

struct FuzzTarget {
    std::string_view name;
    void (*feed)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace millwright::testing
