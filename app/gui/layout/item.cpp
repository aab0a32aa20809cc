#include "gui/layout/item.hpp"

namespace millwright::gui {
namespace {

struct Picture final : Widget {
    Vec size;
    Paint paint;

    Picture(Vec wanted, Paint how) : size(wanted), paint(std::move(how)) {}
    Widths widths(const Ui&) const override { return {size.x, size.x}; }
    float height(const Ui&, float) const override { return size.y; }
    void draw(Ui& ui, Rect rect) const override {
        paint(ui, Rect::around(rect.centre(), size.x > 0 ? size.x : rect.w, size.y));
    }
};

struct Measured final : Widget {
    static constexpr float unlimited = 1e5F;
    std::function<Item(const Ui&, float)> make;
    mutable Item made;
    mutable float made_for = -1;

    explicit Measured(std::function<Item(const Ui&, float)> how) : make(std::move(how)) {}
    const Item& at(const Ui& ui, float width) const {
        if (std::exchange(made_for, width) != width) made = make(ui, width);
        return made;
    }
    Widths widths(const Ui& ui) const override { return at(ui, unlimited).widths(ui); }
    float height(const Ui& ui, float width) const override { return at(ui, width).height(ui, width); }
    void draw(Ui& ui, Rect rect) const override { at(ui, rect.w).draw(ui, rect); }
};

}  // namespace

Item Item::filling(float share) const {
    Item changed = *this;
    changed.share_ = share;
    return changed;
}

Item Item::at_least(float width) const {
    Item changed = *this;
    changed.least_ = width;
    return changed;
}

Item Item::exactly(float width) const {
    Item changed = at_least(width);
    changed.is_exact_ = true;
    return changed;
}

Widths Item::widths(const Ui& ui) const {
    if (!node_) return {};
    if (is_exact_) return {least_, least_};
    if (!node_->widths) node_->widths = node_->widget->widths(ui);
    return {std::max(least_, node_->widths->least), std::max(least_, node_->widths->wanted)};
}

float Item::height(const Ui& ui, float width) const {
    if (!node_) return 0;
    if (std::exchange(node_->measured_at, width) != width) node_->height = node_->widget->height(ui, width);
    return node_->height;
}

void Item::draw(Ui& ui, Rect rect) const {
    if (node_) node_->widget->draw(ui, rect);
}

Item picture(Vec size, Paint paint) { return Picture(size, std::move(paint)); }

Item measured(std::function<Item(const Ui&, float)> make) { return Measured(std::move(make)); }

}  // namespace millwright::gui
