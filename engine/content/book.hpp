// The opening book. Positions are known however they are turned, mirrored or reached.
#pragma once

#include <unordered_map>

#include "content/claims.hpp"
#include "content/keep.hpp"

namespace millwright {

inline constexpr int book_format = 2;
inline constexpr int placing_plies = 2 * men_per_side;

struct OpeningLine {
    enum class Kind { sound, trap };

    std::string id, name, idea;  // the last two may be empty
    Side side = Side::white;     // the learner's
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

// What there is to know where the book branches or turns.
struct OpeningIdea {
    std::string id, text;
    Position position;
    std::vector<Claim> claims;
    NamedMoves named;  // by the claims
    std::string file;
};

// A move of the book, as it is played on the board that was asked about.
struct BookMove {
    Move move;
    bool is_error = false, is_recommended = false;
    std::optional<double> chance;  // that a person plays it or its mirror image; an estimate
};

// What a file says of a position, however many of its lines pass through it.
struct BookEntry {
    Position position;
    std::vector<BookMove> moves;  // those that transpose into another line too
    std::optional<std::vector<Refutation>> refutations;
    std::string file;
};
using BookEntries = std::unordered_map<std::uint64_t, BookEntry>;

// What the book says of a game.
struct OpeningReport {
    const OpeningName* opening = nullptr;  // the last one reached
    int plies = 0;                         // up to the last position that the book has
    std::vector<BookMove> next;            // its sound moves there; none at the end of a line
};

class Book {
public:
    // A faulty part goes to `faults`, and the rest are added.
    void read(const JsonValue& document, const std::string& file, Faults& faults);

    // As the files have them, which is the likeliest first.
    const std::vector<OpeningLine>& lines() const { return lines_; }
    const std::vector<OpeningIdea>& ideas() const { return ideas_; }
    const std::vector<BookEntry>& entries() const { return entries_; }
    const OpeningLine* find(std::string_view id) const;
    bool has(const Position& position) const { return stops_.contains(canonical_key(position)); }
    const OpeningName* name_of(const Position& position) const;
    // Its points are those of this board. Empty if there is none.
    std::string idea_at(const Position& position) const;
    // With a side, only the lines for that side.
    std::vector<const OpeningLine*> lines_through(const Position& position, std::optional<Side> side = {}) const;
    // The likeliest first.
    std::vector<BookMove> moves_at(const Position& position) const;
    // None if the book does not go on.
    Move recommended_at(const Position& position) const;
    // The likeliest line's way to the game's position, turned to end on the same board. None if the game came that way.
    std::optional<Game> transposition_of(const Game& game) const;
    // Nothing for a game from a set-up position.
    std::optional<OpeningReport> report_on(const Game& game) const;

    // Only their words may be changed.
    std::span<OpeningLine> lines_to_reword() { return lines_; }
    std::span<OpeningIdea> ideas_to_reword() { return ideas_; }
    std::vector<OpeningName*> names_to_reword();

private:
    // A position on some line.
    struct Stop {
        Position position;
        std::vector<BookMove> moves;
        std::vector<std::size_t> lines;
    };

    void add(const Position& position, BookMove move);
    void add(OpeningLine line);

    std::vector<OpeningLine> lines_;
    std::vector<OpeningIdea> ideas_;
    std::vector<BookEntry> entries_;
    std::unordered_map<std::uint64_t, OpeningName> names_;
    std::unordered_map<std::uint64_t, std::size_t> ideas_at_;
    std::unordered_map<std::uint64_t, Stop> stops_;
};

// The line's move at that ply, on a board that may be turned.
Move move_of(const Game& line, int ply, const Position& position);
// Whether the two lead to the same position, however that is turned.
bool are_alike(const Position& position, Move one, Move other);
// For how many plies the two pass through the same positions, however those are turned.
int plies_in_common(const Game& one, const Game& other);
// With every point that it names moved to its image.
std::string with_points_turned(std::string text, Symmetry symmetry);

}  // namespace millwright
