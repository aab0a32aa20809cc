// The things that a move can do, and all that differs between them. motifs/table.inc lists them.
#pragma once

#include "coach/cause.hpp"

namespace millwright {

enum class Motif {
#define MOTIF(name, ...) name,
#include "coach/motifs/table.inc"
#undef MOTIF
};

inline constexpr std::array motif_spellings{
#define MOTIF(name, spelling, ...) std::string_view(spelling),
#include "coach/motifs/table.inc"
#undef MOTIF
};
inline constexpr Names<Motif, motif_spellings.size()> motif_names{motif_spellings};

enum class Force { ending, mill, urgent, tactical, guarding, positional, drawback };
// What the board shows of a fact.
enum class Light { own_lines, enemy_lines, own_threat, enemy_threat, men };
// What its sentence is about: its points, a choice among them, its lines, or its lines and the man taken.
enum class Naming { points, choice, lines, capture };

struct MotifTraits {
    int weight;  // the heavier fact is told first
    Force force;
    Theme theme;
    Light light;
    Naming naming;
    Cause cause;  // of an error that has this drawback, or lacks this virtue

    constexpr bool is_drawback() const { return force == Force::drawback; }
    // Nothing else matters about a move that ends the game.
    constexpr bool counts_at_the_end() const { return force == Force::ending || force == Force::mill; }
    // Nobody asks why another move was not played instead.
    constexpr bool speaks_for_itself() const { return counts_at_the_end() || force == Force::urgent; }
    // Worth saying only where most moves lack it.
    constexpr bool is_commonplace() const { return force == Force::guarding || force == Force::positional; }
};

inline constexpr std::array motif_traits{
#define MOTIF(name, spelling, weight, force, theme, light, naming, cause) \
    MotifTraits{weight, Force::force, Theme::theme, Light::light, Naming::naming, Cause::cause},
#include "coach/motifs/table.inc"
#undef MOTIF
};

constexpr const MotifTraits& traits_of(Motif motif) { return motif_traits[static_cast<std::size_t>(motif)]; }

}  // namespace millwright
