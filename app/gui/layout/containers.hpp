// Ways to put items together. Each is empty if all that it holds is.
#pragma once

#include "gui/layout/item.hpp"

namespace millwright::gui {

enum class Gap { none, tight, usual, loose, wide };
float size_of(Gap gap, const Metrics& metrics);

// One below the other, each at full width.
Item stack(Items items, Gap gap = Gap::usual);

enum class Across { centre, top, stretch };
// Side by side. What does not fit goes on to a further line.
Item row(Items items, Gap gap = Gap::usual, Across across = Across::centre);
// In a row, it takes the width that is left over.
Item spacer();
// A row whose items share its width and height, equally where they can. Those that keep to one width do so here too.
Item shared_row(Items items, Gap gap = Gap::usual);
// At its own width, in the middle.
Item centred(Item item);

// As many equal columns as there is room for, up to `most_across`.
Item grid(Items items, float least_width, int most_across, Gap gap = Gap::usual);

// Rows that are all as high as the first. Only those in view are made, so there may be any number.
// `current` is kept in view.
Item long_list(int count, std::function<Item(int)> make_row, std::optional<int> current = {});

// With room round it, and with `paint` drawn first over all of that.
Item padded(Item item, Vec padding, Paint paint = {});
Item at_least_high(Item item, float height);

}  // namespace millwright::gui
