#include "activity/study/projector_activity.hpp"

namespace millwright {

ProjectorActivity::ProjectorActivity(const Services& services, std::vector<AssignedItem> slides, int first)
    : services_(services), slides_(std::move(slides)), slide_(first), game_(slides_[first].position) {}

void ProjectorActivity::show(Game game) {
    game_ = std::move(game);
    drawings_.clear();
    pen_ = Point::none;
    verdict_.reset();
    weighing_.cancel();
}

void ProjectorActivity::show_the_answer() {
    tried_ = game_.plies() > 0 ? game_.moves().front() : Move();
    if (tried_.exists()) show(game_.up_to(0));
    verdict_ = Weighing();
}

std::string ProjectorActivity::caption() const {
    if (const auto outcome = game_.outcome()) return describe(*outcome);
    if (!verdict_ && is_drawing_) return say("projector.how-to-draw");
    const AssignedItem& slide = slides_[slide_];
    if (!verdict_) return slide.task;
    if (shows_the_answer())
        return joined(std::array{
            say(tried_ == slide.answer ? "projector.right"_key : "projector.answer"_key, {{"move", slide.answer}}),
            answers_deed().text});
    const auto& outlook = verdict_->outlook;
    if (!outlook || !outlook->is_proven()) return say("projector.estimated");
    return say("projector.proven", {{"verdict", verdict_of(*outlook)}});
}

BoardView ProjectorActivity::board_view(const Presentation&) const {
    BoardView view = BoardView::of(game_, !is_drawing_);
    view.announcement.clear();
    view.not_now = say("refusal.game-over");
    view.marks.points = pen_;
    view.drawings = drawings_;
    view.pen = Drawing::Ink::blue;
    view.picks_points = is_drawing_;
    if (shows_the_answer()) {
        view.marks.add(answers_deed().marks);
        view.marks.arrows.push_back({slides_[slide_].answer, view.position.to_move()});
    } else if (verdict_) {
        for (const Candidate& each : verdict_->candidates) view.values.push_back({each.move, value_of(each.value)});
    }
    return view;
}

void ProjectorActivity::play(Move move) {
    if (is_legal(game_.position(), move)) show(game_.with(move));
}

void ProjectorActivity::pick(Point point) {
    if (!is_drawing_) return;
    if (const Point from = std::exchange(pen_, point); from != Point::none) draw(from, point);
}

// Drawing it again rubs it out.
void ProjectorActivity::draw(Point from, Point to) {
    pen_ = Point::none;
    if (const Drawing drawing{from, to, Drawing::Ink::blue}; drawings_.erase(drawing) == 0) drawings_.insert(drawing);
}

bool ProjectorActivity::can(Action action) const {
    switch (action) {
    case Action::undo: return game_.plies() > 0 || !drawings_.empty();
    case Action::draw: return true;
    case Action::show: return has_an_answer() || !game_.outcome();
    default: return stepped(action, slide_, slides() - 1).has_value();
    }
}

void ProjectorActivity::act(Action allowed) {
    constexpr int depth = 8;
    switch (allowed) {
    case Action::undo: return drawings_.empty() ? show(game_.up_to(game_.plies() - 1)) : drawings_.clear();
    case Action::draw:
        pen_ = Point::none;
        is_drawing_ = !is_drawing_;
        return;
    case Action::show:
        if (is_judged()) {
            verdict_.reset();
            return weighing_.cancel();
        }
        if (has_an_answer()) return show_the_answer();
        return weighing_.start(services_.executor,
                               [game = game_, judge = Judge(*services_.tables)](const std::stop_token& stop) {
                                   return Weighing{weigh_moves(game, depth, judge, stop), judge.outlook(game, stop)};
                               });
    default: slide_ = *stepped(allowed, slide_, slides() - 1); return show(Game(slides_[slide_].position));
    }
}

void ProjectorActivity::update() {
    if (auto verdict = weighing_.take()) verdict_ = std::move(verdict);
}

}  // namespace millwright
