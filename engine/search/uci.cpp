#include "search/uci.hpp"

#include <algorithm>

#include <charconv>
#include "notation/notation.hpp"

namespace millwright {
namespace {

std::string sentence(Words words) { return joined(std::vector<std::string>(words.begin(), words.end())); }

// A share of the clock, which always leaves some for the time that messages take.
Milliseconds share_of(std::int64_t left, std::int64_t increment, std::optional<std::int64_t> moves_to_go) {
    constexpr std::int64_t usual_moves_to_go = 25, reserve = 30, least = 1;
    const std::int64_t share = left / std::max(moves_to_go.value_or(usual_moves_to_go), least) + increment * 3 / 4;
    return Milliseconds(std::clamp(share, least, std::max(left / 2 - reserve, least)));
}

// One too large for any search to reach counts as the largest that a clock can still add.
std::optional<std::int64_t> parse_limit(std::string_view text) {
    constexpr std::int64_t largest = 1'000'000'000'000;
    std::int64_t number = text.starts_with('-') ? -largest : largest;
    const char* const first = std::to_address(text.begin());
    if (std::from_chars(first, first + text.size(), number).ptr != first + text.size()) return std::nullopt;
    return std::min(number, largest);
}

}  // namespace

Result<UciPosition> read_uci_position(Words words, Rules rules) {
    const auto moves = std::ranges::find(words, "moves");
    const Words head(words.begin(), moves);
    Result<Position> start = fail("cli.uci.position");
    if (std::ranges::contains(head, "startpos")) start = Position::start(rules);
    if (const auto fen = std::ranges::find(head, "fen"); fen != head.end())
        start = parse_position(sentence({fen + 1, head.end()}), rules);
    if (!start) return std::unexpected(start.error());

    std::vector<std::string> texts;
    for (const std::string_view word : Words(moves, words.end()).subspan(moves != words.end())) {
        if (texts.empty() || !word.starts_with('x')) texts.emplace_back();
        texts.back() += word;
    }
    UciPosition read{Game(*start)};
    const auto played = play_moves(read.game, joined(texts));
    if (played) return read;
    const auto last = parse_move_form(texts.back());
    if (read.game.plies() + 1 < std::ssize(texts) || !last ||
        !std::ranges::contains(legal_moves(read.game.position()), *last, &Move::without_capture))
        return std::unexpected(played.error());
    read.begun = *last;
    return read;
}

Result<Limits> read_uci_limits(Words words, Side to_move, Milliseconds usual_time) {
    bool is_sound = true;
    const auto number_after = [&](std::string_view key) -> std::optional<std::int64_t> {
        const auto found = std::ranges::find(words, key);
        if (found == words.end()) return std::nullopt;
        const auto number = found + 1 == words.end() ? std::nullopt : parse_limit(found[1]);
        // A clock that has run out is sent as less than nothing.
        is_sound = is_sound && number && (*number >= 0 || key == "wtime" || key == "btime");
        return std::max<std::int64_t>(number.value_or(0), 0);
    };
    const bool is_white = to_move == Side::white;
    const auto time = number_after("movetime"), depth = number_after("depth"), nodes = number_after("nodes");
    const auto left = number_after(is_white ? "wtime" : "btime");
    Limits limits{.depth = static_cast<int>(std::clamp<std::int64_t>(depth.value_or(max_depth), 1, max_depth)),
                  .nodes = nodes};
    if (left)
        limits.time = share_of(*left, number_after(is_white ? "winc" : "binc").value_or(0), number_after("movestogo"));
    if (time) limits.time = std::min(Milliseconds(*time), limits.time.value_or(Milliseconds::max()));
    if (!limits.time && !depth && !nodes && !std::ranges::contains(words, "infinite")) limits.time = usual_time;
    if (!is_sound) return fail("cli.uci.go");
    return limits;
}

}  // namespace millwright
