// A saved game as a row of the table `games`. docs/formats.md describes the columns.
#pragma once

#include "profile/database.hpp"
#include "profile/saved_game.hpp"

namespace millwright {

// The columns `moves` and `extras`, which a repertoire has too.
Database::Fields fields_of(const GameTree& tree);
Result<GameTree> read_tree(const Position& start, const Row& row);

// With no `id` for a game that has none yet.
Database::Fields fields_of(const SavedGame& game);

// All but the tree, which takes a replay.
Result<SavedGame> read_heading(const Row& row);
// Only the columns of version 2, as the migrations use it.
Result<SavedGame> read_game(const Row& row);
Result<SavedGame> read_whole_game(const Row& row);

// Equal for two records of one game, whatever their notes, variations and other tags.
std::int64_t fingerprint_of(const SavedGame& game, bool past_a_slip = true);

}  // namespace millwright
