// The rules that the learner plays by, and the tables for them.
#include "gui/navigation/routes.hpp"
#include "gui/screens/settings/tables_section.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/rules_choice.hpp"

namespace millwright::gui {
namespace {

class HouseRulesScreen final : public Screen {
public:
    using Screen::Screen;

    void look_at(Rules rules) { asked_for_ = rules; }
    void escape() override { navigator.open(navigator.pages().came_from()); }

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) show(std::exchange(asked_for_, {}).value_or(own_rules()));
    }

    PageLayout view(const Presentation&) override {
        const Lesson* lesson = content().lesson_called(house_rules_lesson);
        const Item what_changes = lesson ? button(
                                               "house.lesson", [this, lesson] { open_lesson(navigator, *lesson); },
                                               Look::outlined, Icon::book)
                                         : Item();
        const bool is_own = shown_ == own_rules();
        const Item take_up = button(
            is_own ? "house.chosen"_key : "house.choose"_key, [this] { session.choose_rules(shown_); }, Look::filled,
            is_own ? Icon::tick : Icon::none, !is_own);
        return PanelPage{720,
                         {{.head = {screen_heading(say("house.title"), title_of(navigator.pages().came_from()),
                                                   [this] { escape(); })},
                           .body = {text(say("house.text"), style::body.muted()),
                                    rules_choice(shown_, [this](Rules rules) { show(rules); }),
                                    shown_.is_standard() ? text(say("house.standard"), style::note) : consequences(),
                                    others_on_disk()},
                           .actions = {shared_row({what_changes, take_up})}}}};
    }

private:
    Rules own_rules() const { return profile().settings.get().rules; }

    void show(Rules rules) {
        shown_ = rules;
        tables_ = {};
    }

    Item consequences() {
        TableKeeper& keeper = session.table_keeper(shown_);
        const bool builds =
            shown_ != own_rules() && keeper.state() == TableKeeper::State::missing && keeper.can_get_them();
        return stack({text(joined(std::array{say("house.scope"), builds ? say("house.builds") : ""}), style::note),
                      tables_.show(navigator, keeper)});
    }

    // So that they can be found, and deleted.
    Item others_on_disk() {
        Items links;
        for (const Rules rules : all_rules)
            if (const std::uint64_t size = session.table_keeper(rules).megabytes();
                size > 0 && rules != shown_ && !rules.is_standard())
                links.push_back(button({"house.other." + to_text(rules),
                                        say("house.other", {{"rules", rules}, {"disk", size}}), Icon::none, Look::bare},
                                       [this, rules] { show(rules); }));
        return links.empty() ? Item() : stack(std::move(links), Gap::none);
    }

    Rules shown_;
    std::optional<Rules> asked_for_;
    TablesSection tables_;
};

}  // namespace

std::unique_ptr<Screen> make_house_rules_page(Navigator& navigator) {
    return std::make_unique<HouseRulesScreen>(navigator);
}

void open_house_rules(Navigator& navigator, Rules rules) {
    navigator.request(
        [rules](Pages& pages) { dynamic_cast<HouseRulesScreen&>(pages.show_front(Page::house_rules)).look_at(rules); });
}

}  // namespace millwright::gui
