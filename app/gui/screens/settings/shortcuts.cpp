#include "gui/navigation/keys.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

enum class Shortcut { tab, press, scroll, pages, paste, escape, sheet };
constexpr auto shortcut_names = names_of<Shortcut>("tab", "press", "scroll", "pages", "paste", "escape", "sheet");

std::string key_label(ImGuiKey key) {
    switch (key) {
    case ImGuiKey_Enter: return say("key.enter");
    case ImGuiKey_LeftArrow: return say("key.left");
    case ImGuiKey_RightArrow: return say("key.right");
    case ImGuiKey_Home: return say("key.home");
    case ImGuiKey_End: return say("key.end");
    case ImGuiKey_Insert: return say("key.insert");
    case ImGuiKey_Delete: return say("key.delete");
    default: return ImGui::GetKeyName(key);  // a letter
    }
}

Item key_row(const std::string& key, std::string meaning) {
    return row({row({chip(key, &Palette::text, &Palette::well)}).at_least(146),
                text(std::move(meaning), style::detail).filling()});
}

class KeysScreen final : public Screen {
public:
    using Screen::Screen;

    void escape() override { navigator.open(navigator.pages().came_from()); }

    PageLayout view(const Presentation&) override {
        Items general, actions;
        for (const Shortcut each : shortcut_names.values())
            general.push_back(
                key_row(say_of({"key", shortcut_names}, each), say_of({"key-meaning", shortcut_names}, each)));
        for (const Binding& binding : bindings())
            if (binding.action != Action::cancel)
                actions.push_back(key_row(key_label(binding.key), say(label_of(binding.action))));
        return PanelPage{
            900,
            {{.head = {screen_heading(say("page.keys"), title_of(navigator.pages().came_from()), [this] { escape(); })},
              .body = {text(say("keys.typing")), grid({stack(general), stack(actions)}, 320, 2, Gap::wide)}}}};
    }
};

}  // namespace

std::unique_ptr<Screen> make_keys_page(Navigator& navigator) { return std::make_unique<KeysScreen>(navigator); }

}  // namespace millwright::gui
