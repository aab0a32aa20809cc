// What the words of a record mean, apart from its moves.
#pragma once

#include <span>

#include "notation/letters.hpp"
#include "rules/game.hpp"

namespace millwright {

inline constexpr std::string_view white_wins = "1-0", black_wins = "0-1", drawn = "1/2-1/2";
// In place of a result: the side that is to move has resigned.
inline constexpr std::string_view mover_resigns = "resigns";

// The list parts its entries with "|", and begins and ends with one.
bool is_among(std::string_view word, std::string_view list);

// "1-0", "0-1" or "1/2-1/2", however it is spelt.
std::optional<std::string_view> scan_result(Letters& letters);

// These take words in lower case.
std::optional<Side> side_called(std::string_view word);
// As in "Place to d6" or "plays d6".
bool only_leads_to_a_move(std::string_view word);
// As in <b> or [code], but not in <s>.
bool only_lays_out(std::string_view markup);
// As in "Game 2".
bool counts_games(std::string_view word);
// For "Black wins on time", but not for "Black wins a man".
std::optional<std::string_view> result_in_words(std::span<const std::string> words);

// Whether the value of a Variant tag means the rules that we play by. Sanmill calls them "Custom" if only
// its limit for a draw is another.
bool names_our_game(std::string_view variant);

// PlayOK numbers the points 1 to 24 in reading order.
std::string lettered(std::string_view word);
// Its first words, for a message.
std::string quote_of(std::string_view text, std::size_t longest = 60);
// Without the white space at its ends.
std::string_view trimmed(std::string_view text);

}  // namespace millwright
