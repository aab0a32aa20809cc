// Reads PGN, lists and mail. Its job is to tell the moves from the words around them: what is shaped like a move is
// never dropped, but becomes a move or part of a remark, and a remark says how doubtful it is.
#pragma once

#include "notation/reader/lexer.hpp"
#include "notation/reader/table.hpp"

namespace millwright {

class RunningText final : public EntrySource {
public:
    // What Millwright stored; anybody's file; a cell with a game; one with a move.
    enum class Scope { stored, file, game, move };

    RunningText(std::string_view text, Scope scope)
        : text_(text), scope_(scope), lexer_(text, scope == Scope::stored), table_(text) {}

    bool read(Entries& entries) override;

private:
    using Kind = Token::Kind;

    // How the present game is written, so far.
    struct Style {
        int moves = 0, moves_in_row = 0;  // the row began with the last number
        std::optional<int> number;
        std::optional<Points> points;
        bool has_bare_numbers = false, has_times = false;
        std::vector<std::string> players;
    };

    const Token& peek(std::size_t ahead = 0);
    Token pop();
    void add_mark(const Token& token);
    void add_score(const Token& score, Entry& remark);
    Entry& add(Entry::Kind kind, std::string text, int line);
    void add_inside(Entry::Kind kind, const Token& token);

    // These look that many tokens ahead.
    bool is_move(std::size_t at);
    std::size_t label_length(std::size_t at);
    std::optional<std::size_t> move_from(std::size_t at);
    std::optional<int> number_at(std::size_t at);
    bool is_prose(std::size_t at);
    int moves_in_a_run(std::size_t at);
    std::optional<std::string_view> result_said_from(std::size_t at);
    bool is_in_an_open_row() const;
    bool is_numbered_move(std::size_t at);
    bool is_false_result();
    bool begins_with_numbered_points();
    bool play_resumes(const Token& before);

    bool take_first_row();
    bool take_row(Table::Place place, Gap gap);
    void take_brackets();
    bool take_number();
    bool take_move();
    bool take_stray_word();
    void take_remark();

    std::string_view text_;
    Scope scope_;
    Lexer lexer_;
    Table table_;
    std::optional<Table::Place> next_row_;
    std::deque<Token> ahead_;
    Entries* entries_ = nullptr;  // while reading

    Style style_;
    Claims claims_;  // for the next move
    Gap gap_ = Gap::none;
    bool has_seen_a_game_ = false, is_in_prose_ = false, is_in_a_remark_ = false, last_was_a_move_ = false;
    std::optional<bool> has_lettered_moves_;  // anywhere in the text
};

}  // namespace millwright
