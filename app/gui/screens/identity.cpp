#include "gui/screens/parts/common.hpp"
#include "gui/widgets/text_field.hpp"
#include "support/unicode.hpp"

namespace millwright::gui {
namespace {

class IdentityScreen final : public Screen {
public:
    explicit IdentityScreen(Profile& profile) : players_(profile.games.players()) {
        // A name that is in no game any more can still be given up.
        for (const std::string& own : profile.identity().names)
            if (std::ranges::none_of(players_, [&](const NameCount& each) { return is_same_person(each.name, own); }))
                players_.insert(players_.begin(), {own});
        shown_ = players_;
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Profile& profile = session.profile();
        Identity learner = profile.identity();
        Rect rect = panel(ui, page_area(ui, area, 640));
        Column head(rect);
        ui.text(head, say("me.title"), ui.title_font(), ui.palette.text, 4);
        ui.text(head, say("me.tick"), type::body, ui.palette.secondary, 10);
        if (text_field(ui, head.take(38, 8), "me.search", search_).changed) sift();
        rect.cut_top(head.y - rect.y);

        const bool leaves =
            button(ui, rect.cut_bottom(ui.button_height(), 12).cut_right(140), "explore.done", Look::filled);
        constexpr std::array seats{Seat::white, Seat::black, Seat::neither, Seat::unknown};
        if (const auto chosen =
                segmented(ui, "seat", rect.cut_bottom(36, 4),
                          {name(Side::white), name(Side::black), say("me.neither"), say("me.varies")},
                          static_cast<int>(std::ranges::find(seats, learner.unnamed) - seats.begin()))) {
            learner.unnamed = seats[*chosen];
            learner.asked_for_side = true;
        }
        ui.label(rect.cut_bottom(22, 8), say("me.unnamed"), type::secondary, ui.palette.secondary);
        ui.scrolling("names", rect, [&](Column& column) {
            if (shown_.empty()) ui.text(column, say("me.no-names"), type::body, ui.palette.secondary);
            for (const NameCount& player : shown_)
                if (const Rect row = column.take(34); ui.in_view(row)) draw_player_name(ui, row, player, learner);
        });
        if (learner != profile.identity()) profile.identify(learner);
        if (leaves || ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.close_overlay();
    }

private:
    static void draw_player_name(Ui& ui, Rect row, const NameCount& player, Identity& learner) {
        const bool is_own = learner.answers_to(player.name);
        if (checkbox(ui, "player-name." + player.name, row, is_own)) {
            std::erase_if(learner.names, [&](const std::string& own) { return is_same_person(own, player.name); });
            if (!is_own) learner.names.push_back(player.name);
            learner.asked_for_name = true;
        }
        row.cut_left(36);
        row.w -= ui.label(row, say("library.count", {{"count", player.games}}), type::secondary, ui.palette.secondary,
                          Align::right) +
                 12;
        ui.label(row, player.name, type::body, ui.palette.text);
    }

    void sift() {
        shown_ = players_;
        std::erase_if(
            shown_, [wanted = folded(search_)](const NameCount& each) { return !folded(each.name).contains(wanted); });
    }

    std::vector<NameCount> players_, shown_;
    std::string search_;
};

}  // namespace

void ask_who_is_me(Navigator& navigator) {
    navigator.request(
        [](Pages& pages) { pages.lay_over(std::make_unique<IdentityScreen>(pages.session().profile())); });
}

}  // namespace millwright::gui
