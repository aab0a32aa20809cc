#include "notation/reader/game_boundary.hpp"

#include <ranges>

#include "notation/notation.hpp"
#include "notation/reader/variations.hpp"
#include "notation/score_sheet.hpp"

namespace millwright {
namespace {

constexpr int placing_plies = 2 * men_per_side;
constexpr std::size_t furthest_entry = 200, moves_looked_at = placing_plies + 6;

// Up to the next gap that is as wide.
std::vector<WrittenMove> moves_ahead(EntryQueue& entries, Gap gap) {
    std::vector<WrittenMove> moves;
    for (std::size_t at = 0; at < furthest_entry && moves.size() <= moves_looked_at; ++at) {
        const Entry* entry = entries.peek(at);
        if (!entry || entry->is(Entry::Kind::tag) || entry->is(Entry::Kind::result) || entry->is(Entry::Kind::new_game))
            break;
        if (entry->is(Entry::Kind::aside) && entry->text.size() < 20) moves.back().note.asides.push_back(entry->text);
        if (!entry->is(Entry::Kind::move)) continue;
        if (at > 0 && (entry->claims.number || (entry->gap >= gap && !entry->text.starts_with('x')))) break;
        add_written(moves, entry->text, "");
    }
    if (moves.size() > moves_looked_at) moves.pop_back();  // its capture may be still to come
    return moves;
}

int playable_from(Position position, std::vector<WrittenMove> moves) {
    int plies = 0;
    for (WrittenMove& written : moves) {
        const auto move = play_written(position, written.text, written.note);
        if (!move) break;
        position = after(position, *move);
        ++plies;
    }
    return plies;
}

void catch_up(Playthrough& played, const WrittenGame& game) {
    if (played.plies == 0) played.position = game.start;
    for (; played.position && played.plies < game.size(); ++played.plies) {
        Note note = game.plies[played.plies].note;
        const auto move = play_written(*played.position, game.plies[played.plies].text, note);
        played.position = move.transform([&](Move legal) { return after(*played.position, legal); });
    }
}

// The number of the row that the game has come to, and how many plies that row has.
std::pair<std::optional<int>, int> last_row(const WrittenGame& game, int furthest) {
    int plies = 0;
    for (const WrittenPly& ply : game.plies | std::views::reverse | std::views::take(furthest)) {
        ++plies;
        if (ply.claims.number) return {ply.claims.number, plies};
    }
    return {std::nullopt, plies};
}

// The count begins again, unless it is only one number that is wrong.
bool counts_anew(const WrittenGame& game, EntryQueue& entries) {
    const Entry& move = *entries.peek();
    const int first = game.plies.empty() ? 1 : std::min(game.plies[0].claims.number.value_or(1), 1);
    const auto form = parse_move_form(move.text);
    if (move.claims.number != first || move.claims.half == 1 || (form && !form->places())) return false;
    const auto [last, plies] = last_row(game, placing_plies);
    if (last == first && game.size() <= 2)
        return move.gap > Gap::line && (plies == 2 || move.claims.side != Side::black);
    for (std::size_t at = 1; last && at < 12; ++at) {
        const Entry* entry = entries.peek(at);
        if (!entry || entry->is(Entry::Kind::tag)) break;
        if (const auto number = entry->claims.number; number > first)
            return number == first + 1 || (number != *last + 1 && number != *last + 2);
    }
    return true;
}

}  // namespace

const Entry* EntryQueue::peek(std::size_t ahead) {
    while (entries_.size() <= ahead)
        if (!source_->read(entries_)) break;
    return ahead < entries_.size() ? &entries_[ahead] : nullptr;
}

Entry EntryQueue::pop() {
    Entry entry = std::move(entries_.front());
    entries_.pop_front();
    return entry;
}

// Without numbers, the rules decide: the moves are tried both as more of this game and as a new one.
Boundary boundary_between(const WrittenGame& game, Playthrough& played, EntryQueue& entries) {
    const Entry& next = *entries.peek();
    if (next.claims.number) return counts_anew(game, entries) ? Boundary::new_game : Boundary::none;
    if (next.gap == Gap::none || next.text.size() != 2) return Boundary::none;  // a game begins with a placement
    const bool is_wide = next.gap > Gap::line;
    const Gap gap = std::min(next.gap, Gap::blank_line);
    const std::vector<WrittenMove> moves = moves_ahead(entries, gap);
    const int count = static_cast<int>(moves.size());
    // A move or two between such gaps are a row of the game, unless words part them.
    const bool follows_a_row =
        game.size() <= 2 || game.plies.back().gap >= gap || game.plies[game.size() - 2].gap >= gap;
    const bool is_a_row = next.gap != Gap::heading && count <= 2 && follows_a_row;
    if (!is_wide && (is_a_row || (count == 1 && last_row(game, 1).first))) return Boundary::none;
    catch_up(played, game);
    const bool is_over = played.position && is_lost(*played.position);
    const bool is_past_placing = is_over || game.size() >= placing_plies;
    const int anew = playable_from(Position::start(game.start.rules()), moves),
              onward = played.position ? playable_from(*played.position, moves) : 0;
    // Below a game that ended with its line, another that has one line shows how the text is laid out.
    const bool has_a_game_a_line = gap == Gap::line && played.position && game.size() > 2 &&
                                   game.plies[0].gap == Gap::line && game.plies[0].line > 1 &&
                                   game.plies[0].line == game.plies.back().line;
    // Two moves are more likely a row with a slip in it than a game.
    const bool is_new =
        is_wide ? anew > onward && (is_over || (count > 2 && (anew == count || anew >= 6 || is_past_placing)))
                : anew == count && onward < count &&
                      (count > placing_plies || (count >= 4 && (is_past_placing || has_a_game_a_line)));
    return is_new ? Boundary::new_game : anew == count && !is_a_row ? Boundary::unclear : Boundary::none;
}

}  // namespace millwright
