// A frame as a list of what it says and what can be pressed, for a page that shows that to screen readers.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <vector>

#include "gui/draw/geometry.hpp"
#include "text/catalogue.hpp"

namespace millwright::gui {

enum class Role { text, heading, picture, button, place, choice, tick, field, board, point };
inline constexpr auto role_names =
    names_of<Role>("text", "heading", "picture", "button", "place", "choice", "tick", "field", "board", "point");

struct Element {
    Role role = Role::text;
    ImGuiID id = 0;
    std::string name;  // of a target
    std::string label;
    Rect place;  // the part in view, in pixels
    bool is_enabled = true, is_tab_stop = true;
    bool is_on = false;
    bool is_spoken = false;  // a lesson or the coach says it
    // Of a field:
    std::string value;
    bool has_many_lines = false, is_secret = false, takes_focus = false, shows_its_label = false;
};

// What somebody has done to an element, other than by pointing at it.
struct Deed {
    enum class Kind { press, reveal, edit, submit };

    Kind kind = Kind::press;
    ImGuiID id = 0;
    std::string text;
};

// Places are in pixels.
class Mirror {
public:
    std::optional<Deed> deed;  // for this frame
    std::string last_move;     // on the board, in words
    bool is_speech = false;    // what is being drawn

    const std::vector<Element>& elements() const { return elements_; }
    void begin_frame();
    bool is(Deed::Kind kind, ImGuiID id) const { return deed && deed->kind == kind && deed->id == id; }

    // It takes the words that are then written within it for its label.
    Element& add_target(Role role, const std::string& name, Rect place);
    void add_words(Role role, std::string_view words, Rect place);
    // For a widget that knows more of the target that it has just added.
    Element& last_target();

private:
    struct Target {
        std::size_t element;
        Rect whole;
        const void* window;
    };

    Element& add(Element element, Rect place);

    std::vector<Element> elements_;
    std::vector<Target> targets_;
};

}  // namespace millwright::gui
