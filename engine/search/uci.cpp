#include "search/uci.hpp"

#include <algorithm>

#include "notation/notation.hpp"

namespace millwright {
namespace {

std::string sentence(Words words) { return joined(std::vector<std::string>(words.begin(), words.end())); }

}  // namespace

Result<Game> read_uci_position(Words words) {
    const auto moves = std::ranges::find(words, "moves");
    const Words head(words.begin(), moves);
    Result<Position> start = fail("cli.uci.position");
    if (head.size() == 1 && head[0] == "startpos") start = Position();
    if (!head.empty() && head[0] == "fen") start = parse_position(sentence(head.subspan(1)));
    if (!start) return std::unexpected(start.error());
    Game game(*start);
    if (moves == words.end()) return game;
    return play_moves(game, sentence({moves + 1, words.end()})).transform([&] { return game; });
}

Result<Limits> read_uci_limits(Words words, Milliseconds usual_time) {
    Limits limits;
    if (words.empty()) limits.time = usual_time;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view key = words[i];
        if (key == "infinite") continue;
        const int value = ++i < words.size() ? parse_number(words[i]).value_or(-1) : -1;
        if (value < 0 || (key != "movetime" && key != "depth" && key != "nodes")) return fail("cli.uci.go");
        if (key == "movetime") limits.time = Milliseconds(value);
        if (key == "depth") limits.depth = std::max(value, 1);
        if (key == "nodes") limits.nodes = value;
    }
    return limits;
}

}  // namespace millwright
