// Points and moves in a sentence. They are notation, or for a learner who cannot read that yet, letters that the board
// shows too.
#pragma once

#include <string>
#include <vector>

#include "rules/moves.hpp"
#include "rules/position.hpp"

namespace millwright {

std::string in_words(Point point);
std::string in_words(Move move);
std::vector<std::string> in_words(const Moves& moves);
std::string listed(PointSet points, Conjunction conjunction = Conjunction::all);
// "a7-d7-g7"
std::string line_text(PointSet line);
// For a lesson's own prose, whose author wrote notation.
std::string with_points_in_words(std::string_view prose);

// The points that the words name become P, Q and R.
class PointLetters {
public:
    // While one exists, in_words() on its thread gives stand-ins, for spelt_out(). So letters are given in the order of
    // reading, and only to points that are really named.
    class StandIns {
    public:
        StandIns();
        StandIns(const StandIns&) = delete;
        StandIns& operator=(const StandIns&) = delete;
        ~StandIns();
    };

    // The stand-in for d6-d5xc3 becomes "P to Q (taking R)".
    std::string spelt_out(std::string_view text);

    void begin_frame();
    // A point keeps its letter for as long as the words are about one position.
    void speak_of(const Position& position);
    // Those named since the frame began.
    PointSet points() const { return named_; }
    std::string letter_of(Point point) const;

private:
    std::string letter_for(Point point);

    Position position_;
    PointSet named_;
    std::vector<Point> lettered_;
};

}  // namespace millwright
