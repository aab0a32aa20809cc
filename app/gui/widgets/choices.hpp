// Things to choose between, and to switch on and off.
#pragma once

#include "gui/widgets/buttons.hpp"

namespace millwright::gui {

// Targets are named "name.0", "name.1"... Options that do not fit go on to a further line.
Item segmented(std::string name, std::vector<std::string> labels, int selected, std::function<void(int)> choose);

template <class T>
using Choices = std::vector<std::pair<std::string, T>>;

// The same, by values.
template <class T>
Item choice(std::string name, const Choices<T>& choices, const std::type_identity_t<T>& current,
            const std::type_identity_t<std::function<void(T)>>& choose) {
    std::vector<std::string> labels;
    int selected = -1;
    for (const auto& [words, value] : choices) {
        if (value == current) selected = static_cast<int>(labels.size());
        labels.push_back(words);
    }
    return segmented(std::move(name), std::move(labels), selected,
                     [choices, choose](int number) { choose(choices[number].second); });
}

// Every value of an enumeration, each with its sentence.
template <class Enum, std::size_t Size>
Choices<Enum> each_of(const std::type_identity_t<Family<Enum>>& family, const Names<Enum, Size>& names) {
    Choices<Enum> choices;
    for (const Enum value : names.values()) choices.emplace_back(say(family[value]), value);
    return choices;
}

// A control with its name before it, or above it where there is no room.
Item labelled(const std::string& words, const Item& control, float label_width = 96);

// Labelled from the catalogue, and named by the same key.
Item toggle(Key key, bool is_on, Callback flip);
Item checkbox(std::string name, bool is_ticked, const Item& content, Callback flip);
// The ring before one of several options.
Item radio_mark(bool is_chosen);

}  // namespace millwright::gui
