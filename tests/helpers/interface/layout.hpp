#pragma once

#include <set>

#include "helpers/interface/headless.hpp"

namespace millwright::testing {

// Looks at what is in view in every size of window and of text, scrolled from top to bottom.
class LayoutInspector {
public:
    explicit LayoutInspector(Headless& app) : app_(app) {}

    void look(const std::string& place);
    // All that can be pressed on the screen in view, scrolled from top to bottom, apart from the board and the rail.
    std::set<std::string> controls();
    // Each fault once, with where it was first seen.
    std::string report() const { return joined(report_, "\n"); }
    // Their types, as the compiler names them.
    const std::set<std::string>& screens() const { return screens_; }

private:
    void look_down(const std::string& place);

    Headless& app_;
    std::set<std::string> known_, screens_;
    std::vector<std::string> report_;
};

}  // namespace millwright::testing
