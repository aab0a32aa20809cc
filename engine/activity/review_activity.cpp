#include "activity/review_activity.hpp"

#include "activity/own_puzzles.hpp"
#include "notation/notation.hpp"

namespace millwright {

ReviewActivity::ReviewActivity(const Services& services, SavedGame game)
    : services_(services),
      saved_(std::move(game)),
      game_(saved_.tree.main_line()),
      cursor_(saved_.tree),
      analyst_(services, saved_.id) {
    analyst_.request(game_);
    take_stock();
}

void ReviewActivity::take_stock() {
    reviews_ = analyst_.reviews_of(game_);
    line_reviews_ = analyst_.reviews_of(cursor_.line());
    summary_ = summarise(game_, reviews_, saved_.own_side());
    // What the tables have just proven may be no error after all, or have another answer.
    if (practising() && (!current() || !current()->better.exists())) go_to(cursor_.ply());
    if (analyst_.busy()) return;
    for (const Puzzle& puzzle : puzzles_from(saved_, reviews_)) services_.profile.puzzles.save_own(puzzle);
}

void ReviewActivity::update() {
    if (practice_) practice_->update();
    if (analyst_.update()) take_stock();
}

bool ReviewActivity::complete() const {
    return std::ranges::all_of(reviews_, [](const auto& review) { return review && review->explained; });
}

const MoveReview* ReviewActivity::current() const {
    const int ply = cursor_.ply();
    return ply < std::ssize(line_reviews_) && line_reviews_[ply] ? &*line_reviews_[ply] : nullptr;
}

std::string ReviewActivity::remark() const {
    std::vector<std::string> parts;
    const auto add = [&](int ply) {
        const Note& note = cursor_.tree().note(cursor_.node_at(ply));
        parts.insert(parts.end(), {note.lead, note.comment});
        for (const std::string& aside : note.asides) parts.push_back("(" + aside + ")");
    };
    if (cursor_.ply() == 0) add(0);
    if (cursor_.ply() < cursor_.line().plies()) add(cursor_.ply() + 1);
    return joined(parts);
}

void ReviewActivity::go_to(int ply) {
    cursor_.go_to(ply);
    state_ = State::browsing;
    practice_.reset();
    analyst_.attend_to(cursor_.line(), cursor_.ply());
}

void ReviewActivity::look_at(NodeId move) {
    cursor_.go_to(move);
    analyst_.request(cursor_.line());
    line_reviews_ = analyst_.reviews_of(cursor_.line());
    go_to(cursor_.ply() - 1);
}

void ReviewActivity::go_to_main_line(int ply) {
    if (!cursor_.on_main_line()) look_at(cursor_.tree().path_through().back());
    go_to(ply);
}

void ReviewActivity::show_summary() {
    go_to_main_line(0);
    state_ = State::summary;
}

void ReviewActivity::practise() {
    state_ = State::practising;
    practice_.emplace(services_, cursor_.so_far(), Examiner::improving(current()->better, *services_.tables));
}

Feedback ReviewActivity::practice_feedback() const {
    const Judgement& judgement = practice_->judgement();
    const auto badge = judgement.review.transform(&MoveReview::badge);
    if (practice_->state() == Exercise::State::solved)
        return {Tone::right, say("feedback.right"), text_of(judgement), badge};
    if (practice_->state() == Exercise::State::wrong)
        return {Tone::wrong, say("feedback.wrong"), text_of(judgement), badge};
    if (state_ == State::revealed)
        return {Tone::hint, say("feedback.shown"), comment_on(*current()), current()->badge()};
    return {Tone::plain, say("practice.title"),
            say("practice.task", {{"side", name(cursor_.position().to_move())}, {"move", to_text(current()->move)}})};
}

BoardView ReviewActivity::board() const {
    BoardView view = practice_ ? practice_->board() : BoardView::at(cursor_.line(), cursor_.ply());
    if (!current() || state_ == State::summary || (practice_ && practice_->state() != Exercise::State::asking))
        return view;
    const Side mover = view.position.to_move();
    view.marks = state_ == State::practising
                     ? Marks{.arrows = {{current()->move, mover, ArrowKind::mistake, say("arrow.played")}}}
                     : marks_of(*current(), mover);
    view.announcement.clear();
    return view;
}

std::optional<Variation> ReviewActivity::variation() const {
    if (state_ != State::browsing || !current()) return std::nullopt;
    return Variation::of(cursor_.so_far(), current()->explanation);
}

void ReviewActivity::play(Move move) {
    if (practice_) practice_->play(move);
}

std::optional<int> ReviewActivity::next_error() const {
    const int stops = game_.plies() + 1;
    const int from = std::min(cursor_.ply(), cursor_.plies_in_common());
    for (int step = state_ == State::summary ? 0 : 1; step < stops; ++step) {
        const int ply = (from + step) % stops;
        if (ply < game_.plies() && reviews_[ply] && is_error(reviews_[ply]->grade())) return ply;
    }
    return std::nullopt;
}

std::optional<int> ReviewActivity::own_error_from(int first) const {
    for (int ply = first; ply < game_.plies(); ++ply) {
        const Side mover = game_.positions()[ply].to_move();
        if (reviews_[ply] && reviews_[ply]->better.exists() && mover == saved_.own_side().value_or(mover)) return ply;
    }
    return std::nullopt;
}

bool ReviewActivity::can_in_practice(Action action) const {
    const bool solved = practice_->state() == Exercise::State::solved;
    switch (action) {
    case Action::cancel: return true;
    case Action::retry: return practice_->state() == Exercise::State::wrong;
    case Action::next: return solved;
    case Action::skip: return !solved;
    case Action::show: return !solved && state_ != State::revealed;
    default: return false;
    }
}

bool ReviewActivity::can(Action action) const {
    if (practising()) return can_in_practice(action);
    switch (action) {
    case Action::next_error: return next_error().has_value();
    case Action::summary: return state_ != State::summary;
    case Action::practise:
        return state_ == State::summary ? complete() && own_error_from(0) : current() && current()->better.exists();
    default: return stepped(action, cursor_.ply(), cursor_.line().plies()).has_value();
    }
}

void ReviewActivity::act_in_practice(Action allowed) {
    if (allowed == Action::cancel) return go_to(cursor_.ply());
    if (allowed == Action::show) state_ = State::revealed;
    if (allowed == Action::show || allowed == Action::retry) return practice_->retry();
    const auto ply = own_error_from(std::min(cursor_.ply(), cursor_.plies_in_common()) + 1);
    if (!ply) return show_summary();
    go_to_main_line(*ply);
    practise();
}

void ReviewActivity::act(Action allowed) {
    if (practising()) return act_in_practice(allowed);
    switch (allowed) {
    case Action::next_error: return go_to_main_line(*next_error());
    case Action::summary: return show_summary();
    case Action::practise:
        if (state_ == State::summary) go_to_main_line(*own_error_from(0));
        return practise();
    default:
        // From the summary, the first step is to the first move, not past it.
        const bool enters = state_ == State::summary && allowed == Action::next;
        return go_to(enters ? 0 : *stepped(allowed, cursor_.ply(), cursor_.line().plies()));
    }
}

}  // namespace millwright
