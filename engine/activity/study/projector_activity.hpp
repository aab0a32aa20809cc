#pragma once

#include "activity/activity.hpp"
#include "coach/candidates.hpp"
#include "commentary/child_text.hpp"
#include "content/assignment.hpp"

namespace millwright {

// A board for a whole class to look at. It judges nothing unless it is asked to.
class ProjectorActivity final : public Activity {
public:
    // They must not be none.
    ProjectorActivity(const Services& services, std::vector<AssignedItem> slides, int first);

    int slide() const { return slide_; }
    int slides() const { return static_cast<int>(slides_.size()); }
    bool is_drawing() const { return is_drawing_; }
    bool is_judged() const { return verdict_ || weighing_.pending(); }
    // The task, or once that is asked for, the verdict.
    std::string caption() const;

    void play(Move move) override;
    void pick(Point point) override;
    void draw(Point from, Point to) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return weighing_.pending(); }

private:
    struct Weighing {
        std::vector<Candidate> candidates;
        std::optional<Outlook> outlook;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void show(Game game);
    Caption answers_deed() const { return child::deed(game_.position(), slides_[slide_].answer); }
    // An exercise's answer stands in place of the values, which need not say who wins a man.
    bool has_an_answer() const { return slides_[slide_].answer.exists(); }
    bool shows_the_answer() const { return verdict_ && has_an_answer(); }
    void show_the_answer();

    const Services& services_;
    std::vector<AssignedItem> slides_;
    int slide_;
    Game game_;
    Move tried_;  // by the class, before the answer was shown
    std::set<Drawing> drawings_;
    bool is_drawing_ = false;
    Point pen_ = Point::none;  // where the arrow being drawn begins
    std::optional<Weighing> verdict_;
    Task<Weighing> weighing_;
};

}  // namespace millwright
