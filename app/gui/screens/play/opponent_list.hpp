// The partners, or the levels, to choose among, each with the learner's record.
#pragma once

#include <map>

#include "activity/presentation.hpp"
#include "gui/layout/item.hpp"
#include "path/strength.hpp"
#include "services/services.hpp"

namespace millwright::gui {

class OpponentList {
public:
    void refresh(Profile& profile, bool has_just_arrived);
    bool has_played() const { return strength_.games > 0; }
    // The services must outlive the frame.
    // A child is offered the partners whom they have reached, and the next.
    Item show(const Services& services, const Presentation& presentation) const;

private:
    Item row_of(Opponent opponent, const Services& services, bool is_large) const;

    std::map<Opponent, HeadToHead> records_;
    Strength strength_;
    int games_revision_ = -1;
};

}  // namespace millwright::gui
