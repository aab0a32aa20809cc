#pragma once

#include "opponents/opponent.hpp"
#include "profile/game_clock.hpp"
#include "profile/identity.hpp"
#include "progress/history.hpp"

namespace millwright {

enum class ColourScheme { light, dark, contrast };
inline constexpr auto scheme_names = names_of<ColourScheme>("light", "dark", "contrast");

inline constexpr std::array text_sizes{100, 115, 130, 150};  // percent

// By itself, the view is simple until the learner is past the second chapter.
enum class View { by_itself, simple, full };
inline constexpr auto view_names = names_of<View>("by-itself", "simple", "full");

// Where the placement test, or the learner's history, has put them.
struct Start {
    std::string lesson;  // the first of a chapter; empty for the beginning
    Opponent against = Partner::mouse;
    int last_game = 0;     // games up to this id came before, and say nothing more of the opponent
    bool is_owed = false;  // for a profile from before there was a placement

    bool operator==(const Start&) const = default;
};

struct Settings {
    std::optional<ColourScheme> scheme;  // the system's, where that is known
    bool show_evaluation = true;
    bool tutor = false, show_threats = false;
    bool reduced_motion = false;
    bool sound = true, read_aloud = false;
    int text_percent = 100;
    bool offer_tables = true;
    Rules rules;  // of new games, endings and Explore
    bool two_people = false;
    Opponent against = Partner::mouse;
    Side side = Side::white;
    int champion_seconds = 5;
    Challenge challenge = Challenge::fitting;
    Identity identity;
    View view = View::by_itself;
    bool alerts = false;
    std::optional<TimeControl> clock;
    Start start;
    std::string language;  // its code; the system's, if empty
    bool rated = false;
    std::string sender;     // tells this profile's results from those of another with the same name
    std::string signature;  // on the results of a learner who has no name here

    // The tutor, the threats and the alerts, as one switch.
    bool has_help() const { return tutor || show_threats || alerts; }
    void set_help(bool is_on) {
        tutor = show_threats = is_on;
        alerts = alerts && is_on;
    }

    bool operator==(const Settings&) const = default;
};

}  // namespace millwright
