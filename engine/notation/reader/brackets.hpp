// Finds where a record's tags, comments and variations end. None runs past the tags of the next game.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace millwright {

struct WrittenTag {
    std::string name, value;
    std::size_t length = 0;  // 0 if it is never closed
};
// If the text begins with [Name "value"].
std::optional<WrittenTag> tag_at(std::string_view text);

// Each search takes the place of an opening bracket, and gives that of the closing one. All of them together take
// linear time, if they go through the text in order.
class Brackets {
public:
    struct End {
        std::size_t at;  // if it is not closed, where the search ended
        bool is_closed = false, is_too_deep = false;
    };

    // Our own text is trusted: a comment in it may hold anything.
    Brackets(std::string_view text, bool is_ours) : text_(text), is_ours_(is_ours) {}

    End of_comment(std::size_t open);
    End of_variation(std::size_t open);

private:
    bool tags_begin_after(std::size_t at) const;
    // The next brace of either kind, or the end of the game's text.
    std::size_t next_brace(std::size_t from) const;
    bool is_escaped(std::size_t brace, bool has_inner_brace) const;

    std::string_view text_;
    bool is_ours_;
    std::size_t no_comment_ends_before_ = 0, searched_in_vain_to_ = 0, no_brace_before_ = 0;
    std::vector<std::size_t> left_open_;  // in that search
};

bool names_a_move(std::string_view text);
// Given the text before a "(".
bool begins_a_sad_face(std::string_view before);

// Without the backslashes that 0.1.0 wrote before "}" and before themselves.
std::string unescaped(std::string_view text, char close);

}  // namespace millwright
