// The pages, as pages.inc lists them.
#pragma once

#include "gui/draw/icons.hpp"
#include "gui/navigation/screen.hpp"

namespace millwright::gui {

enum class Page {
#define PAGE(name, ...) name,
#include "gui/navigation/pages.inc"
#undef PAGE
};

#define PAGE(name, ...) std::unique_ptr<Screen> make_##name##_page(Navigator& navigator);
#include "gui/navigation/pages.inc"
#undef PAGE

enum class Rail { top, tab, foot, hidden };
enum class Bar { place, more, hidden };
// A reference is looked into, and leads back to where the learner was.
enum class PageKind { place, reference };

struct PageInfo {
    Page page;
    std::string_view name;
    Icon icon;
    Key title;
    Rail rail;
    Bar bar;
    PageKind kind;
    std::optional<int> digit;
    std::unique_ptr<Screen> (*make)(Navigator&);
};

inline constexpr std::array all_pages{
#define PAGE(name, icon, rail, bar, kind, digit)                                    \
    PageInfo{Page::name, #name,          Icon::icon, "page." #name,     Rail::rail, \
             Bar::bar,   PageKind::kind, digit,      make_##name##_page},
#include "gui/navigation/pages.inc"
#undef PAGE
};

constexpr const PageInfo& info_of(Page page) { return all_pages[static_cast<std::size_t>(page)]; }
// The pages that share a place on the rail with this one, itself included. The first is the one that the rail opens.
constexpr std::span<const PageInfo> group_of(Page page) {
    std::size_t first = static_cast<std::size_t>(page), end = first + 1;
    while (all_pages[first].rail == Rail::tab) --first;
    while (end < all_pages.size() && all_pages[end].rail == Rail::tab) ++end;
    return std::span(all_pages).subspan(first, end - first);
}
inline std::string title_of(Page page) { return say(info_of(page).title); }

}  // namespace millwright::gui
