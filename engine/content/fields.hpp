// The game's words as they stand in lesson and puzzle files. Each throws ContentError.
#pragma once

#include "notation/notation.hpp"
#include "rules/value.hpp"
#include "search/prover.hpp"
#include "support/json_reader.hpp"

namespace millwright {

Position read_position(const JsonValue& value);
PointSet read_points(const std::vector<JsonValue>& items);
PointSet read_line(const JsonValue& value);
// Alternatives in one position.
Moves read_moves(const std::vector<JsonValue>& items, const Position& position);
// One move after another.
Game read_sequence(const std::vector<JsonValue>& items, Game game);
// The same in one text, such as "d6 f4 b4".
Moves read_spaced_line(const JsonValue& value, const Position& start);
Target read_target(const JsonValue& goal);
Value read_kept_value(const JsonValue& goal);

}  // namespace millwright
