#pragma once

#include "judge/judge.hpp"
#include "search/search.hpp"

namespace millwright {

enum class Level { beginner, easy, novice, medium, squire, hard, knight, expert, champion, perfect };
inline constexpr auto level_names = names_of<Level>("beginner", "easy", "novice", "medium", "squire", "hard", "knight",
                                                    "expert", "champion", "perfect");
inline constexpr auto all_levels = level_names.values();
inline std::string name(Level level) { return say_of({"level", level_names}, level); }
inline std::string in_words(Level level) { return name(level); }

// For one move.
struct Clocks {
    Milliseconds champion{5000}, expert{1000};
    Pace pace;
};

// One level's play in one game. It keeps its own search memory, so hints cannot change its moves.
class Player {
public:
    Player(Level level, std::uint64_t seed, Clocks clocks = {}, const Judge& judge = {});

    // Where the tables have no answer, Perfect plays as Champion does.
    // Below Expert, the same seed and game always give the same move. The game must not be lost already.
    Move choose(const Game& game, const std::stop_token& stop = {});
    void set_clocks(const Clocks& clocks) { clocks_ = clocks; }

private:
    Level level_;
    std::uint64_t seed_;
    Clocks clocks_;
    Judge judge_;
    Searcher searcher_;
};

}  // namespace millwright
