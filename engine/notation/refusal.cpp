#include "notation/refusal.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

std::optional<Refusal> refuse_origin(const Position& position, Move move) {
    if (position.my_phase() == Phase::placing)
        return move.places() ? std::nullopt : std::optional(Refusal::still_placing);
    if (move.places()) return Refusal::hand_empty;
    if (position.theirs().has(move.from)) return Refusal::not_yours;
    if (!position.mine().has(move.from)) return Refusal::no_man;
    return move.exists() ? std::nullopt : std::optional(Refusal::shut_in);
}

Refusal refuse_capture(const Position& position, Move move) {
    if (!closes_mill(position.mine(), move)) return Refusal::no_mill;
    if (position.theirs().empty()) return Refusal::nothing_to_take;
    if (!position.would_a_mill_take()) return Refusal::all_safe;
    if (!move.captures()) return Refusal::must_take;
    return position.theirs().has(move.capture) ? Refusal::in_a_mill : Refusal::not_theirs;
}

}  // namespace

Refusal fault_of(const Position& position, Move illegal) {
    if (is_lost(position)) return Refusal::game_over;
    if (const auto cause = refuse_origin(position, illegal)) return *cause;
    if (!position.empty().has(illegal.to)) return Refusal::occupied;
    if (position.my_phase() == Phase::sliding && !neighbours(illegal.from).has(illegal.to))
        return Refusal::not_adjacent;
    return refuse_capture(position, illegal);
}

std::string refusal(const Position& position, Move illegal) {
    const Refusal fault = fault_of(position, illegal);
    const bool is_about_the_capture = fault >= Refusal::no_mill;
    const Point point = is_about_the_capture ? illegal.capture : fault >= Refusal::occupied ? illegal.to : illegal.from;
    const auto named = [](Point each) { return each == Point::none ? "" : name(each); };
    return say_of({"refusal", refusal_names}, fault,
                  {{"side", is_about_the_capture ? opponent(position.to_move()) : position.to_move()},
                   {"count", position.my_hand()},
                   {"point", named(point)},
                   {"from", named(illegal.from)},
                   {"to", named(illegal.to)},
                   {"choices", listed(position.capturable(), Conjunction::either)}});
}

}  // namespace millwright
