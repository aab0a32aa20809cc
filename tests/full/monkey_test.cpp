#include "helpers/interface/monkey.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("30,000 frames of random clicks and keys") { use_at_random(TemporaryFolder().path(), 30'000, 2); }

}  // namespace
}  // namespace millwright::testing
