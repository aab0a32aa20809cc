#include "gui/screens/play/clock_choice.hpp"

#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {
namespace {

constexpr auto usual_clocks =
    std::to_array<std::optional<TimeControl>>({std::nullopt, TimeControl{3, 2}, TimeControl{5, 3}, TimeControl{10, 5}});
constexpr int other_clock = usual_clocks.size();
constexpr TimeControl first_other_clock{15, 10};

std::string clock_in_words(Key key, TimeControl control) {
    return say(key, {{"minutes", control.minutes}, {"seconds", control.seconds}});
}

void set_clock(SettingsStore& store, std::optional<TimeControl> control) {
    store.change([&](Settings& settings) { settings.clock = control; });
}

}  // namespace

Item ClockChoice::field(Key key, std::string Typed::* part, SettingsStore& store) {
    const auto change = [this, part, &store](const std::string& text) {
        if (!typed_) return;
        (*typed_).*part = text;
        if (const auto control = typed_->control()) set_clock(store, control);
    };
    return row({text_field({.name = std::string(key.name()),
                            .text = (*typed_).*part,
                            .change = change,
                            .is_saved = true,
                            .title = say(key)})
                    .exactly(64),
                text(say(key), style::detail).filling()});
}

Item ClockChoice::show(SettingsStore& store) {
    const std::optional<TimeControl> clock = store.get().clock;
    const auto open = [this](TimeControl from) {
        typed_ = {std::to_string(from.minutes), std::to_string(from.seconds)};
    };
    const int usual = static_cast<int>(std::ranges::find(usual_clocks, clock) - usual_clocks.begin());
    if (!clock) typed_.reset();
    if (usual == other_clock && !typed_) open(*clock);

    std::vector<std::string> labels;
    for (const auto& each : usual_clocks)
        labels.push_back(each ? clock_in_words("new-game.clock", *each) : say("new-game.no-clock"));
    labels.push_back(say("new-game.other-clock"));
    const Item choices = segmented("clock", labels, typed_ ? other_clock : usual, [=, this, &store](int number) {
        typed_.reset();
        if (number != other_clock) return set_clock(store, usual_clocks[number]);
        set_clock(store, clock.value_or(first_other_clock));
        open(*store.get().clock);
    });
    if (!typed_)
        return stack({text(clock ? clock_in_words("new-game.clock-note", *clock) : "", style::caption), choices},
                     Gap::tight);
    return stack({text(typed_->control() ? "" : clock_in_words("new-game.bad-clock", *clock),
                       style::caption.in(&Palette::wrong)),
                  shared_row({field("new-game.minutes", &Typed::minutes, store),
                              field("new-game.seconds", &Typed::seconds, store)}),
                  choices},
                 Gap::tight);
}

}  // namespace millwright::gui
