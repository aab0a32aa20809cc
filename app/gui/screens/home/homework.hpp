// A learner's homework, on Home.
#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

class HomeworkCards {
public:
    explicit HomeworkCards(Navigator& navigator) : navigator_(navigator) {}

    // The one that is due first comes first.
    std::vector<const TakenAssignment*> current() const;
    Items show();
    Item open_link();

private:
    Item card_for(const TakenAssignment& taken, bool leads);
    void ask_to_hand_in();

    Navigator& navigator_;
    std::string name_, saved_;
};

}  // namespace millwright::gui
