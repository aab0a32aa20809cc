#include "gui/screens/play/coaching.hpp"

#include "gui/widgets/choices.hpp"

namespace millwright::gui {

Item coaching_toggles(SettingsStore& settings) {
    const auto help = [&](Key key, bool Settings::* is_on) {
        return checkbox(std::string(key.name()), settings.get().*is_on, text(say(key)),
                        [&settings, is_on] { settings.change([&](Settings& now) { now.*is_on = !(now.*is_on); }); })
            .filling();
    };
    return row({help("play.tutor", &Settings::tutor), help("play.threats", &Settings::show_threats),
                help("play.alerts", &Settings::alerts)},
               Gap::loose);
}

}  // namespace millwright::gui
