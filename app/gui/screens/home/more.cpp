// The pages for which the bar has no place.
#include "gui/navigation/navigator.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {
namespace {

class MoreScreen final : public Screen {
public:
    using Screen::Screen;

    PageLayout view(const Presentation&) override {
        Items tiles;
        for (const PageInfo& page : all_pages)
            if (page.bar == Bar::more)
                tiles.push_back(pressable(
                    {"more." + std::string(page.name), Pressable::Frame::tile},
                    row({icon(page.icon, &Palette::accent, 22), text(say(page.title), style::subheading).filling()},
                        Gap::loose),
                    navigator.opener(page.page)));
        return PanelPage{720,
                         {{.head = {text(say("page.more"), style::title)}, .body = {grid(std::move(tiles), 240, 2)}}}};
    }
};

}  // namespace

std::unique_ptr<Screen> make_more_page(Navigator& navigator) { return std::make_unique<MoreScreen>(navigator); }

}  // namespace millwright::gui
