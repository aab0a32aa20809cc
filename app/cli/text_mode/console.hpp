// The activities as plain text, a line at a time, for screen readers and terminals.
#pragma once

#include "activity/activity.hpp"
#include "cli/command.hpp"
#include "support/serial_executor.hpp"

namespace millwright::cli {

// The one that --learner names, else the window's last. Throws for a bad name.
std::string learner_for(const Common& common);

// What differs between a game, a lesson and a puzzle.
struct Script {
    // Each is printed when it is new.
    std::function<std::vector<std::string>()> paragraphs;
    std::function<bool()> over;
    // Takes a number that is typed, where there are options to choose from.
    std::function<bool(int)> choose = [](int) { return false; };
};

class Console {
public:
    explicit Console(const Common& common);

    Patience patience;  // without end, so that nothing typed is lost
    SerialExecutor executor;
    Profile profile;
    Services services;

    // Until the script is over, the learner types "quit", or the input ends.
    Status converse(Activity& activity, const Script& script);

private:
    void tell(const Activity& activity, const Script& script);
    void obey(const std::string& line, Activity& activity, const Script& script);
    // Until the learner goes back.
    void take_questions(const Variation& variation);
    // Tells of a move just made, or of a failure to save.
    void report_changes(const Activity& activity);

    std::vector<std::string> told_;
    std::optional<Position> seen_;
    Status status_ = fine;
    bool has_quit_ = false;
};

// Each with the board that it leads to.
void print_lines(const Variation& variation);

// "Right. A mill!"
std::string spoken(const std::optional<Feedback>& feedback);
std::string spoken(const std::optional<Moment>& moment);

}  // namespace millwright::cli
