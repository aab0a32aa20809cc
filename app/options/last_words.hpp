#pragma once

#include <functional>

namespace millwright::options {

enum class Face { terminal, window };

// Gives the program's exit status. What it throws, on any thread, is said in words and ends it with status 1.
int run_to_its_end(const char* name, Face face, const std::function<int()>& program);
// Again, in the language that is now spoken.
void word_last_words();

}  // namespace millwright::options
