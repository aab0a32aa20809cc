// A learner's homework, on Home.
#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

class HomeworkCards {
public:
    explicit HomeworkCards(Navigator& navigator) : navigator_(navigator) {}

    // The one that is due first comes first.
    std::vector<const TakenAssignment*> current() const;
    bool needs_work() const;
    Items show();
    Item open_link();

private:
    Item card_for(const TakenAssignment& taken, bool leads);
    void ask_to_hand_in();
    Item signature();

    Navigator& navigator_;
    std::string name_, saved_;
    bool asks_the_name_ = false, has_just_asked_ = false;
};

}  // namespace millwright::gui
