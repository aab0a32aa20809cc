#include "content/named_moves.hpp"

namespace millwright {

std::optional<std::string> NamedMove::disproof(const Tables& tables) const {
    const auto before = tables.value(position), theirs = tables.value(after(position, move));
    if (!before || !theirs || (-*theirs < *before) == is_error) return std::nullopt;
    if (is_error) return say("check.no-error", {{"move", to_text(move)}, {"position", to_text(position)}});
    return say("check.unmarked-error", {{"move", to_text(move)},
                                        {"position", to_text(position)},
                                        {"before", value_names[*before]},
                                        {"after", value_names[-*theirs]}});
}

NamedMove read_named_move(const JsonValue& source, std::string_view word, const Position& position) {
    const bool is_error = word.ends_with('?');
    return {position, source.checked(parse_move(position, word.substr(0, word.size() - is_error))), is_error};
}

Game read_named_line(std::span<const JsonValue> items, Game game, NamedMoves& named) {
    for (const JsonValue& item : items) {
        named.push_back(read_named_move(item, item.text(), game.position()));
        game.play(named.back().move);
    }
    return game;
}

Moves moves_named_in(std::string_view text) {
    Moves moves;
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("abcdefgx1234567-", first), text.size());
        const std::string_view word = text.substr(first, end - first);
        const bool is_a_line = std::ranges::count(word, '-') > 1;
        if (const auto move = word.size() > 2 && !is_a_line ? parse_move_form(word).value_or(Move()) : Move();
            move.exists() && (move.captures() || !move.places()))
            moves.push_back(move);
        first = end + 1;
    }
    return moves;
}

bool is_among(Move named, const Moves& moves) {
    return std::ranges::any_of(moves, [&](Move move) { return move == named || move.without_capture() == named; });
}

}  // namespace millwright
