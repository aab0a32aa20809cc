#include "gui/navigation/rules_note.hpp"

#include "gui/widgets/text.hpp"

namespace millwright::gui {

PageLayout with_its_rules(PageLayout layout, Navigator& navigator) {
    const Rules own = navigator.session().profile().settings.get().rules;
    const auto head = [](Panel& panel, std::string words) {
        panel.head.insert(panel.head.begin(), text(std::move(words), style::caption.accented()));
    };
    if (auto* page = std::get_if<BoardPage>(&layout)) {
        if (const Rules shown = page->stage.rules; !shown.is_standard())
            head(page->panel, say("house.in-force", {{"rules", shown}}));
        else if (!own.is_standard())
            head(page->panel, say("house.not-in-force"));
        return layout;
    }
    auto& panels = std::get<PanelPage>(layout).panels;
    if (own.is_standard() || panels.empty() || navigator.pages().has_overlay()) return layout;
    const Page page = navigator.pages().page();
    if (page == Page::learn || page == Page::puzzles || page == Page::openings)
        head(panels.front(), say("house.course"));
    if (page == Page::endings) head(panels.front(), say("house.in-force", {{"rules", own}}));
    return layout;
}

}  // namespace millwright::gui
