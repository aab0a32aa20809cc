#include "activity/puzzle_activity.hpp"

#include <set>

namespace millwright {
namespace {

using State = Exercise::State;

std::set<std::string_view> solved_ids(const Profile& profile) {
    std::set<std::string_view> ids;
    for (const PuzzleAttempt& attempt : profile.attempts())
        if (attempt.solved) ids.insert(attempt.puzzle);
    return ids;
}

}  // namespace

int count_solved(std::span<const Puzzle> puzzles, const Profile& profile) {
    const auto solved = solved_ids(profile);
    return static_cast<int>(
        std::ranges::count_if(puzzles, [&](const Puzzle& puzzle) { return solved.contains(puzzle.id); }));
}

PuzzleActivity::PuzzleActivity(const Services& services, std::span<const Puzzle> puzzles)
    : services_(services), puzzles_(puzzles) {
    open_unsolved_from(0);
}

void PuzzleActivity::open_unsolved_from(std::size_t first) {
    const auto solved = solved_ids(services_.profile);
    std::size_t passed = 0;
    while (passed < puzzles_.size() && solved.contains(puzzles_[(first + passed) % puzzles_.size()].id)) ++passed;
    current_ = (first + passed) % puzzles_.size();
    exercise_.emplace(services_, Game(puzzle().position), Examiner::of(puzzle().goal));
    attempt_ = {.puzzle = puzzle().id, .at = services_.now()};
    hint_step_ = 0;
}

std::string PuzzleActivity::goal_text() const {
    return say_of("puzzle.goal", aim_names[puzzle().goal.aim],
                  {{"side", name(puzzle().position.to_move())}, {"count", puzzle().goal.moves}});
}

std::optional<Feedback> PuzzleActivity::feedback() const {
    const Moves line = exercise_->line();
    const Judgement& judgement = exercise_->judgement();
    switch (exercise_->state()) {
    case State::judging: return std::nullopt;
    case State::wrong:
        return Feedback{Tone::wrong, say(judgement.verdict == Verdict::refuted ? "feedback.wrong" : "feedback.nearly"),
                        judgement.text};
    case State::solved: {
        const std::string does = headline(puzzle().position, line.front());
        return Feedback{Tone::right, say("feedback.solved"),
                        does.empty() ? say("puzzle.quiet-key", {{"move", to_text(line.front())}})
                                     : say("reason.first", {{"move", to_text(line.front())}, {"clause", does}})};
    }
    case State::asking: break;
    }
    if (line.empty()) return std::nullopt;
    return Feedback{Tone::right, say("feedback.on-course"), say("lesson.go-on", {{"move", to_text(line.back())}})};
}

std::vector<std::string> PuzzleActivity::hints() const {
    const Move answer = exercise_->answer();
    if (exercise_->state() != State::asking || !answer.exists()) return {};
    std::vector<std::string> all;
    for (int step = 1; step <= hint_step_; ++step)
        all.push_back(hint_step(exercise_->game().position(), answer, step).text);
    return all;
}

BoardView PuzzleActivity::board() const {
    BoardView view = exercise_->board();
    if (exercise_->line().empty()) view.last_move = puzzle().last_move;
    if (!hints().empty()) view.marks = hint_step(view.position, exercise_->answer(), hint_step_).marks;
    if (solved()) view.not_now = say("board.continue-first");
    return view;
}

bool PuzzleActivity::can(Action action) const {
    switch (action) {
    case Action::next: return solved();
    case Action::skip: return !solved();
    case Action::retry: return exercise_->state() == State::wrong;
    case Action::hint: return exercise_->state() == State::asking && hint_step_ < hint_steps;
    default: return false;
    }
}

void PuzzleActivity::act(Action allowed) {
    if (allowed == Action::retry) {
        exercise_->retry();
    } else if (allowed == Action::hint) {
        ++hint_step_;
        ++attempt_.hints;
        services_.profile.save(attempt_);
    } else {
        open_unsolved_from(current_ + 1);
    }
}

void PuzzleActivity::update() {
    if (!exercise_->update()) return;
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::on_course) hint_step_ = 0;
    attempt_.solved = verdict == Verdict::done;
    attempt_.slips += verdict == Verdict::refuted;
    if (verdict == Verdict::done || verdict == Verdict::refuted) services_.profile.save(attempt_);
}

}  // namespace millwright
