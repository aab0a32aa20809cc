#include "gui/screens/parts/identity_cards.hpp"

namespace millwright::gui {
namespace {

constexpr std::array seats_offered{Seat::white, Seat::black, Seat::neither};
constexpr int most_names_offered = 3;

}  // namespace

std::optional<Seat> seat_choice(Ui& ui, Rect row, Seat seat) {
    ui.label(row.cut_left(84), say("me.played"), seat == Seat::unknown ? type::secondary.bold() : type::secondary,
             seat == Seat::unknown ? ui.palette.text : ui.palette.secondary);
    return segmented(ui, "seat", row, {name(Side::white), name(Side::black), say("me.neither")},
                     static_cast<int>(std::ranges::find(seats_offered, seat) - seats_offered.begin()))
        .transform([](int chosen) { return seats_offered[chosen]; });
}

void IdentityQuestion::ask_for_name(Ui& ui, Column& column, Profile& profile, Navigator& navigator) const {
    ui.text(column, say("me.which-name"), type::subheading.bold(), ui.palette.text, 2);
    ui.text(column, say("me.why"), type::secondary, ui.palette.text, 8);
    const Rect row = column.take(36);
    const int names = std::min(most_names_offered, static_cast<int>(named_.size()));
    const int count = names + 1 + (std::ssize(named_) > names);
    Identity learner = profile.identity();
    for (int i = 0; i < names; ++i)
        if (button(ui, row.column(i, count, 8), Button{"player-name." + std::to_string(i), named_[i].name}))
            learner.names = {named_[i].name};
    if (std::ssize(named_) > names && button(ui, row.column(names, count, 8), "me.other")) ask_who_is_me(navigator);
    if (button(ui, row.column(count - 1, count, 8), "me.nobody", Look::bare)) learner.asked_for_name = true;
    if (learner != profile.identity()) profile.identify(learner);
}

void IdentityQuestion::ask_for_side(Ui& ui, Column& column, Profile& profile) const {
    ui.text(column, say("me.which-side", {{"count", unnamed_}}), type::subheading.bold(), ui.palette.text, 2);
    ui.text(column, say("me.why"), type::secondary, ui.palette.text, 8);
    const Rect row = column.take(36);
    Identity learner = profile.identity();
    for (int i = 0; const Seat seat : seats_offered) {
        const auto side = side_in(seat);
        if (button(ui, row.column(i++, 4, 8),
                   Button{"own-side." + std::string(seat_names[seat]), side ? name(*side) : say("me.neither")}))
            learner.unnamed = seat;
    }
    if (button(ui, row.column(3, 4, 8), "me.varies", Look::bare)) learner.asked_for_side = true;
    if (learner != profile.identity()) profile.identify(learner);
}

void IdentityQuestion::draw(Ui& ui, Column& column, Session& session, Navigator& navigator) {
    Profile& profile = session.profile();
    const Identity learner = profile.identity();
    if (session.importing()) return;
    if (const int now = profile.games.shelf_revision(); std::exchange(shelf_revision_, now) != now) {
        named_ = learner.lacks_name() ? profile.games.players() : std::vector<NameCount>();
        unnamed_ = learner.lacks_side() ? profile.games.unnamed_games() : 0;
    }
    if (!named_.empty())
        card(ui, column, ui.palette.accent_tint, [&](Column& inner) { ask_for_name(ui, inner, profile, navigator); });
    else if (unnamed_ > 0)
        card(ui, column, ui.palette.accent_tint, [&](Column& inner) { ask_for_side(ui, inner, profile); });
}

}  // namespace millwright::gui
