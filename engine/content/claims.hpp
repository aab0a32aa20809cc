// What a lesson says about a position, declared as data so that the engine can prove it.
#pragma once

#include <functional>

#include "coach/facts.hpp"
#include "content/named_moves.hpp"
#include "solver/tables.hpp"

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

struct Claim {
    // What is true instead, if the claim is false. One that needs the tables passes where they do not know.
    std::function<std::optional<std::string>(const Tables&, const std::stop_token&)> disproof;

    // The moves that it plays or describes are added to `told`. The word "answer" stands for each of `answers`.
    static Claim read(const JsonValue& object, const Game& shown, const Moves& answers, NamedMoves& named);
};

}  // namespace millwright
