// What stands between a record's braces: a person's words, and the commands such as [%cal Gd6d5] among them.
#pragma once

#include "rules/game_tree.hpp"

namespace millwright {

// Whether that letter is a space in whose place a line may break.
bool may_break_at(std::string_view text, std::size_t at);
// Any text, in a form that take_comment() gives back unchanged. It has no brace, no line break, and no long stretch
// without a place to break.
std::string comment_from(std::string_view text);
// The note's drawings and its mark of the game's end; empty if it has neither.
std::string commands_of(const Note& note);
// Marks a comment as the coach's, with the sign that the coach gave the move. The mark holds a checksum, so a comment
// that somebody has edited counts as theirs.
std::string coach_comment(std::string_view sign, std::string_view text);

// Adds a comment to the note, unless it is the coach's: then the coach's sign goes too.
void take_comment(Note& note, std::string_view comment);
void add_words(Note& note, std::string_view words);

}  // namespace millwright
