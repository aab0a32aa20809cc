#pragma once

#include <doctest/doctest.h>

#include <functional>

#include "activity/activity.hpp"
#include "content/shipped.hpp"
#include "notation/notation.hpp"
#include "profile/learners.hpp"
#include "support/serial_executor.hpp"

namespace millwright::testing {

inline const Path source_folder = MILLWRIGHT_SOURCE;

// Quick tests solve the game only up to this many men a side.
inline constexpr int small_men = 4;

// Sanitizers slow everything tenfold, so under them long loops take only one item in so many.
#ifdef MILLWRIGHT_SANITIZED
inline constexpr int thinning = 8;
#else
inline constexpr int thinning = 1;
#endif

// White has three men, and loses at once unless one of them flies to f2.
inline const std::string must_block = "W.B/.W./.../....B./..W/BB./... w 0 0";
// Only c3-g7 keeps the value, and most people would play another move.
inline const std::string easy_to_lose = ".W./.../.../BBB.../W../.../..W w 0 0";

Position position(std::string_view text);
Move move(std::string_view text);
Game game(std::string_view moves, const Position& start = {});
PointSet points(std::string_view text);
PointSet points_named_in(std::string_view sentence);
// Sorted and space-separated, for comparing sets of moves.
std::string sorted(const Moves& moves);

bool mentions(std::string_view text, std::string_view part);

std::string bytes_of(const Path& file);

// The rows of a file in tests/data, without its heading.
std::vector<std::vector<std::string>> table(std::string_view name);

// Unfinished positions from seeded random games: all phases, both colours.
std::vector<Position> sample_positions(std::size_t count, std::uint64_t seed = 1, Rules rules = standard_rules);

const Content& shipped_content();
std::shared_ptr<const Content> content_with(std::vector<Puzzle> puzzles);

// A finished game of the learner's, as White. With a hint, it is a practice game.
void record_game(Profile& profile, Opponent against, Value result, int hints = 0, bool rated = true);

// Fails the test if the condition does not come true in a long while.
void wait_until(const std::function<bool()>& condition);

class TemporaryFolder : public ScratchFolder {
public:
    Path write(const Path& name, std::string_view content) const;
};

// Thinking is counted rather than timed, so it repeats; and it is brief.
inline constexpr Pace test_pace{20'000};

// A learner with an empty profile, whose background work is done only when the test says so.
struct Learner {
    Profile profile = Profile::temporary();
    SerialExecutor executor;
    Services services{profile, executor, &Tables::none(), test_pace};

    void settle(Activity& activity) {
        for (activity.update(); activity.thinking(); activity.update())
            if (!executor.step()) FAIL("it waits for work that was never started");
    }
};

}  // namespace millwright::testing
