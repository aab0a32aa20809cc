// Cuts a record into tags, comments, variations and words. It knows no rules.
#pragma once

#include <vector>

#include "text/catalogue.hpp"

namespace millwright {

struct Token {
    enum class Kind { tag, comment, variation, number, word, broken };

    Kind kind;
    std::string text;  // a word is in lower case and ASCII signs, with the spaces inside a move closed up
    std::string name;  // of a tag
    int line = 0;
};

Result<std::vector<Token>> tokens_of(std::string_view text);

}  // namespace millwright
