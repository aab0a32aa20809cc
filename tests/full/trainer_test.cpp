#include <ranges>

#include "full/solved.hpp"
#include "helpers/solving.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("one puzzle in seven accepts each of its answers, and refutes a wrong move on the board") {
    for (const Puzzle& puzzle : shipped_content().puzzles | std::views::stride(7)) solve_with_every_answer(puzzle);
}

TEST_CASE("the same with the tables, for one in 31") {
    const auto& puzzles = shipped_content().puzzles;
    for (std::size_t i = 0; i < puzzles.size(); i += 31) solve_with_every_answer(puzzles[i], whole_tables());
}

}  // namespace
}  // namespace millwright::testing
