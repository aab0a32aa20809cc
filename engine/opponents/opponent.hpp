// Whoever the computer plays as: a level, or a sparring partner.
#pragma once

#include <variant>

#include "opponents/levels.hpp"
#include "opponents/mimicry.hpp"
#include "opponents/partners.hpp"

namespace millwright {

using Opponent = std::variant<Level, Partner>;
constexpr bool operator==(const Opponent& one, Level other) { return one == Opponent(other); }
constexpr bool operator==(const Opponent& one, Partner other) { return one == Opponent(other); }

// Spells an opponent the way Names spells an enumeration.
struct OpponentNames {
    std::string_view operator[](Opponent opponent) const;
    std::optional<Opponent> find(std::string_view name) const;
    // The weakest first.
    std::vector<Opponent> values() const;
    std::vector<std::string> strings() const;
};
inline constexpr OpponentNames opponent_names;

std::string name(Opponent opponent);
inline std::string in_words(Opponent opponent) { return name(opponent); }
// As it stands at the board: "Level 4 · Medium", or "Fox".
std::string title_of(Opponent opponent);

// Fitted to the matches between them, with Beginner at 400.
int rating_of(Opponent opponent);
inline bool is_weaker(Opponent one, Opponent other) { return rating_of(one) < rating_of(other); }

// One opponent's play in one game. Below Expert, the same seed and game always give the same move.
class Computer {
public:
    Computer(Opponent opponent, std::uint64_t seed, const Judge& judge, Mimicry mimicry = {});

    // A level's thought is the time that it really takes, and so none is given. The game must not be lost already.
    Reply reply(const Game& game, const Clocks& clocks, const std::stop_token& stop = {});

private:
    Opponent opponent_;
    std::uint64_t seed_;
    Judge judge_;
    Mimicry mimicry_;
    std::optional<Player> level_;
};

}  // namespace millwright
