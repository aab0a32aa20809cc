// What the words of a record mean, apart from its moves.
#pragma once

#include <span>

#include "rules/game.hpp"

namespace millwright {

inline constexpr std::string_view white_wins = "1-0", black_wins = "0-1", drawn = "1/2-1/2";
// In place of a result: the side that is to move has resigned.
inline constexpr std::string_view mover_resigns = "resigns";

// These take words in lower case.
std::optional<Side> side_called(std::string_view word);
// As in "Place to d6" or "plays d6".
bool only_leads_to_a_move(std::string_view word);
// As in "Game 2".
bool counts_games(std::string_view word);
// For "Black wins on time", but not for "Black wins a man".
std::optional<std::string_view> result_in_words(std::span<const std::string> words);

// Whether the value of a Variant tag means the rules that we play by.
bool names_our_rules(std::string_view variant);

// PlayOK numbers the points 1 to 24 in reading order.
std::string lettered(std::string_view word);
// Without the white space at its ends.
std::string_view trimmed(std::string_view text);

}  // namespace millwright
