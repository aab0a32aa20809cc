// How to find the learner in a record.
#pragma once

#include "rules/position.hpp"

namespace millwright {

// Which side the learner played.
enum class Seat { unknown, white, black, neither };
inline constexpr auto seat_names = names_of<Seat>("unknown", "white", "black", "neither");
constexpr Seat seat_of(Side side) { return side == Side::white ? Seat::white : Seat::black; }
constexpr std::optional<Side> side_in(Seat seat) {
    if (seat == Seat::white) return Side::white;
    if (seat == Seat::black) return Side::black;
    return std::nullopt;
}

// Whatever their case, spacing or way of writing accents.
bool is_same_person(const std::string& one, const std::string& other);

struct Identity {
    std::vector<std::string> names;  // a site and a club may call them differently
    Seat unnamed = Seat::unknown;    // their side where no name stands
    bool asked_for_name = false, asked_for_side = false;

    // There is still reason to ask.
    bool lacks_name() const { return names.empty() && !asked_for_name; }
    bool lacks_side() const { return unnamed == Seat::unknown && !asked_for_side; }
    bool answers_to(const std::string& name) const;
    Seat seat_between(const std::string& white, const std::string& black) const;

    bool operator==(const Identity&) const = default;
};

}  // namespace millwright
