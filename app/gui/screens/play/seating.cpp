#include "gui/screens/play/seating.hpp"

#include "gui/board/diagram.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {
namespace {

std::string player_called(const std::string& name) { return name.empty() ? say("new-game.guest") : name; }

}  // namespace

void Seating::refresh(const Session& session) {
    learners_ = learners_in(session.data_folder());
    std::erase(learners_, first_learner);
    for (std::string& name : seated_)
        if (!std::ranges::contains(learners_, name)) name.clear();
    if (seated_[0].empty() && seated_[1].empty() && std::ranges::contains(learners_, session.learner()))
        seated_[0] = session.learner();
}

void Seating::seat(SavedGame& game, const std::string& current) const {
    game.seat_learners(seated_, current == seated_[0]   ? std::optional(Side::white)
                                : current == seated_[1] ? std::optional(Side::black)
                                                        : std::nullopt);
}

Item Seating::seat_of(Side side) {
    Item seat = pressable({"seat." + std::string(side_names[side]), Pressable::Frame::outline, choosing_ == side},
                          row({man(side, 11), label(player_called(seated_[index(side)]), style::subheading).filling(),
                               icon(choosing_ == side ? Icon::up : Icon::down)}),
                          [this, side] { choosing_ = choosing_ == side ? std::nullopt : std::optional(side); });
    if (choosing_ != side) return seat;
    std::vector<std::string> all = learners_;
    all.emplace_back();
    Items names;
    for (const std::string& name : all)
        names.push_back(
            pressable({"player." + name, Pressable::Frame::tile}, label(player_called(name)), [this, side, name] {
                std::string& other = seated_[index(opponent(side))];
                if (!name.empty() && other == name) other = seated_[index(side)];
                seated_[index(side)] = name;
                choosing_.reset();
            }));
    return stack({seat, grid(std::move(names), 110, 3)});
}

Item Seating::show() {
    if (learners_.empty()) return text(say("new-game.two-text"), style::body.muted());
    return stack({seat_of(Side::white), seat_of(Side::black), text(say("new-game.both-get-it"), style::note)});
}

}  // namespace millwright::gui
