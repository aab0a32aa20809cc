// What stands between a record's braces: a person's words, and the commands such as [%cal Gd6d5] among them.
#pragma once

#include "rules/game_tree.hpp"

namespace millwright {

// Whether that letter is a space in whose place a line may break.
bool may_break_at(std::string_view text, std::size_t at);
// Any text, in a form that take_comment() gives back unchanged. It has no brace, no line break, and no long stretch
// without a place to break.
std::string comment_from(std::string_view text);
// Those of other programs, the note's drawings, and its mark of the game's end.
std::vector<std::string> commands_of(const Note& note);
// PGN has only moves in round brackets, so what else stood there becomes a comment, which reads back as it was.
std::string aside_comment(std::string_view aside);
// Marks a comment as the coach's, with the sign that the coach gave the move. The mark holds a checksum, so a comment
// that somebody has edited counts as theirs.
std::string coach_comment(std::string_view sign, std::string_view text);

// Adds a comment to the note, unless it is the coach's: then the coach's sign goes too.
void take_comment(Note& note, std::string_view comment);
void add_words(Note& note, std::string_view words);
// Takes other programs' commands out of the note's words.
void lift_commands(Note& note);
// "!?" or "$14". A move's first judgement is its sign, and all else are glyphs.
void add_sign(Note& note, std::string_view sign);
// The sign first: "$5", "$14".
std::vector<std::string> glyphs_of(const Note& note, std::string_view sign);

bool is_a_time(std::string_view text);
// The clock at the move, or how long it took: "4:51". Empty if the record gave neither.
std::string time_of(const Note& note);

}  // namespace millwright
