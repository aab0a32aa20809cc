#include "gui/widgets/rules_choice.hpp"

#include "gui/widgets/choices.hpp"

namespace millwright::gui {

Item rules_choice(Rules rules, const std::function<void(Rules)>& choose) {
    using enum HouseRule;
    const Rules usual_mills = rules.without(mills_safe).without(mills_open);
    const Choices<Rules> flights{{say("house.flying-yes"), rules.without(no_flying)},
                                 {say("house.flying-no"), rules.with(no_flying)}};
    const Choices<Rules> mills{{say("house.mills-usual"), usual_mills},
                               {say("house.mills-never"), rules.with(mills_safe)},
                               {say("house.mills-always"), rules.with(mills_open)}};
    const auto question = [&](Key key, const Choices<Rules>& answers) {
        return stack({text(say(key), style::detail.medium()), choice(std::string(key.name()), answers, rules, choose)},
                     Gap::tight);
    };
    return stack({question("house.flying", flights), question("house.mills", mills)});
}

}  // namespace millwright::gui
