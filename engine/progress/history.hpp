// What a learner's puzzle attempts add up to.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "content/topic.hpp"
#include "content/variety.hpp"
#include "progress/level_finder.hpp"
#include "progress/modes.hpp"
#include "support/time.hpp"
#include "text/names.hpp"

namespace millwright {

// How hard the learner likes their puzzles.
enum class Challenge { easier, fitting, harder };
inline constexpr auto challenge_names = names_of<Challenge>("easier", "fitting", "harder");

// Helped: solved after the first hint only.
enum class Success { failed, helped, solved };

struct PuzzleAttempt {
    std::string puzzle;
    Timestamp at = 0;
    int day = 0;  // on the learner's calendar at the time
    Mode mode = Mode::rated;
    Success success = Success::failed;
    int difficulty = 0;  // the puzzle's rating, if it has one
    int run = 0;         // solved in this run so far
    ThemeTags themes;
    std::optional<int> in_hand;    // the solver's men at its start, where that is stored
    std::optional<Rating> rating;  // after it, where that is stored and not worked out
};

// The latest attempts at a skill, or at a teacher's theme.
struct TopicRecord {
    static constexpr int remembered = 20;
    Topic topic;
    int tries = 0;
    std::uint32_t results = 0;  // a bit for each, the newest lowest

    int solved() const;
};

class History {
public:
    struct Card {
        int tries = 0;
        int passes = 0;          // since it was last failed
        std::optional<int> due;  // the day on which a failed puzzle comes back

        bool is_due(int day) const;
    };
    struct RatingPoint {
        Timestamp at;
        int rating;
    };

    // A puzzle at first sight. With a hint, it does not count as solved.
    struct FirstTry {
        int difficulty;
        bool solved;
    };
    struct DailyPuzzle {
        std::string id;
        Success success;
    };

    History();

    void add(const PuzzleAttempt& attempt);

    int attempts() const { return attempts_; }
    const Rating& rating() const { return rating_; }
    int shown_rating() const;
    // The puzzle that would suit the learner now.
    int fitting_difficulty() const;
    bool is_finding_level() const { return finder_ && !finder_->is_done(); }
    // One point for each rated attempt.
    const std::vector<RatingPoint>& curve() const { return curve_; }
    // Null for a puzzle never tried.
    const Card* card(const std::string& puzzle) const;
    // Every skill, and then those of a teacher's themes that were tried.
    const std::vector<TopicRecord>& topics() const { return topics_; }
    // The results in that day's set, if it is the latest.
    std::span<const DailyPuzzle> daily_set(int day) const {
        return day == daily_day_ ? daily_ : std::span<const DailyPuzzle>();
    }
    // The latest ones, oldest first.
    const std::deque<FirstTry>& first_tries(Skill skill) const { return first_tries_[static_cast<int>(skill)]; }
    // The test that was begun and is not yet over, else a new one.
    const PlacementTest& placement() const { return placement_; }
    // Of the latest attempts.
    const Variety& variety() const { return variety_; }
    int best_run(Mode mode) const { return best_runs_[static_cast<int>(mode)]; }

private:
    void rate(const PuzzleAttempt& attempt);
    void place(const PuzzleAttempt& attempt);
    void note_first_try(const PuzzleAttempt& attempt);

    int attempts_ = 0, solved_in_a_row_ = 0;
    std::optional<LevelFinder> finder_{std::in_place};  // none for a learner who began without it
    Rating rating_ = finder_->estimate();
    std::vector<RatingPoint> curve_;
    std::unordered_map<std::string, Card> cards_;
    std::vector<TopicRecord> topics_;
    int daily_day_ = 0;
    std::vector<DailyPuzzle> daily_;
    std::array<std::deque<FirstTry>, skill_names.names.size()> first_tries_;
    PlacementTest placement_;
    Variety variety_;
    std::array<int, mode_names.names.size()> best_runs_{};
};

}  // namespace millwright
