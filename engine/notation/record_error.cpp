#include "notation/record_error.hpp"

#include <utility>

#include "notation/notation.hpp"
#include "notation/record.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

std::string likely_variant(const std::string& text, const Game& game) {
    const Position& position = game.position();
    if (const auto rules = rules_that_allow(game, text))
        return say(rules->is_standard() ? "record.standard-rules"_key : "record.house-rules"_key,
                   {{"rules", *rules}, {"name", to_text(*rules)}});
    const auto move = parse_move_form(text);
    if (std::ranges::count(text, 'x') > 1) return say("record.variant-double");
    if (!move || !game.start().is_the_start()) return {};
    if (move->places() && position.my_hand() == 0 && position.empty().has(move->to) &&
        game.plies() < 2 * men_per_side + 2)
        return say("record.variant-twelve");
    if (!move->places() && position.my_hand() > 0 && position.mine().has(move->from))
        return say("record.variant-lasker");
    const bool diagonal = corner_points.has(move->to) && std::ranges::all_of(std::array{0, 8, 16}, [&](int ring) {
                              return (position.mine() | move->to).has(point_at(ring + index(move->to) % 8));
                          });
    return move->captures() && diagonal ? say("record.variant-diagonal") : "";
}

std::string why_unplayable(const RecordError& error, const Game& game) {
    if (error.written == blank_move) return say("record.blank");
    const std::string rule = error.cause == RecordError::Cause::no_such_number
                                 ? say("record.numbered-points")
                                 : parse_move(game.position(), error.meant).error_or(Error()).message;
    return joined(std::array{rule, likely_variant(error.meant, game)});
}

std::string without_its_line(const RecordError& error, const Game& so_far) {
    using Cause = RecordError::Cause;
    const Arg number{"number", move_number(so_far, so_far.plies())}, side{"side", name(so_far.position().to_move())};
    const Arg text{"text", error.written};
    switch (error.cause) {
    case Cause::unplayable:
    case Cause::no_such_number:
        return say("record.at-move", {{"cause", why_unplayable(error, so_far)}, number, side, text});
    case Cause::missing: return say("record.missing", {number, side, text});
    case Cause::short_row: return say("record.short-row", {number, text});
    case Cause::surplus: return say("record.surplus", {number, text});
    case Cause::remark: return say("record.remark", {text});
    case Cause::two_games: return say("record.two-games", {number, side, text});
    case Cause::unclosed: return say("record.unclosed", {text});
    case Cause::black_first: return say("record.black-first");
    case Cause::too_long: return say("record.too-long", {{"limit", longest_record}});
    case Cause::set_up:
        return say("record.set-up", {{"cause", parse_position(error.written).error_or(Error()).message}});
    case Cause::other_rules: return say("record.other-rules", {text});
    case Cause::too_deep: return say("record.too-deep", {{"limit", deepest_variation}});
    case Cause::too_large:
        return say("record.too-large", {{"limit", largest_record >> 20}, {"notes", most_side_notes}});
    case Cause::json: return say("record.json");
    case Cause::mark: return say("record.mark", {text});
    case Cause::column: return say("record.column", {text});
    case Cause::two_columns: return say("record.two-columns", {text});
    case Cause::no_moves: return say("record.no-moves", {text});
    case Cause::result: return say("record.result", {text});
    case Cause::two_results: return say("record.two-results", {text});
    }
    std::unreachable();
}

}  // namespace

std::optional<Rules> rules_that_allow(const Game& so_far, std::string_view move) {
    using enum HouseRule;
    const Rules own = so_far.start().rules();
    for (const Rules rules : {own.without(no_flying), own.without(mills_safe).without(mills_open), own.with(mills_safe),
                              own.with(mills_open)}) {
        bool allows = rules != own && legal_move(so_far.position().under(rules), move);
        for (int ply = 0; allows && ply < so_far.plies(); ++ply)
            allows = is_legal(so_far.positions()[ply].under(rules), so_far.moves()[ply]);
        if (allows) return rules;
    }
    return std::nullopt;
}

std::string describe(const RecordError& error, const Game& so_far) {
    const std::string text = without_its_line(error, so_far);
    return error.line > 0 ? say("record.on-line", {{"line", error.line}, {"text", text}}) : text;
}

}  // namespace millwright
