// Lays a translation over the lessons and the book, whose positions and proofs exist only once.
#pragma once

#include "content/content.hpp"
#include "text/language.hpp"

namespace millwright {

// A list of words between commas, which a translation of any entry may have or lack.
inline constexpr std::string_view other_names_text = "other_names";

struct Original {
    Passage passage;
    Path file;  // where its translation belongs, within a language's folder
};

// All that there is to translate, in the order in which it is read. `content` is in English.
std::vector<Original> originals_of(Content content, const Path& content_folder);

// A passage that is missing, incomplete or out of date stays as it is.
Content translated(Content content, const Language& language);

}  // namespace millwright
