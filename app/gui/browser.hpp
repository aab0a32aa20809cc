// What the interface asks of the browser that it runs in. On the desktop there is none.
#pragma once

#include "support/files.hpp"

namespace millwright::gui {

// What a link can hold.
enum class LinkKind { position, game, puzzle, assignment };
inline constexpr auto link_names = names_of<LinkKind>("position", "game", "puzzle", "assignment");

// How safe the learner's progress is.
enum class Keeping { lasting, may_be_cleared, full, not_at_all };
inline constexpr auto keeping_names = names_of<Keeping>("lasting", "may-be-cleared", "full", "not-at-all");

class Browser {
public:
    virtual ~Browser() = default;

    // Opens the browser's own dialog. Screen::take_files() gets the answer.
    virtual void choose_files(bool several) = 0;
    // Whatever is written there goes to the learner's downloads.
    virtual Path download_named(const std::string& name) = 0;
    virtual void copy_link(LinkKind kind, const std::string& text) = 0;

    virtual Keeping keeping() const = 0;
    // Once there is something to lose.
    virtual void ask_for_lasting_storage() = 0;
    // The learner has not lately dismissed what keeping() has to say.
    virtual bool should_warn() const = 0;
    virtual void dismiss_warning() = 0;

    // The device has one of its own for the language that is spoken.
    virtual bool has_a_voice() const = 0;
};

}  // namespace millwright::gui
