#include "activity/line_activity.hpp"

#include "notation/notation.hpp"

namespace millwright {

LineActivity::LineActivity(const Variation& variation) : cursor_(Game(variation.start), 0) {
    for (const Move move : variation.moves) cursor_.play(move);
    cursor_.go_to(0);
}

Feedback LineActivity::feedback() const {
    const Game& line = cursor_.line();
    if (cursor_.ply() == line.plies()) {
        const Position& end = line.position();
        const auto counts = [&](Side side) {
            return say("line.men", {{"side", name(side)},
                                    {"count", end.total(side)},
                                    {"lost", line.start().total(side) - end.total(side)}});
        };
        return {
            Tone::plain, say("line.end"),
            line.outcome() ? describe(*line.outcome()) : joined(std::array{counts(Side::white), counts(Side::black)})};
    }
    const Position& position = line.positions()[cursor_.ply()];
    const Move move = line.moves()[cursor_.ply()];
    const auto facts = virtues_of(position, move);
    return {Tone::plain, say("line.plays", {{"side", name(position.to_move())}, {"move", to_text(move)}}),
            facts.empty() ? "" : text_of(reason::Observed{Role::first, {position, move, facts.front()}})};
}

BoardView LineActivity::board() const {
    const Game& line = cursor_.line();
    BoardView view = BoardView::at(line, cursor_.ply());
    if (cursor_.ply() == line.plies()) return view;
    const Move move = line.moves()[cursor_.ply()];
    if (const auto facts = virtues_of(view.position, move); !facts.empty()) view.marks = marks_of(facts.front());
    view.marks.arrows = {{move, view.position.to_move()}};
    return view;
}

}  // namespace millwright
