#pragma once

#include <variant>

#include "commentary/skill_text.hpp"
#include "content/puzzle.hpp"

namespace millwright {

// What a set of puzzles is on: a skill, or one theme as a file or a command names it.
class Topic {
public:
    Topic(Skill skill) : topic_(skill) {}
    Topic(ThemeTag theme) : topic_(std::move(theme)) {}
    Topic(Theme theme) : topic_(ThemeTag(theme)) {}
    // A theme of that name comes first, be it a teacher's.
    static Topic named(std::string_view id, std::span<const Puzzle> puzzles);
    // All that `named` knows without a teacher's puzzles.
    static std::vector<std::string> ids();

    bool takes_in(const Puzzle& puzzle) const;
    std::string_view id() const;
    // A theme goes by its skill's name, unless it is a teacher's.
    std::string name() const;

    bool operator==(const Topic&) const = default;

private:
    std::variant<Skill, ThemeTag> topic_;
};

// Each skill once, and then a teacher's themes. Where the men in hand are not known, `placing` is both of its skills.
std::vector<Topic> topics_of(const ThemeTags& themes, std::optional<int> in_hand);
inline std::vector<Topic> topics_of(const Puzzle& puzzle) {
    return topics_of(puzzle.themes, puzzle.position.my_hand());
}

}  // namespace millwright
