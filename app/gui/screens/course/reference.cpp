// The glossary and the rules: a list of entries, each with its diagram.
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

class ReferenceScreen final : public Screen {
public:
    ReferenceScreen(Navigator& way, LessonKind kind) : Screen(way), kind_(kind) {}

    void seek(const std::string& id) {
        const std::vector<const Step*> all = entries();
        if (const auto found = std::ranges::find(all, id, &Step::id); found != all.end())
            chosen_ = static_cast<int>(found - all.begin());
    }

    void escape() override { navigator.open(navigator.pages().came_from()); }

    void refresh(bool) override {
        const int step = ImGui::IsKeyPressed(ImGuiKey_RightArrow) - ImGui::IsKeyPressed(ImGuiKey_LeftArrow);
        chosen_ = std::max(0, std::min(chosen_ + step, static_cast<int>(entries().size()) - 1));
    }

    PageLayout view(const Presentation& presentation) override {
        const std::vector<const Step*> all = entries();
        if (all.empty()) return message_page(say("learn.none"));
        const Step& entry = *all[chosen_];
        const bool is_glossary = kind_ == LessonKind::glossary;
        Items rows;
        for (int i = 0; i < std::ssize(all); ++i) {
            const Item one = pressable({.name = "entry." + std::to_string(i), .is_selected = i == chosen_},
                                       text(all[i]->title, style::detail), [this, i] { chosen_ = i; });
            rows.push_back(padded(i == chosen_ ? in_view_for(entry.id, one) : one, {8, 0}));
        }
        return BoardPage{
            stage_.show({.position = entry.position(), .last_move = entry.game.last_move(), .marks = entry.marks},
                        presentation, {}),
            {.head = {screen_heading(title_of(is_glossary ? Page::glossary : Page::rules),
                                     title_of(navigator.pages().came_from()), [this] { escape(); })},
             .body = {entry_card(entry)},
             .list = grid(std::move(rows), 150, is_glossary ? 2 : 1, Gap::none),
             .tools = {is_glossary ? Item() : row({link("house.title", navigator.opener(Page::house_rules))})},
             .subject = entry.id,
             .has_steady_list = true}};
    }

private:
    std::vector<const Step*> entries() const {
        std::vector<const Step*> all;
        for (const Lesson& reference : content().references)
            for (const Step& entry : reference.steps)
                if (reference.kind == kind_) all.push_back(&entry);
        return all;
    }

    Item entry_card(const Step& entry) {
        const auto lesson = std::ranges::find(content().lessons, entry.taught_in, &Lesson::id);
        return card({text(entry.title, style::section.bold()), text(entry.text, style::comment),
                     text(entry.other_names.empty()
                              ? ""
                              : say("reference.also", {{"names", listed(entry.other_names, Conjunction::either)}}),
                          style::note),
                     lesson_button(navigator, lesson == content().lessons.end() ? nullptr : &*lesson)});
    }

    LessonKind kind_;
    int chosen_ = 0;
    Stage stage_;
};

}  // namespace

void look_up(Navigator& navigator, std::string id) {
    navigator.request([id = std::move(id)](Pages& pages) {
        dynamic_cast<ReferenceScreen&>(pages.show_front(Page::glossary)).seek(id);
    });
}

std::unique_ptr<Screen> make_glossary_page(Navigator& navigator) {
    return std::make_unique<ReferenceScreen>(navigator, LessonKind::glossary);
}
std::unique_ptr<Screen> make_rules_page(Navigator& navigator) {
    return std::make_unique<ReferenceScreen>(navigator, LessonKind::rules);
}

}  // namespace millwright::gui
