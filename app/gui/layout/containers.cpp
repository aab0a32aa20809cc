#include "gui/layout/containers.hpp"

#include "gui/layout/scroll.hpp"

namespace millwright::gui {
namespace {

Items present(Items items) {
    std::erase_if(items, [](const Item& item) { return !item; });
    return items;
}

struct Stack final : Widget {
    Items items;
    Gap gap;

    Stack(Items held, Gap between) : items(std::move(held)), gap(between) {}

    Widths widths(const Ui& ui) const override {
        Widths most;
        for (const Item& item : items)
            most = {std::max(most.least, item.widths(ui).least), std::max(most.wanted, item.widths(ui).wanted)};
        return most;
    }

    float height(const Ui& ui, float width) const override {
        float sum = -size_of(gap, ui.metrics);
        for (const Item& item : items) sum += item.height(ui, width) + size_of(gap, ui.metrics);
        return sum;
    }

    void draw(Ui& ui, Rect rect) const override {
        for (const Item& item : items) item.draw(ui, rect.cut_top(item.height(ui, rect.w), size_of(gap, ui.metrics)));
    }
};

struct Row final : Widget {
    struct Line {
        std::span<const Item> items;
        std::vector<float> widths;
        float height = 0;
    };

    Items items;
    Gap gap;
    Across across;
    bool is_even;

    Row(Items held, Gap between, Across how, bool even)
        : items(std::move(held)), gap(between), across(how), is_even(even) {}

    // `room` is without the gaps.
    std::vector<float> widths_within(const Ui& ui, std::span<const Item> line, float room) const {
        Widths all;
        float shares = 0, fixed = 0, widest = 0;
        for (const Item& item : line) {
            const Widths own = item.widths(ui);
            all = {all.least + own.least, all.wanted + own.wanted};
            shares += item.share();
            fixed += item.share() > 0 ? 0 : own.wanted;
            if (item.share() > 0) widest = std::max(widest, own.wanted / item.share());
        }
        const bool by_shares_alone = is_even && fixed + widest * shares <= room;
        const float given = std::clamp((room - all.least) / std::max(1.F, all.wanted - all.least), 0.F, 1.F);
        std::vector<float> widths;
        for (const Item& item : line) {
            const Widths own = item.widths(ui);
            const float part = shares > 0 ? item.share() / shares : 0;
            widths.push_back(by_shares_alone && part > 0 ? (room - fixed) * part
                             : all.wanted <= room        ? own.wanted + (room - all.wanted) * part
                                                         : std::min(room, std::lerp(own.least, own.wanted, given)));
        }
        return widths;
    }

    std::vector<Line> lines(const Ui& ui, float width) const {
        const float between = size_of(gap, ui.metrics);
        std::vector<Line> all;
        for (std::span<const Item> rest = items; !rest.empty();) {
            std::size_t count = 1;
            for (float used = rest[0].widths(ui).least; count < rest.size(); ++count) {
                used += between + rest[count].widths(ui).least;
                if (used > width + 0.5F) break;
            }
            Line& line = all.emplace_back(rest.first(count));
            line.widths = widths_within(ui, line.items, width - between * static_cast<float>(count - 1));
            for (std::size_t i = 0; i < count; ++i)
                line.height = std::max(line.height, rest[i].height(ui, line.widths[i]));
            rest = rest.subspan(count);
        }
        return all;
    }

    Widths widths(const Ui& ui) const override {
        const float between = size_of(gap, ui.metrics);
        Widths sum{-between, -between};
        for (const Item& item : items)
            sum = {sum.least + item.widths(ui).least + between, sum.wanted + item.widths(ui).wanted + between};
        return sum;
    }

    static float between_lines(const Ui& ui, Gap gap) { return size_of(std::min(gap, Gap::usual), ui.metrics); }

    float height(const Ui& ui, float width) const override {
        float sum = -between_lines(ui, gap);
        for (const Line& line : lines(ui, width)) sum += line.height + between_lines(ui, gap);
        return sum;
    }

    void draw(Ui& ui, Rect rect) const override {
        const std::vector<Line> all = lines(ui, rect.w);
        for (const Line& line : all) {
            Rect band = rect.cut_top(all.size() == 1 ? rect.h : line.height, between_lines(ui, gap));
            for (std::size_t i = 0; i < line.items.size(); ++i) {
                Rect cell = band.cut_left(line.widths[i], size_of(gap, ui.metrics));
                const float own = across == Across::stretch ? cell.h : line.items[i].height(ui, cell.w);
                line.items[i].draw(ui,
                                   {cell.x, cell.y + (across == Across::top ? 0 : (cell.h - own) / 2), cell.w, own});
            }
        }
    }
};

struct LongList final : Widget {
    int count;
    std::function<Item(int)> make_row;
    std::optional<int> current;

    LongList(int rows, std::function<Item(int)> make, std::optional<int> kept)
        : count(rows), make_row(std::move(make)), current(kept) {}

    float height(const Ui& ui, float width) const override {
        return make_row(0).height(ui, width) * static_cast<float>(count);
    }

    void draw(Ui& ui, Rect rect) const override {
        const float pitch = make_row(0).height(ui, rect.w);
        const auto place = [&](int number) {
            return Rect{rect.x, rect.y + pitch * static_cast<float>(number), rect.w, pitch};
        };
        if (current) reveal_when_changed(ui, "row", std::to_string(*current), place(*current).inset(0, -pitch / 2));
        // One more at each end, for Tab to reach.
        const ImDrawList& list = *ImGui::GetWindowDrawList();
        const int first = static_cast<int>((list.GetClipRectMin().y / ui.scale - rect.y) / pitch) - 1;
        const int last = static_cast<int>((list.GetClipRectMax().y / ui.scale - rect.y) / pitch) + 1;
        for (int number = std::max(0, first); number <= std::min(count - 1, last); ++number)
            make_row(number).draw(ui, place(number));
    }
};

struct Padded final : Widget {
    Item item;
    Vec padding;
    Paint paint;
    float least_height = 0;

    Padded(Item held, Vec room, Paint how, float least = 0)
        : item(std::move(held)), padding(room), paint(std::move(how)), least_height(least) {}

    Widths widths(const Ui& ui) const override {
        return {item.widths(ui).least + 2 * padding.x, item.widths(ui).wanted + 2 * padding.x};
    }
    float height(const Ui& ui, float width) const override {
        return std::max(least_height, item.height(ui, width - 2 * padding.x) + 2 * padding.y);
    }
    void draw(Ui& ui, Rect rect) const override {
        if (paint) paint(ui, rect);
        item.draw(ui, rect.inset(padding.x, padding.y));
    }
};

}  // namespace

float size_of(Gap gap, const Metrics& metrics) {
    switch (gap) {
    case Gap::none: return 0;
    case Gap::tight: return 3;
    case Gap::usual: return 8;
    case Gap::loose: return metrics.is_small ? 10 : 12;
    case Gap::wide: break;
    }
    return metrics.gap;
}

Item stack(Items items, Gap gap) {
    items = present(std::move(items));
    return items.empty() ? Item() : Stack(std::move(items), gap);
}

Item row(Items items, Gap gap, Across across) {
    items = present(std::move(items));
    return items.empty() ? Item() : Row(std::move(items), gap, across, false);
}

Item spacer() {
    return picture({}, [](Ui&, Rect) {}).filling();
}

Item shared_row(Items items, Gap gap) {
    items = present(std::move(items));
    if (items.empty()) return {};
    return measured([items = std::move(items), gap](const Ui& ui, float) -> Item {
        Items shared = items;
        for (Item& item : shared)
            if (item.share() == 0 && item.widths(ui).least != item.widths(ui).wanted) item = item.filling();
        return Row(std::move(shared), gap, Across::stretch, true);
    });
}

Item centred(Item item) { return item ? row({spacer(), std::move(item), spacer()}, Gap::none) : Item(); }

Item grid(Items items, float least_width, int most_across, Gap gap) {
    items = present(std::move(items));
    if (items.empty()) return {};
    return measured([=](const Ui& ui, float width) {
        const float between = size_of(gap, ui.metrics);
        const auto fitting = static_cast<int>((width + between) / (least_width * std::sqrt(ui.text_scale) + between));
        const int across = std::clamp(fitting, 1, most_across);
        const float each = (width + between) / static_cast<float>(across) - between;
        Items lines;
        for (std::size_t first = 0; first < items.size(); first += across) {
            Items cells;
            for (std::size_t i = first; i < std::min(items.size(), first + across); ++i)
                cells.push_back(items[i].exactly(each));
            lines.push_back(row(std::move(cells), gap, Across::stretch));
        }
        return stack(std::move(lines), gap);
    });
}

Item long_list(int count, std::function<Item(int)> make_row, std::optional<int> current) {
    return count == 0 ? Item() : LongList(count, std::move(make_row), current);
}

Item padded(Item item, Vec padding, Paint paint) {
    return item ? Padded(std::move(item), padding, std::move(paint)) : Item();
}

Item at_least_high(Item item, float height) { return item ? Padded(std::move(item), {}, {}, height) : Item(); }

}  // namespace millwright::gui
