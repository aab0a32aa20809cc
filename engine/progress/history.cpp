#include "progress/history.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace millwright {
namespace {

constexpr std::array days_until_due{1, 3, 7, 21};  // by the passes since a failure; after the last it is learnt
constexpr double puzzle_deviation = 100;           // a puzzle's rating is only an estimate
constexpr double lowest_rating = 400, highest_rating = 4000;  // no puzzle is much easier than the first
constexpr int three_in_four = 200;                            // rating points below the learner
constexpr int telling_run = 12;                               // so many solved in a row say that the rating is too low
constexpr double deviation_in_a_run = 150;
constexpr std::size_t first_tries_remembered = 30;

}  // namespace

bool History::Card::is_due(int day) const { return due && has_come(*due, day, days_until_due.back()); }

int TopicRecord::solved() const { return std::popcount(results & ((1U << tries) - 1)); }

History::History() {
    for (const Skill skill : skill_names.values()) topics_.push_back({skill});
}

void History::rate(const PuzzleAttempt& attempt) {
    const double score = 0.5 * static_cast<int>(attempt.success);
    const double lowest = std::min(lowest_rating, attempt.rating.value_or(rating_).value);
    solved_in_a_row_ = attempt.success == Success::solved ? solved_in_a_row_ + 1 : 0;
    if (attempt.rating) {
        finder_.reset();
        rating_ = *attempt.rating;
    } else if (finder_ && !finder_->is_done()) {
        finder_->add(attempt.difficulty, score);
        rating_ = finder_->estimate();
    } else {
        if (solved_in_a_row_ > telling_run) rating_.deviation = std::max(rating_.deviation, deviation_in_a_run);
        const Encounter encounter{{static_cast<double>(attempt.difficulty), puzzle_deviation}, score};
        rating_ = updated(rating_, {&encounter, 1});
    }
    rating_.value = std::clamp(rating_.value, lowest, highest_rating);
    curve_.push_back({attempt.at, shown_rating()});
}

int History::fitting_difficulty() const {
    if (finder_ && !finder_->is_done()) return finder_->next_difficulty();
    return shown_rating() - three_in_four + 100 * std::clamp(solved_in_a_row_ - telling_run + 1, 0, 4);
}

// The rating stays as it is until the test is over.
void History::place(const PuzzleAttempt& attempt) {
    placement_.add(attempt.difficulty, attempt.success == Success::solved);
    if (!placement_.is_done()) return;
    finder_.reset();
    solved_in_a_row_ = 0;
    rating_ = std::exchange(placement_, {}).estimate();
    curve_.push_back({attempt.at, shown_rating()});
}

void History::note_first_try(const PuzzleAttempt& attempt) {
    const std::vector<Topic> topics = topics_of(attempt.themes, attempt.in_hand);
    for (const Skill skill : skill_names.values()) {
        if (!std::ranges::contains(topics, Topic(skill))) continue;
        std::deque<FirstTry>& tries = first_tries_[static_cast<std::size_t>(skill)];
        tries.push_back({attempt.difficulty, attempt.success == Success::solved});
        if (tries.size() > first_tries_remembered) tries.pop_front();
    }
}

void History::add(const PuzzleAttempt& attempt) {
    ++attempts_;
    variety_.add(attempt.themes);
    const bool solved = attempt.success == Success::solved;
    Card& card = cards_[attempt.puzzle];
    const bool is_telling = card.tries++ == 0 && attempt.difficulty > 0 && !is_run(attempt.mode);
    if (is_telling) note_first_try(attempt);
    // Half of a test's puzzles are meant to be too hard, so they do not come back.
    if (attempt.mode == Mode::placement) return place(attempt);
    if (is_telling) rate(attempt);
    // Solving it again before it is due shows nothing.
    if (!solved || card.is_due(attempt.day)) {
        card.passes = solved ? card.passes + 1 : 0;
        card.due = card.passes < std::ssize(days_until_due) ? std::optional(attempt.day + days_until_due[card.passes])
                                                            : std::nullopt;
    }
    for (const Topic& topic : topics_of(attempt.themes, attempt.in_hand)) {
        auto record = std::ranges::find(topics_, topic, &TopicRecord::topic);
        if (record == topics_.end()) record = topics_.insert(record, {topic});
        *record = {topic, std::min(record->tries + 1, TopicRecord::remembered), record->results << 1 | solved};
    }
    if (attempt.mode == Mode::daily) {
        if (std::exchange(daily_day_, attempt.day) != attempt.day) daily_.clear();
        daily_.push_back({attempt.puzzle, attempt.success});
    }
    int& best = best_runs_[static_cast<int>(attempt.mode)];
    best = std::max(best, attempt.run);
}

int History::shown_rating() const { return static_cast<int>(std::lround(rating_.value)); }

const History::Card* History::card(const std::string& puzzle) const {
    const auto found = cards_.find(puzzle);
    return found == cards_.end() ? nullptr : &found->second;
}

}  // namespace millwright
