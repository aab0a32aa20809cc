// Uses the interface as a person would. The same journeys run headless and in a real window.
#pragma once

#include "gui/description.hpp"
#include "gui/navigation/page.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {

class Driver {
public:
    virtual ~Driver() = default;

    // As of the last action, once everything has come to rest.
    const gui::Description& screen() const { return screen_; }
    Position board() const { return position(screen_.position); }
    bool shows(std::string_view text) const;
    bool offers(const std::string& target) const { return screen_.targets.contains(target); }

    void click(const std::string& target);
    // By the rail, and its tab if it has one.
    void open(gui::Page page);
    void drag(const std::string& from, const std::string& to);
    void play(Move move);

    void finish_lesson(const Lesson& lesson);
    void solve_puzzle();
    // From a newcomer's Home: the first lesson, a puzzle, and d6 in a game.
    void take_first_steps();
    void play_game_to_its_end();

protected:
    gui::Vec place_of(const std::string& target) const;
    // Presses at `from`, releases at `to`, and waits for rest.
    virtual void stroke(gui::Vec from, gui::Vec to) = 0;

    gui::Description screen_;
};

}  // namespace millwright::testing
