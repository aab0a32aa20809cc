#include "gui/screens/library/identity_cards.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_names_offered = 3;

Choices<Seat> seats_offered() {
    return {{name(Side::white), Seat::white}, {name(Side::black), Seat::black}, {say("me.neither"), Seat::neither}};
}

}  // namespace

Item seat_choice(Seat seat, const std::function<void(Seat)>& take) {
    return labelled(say("me.played"), choice("seat", seats_offered(), seat, take), 84);
}

void IdentityQuestion::update() {
    if (auto players = asking_.take()) players_ = *std::move(players);
}

void IdentityQuestion::refresh() {
    Session& session = navigator_.session();
    const int revision = session.profile().games.library_revision();
    if (session.importing() || std::exchange(library_revision_, revision) == revision) return;
    asking_.start(session.services(), [learner = session.profile().identity()](Store& store) {
        GameStore games(store);
        return Players{learner.lacks_name() ? games.players() : std::vector<NameCount>(),
                       learner.lacks_side() ? games.unnamed_games() : 0};
    });
}

Callback IdentityQuestion::answer(std::function<void(Identity&)> edit) const {
    return [&profile = navigator_.session().profile(), edit = std::move(edit)] {
        Identity learner = profile.identity();
        edit(learner);
        profile.start_identifying(learner);
    };
}

Items IdentityQuestion::names() const {
    Items buttons;
    for (const NameCount& player : std::span(players_.named).first(std::min(players_.named.size(), most_names_offered)))
        buttons.push_back(button(Button{"player-name." + std::to_string(buttons.size()), player.name},
                                 answer([own = player.name](Identity& learner) { learner.names = {own}; })));
    if (players_.named.size() > most_names_offered)
        buttons.push_back(button("me.other", [this] { ask_who_is_me(navigator_); }));
    buttons.push_back(
        button("me.nobody", answer([](Identity& learner) { learner.asked_for_name = true; }), Look::bare));
    return buttons;
}

Items IdentityQuestion::sides() const {
    Items buttons;
    for (const auto& [words, seat] : seats_offered())
        buttons.push_back(button(Button{"own-side." + std::string(seat_names[seat]), words},
                                 answer([seat](Identity& learner) { learner.unnamed = seat; })));
    buttons.push_back(
        button("me.varies", answer([](Identity& learner) { learner.asked_for_side = true; }), Look::bare));
    return buttons;
}

Item IdentityQuestion::show() const {
    const Identity learner = navigator_.session().profile().identity();
    const bool for_a_name = learner.lacks_name() && !players_.named.empty(),
               for_a_side = learner.lacks_side() && players_.unnamed_games > 0;
    if (navigator_.session().importing() || (!for_a_name && !for_a_side)) return {};
    return card(
        {stack({text(for_a_name ? say("me.which-name") : say("me.which-side", {{"count", players_.unnamed_games}}),
                     style::subheading.bold()),
                text(say("me.why"), style::detail)},
               Gap::tight),
         shared_row(for_a_name ? names() : sides())},
        &Palette::accent_tint);
}

}  // namespace millwright::gui
