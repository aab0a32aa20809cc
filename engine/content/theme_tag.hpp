#pragma once

#include "coach/theme.hpp"
#include "text/catalogue.hpp"

namespace millwright {

// The theme of a lesson or a puzzle: one of the coach's, or a teacher's own, which is kept as it was written.
class ThemeTag {
public:
    ThemeTag(Theme theme) : theme_(theme) {}
    explicit ThemeTag(std::string_view id) : theme_(theme_names.find(id)), teachers_(theme_ ? "" : id) {}

    bool is_teachers() const { return !theme_; }
    std::optional<Theme> known() const { return theme_; }
    // As files and commands spell it.
    std::string_view id() const { return theme_ ? theme_names[*theme_] : teachers_; }

    bool operator==(const ThemeTag&) const = default;
    auto operator<=>(const ThemeTag& other) const { return id() <=> other.id(); }

private:
    std::optional<Theme> theme_;
    std::string teachers_;
};
using ThemeTags = std::vector<ThemeTag>;

inline std::vector<std::string> ids_of(const ThemeTags& tags) {
    std::vector<std::string> ids;
    for (const ThemeTag& tag : tags) ids.emplace_back(tag.id());
    return ids;
}

}  // namespace millwright
