// Borrows from the system's fonts the letters that ours lacks, when somebody's name or note first needs them.
#pragma once

#include <imgui.h>

#include <set>
#include <span>

#include "support/platform.hpp"

namespace millwright::gui {

class FallbackFonts {
public:
    // It has every letter. For where the system's fonts cannot be read.
    static inline const ImFontLoader* last_resort = nullptr;
    // To the font that was added last, if there is one.
    static void add_the_last_resort();

    void look_at(std::string_view text);
    bool is_wanted() const { return !wanted_.empty(); }
    // Before anything is drawn in a frame.
    void add_to(std::span<ImFont* const> fonts, float height_per_em);

private:
    std::set<ImWchar> seen_;
    std::vector<ImWchar> wanted_;
    std::set<int> hopeless_blocks_;  // of 256 letters, for which the system had no font
};

}  // namespace millwright::gui
