#include "helpers/monkey.hpp"
#include "helpers/solving.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("every puzzle accepts each of its answers, and refutes a wrong move on the board") {
    for (const Puzzle& puzzle : shipped_content().puzzles) solve_with_every_answer(puzzle);
}

TEST_CASE("100,000 frames of random clicks and keys") { use_at_random(100'000, 2); }

}  // namespace
}  // namespace millwright::testing
