// A lesson as data. docs/authoring.md describes the file.
#pragma once

#include <variant>

#include "content/claims.hpp"
#include "content/defence.hpp"
#include "content/keep.hpp"
#include "content/maxims.hpp"
#include "content/small_game.hpp"
#include "content/theme_tag.hpp"
#include "opponents/opponent.hpp"
#include "patterns/marks.hpp"

namespace millwright {

inline constexpr int lesson_format = 2;

struct MarkGoal {
    PointQuery query;
};

struct Option {
    std::string text, reply;
    bool right = false;
};
struct ChoiceGoal {
    std::vector<Option> options;
};

// One move that does something; any move that does it passes.
enum class Deed { move, mill, motif, draw, listed };
struct MoveGoal {
    Deed deed = Deed::move;
    Motif motif = Motif::fork;  // for Deed::motif
    Moves moves;                // for Deed::listed

    bool met_by(const Game& game, Move move) const;
    Moves answers(const Game& game) const;
    // What a move that misses it has left undone.
    std::string missed_text() const;
    bool operator==(const MoveGoal&) const = default;
};

// As lesson files spell them.
std::vector<std::string> move_goal_types();
std::optional<MoveGoal> move_goal_called(std::string_view type);

// Its answers are the traps, and its refutations the moves that lose.
struct TrapGoal {
    KeepGoal moves;
};

// No goal makes a step that only shows something. A Target is played out against best defence.
using Goal =
    std::variant<std::monostate, MarkGoal, ChoiceGoal, MoveGoal, Target, KeepGoal, PlayOutGoal, TrapGoal, SmallGame>;

// A wrong move, and as much of what follows as its text tells.
struct WrongLine {
    NamedMoves moves;
    Value result;  // for the learner, at its end
};

struct WrongMoves {
    Moves moves;
    std::string text;
    std::vector<WrongLine> lines;
    PointSet about;  // the points that its author names

    const WrongLine* line_of(Move move) const;
};

struct Step {
    Game game;  // ends in the position shown; earlier moves matter for the last move and for repetition
    std::string text, task, hint, success;
    Marks marks;
    Goal goal;
    std::vector<WrongMoves> wrong;
    std::vector<Claim> claims;
    NamedMoves named;           // by the claims and the options
    Defence defence;            // for a Target
    Move played;                // in an annotated game
    bool rule_only = false;     // teaches a rule, and makes no claim that its answers are good play
    bool shows_error = false;   // asks for a bad move, to show why it is bad
    bool pattern_only = false;  // as rule_only, and the learner is told so
    // For an entry in a reference.
    std::string id;  // its title as the file has it, which no translation changes
    std::string title, taught_in;
    std::vector<std::string> other_names;

    const Position& position() const { return game.position(); }
    bool asks() const { return !std::holds_alternative<std::monostate>(goal); }
    bool is_a_game() const { return std::holds_alternative<SmallGame>(goal); }
    // Those that are known without a search.
    Moves plain_answers() const;
    // All that its author wrote.
    std::string words() const;
};

// A test ends a chapter. The other two are references, whose steps are entries to look up.
enum class LessonKind { lesson, test, aside, glossary, rules };
inline constexpr auto lesson_kind_names = names_of<LessonKind>("lesson", "test", "aside", "glossary", "rules");

struct Lesson {
    std::string id, title, chapter, summary;
    std::vector<Step> steps;
    std::string file;
    ThemeTags themes;  // link it to puzzles and to errors in games
    LessonKind kind = LessonKind::lesson;
    std::optional<Opponent> opponent;  // for a game afterwards
    std::vector<Maxim> maxims;
    int format = lesson_format;

    int questions() const { return static_cast<int>(std::ranges::count_if(steps, &Step::asks)); }
    bool has_a_game() const { return std::ranges::any_of(steps, &Step::is_a_game); }
    bool names_points() const;
    // For a test: two thirds.
    int pass_mark() const { return (2 * questions() + 2) / 3; }
    bool is_reference() const { return kind == LessonKind::glossary || kind == LessonKind::rules; }
};

// Adds to `faults` and returns nothing if any part of the file is unusable.
std::optional<Lesson> read_lesson(const JsonValue& document, const std::string& file, Faults& faults);

}  // namespace millwright
