// A game as the library keeps it, played here or imported.
#pragma once

#include "notation/record.hpp"
#include "search/levels.hpp"
#include "support/time.hpp"

namespace millwright {

// Which side the learner played.
enum class Seat { unknown, white, black, neither };
inline constexpr auto seat_names = names_of<Seat>("unknown", "white", "black", "neither");
constexpr Seat seat_of(Side side) { return side == Side::white ? Seat::white : Seat::black; }

// How to find the learner in a record.
struct Identity {
    std::string name;
    std::optional<Side> side;  // where no name stands

    Seat seat_between(const std::string& white, const std::string& black) const;
};

// What an imported game's record said, apart from the moves and notes.
struct Origin {
    Tags tags;
    std::string stated_result = "*";
    std::optional<RecordError> error;

    bool operator==(const Origin&) const = default;
};

struct SavedGame {
    std::int64_t id = 0;  // 0 until saved; then it never changes, and no other game gets it
    int revision = 0;
    Timestamp started = 0;  // or imported
    GameTree tree;
    std::optional<Level> level;  // none when two people play
    Seat seat = Seat::unknown;
    std::uint64_t seed = 0;
    int hints = 0, undos = 0;
    std::optional<Outcome> outcome;
    std::optional<Origin> imported;

    static SavedGame from(Record record, Timestamp now, const Identity& learner = {});

    std::optional<Side> own_side() const;
    // By side.
    std::array<std::string, 2> players() const;
    // When it was played, as YYYY-MM-DD, if that is known.
    std::optional<std::string> date() const;
    // By the rules, else as the record states it.
    std::string result() const;
    // How it ended, in a sentence.
    std::string ending() const;
    bool is_under_way() const { return !imported && !outcome; }
    Tags tags() const;
    Record record() const;
};

}  // namespace millwright
