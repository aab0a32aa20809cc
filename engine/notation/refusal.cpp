#include "notation/refusal.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

std::optional<std::string> refuse_origin(const Position& position, Move move) {
    const std::string side = name(position.to_move());
    if (position.my_phase() == Phase::placing) {
        if (move.places()) return std::nullopt;
        return say("refusal.still-placing", {{"side", side}, {"count", position.my_hand()}});
    }
    if (move.places()) return say("refusal.hand-empty", {{"side", side}});
    const std::string point = in_words(move.from);
    if (position.theirs().has(move.from)) return say("refusal.not-yours", {{"point", point}, {"side", side}});
    if (!position.mine().has(move.from)) return say("refusal.no-man", {{"point", point}});
    if (!move.exists()) return say("refusal.shut-in", {{"point", point}});
    return std::nullopt;
}

std::string refuse_capture(const Position& position, Move move) {
    if (!closes_mill(position.mine(), move)) return say("refusal.no-mill");
    const std::string other = name(opponent(position.to_move()));
    if (position.theirs().empty()) return say("refusal.nothing-to-take", {{"side", other}});
    const std::string choices = listed(capturable(position.theirs()), Conjunction::either);
    if (!move.captures()) return say("refusal.must-take", {{"choices", choices}});
    return say(position.theirs().has(move.capture) ? "refusal.protected"_key : "refusal.not-theirs"_key,
               {{"point", move.capture}, {"side", other}, {"choices", choices}});
}

}  // namespace

std::string refusal(const Position& position, Move illegal) {
    if (is_lost(position)) return say("refusal.game-over");
    if (auto cause = refuse_origin(position, illegal)) return *std::move(cause);
    if (!position.empty().has(illegal.to)) return say("refusal.occupied", {{"point", illegal.to}});
    if (position.my_phase() == Phase::sliding && !neighbours(illegal.from).has(illegal.to))
        return say("refusal.not-adjacent", {{"from", illegal.from}, {"to", illegal.to}});
    return refuse_capture(position, illegal);
}

}  // namespace millwright
