#include "gui/screens/play/coaching.hpp"

#include "gui/widgets/choices.hpp"

namespace millwright::gui {

Item help_switch(SettingsStore& settings) {
    return toggle("play.help", settings.get().has_help(),
                  [&settings] { settings.change([](Settings& now) { now.set_help(!now.has_help()); }); });
}

}  // namespace millwright::gui
