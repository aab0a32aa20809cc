#include "notation/record_error.hpp"

#include "notation/notation.hpp"
#include "notation/record.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

std::string likely_variant(const std::string& text, const Game& game) {
    const Position& position = game.position();
    const auto move = parse_move_form(text);
    if (std::ranges::count(text, 'x') > 1) return say("record.variant-double");
    if (!move || game.start() != Position()) return {};
    if (move->places() && position.my_hand() == 0 && game.plies() < 2 * men_per_side + 2)
        return say("record.variant-twelve");
    if (!move->places() && position.my_hand() > 0 && position.mine().has(move->from))
        return say("record.variant-lasker");
    const bool diagonal = corner_points.has(move->to) && std::ranges::all_of(std::array{0, 8, 16}, [&](int ring) {
                              return (position.mine() | move->to).has(point_at(ring + index(move->to) % 8));
                          });
    return move->captures() && diagonal ? say("record.variant-diagonal") : "";
}

std::string cause_of(const RecordError& error, const Game& game) {
    using Cause = RecordError::Cause;
    if (error.cause == Cause::unclosed) return say("record.unclosed", {{"line", error.line}});
    if (error.cause == Cause::too_long) return say("record.too-long", {{"limit", longest_record}});
    if (error.written == blank_move) return say("record.blank");
    const std::string rule = error.cause == Cause::no_such_number
                                 ? say("record.numbered-points")
                                 : parse_move(game.position(), error.meant).error_or(Error()).message;
    return joined(std::array{rule, likely_variant(error.meant, game)});
}

}  // namespace

std::string describe(const RecordError& error, const Game& so_far) {
    if (error.cause == RecordError::Cause::set_up)
        return say("record.set-up", {{"cause", parse_position(error.written).error_or(Error()).message}});
    return say("record.at-move", {{"number", move_number(so_far, so_far.plies())},
                                  {"side", name(so_far.position().to_move())},
                                  {"text", error.written},
                                  {"cause", cause_of(error, so_far)}});
}

}  // namespace millwright
