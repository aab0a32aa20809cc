// A screen is a tree of items, made anew for each frame. Containers measure them, place them and have them drawn.
#pragma once

#include <memory>

#include "gui/draw/ui.hpp"

namespace millwright::gui {

struct Widths {
    float least = 0;   // with less, it goes on to the next line of its row
    float wanted = 0;  // it can use no more, unless it fills
};

class Widget {
public:
    virtual ~Widget() = default;

    virtual Widths widths(const Ui&) const { return {}; }
    virtual float height(const Ui& ui, float width) const = 0;
    // The rectangle may be taller than that.
    virtual void draw(Ui& ui, Rect rect) const = 0;
};

// An empty one takes no room, not even a gap.
class Item {
public:
    Item() = default;
    template <std::derived_from<Widget> Kind>
    Item(Kind widget) : node_(std::make_shared<Node>(std::make_unique<Kind>(std::move(widget)))) {}

    explicit operator bool() const { return node_ != nullptr; }

    // In a row, it takes this share of the width that is left over.
    Item filling(float share = 1) const;
    // In a row, it is never narrower.
    Item at_least(float width) const;
    // In a row, it has this width whatever it holds, as a table's cells do.
    Item exactly(float width) const;

    float share() const { return share_; }
    Widths widths(const Ui& ui) const;
    float height(const Ui& ui, float width) const;
    void draw(Ui& ui, Rect rect) const;

private:
    // Each container on the way up asks again.
    struct Node {
        std::unique_ptr<const Widget> widget;
        std::optional<Widths> widths;
        float measured_at = -1, height = 0;
    };

    std::shared_ptr<Node> node_;
    float share_ = 0, least_ = 0;
    bool is_exact_ = false;
};
using Items = std::vector<Item>;

using Paint = std::function<void(Ui&, Rect)>;
// A drawing of this size, centred in its place. Without a width it takes all there is.
Item picture(Vec size, Paint paint);
// For what depends on the window's measures, or on the width that it is given.
Item measured(std::function<Item(const Ui&, float width)> make);

}  // namespace millwright::gui
