// What a worksheet or homework can be on. The values that these change must outlive the frame.
#pragma once

#include "content/content.hpp"
#include "content/topic.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {

Item skill_choice(std::optional<Topic>& chosen, bool may_be_mixed);
// A teacher's own come first.
Item lesson_choice(const Content& content, std::string& chosen);
Item count_choice(int& count);
Item hardness_choice(int& rating);
// The first few.
Item preview_of(std::span<const Position> positions);

}  // namespace millwright::gui
