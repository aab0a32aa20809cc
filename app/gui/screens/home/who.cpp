#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {
namespace {

class WhoScreen final : public Screen {
public:
    using Screen::Screen;

    // Or a learner would go on under the last one's name.
    bool is_modal() const override { return true; }
    void escape() override { navigator.close_overlay(); }

    PageLayout view(const Presentation&) override {
        Items tiles;
        for (const std::string& name : names_)
            tiles.push_back(pressable(
                {.name = "learner." + name,
                 .frame = Pressable::Frame::tile,
                 .is_selected = name == session.learner(),
                 .padding = 10},
                row({icon(Icon::person, &Palette::accent, 24), label(shown_name(name), style::section).filling()},
                    Gap::loose),
                [this, name] { name == session.learner() ? escape() : session.choose_learner(name); }));
        const bool are_few = names_.size() <= 4;
        return PanelPage{
            are_few ? 860.F : 1080.F,
            {{.head = {text(say("learners.title"), style::title.centred())},
              .body = {grid(std::move(tiles), 280, are_few ? 2 : 3)},
              .actions = {centred(button("learners.someone-new", navigator.opener(Page::learners), Look::bare))},
              .kind = Panel::Kind::dialog}}};
    }

private:
    std::vector<std::string> names_ = learners_in(session.data_folder());
};

}  // namespace

void ask_who_is_learning(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.lay_over(std::make_unique<WhoScreen>(pages.navigator())); });
}

}  // namespace millwright::gui
