// A game's moves as they were written down, whether or not they can be played.
#pragma once

#include "notation/record.hpp"

namespace millwright {

// Holds the place of a move that is missing.
inline constexpr std::string_view blank_move = "__";

struct WrittenMove {
    std::string text;
    Note note;  // its variations are among the asides, so they outlast a slip before them

    bool operator==(const WrittenMove&) const = default;
};

// A capture that stands alone joins the move before it.
void add_written(std::vector<WrittenMove>& moves, std::string_view text, std::string_view sign);

struct WrittenMoves {
    std::vector<WrittenMove> moves;
    std::optional<std::string> result;
};

// As PGN without numbers, and back. Reading passes over numbers, and fails at a bracket left open.
std::string text_of(std::span<const WrittenMove> moves);
Result<WrittenMoves> written_moves_in(std::string_view text);

struct ScoreSheet {
    Position start;
    Note note;  // about the game
    std::vector<WrittenMove> moves;

    // Of the game as played, and of the text after a bad move.
    static ScoreSheet of(const Record& record);

    int size() const { return static_cast<int>(moves.size()); }
    // Up to the first move that cannot be played.
    Game playable() const;
    // What was written about them passes to the move before.
    void remove(int ply, int count);
    // Sets the record's tree and error.
    void write_to(Record& record) const;

    bool operator==(const ScoreSheet&) const = default;
};

}  // namespace millwright
