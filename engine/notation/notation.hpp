// Points, moves and positions to and from text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "notation/point_words.hpp"
#include "rules/game.hpp"

namespace millwright {

std::string name(Point point);
std::optional<Point> parse_point(std::string_view text);
// In reading order.
std::vector<std::string> names(PointSet points);

// "d6", "d6xb4", "d6-d5", "d6-d5xc3"
std::string to_text(Move move);
std::vector<std::string> to_texts(const Moves& moves);
// The number that a ply has in a game's record.
int move_number(const Game& game, int ply);
// "12. d6-d5" or "12... d6-d5"
std::string numbered_move(const Game& game, int ply);
// "1. d6 f4  2. d2". `plies_before` counts from White's first move.
std::string numbered_line(std::span<const Move> line, int plies_before = 0, std::optional<std::size_t> error = {});
// Reads a move in any spelling, without asking whether it can be played.
Result<Move> parse_move_form(std::string_view text);
Result<Move> parse_move(const Position& position, std::string_view text);
std::optional<Move> legal_move(const Position& position, std::string_view text);
// Plays space-separated moves onto a game. At a move that cannot be played it keeps those before it.
Result<void> play_moves(Game& game, std::string_view moves);

// If `is_whole` is set, the plies since the last capture and the house rules follow, where there are any.
std::string to_text(const Position& position, bool is_whole = false);
// Takes Sanmill's position text too. `assumed` holds unless the text ends with its rules.
Result<Position> parse_position(std::string_view text, Rules assumed = standard_rules);

std::vector<std::string_view> words_of(std::string_view text);
// Those words, with one space between them.
std::string with_single_spaces(std::string_view text);
std::optional<int> parse_number(std::string_view text);

}  // namespace millwright
