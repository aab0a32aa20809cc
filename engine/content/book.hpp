// The opening book. Positions are known however they are turned, mirrored or reached.
#pragma once

#include <unordered_map>

#include "content/claims.hpp"
#include "content/keep.hpp"

namespace millwright {

inline constexpr int book_format = 1;

struct OpeningLine {
    enum class Kind { sound, trap };

    std::string id, name, idea;
    Side side = Side::white;  // the learner's
    Kind kind = Kind::sound;
    Game game;                    // from the empty board to a move of the learner's
    std::optional<int> error;     // in a trap, the ply at which the opponent falls in
    std::vector<KeepGoal> turns;  // for each of the learner's moves: that move, and the refutations of the unsound ones
    Moves payoff;                 // best play from the end of a trap, until the win can be seen
    std::vector<Claim> claims;
    NamedMoves named;  // by the claims
    std::string file;

    // How many of the learner's moves keep the value at that ply.
    int sound_moves_at(int ply) const;
};
inline constexpr auto opening_kind_names = names_of<OpeningLine::Kind>("sound", "trap");

struct OpeningName {
    std::string name;
    Position position;
};

// A move that some lines make, as it is played on the board that was asked about.
struct BookMove {
    Move move;
    bool is_error = false;
    std::vector<const OpeningLine*> lines;
};

// What the book says of a game.
struct OpeningReport {
    const OpeningName* opening = nullptr;  // the last one reached
    int plies = 0;                         // up to the last position that the book has
    std::vector<BookMove> next;            // its sound moves there; none at the end of a line
};

class Book {
public:
    // A faulty line or name goes to `faults`, and the rest are added.
    void read(const JsonValue& document, const std::string& file, Faults& faults);

    const std::vector<OpeningLine>& lines() const { return lines_; }
    const OpeningLine* find(std::string_view id) const;
    const OpeningName* name_of(const Position& position) const;
    // With a side, only the lines for that side.
    std::vector<const OpeningLine*> lines_through(const Position& position, std::optional<Side> side = {}) const;
    // The move of most lines first.
    std::vector<BookMove> moves_at(const Position& position, std::optional<Side> side = {}) const;
    // Nothing for a game from a set-up position.
    std::optional<OpeningReport> report_on(const Game& game) const;

    // Only their words may be changed.
    std::span<OpeningLine> lines_to_reword() { return lines_; }
    std::vector<OpeningName*> names_to_reword();

private:
    std::vector<OpeningLine> lines_;
    std::unordered_map<std::uint64_t, OpeningName> names_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> lines_at_;
};

// The line's move at that ply, on a board that may be turned.
Move move_of(const OpeningLine& line, int ply, const Position& position);

// Reads only what the author writes, which is all that `lessons fill` needs.
OpeningLine read_unfilled_line(const JsonValue& object);

}  // namespace millwright
