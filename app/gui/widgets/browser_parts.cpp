#include "gui/widgets/browser_parts.hpp"

namespace millwright::gui {

Item link_button(Navigator& navigator, LinkKind kind, std::function<std::string()> text, Look look) {
    Browser* browser = navigator.browser();
    if (!browser) return {};
    return button("web.copy-link", [browser, kind, text = std::move(text)] { browser->copy_link(kind, text()); }, look);
}

Item read_aloud_button(Navigator& navigator) {
    if (!navigator.browser() || !navigator.browser()->has_a_voice()) return {};
    SettingsStore& store = navigator.session().profile().settings;
    const bool is_on = store.get().read_aloud;
    return button({"web.read-aloud", "", Icon::speaker, is_on ? Look::filled : Look::bare, true,
                   say(is_on ? "web.stop-reading"_key : "web.read-aloud"_key)},
                  [&store, is_on] { store.change([&](Settings& settings) { settings.read_aloud = !is_on; }); });
}

Item export_button(Navigator& navigator) {
    Browser* browser = navigator.browser();
    if (!browser) return {};
    Session& session = navigator.session();
    return button(
        "web.export",
        [browser, &session] { session.copier().export_to(browser->download_named(session.learner() + ".millwright")); },
        Look::outlined, Icon::none, !session.copier().is_at_work());
}

std::string keeping_text(Keeping keeping) { return say_of({"keeping", keeping_names}, keeping); }

}  // namespace millwright::gui
