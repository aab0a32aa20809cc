// What a lesson says about a position, declared as data so that the engine can prove it.
#pragma once

#include <variant>

#include "coach/facts.hpp"
#include "training/fields.hpp"

namespace millwright {

// A set of points that the engine can work out.
enum class Feature {
    junctions,
    sides,
    corners,
    neighbours,
    men,
    mills,
    threats,
    takeable,
    shut_in,
    fork_points,
    running_points
};
inline constexpr auto feature_names =
    names_of<Feature>("junctions", "sides", "corners", "neighbours", "men", "mills", "threats", "takeable", "shut-in",
                      "fork-points", "running-points");

struct PointQuery {
    Feature feature = Feature::men;
    Side side = Side::white;
    Point of = Point::none;  // for neighbours

    static PointQuery read(const JsonValue& object, std::string_view feature_key, const Position& position);
    PointSet in(const Position& position) const;
};

struct PointsClaim {
    PointQuery query;
    PointSet points;
};
struct FreeMovesClaim {
    Side side;
    int count;
};
struct ResultClaim {
    std::string result;
};
struct ForcesClaim {
    Target target;
};

struct Claim {
    Game game;  // from the step's position to the one that the claim is about
    std::variant<PointsClaim, FreeMovesClaim, ResultClaim, ForcesClaim> says;

    static Claim read(const JsonValue& object, const Game& shown);
    // What is true instead, if the claim is false.
    std::optional<std::string> disproof() const;
};

}  // namespace millwright
