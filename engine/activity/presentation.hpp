// What an activity shows and says, and how that is put to this learner.
#pragma once

#include "commentary/advice_text.hpp"
#include "notation/point_letters.hpp"
#include "rules/game_tree.hpp"

namespace millwright {

struct BoardView {
    Position position;
    Move last_move;
    Moves legal;                // empty unless a person may move now
    bool picks_points = false;  // a click marks a point instead of moving
    Marks marks;
    std::set<Drawing> drawings;
    std::optional<Drawing::Ink> pen;  // if a person may draw
    MoveValues values;                // to show beside the moves
    std::string announcement;
    std::string not_now;  // why a click does nothing at present

    static BoardView of(const Game& game, bool may_move);
    // To look at, not to play on.
    static BoardView at(const Game& game, int ply);
};

enum class Tone { plain, hint, right, wrong };

struct Feedback {
    Tone tone = Tone::plain;
    std::string title, text;
    std::optional<Badge> badge;  // set where the learner should be told how sure it is
};

struct Presentation {
    bool is_simple = false;           // one reason at a time, and no talk of best play
    PointLetters* letters = nullptr;  // set where they take the place of notation

    // What `make` returns, with its points and moves as this learner reads them.
    auto worded(const auto& make) const {
        if (!letters) return make();
        auto made = [&] {
            const PointLetters::StandIns stand_ins;
            return make();
        }();
        spell_out(made);
        return made;
    }
    // A lesson's own words.
    std::string prose(std::string_view text) const {
        return worded([&] { return with_points_in_words(text); });
    }

private:
    void spell_out(std::string& text) const { text = letters->spelt_out(text); }
    void spell_out(std::vector<std::string>& texts) const;
    void spell_out(Feedback& feedback) const;
    void spell_out(std::optional<Feedback>& feedback) const;
    void spell_out(BoardView& view) const;
};

}  // namespace millwright
