// What tells an error from a better move: two boards, the concept in which they differ, and how that came about.
#pragma once

#include "coach/facts.hpp"
#include "rules/symmetry.hpp"

namespace millwright {

// Of two that show equally soon, the earlier here says more. Each has its file in coach/concepts.
enum class Concept { zugzwang, locked_mill, men, working_mill, fork, safe_moves };
inline constexpr auto concept_names =
    names_of<Concept>("zugzwang", "locked-mill", "men", "working-mill", "fork", "safe-moves");

enum class Basis {
    now,     // true right after the move, of all good moves or all bad ones
    forced,  // against every defence
    usual,   // in most sound and natural continuations
    none,    // no concept tells the moves apart, and there are only the links
};
inline constexpr auto basis_names = names_of<Basis>("now", "forced", "usual", "none");

enum class Branch { played, better };
inline constexpr auto branch_names = names_of<Branch>("played", "better");
constexpr Branch other_than(Branch branch) { return branch == Branch::played ? Branch::better : Branch::played; }

// Where a count of men would mislead, that is said first.
enum class Preface {
    block,        // the move played blocks a mill, and the better one lets it close
    sacrifice,    // the better move lets a mill close, and the move played does not
    greed,        // the move played wins a man
    flight,       // the move played leaves the opponent three men, and the better one takes none
    can_wait,     // the move played closes a mill that could not be blocked after the better one
    either_way,   // the opponent can close a mill after both
    either_fork,  // or make a fork
};
inline constexpr auto preface_names =
    names_of<Preface>("block", "sacrifice", "greed", "flight", "can-wait", "either-way", "either-fork");

enum class LinkKind {
#define LINK(name, ...) name,
#include "coach/evidence/links.inc"
#undef LINK
};

inline constexpr std::array link_spellings{
#define LINK(name, spelling, ...) std::string_view(spelling),
#include "coach/evidence/links.inc"
#undef LINK
};
inline constexpr Names<LinkKind, link_spellings.size()> link_names{link_spellings};

// Why this move, and not the other, brings it about: what it does on the board at once.
struct Link {
    enum class Shape { line, points };
    struct Traits {
        Branch branch;
        Shape shape;
        Cause cause;
    };
    static constexpr std::array all_traits{
#define LINK(name, spelling, about, shape, cause) Traits{Branch::about, Shape::shape, Cause::cause},
#include "coach/evidence/links.inc"
#undef LINK
    };

    LinkKind kind = LinkKind::leaves_job;
    PointSet points;
    std::optional<Motif> motif;  // of a drawback or a virtue, or of the move that meets the reply

    const Traits& traits() const { return all_traits[static_cast<std::size_t>(kind)]; }
    Branch branch() const { return traits().branch; }
    Cause cause() const { return kind <= LinkKind::virtue ? traits_of(*motif).cause : traits().cause; }
    bool is_about_a_line() const { return traits().shape == Shape::line; }
    bool operator==(const Link&) const = default;
};

struct Evidence {
    Position start;
    Moves played, better;  // each begins with its own move, and keeps the value from there to the board that is shown
    Move reply;            // the opponent's best to the move played, and the second of `played` if that goes on
    Moves rejoinder;       // after the better move: the same step as that reply, and the move that meets it
    Concept kind = Concept::men;
    Basis basis = Basis::usual;
    Side side = Side::white;        // of whom the concept is said
    Branch focus = Branch::played;  // on whose board
    bool names_reply = false;       // what is said holds once the second move of that line is made
    PointSet mill;                  // that it is about, if that is mostly the same
    std::optional<Preface> preface;
    std::optional<Link> fault, remedy;  // of the move played, and of the better one
    Moves holding;                      // for a zugzwang: the moves that do not lose on the other board

    Side mover() const { return start.to_move(); }
    const Moves& line(Branch branch) const { return branch == Branch::played ? played : better; }
    const std::optional<Link>& link(Branch branch) const { return branch == Branch::played ? fault : remedy; }
    Position board(Branch branch) const { return std::ranges::fold_left(line(branch), start, after); }
    int plies() const { return static_cast<int>(std::max(played.size(), better.size())); }
    // On the boards after the moves that its sentence names.
    bool shows_at_once() const { return plies() <= 1 + names_reply; }
    bool better_shows(Motif motif) const {
        return remedy && remedy->kind == LinkKind::virtue && remedy->motif == motif;
    }
    std::optional<Observation> observed(const Link& link) const {
        const bool is_later = link.kind == LinkKind::meets;
        const Position board = is_later ? after(after(start, better[0]), rejoinder[0]) : start;
        const Move move = is_later ? rejoinder[1] : line(link.branch())[0];
        const auto fact = link.motif ? fact_about(board, move, *link.motif) : std::nullopt;
        return fact ? std::optional(Observation{board, move, *fact}) : std::nullopt;
    }
    bool is_missed() const { return focus == Branch::better; }
    bool operator==(const Evidence&) const = default;
};

}  // namespace millwright
