// Cuts text into tags, comments, variations, numbers, moves and words. It knows no rules.
#pragma once

#include "notation/move_scanner.hpp"
#include "notation/reader/brackets.hpp"

namespace millwright {

// What parts two moves, from the least to the most.
enum class Gap { none, comma, stop, line, blank_line, heading };

struct Token {
    enum class Kind {
        end,
        tag,
        comment,
        variation,
        number,  // "12." or "12..."
        move,    // with lettered points
        figure,  // "12", "20-17" or "0:45": a move with numbered points, a move's number, a time or a date
        word,
        sign,
        result,
        unclosed,
        too_deep,
    };

    Kind kind = Kind::end;
    std::string text;       // in plain lower case; a tag's value
    std::string name;       // of a tag; a move's sign
    std::string_view raw;   // as written; of a comment or variation, what is inside
    std::string_view mark;  // symbols before it that are more than layout
    std::size_t begin = 0;  // in the text
    std::size_t line_begin = 0;
    int line = 0;
    Gap gap = Gap::none;
    bool starts_line = false;
    bool follows_stop = false;    // such as "," or " - "
    bool has_colon = false;       // after it
    bool is_second_half = false;  // a number with dots, for Black's move
    bool is_loose = false;        // a comment among moves that are parted by ";" too
    bool is_bare = false;         // a comment without braces

    bool is(Kind other) const { return kind == other; }
    // A word such as "ff4" or "d2-d33", which was probably meant as a move.
    bool is_garbled() const;
    bool is_struck_out() const;
    // Of a comment, with its escapes undone.
    std::string comment() const;
};

class Lexer {
public:
    explicit Lexer(std::string_view text, bool is_ours = false)
        : text_(text), letters_(text), brackets_(text, is_ours) {}

    Token next();
    // To the beginning of a line.
    void jump_to(std::size_t at, int line);

private:
    using Kind = Token::Kind;

    void pass_to(std::size_t end);
    void skip_letter();
    void note_mark(std::size_t end);
    bool found(Kind kind, std::size_t end, std::string text = {});
    bool found_inside(Kind kind, std::size_t first, std::size_t close, std::size_t end);
    std::size_t end_of(std::string_view stops, std::size_t from) const;

    bool whole_line();
    bool bracket();
    bool square_bracket();
    bool wide_bracket();
    bool semicolon();
    bool star();
    bool blank();
    bool result();
    bool assessment();
    bool number();
    bool move_or_word();

    std::string_view text_;
    Letters letters_;
    Brackets brackets_;
    Token token_;  // the one being read
    Kind last_ = Kind::end;
    int line_ = 1, last_line_ = 0;  // on which the last token ended
    std::size_t line_begin_ = 0;
    int spaces_ = 0;  // in a row
    bool is_in_a_styled_span_ = false;
    bool has_separators_ = false;  // since the last tag, ";" stands between moves
};

// If the text says nothing but a result, in figures or in words.
std::optional<std::string_view> result_in(std::string_view text);

}  // namespace millwright
