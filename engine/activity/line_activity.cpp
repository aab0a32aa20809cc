#include "activity/line_activity.hpp"

#include "notation/notation.hpp"

namespace millwright {

LineActivity::LineActivity(const Variation& variation) : game_(variation.start) {
    for (const Move move : variation.moves) game_.play(move);
}

Feedback LineActivity::feedback() const {
    if (ply_ == game_.plies()) {
        const Position& end = game_.position();
        const auto counts = [&](Side side) {
            return say("line.men", {{"side", name(side)},
                                    {"count", end.total(side)},
                                    {"lost", game_.start().total(side) - end.total(side)}});
        };
        return {Tone::plain, say("line.end"),
                game_.outcome() ? describe(*game_.outcome())
                                : joined(std::array{counts(Side::white), counts(Side::black)})};
    }
    const Position& position = game_.positions()[ply_];
    const Move move = game_.moves()[ply_];
    const auto facts = virtues_of(position, move);
    return {Tone::plain, say("line.plays", {{"side", name(position.to_move())}, {"move", to_text(move)}}),
            facts.empty() ? "" : text_of(reason::Observed{Role::first, {position, move, facts.front()}})};
}

BoardView LineActivity::board() const {
    BoardView view = BoardView::at(game_, ply_);
    if (ply_ == game_.plies()) return view;
    const Move move = game_.moves()[ply_];
    if (const auto facts = virtues_of(view.position, move); !facts.empty()) view.marks = marks_of(facts.front());
    view.marks.arrows = {{move, view.position.to_move()}};
    return view;
}

}  // namespace millwright
