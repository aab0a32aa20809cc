// The partners, or the levels, to choose among, each with the learner's record.
#pragma once

#include <map>

#include "gui/layout/item.hpp"
#include "path/strength.hpp"
#include "services/services.hpp"

namespace millwright::gui {

class OpponentList {
public:
    void refresh(Profile& profile, bool has_just_arrived);
    // The services must outlive the frame.
    Item show(const Services& services) const;

private:
    Item row_of(Opponent opponent, const Services& services) const;

    std::map<Opponent, HeadToHead> records_;
    Strength strength_;
    int games_revision_ = -1;
};

}  // namespace millwright::gui
