#include "activity/review_activity.hpp"

#include <utility>

#include "activity/puzzle_activity.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {}  // namespace

ReviewActivity::ReviewActivity(const Services& services, SavedGame game)
    : services_(services), saved_(std::move(game)), reviews_(saved_.game.plies()) {
    grading_.start(services_.executor, [game = saved_.game, tables = services_.tables](const std::stop_token&) {
        return review_game(game, *tables);
    });
}

void ReviewActivity::update() {
    if (practice_) practice_->update();
    auto reviews = grading_.take();
    if (!reviews) return;
    reviews_ = *std::move(reviews);
    summary_ = summarise(saved_.game, reviews_, saved_.own_side());
    for (const Puzzle& puzzle : puzzles_from(saved_, reviews_)) services_.profile.save_own(puzzle);
}

std::string ReviewActivity::remark() const {
    if (!saved_.imported || !saved_.imported->remarks.contains(ply_ + 1)) return {};
    const Remark& remark = saved_.imported->remarks.at(ply_ + 1);
    std::vector<std::string> parts{remark.comment};
    for (const std::string& variation : remark.variations) parts.push_back("(" + variation + ")");
    return joined(parts);
}

void ReviewActivity::go_to(int ply) {
    ply_ = std::clamp(ply, 0, saved_.game.plies());
    shows_summary_ = false;
    practice_.reset();
}

void ReviewActivity::practise(int ply) {
    go_to(ply);
    shown_ = false;
    practice_.emplace(services_, saved_.game.up_to(ply), Examiner::improving(reviews_[ply]->better, *services_.tables));
}

Feedback ReviewActivity::practice_feedback() const {
    if (practice_->state() == Exercise::State::solved)
        return {Tone::right, say("feedback.right"), text_of(practice_->judgement()),
                practice_->judgement().review.transform(&MoveReview::badge)};
    if (practice_->state() == Exercise::State::wrong)
        return {Tone::wrong, say("feedback.wrong"), text_of(practice_->judgement()),
                practice_->judgement().review.transform(&MoveReview::badge)};
    if (shown_) return {Tone::hint, say("feedback.shown"), comment_on(*current())};
    return {Tone::plain, say("practice.title"),
            say("practice.task",
                {{"side", name(saved_.game.positions()[ply_].to_move())}, {"move", to_text(current()->move)}})};
}

BoardView ReviewActivity::board() const {
    BoardView view = practice_ ? practice_->board() : BoardView::at(saved_.game, ply_);
    if (!current() || shows_summary_ || (practice_ && practice_->state() != Exercise::State::asking)) return view;
    const Side mover = view.position.to_move();
    view.marks = practice_ && !shown_
                     ? Marks{.arrows = {{current()->move, mover, ArrowKind::mistake, say("arrow.played")}}}
                     : marks_of(*current(), mover);
    view.announcement.clear();
    return view;
}

std::optional<Variation> ReviewActivity::variation() const {
    if (practice_ || shows_summary_ || !current()) return std::nullopt;
    return Variation::worth_showing(saved_.game.positions()[ply_], current()->explanation.line);
}

void ReviewActivity::play(Move move) {
    if (practice_) practice_->play(move);
}

std::optional<int> ReviewActivity::next_error() const {
    const int stops = saved_.game.plies() + 1;
    for (int step = shows_summary_ ? 0 : 1; step < stops; ++step)
        if (const int ply = (ply_ + step) % stops;
            ply < std::ssize(reviews_) && reviews_[ply] && is_error(reviews_[ply]->grade()))
            return ply;
    return std::nullopt;
}

std::optional<int> ReviewActivity::own_error_from(int first) const {
    for (int ply = first; ply < std::ssize(reviews_); ++ply) {
        const Side mover = saved_.game.positions()[ply].to_move();
        if (reviews_[ply] && reviews_[ply]->better.exists() && mover == saved_.own_side().value_or(mover)) return ply;
    }
    return std::nullopt;
}

bool ReviewActivity::can(Action action) const {
    if (practice_)
        return action == Action::cancel || (action == Action::retry && practice_->state() == Exercise::State::wrong) ||
               (action == (practice_->state() == Exercise::State::solved ? Action::next : Action::skip)) ||
               (action == Action::show && !shown_ && practice_->state() != Exercise::State::solved);
    switch (action) {
    case Action::next_error: return next_error().has_value();
    case Action::summary: return !shows_summary_;
    case Action::practise:
        return shows_summary_ ? complete() && own_error_from(0) : current() && current()->better.exists();
    default: return stepped(action, ply_, saved_.game.plies()).has_value();
    }
}

void ReviewActivity::act(Action allowed) {
    if (allowed == Action::practise) return practise(shows_summary_ ? *own_error_from(0) : ply_);
    if (allowed == Action::next_error) return go_to(*next_error());
    if (allowed == Action::cancel) return go_to(ply_);
    if (allowed == Action::retry || allowed == Action::show) {
        shown_ = shown_ || allowed == Action::show;
        return practice_->retry();
    }
    if (allowed != Action::summary && !practice_)
        return go_to(shows_summary_ && allowed == Action::next ? ply_ : *stepped(allowed, ply_, saved_.game.plies()));
    if (const auto ply = practice_ ? own_error_from(ply_ + 1) : std::nullopt) return practise(*ply);
    go_to(0);
    shows_summary_ = true;
}

}  // namespace millwright
