// libFuzzer's way in. MILLWRIGHT_FUZZ names the target.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace millwright::testing;
    static const char* const name = std::getenv("MILLWRIGHT_FUZZ");
    const auto target = std::ranges::find(fuzz_targets(), name ? name : "", &FuzzTarget::name);
    if (target == fuzz_targets().end()) std::abort();
    target->feed({reinterpret_cast<const char*>(data), size});
    return 0;
}
