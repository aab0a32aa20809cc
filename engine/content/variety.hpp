// Any ten puzzles in a row should show at least six ideas.
#pragma once

#include <algorithm>
#include <deque>
#include <set>

#include "content/theme_tag.hpp"

namespace millwright {

// The ideas of the latest puzzles. A puzzle's idea is its first theme.
class Variety {
public:
    static constexpr int run = 10, fewest_ideas = 6;

    void add(const ThemeTags& themes) {
        if (themes.empty()) return;
        latest_.push_back(themes.front());
        if (std::ssize(latest_) == run) latest_.pop_front();
        repeats_ = static_cast<int>(latest_.size() - std::set(latest_.begin(), latest_.end()).size());
    }

    // How often a puzzle with that idea has just been seen.
    int times_seen(const ThemeTags& themes) const {
        return themes.empty() ? 0 : static_cast<int>(std::ranges::count(latest_, themes.front()));
    }
    bool allows(const ThemeTags& themes) const { return repeats_ < run - fewest_ideas || times_seen(themes) == 0; }

private:
    std::deque<ThemeTag> latest_;
    int repeats_ = 0;
};

}  // namespace millwright
