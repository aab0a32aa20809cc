#include "gui/navigation/routes.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"
#include "services/profile_query.hpp"
#include "support/unicode.hpp"

namespace millwright::gui {
namespace {

class IdentityScreen final : public Screen {
public:
    explicit IdentityScreen(Navigator& way) : Screen(way) {
        asking_.start(session.services(), [names = profile().identity().names](Store& store) {
            std::vector<NameCount> players = GameStore(store).players();
            // A name that is in no game any more can still be given up.
            for (const std::string& own : names)
                if (std::ranges::none_of(players,
                                         [&](const NameCount& each) { return is_same_person(each.name, own); }))
                    players.insert(players.begin(), {own});
            return players;
        });
    }

    bool is_busy() const override { return asking_.pending(); }
    void escape() override { navigator.close_overlay(); }

    void update(const News&) override {
        auto players = asking_.take();
        if (!players) return;
        players_ = *std::move(players);
        search_for(search_);
    }

    PageLayout view(const Presentation&) override {
        const Choices<Seat> seats{{name(Side::white), Seat::white},
                                  {name(Side::black), Seat::black},
                                  {say("me.neither"), Seat::neither},
                                  {say("me.varies"), Seat::unknown}};
        return PanelPage{
            640,
            {{.head = {stack({text(say("me.title"), style::title), text(say("me.tick"), style::body.muted())},
                             Gap::tight),
                       text_field({"me.search", say("me.search"), search_,
                                   [this](const std::string& typed) { search_for(typed); }})},
              .body = {text(shown_.empty() && !is_busy() ? say("me.no-names") : "", style::body.muted()),
                       long_list(static_cast<int>(shown_.size()),
                                 [this](int number) { return player_row(shown_[number]); })},
              .tools = {text(say("me.unnamed"), style::note),
                        choice("seat", seats, profile().identity().unnamed, [this](Seat seat) { sit_in(seat); })},
              .actions = {row({spacer(), button(
                                             "explore.done", [this] { escape(); }, Look::filled)
                                             .at_least(140)},
                              Gap::none, Across::stretch)}}}};
    }

private:
    Item player_row(const NameCount& player) {
        return checkbox(
            "player-name." + player.name, profile().identity().answers_to(player.name),
            row({label(player.name).filling(), text(say("library.count", {{"count", player.games}}), style::note)}),
            [this, own = player.name] { flip(own); });
    }

    void flip(const std::string& player) {
        Identity learner = profile().identity();
        if (std::erase_if(learner.names, [&](const std::string& own) { return is_same_person(own, player); }) == 0)
            learner.names.push_back(player);
        learner.asked_for_name = true;
        profile().start_identifying(learner);
    }

    void sit_in(Seat seat) {
        Identity learner = profile().identity();
        learner.unnamed = seat;
        learner.asked_for_side = true;
        profile().start_identifying(learner);
    }

    void search_for(std::string typed) {
        search_ = std::move(typed);
        shown_ = players_;
        if (!search_.empty())
            std::erase_if(shown_, [wanted = folded(search_)](const NameCount& each) {
                return !folded(each.name).contains(wanted);
            });
    }

    ProfileQuery<std::vector<NameCount>> asking_;
    std::vector<NameCount> players_, shown_;
    std::string search_;
};

}  // namespace

void ask_who_is_me(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.lay_over(std::make_unique<IdentityScreen>(pages.navigator())); });
}

}  // namespace millwright::gui
