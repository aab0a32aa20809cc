#include "coach/outlook.hpp"

namespace millwright {

std::optional<Side> Outlook::winner() const {
    if (value == Value::draw) return std::nullopt;
    return value == Value::win ? mover : opponent(mover);
}

std::optional<Outlook> proven_outlook(const Position& position, const Tables& tables) {
    const auto value = tables.value(position);
    if (!value) return std::nullopt;
    const auto distance = tables.distance(position);
    if (!distance && *value != Value::draw && position.placements_left() == 0) return std::nullopt;
    return Outlook{position.to_move(), *value, distance, distance && outlasts_limit(position, *value, *distance)};
}

}  // namespace millwright
