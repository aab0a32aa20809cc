#include "notation/reader/numbering.hpp"

#include <ranges>

#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

// The plies from one number to the next.
struct NumberedRow {
    int number, first, size;
};

std::vector<NumberedRow> rows_of(const WrittenGame& game) {
    std::vector<NumberedRow> rows;
    for (int ply = 0; ply < game.size(); ++ply) {
        const auto number = game.plies[ply].claims.number;
        const bool repeats = !rows.empty() && number == rows.back().number && rows.back().size == 1;
        if (number && !repeats) rows.push_back({*number, ply, 0});
        if (!rows.empty()) ++rows.back().size;
    }
    return rows;
}

// How the game counts.
struct Scheme {
    bool counts_plies = false;
    int shift = 0;  // 1 if the first ply is the second of its number
    int base = 1;

    int number_of(int ply) const { return base + (counts_plies ? ply : (ply + shift) / 2); }
    int half_of(int ply) const { return (ply + shift) % 2; }
};

Scheme scheme_of(const WrittenGame& game, const std::vector<NumberedRow>& rows) {
    Scheme scheme;
    int singles = 0, others = 0;
    for (const NumberedRow& row : rows) {
        singles += row.size == 1 && &row != &rows.back();
        others += row.size > 1;
    }
    // After a set-up, Black's move may stand alone in the first row; but Sanmill begins each row with it.
    const bool black_begins = game.start.to_move() == Side::black;
    const auto first_half = game.plies[0].claims.half;
    const bool stands_alone = rows.empty() || rows[0].first == 1 || rows[0].size == 1;
    scheme.shift = black_begins && first_half.value_or(stands_alone) == 1;
    scheme.counts_plies = singles - scheme.shift > others;
    if (rows.empty()) return scheme;
    if (!game.start.is_the_start())
        scheme.base += rows[0].number - scheme.number_of(rows[0].first);
    else if (rows[0].first == 0 && rows[0].number == 0)
        scheme.base = 0;
    return scheme;
}

std::string with_its_claims(const WrittenPly& ply) {
    const Claims& claims = ply.claims;
    const std::string number = claims.number ? std::to_string(*claims.number) + (claims.half == 1 ? "..." : ".") : "";
    return joined(std::array{number, ply.numbered.empty() ? ply.text : ply.numbered});
}

}  // namespace

void put_in_order(WrittenGame& game) {
    std::vector<NumberedRow> rows = rows_of(game);
    if (rows.empty() || rows[0].first > 0 || game.fault || std::ranges::is_sorted(rows, {}, &NumberedRow::number))
        return;
    std::ranges::stable_sort(rows, {}, &NumberedRow::number);
    if (std::ranges::adjacent_find(rows, [](const NumberedRow& one, const NumberedRow& next) {
            return next.number != one.number + 1;
        }) != rows.end())
        return;
    std::vector<WrittenPly> plies;
    for (const NumberedRow& row : rows)
        plies.append_range(std::span(game.plies).subspan(row.first, row.size) | std::views::as_rvalue);
    game.plies = std::move(plies);
}

void claim_by_lines(WrittenGame& game) {
    const auto has_claims = [](const WrittenPly& ply) { return ply.claims.number || ply.claims.half; };
    if (game.start.to_move() == Side::black || std::ranges::any_of(game.plies, has_claims)) return;
    int lines = 0, pairs = 0;
    for (int ply = 1, first = 0; ply < game.size(); ++ply) {
        if (game.plies[ply].gap < Gap::line) continue;
        ++lines;
        pairs += ply - first == 2;
        first = ply;
    }
    if (pairs < 3 || 3 * pairs < 2 * lines) return;
    for (WrittenPly& ply : game.plies) ply.opens_a_pair = ply.gap >= Gap::line;
}

std::optional<Miscount> first_miscount(const WrittenGame& game) {
    if (game.plies.empty()) return std::nullopt;
    const Scheme scheme = scheme_of(game, rows_of(game));
    const int first_side = index(game.start.to_move());
    std::map<std::string, int> sides_of_players;
    int anchor = -1;  // the last ply whose claims held
    for (int ply = 0; ply < game.size(); ++ply) {
        const Claims& claims = game.plies[ply].claims;
        const int side = (first_side + ply) % 2;
        int claimed_side = claims.side ? index(*claims.side) : side;
        if (!claims.player.empty()) claimed_side = sides_of_players.emplace(folded(claims.player), side).first->second;
        const bool names_its_side = claims.side || claims.half || !claims.player.empty();
        if (!claims.number && !names_its_side && !game.plies[ply].opens_a_pair) continue;

        const bool repeats = ply > 0 && claims.number && game.plies[ply - 1].claims.number == claims.number;
        const int unsaid_half = ply == 0      ? scheme.shift
                                : claims.side ? scheme.half_of(ply + (claimed_side != side))
                                              : repeats;
        const int half = claims.half.value_or(claims.number || !names_its_side ? unsaid_half : scheme.half_of(ply));
        int ahead = claims.number ? *claims.number - scheme.number_of(ply) : 0;  // of its place, in plies
        if (!scheme.counts_plies && claims.number) ahead = 2 * ahead + half - scheme.half_of(ply);
        const bool is_other_half = (claims.half || !claims.number) && half != scheme.half_of(ply);
        if (ahead == 0 && (claimed_side != side || is_other_half)) ahead = !claims.number && ply - anchor > 2 ? -1 : 1;
        if (ahead == 0) {
            anchor = ply;
            continue;
        }
        // Of a row that is too short or too long, nobody knows which moves are the right ones.
        const Claims& held = game.plies[std::max(anchor, 0)].claims;
        const int plies_since = ply - std::max(anchor, 0);
        const bool is_sure_of_side = anchor >= 0 && (held.half || held.side || !held.player.empty());
        const bool is_whole = plies_since == 0 || (plies_since == 1 && (is_sure_of_side || scheme.counts_plies)) ||
                              (plies_since == 2 && !scheme.counts_plies && anchor >= 0 && scheme.half_of(anchor) == 0);
        using Cause = RecordError::Cause;
        const bool black_begins = ply == 0 && claims.side == Side::black && game.start.is_the_start() &&
                                  claims.number <= 1 && claims.half != 1;
        const Cause cause = black_begins ? Cause::black_first
                            : ahead < 0  ? Cause::surplus
                            : is_whole   ? Cause::missing
                                         : Cause::short_row;
        const int stop = is_whole ? ply : std::max(anchor, 0);
        return Miscount{
            {stop, {.cause = cause, .written = with_its_claims(game.plies[ply]), .line = game.plies[stop].line}},
            ply,
            std::max(ahead, 0)};
    }
    return std::nullopt;
}

}  // namespace millwright
