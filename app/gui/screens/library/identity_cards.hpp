// Asking who the learner is in their records.
#pragma once

#include "gui/navigation/routes.hpp"
#include "services/profile_query.hpp"

namespace millwright::gui {

// "You played: White, Black, Neither"
Item seat_choice(Seat seat, const std::function<void(Seat)>& take);

// Asks once for a name, and once for a side in games without names.
class IdentityQuestion {
public:
    explicit IdentityQuestion(Navigator& navigator) : navigator_(navigator) {}

    void update();
    void refresh();
    bool is_busy() const { return asking_.pending(); }
    // Nothing when there is nothing to ask.
    Item show() const;

private:
    struct Players {
        std::vector<NameCount> named;
        int unnamed_games = 0;
    };

    Callback answer(std::function<void(Identity&)> edit) const;
    Items names() const;
    Items sides() const;

    Navigator& navigator_;
    std::optional<int> library_revision_;
    ProfileQuery<Players> asking_;
    Players players_;
};

}  // namespace millwright::gui
