#include "activity/review_activity.hpp"

namespace millwright {

ReviewActivity::ReviewActivity(const Services& services, SavedGame game)
    : services_(services), saved_(std::move(game)) {
    grade_next();
}

void ReviewActivity::grade_next() {
    const int ply = static_cast<int>(reviews_.size());
    if (ply == saved_.game.plies()) return;
    grading_.start([game = saved_.game, ply, tables = services_.tables](
                       const std::stop_token& stop) { return review_move(game, ply, *tables, stop); },
                   services_.wake);
}

void ReviewActivity::update() {
    auto review = grading_.take();
    if (!review) return;
    reviews_.push_back(*std::move(review));
    grade_next();
}

BoardView ReviewActivity::board() const {
    BoardView view{.position = saved_.game.positions()[ply_], .not_now = say("board.reviewing")};
    if (ply_ > 0) view.last_move = saved_.game.moves()[ply_ - 1];
    if (current()) view.marks = current()->marks;
    return view;
}

std::optional<int> ReviewActivity::next_error() const {
    const int stops = saved_.game.plies() + 1;
    for (int step = 1; step < stops; ++step)
        if (const int ply = (ply_ + step) % stops; ply < std::ssize(reviews_) && is_error(reviews_[ply].grade))
            return ply;
    return std::nullopt;
}

bool ReviewActivity::can(Action action) const {
    switch (action) {
    case Action::first:
    case Action::previous: return ply_ > 0;
    case Action::next:
    case Action::last: return ply_ < saved_.game.plies();
    case Action::next_error: return next_error().has_value();
    default: return false;
    }
}

void ReviewActivity::act(Action allowed) {
    switch (allowed) {
    case Action::first: return go_to(0);
    case Action::previous: return go_to(ply_ - 1);
    case Action::next: return go_to(ply_ + 1);
    case Action::last: return go_to(saved_.game.plies());
    default: return go_to(*next_error());
    }
}

}  // namespace millwright
