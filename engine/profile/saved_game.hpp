// A game as the library keeps it, played here or imported.
#pragma once

#include "notation/record.hpp"
#include "opponents/opponent.hpp"
#include "profile/game_clock.hpp"
#include "profile/identity.hpp"
#include "support/time.hpp"

namespace millwright {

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
    std::optional<Opponent> against;  // none when two people play
    Seat seat = Seat::unknown;
    std::uint64_t seed = 0;
    int hints = 0, undos = 0;
    std::optional<Outcome> outcome;
    std::optional<Origin> imported;
    std::int64_t fingerprint = 0;  // as last stored
    bool rated = false;            // played against the computer with no help of any kind
    int stops = 0;                 // by the tutor
    std::optional<GameClock> clock;
    std::string mimics;                   // the player in the library whose openings the computer plays
    std::array<std::string, 2> learners;  // by side, where two people play; empty for a guest
    bool is_owed = false;                 // to one of them, who gets a copy when it is over

    static SavedGame from(Record record, Timestamp now, const Identity& learner = {});

    std::optional<Side> own_side() const { return side_in(seat); }
    // `own` is the side of the learner whose library this is.
    void seat_learners(std::array<std::string, 2> names, std::optional<Side> own);
    // Two people who play against the clock want no help either.
    bool is_unaided() const { return rated || (!against && clock); }
    // By side.
    std::array<std::string, 2> players() const;
    // For a sentence to that side: the computer's name, a learner's, or else the colour.
    std::string opponent_of(Side side) const;
    std::array<std::optional<Partner>, 2> partners() const;
    // When it was played, as YYYY-MM-DD, if that is known.
    std::optional<std::string> date() const;
    // By the rules, else as the record states it.
    std::string result() const;
    // How it ended, in a sentence.
    std::string ending() const;
    // The same for a child who played against the computer.
    std::string ending_for_a_child() const;
    // The same in a word or two.
    std::string brief_ending() const;
    // Its record stops at a move that a score sheet can mend.
    bool has_a_slip() const { return imported && imported->error && imported->error->is_a_slip(); }
    bool is_under_way() const { return !imported && !outcome; }
    Tags tags() const;
    Record record() const;
};

// What "1-0" and the like mean to one side.
std::optional<Value> result_for(Side side, std::string_view result);

}  // namespace millwright
