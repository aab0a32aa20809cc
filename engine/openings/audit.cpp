#include "openings/audit.hpp"

#include <map>
#include <set>

#include "judge/danger.hpp"
#include "openings/choice.hpp"
#include "openings/own_way.hpp"

namespace millwright {
namespace {

struct MoveVerdict {
    bool gives_value_away = false;
    Value after = Value::draw;
};

std::optional<MoveVerdict> verdict_by(const Book& book, const Position& position, Move move) {
    for (const OpeningLine* line : book.lines_through(position, position.to_move())) {
        const auto ply = std::ranges::find(line->game.positions(), canonical_key(position), canonical_key) -
                         line->game.positions().begin();
        if (ply >= line->game.plies() || line->game.positions()[ply].to_move() != line->side) continue;
        const KeepGoal turn =
            transformed(line->turns[ply / 2], symmetry_between(line->game.positions()[ply], position));
        const auto found = std::ranges::find(turn.refutations, move, &Refutation::move);
        return found == turn.refutations.end() ? MoveVerdict{false, turn.value} : MoveVerdict{true, found->value};
    }
    // The last move of a line for the other side has no refutations beside it.
    for (const BookMove& each : book.moves_at(position))
        if (!each.is_error && are_alike(position, each.move, move)) return MoveVerdict();
    return std::nullopt;
}

std::optional<MoveVerdict> verdict_on(const Game& game, Move move, const Book& book, const Judge& judge) {
    const auto before = judge.value(game), theirs = judge.value(game.with(move));
    if (before && theirs) return MoveVerdict{-*theirs < *before, -*theirs};
    return verdict_by(book, game.position(), move);
}

class Auditor {
public:
    Auditor(const Repertoire& repertoire, const Book& book, const Judge& judge, const std::stop_token& stop)
        : repertoire_(repertoire), book_(book), judge_(judge), stop_(stop) {}

    RepertoireAudit run(std::span<const PlayedOpening> own_games) {
        Game game;
        judge_moves(NodeId::root, game);
        for (FlaggedMove& each : found_.flagged)
            for (const PlayedOpening& own : own_games)
                if (own.side == repertoire_.side() && own.game.plies() >= each.game.plies() &&
                    canonical_key(own.game.positions()[each.game.plies()]) == canonical_key(each.game.position()))
                    each.results.add(own.result);
        std::ranges::stable_sort(found_.flagged, std::greater(), [](const FlaggedMove& each) {
            return std::tuple(each.results.losses, each.results.games, -each.game.plies());
        });
        find_gap();
        face_gap(own_games);
        return found_;
    }

private:
    // False if it is flagged.
    bool judge_move(const Game& game, Move move) {
        if (!judged_.emplace(canonical_key(game.position()), canonical_key(after(game.position(), move))).second)
            return !found_.flags(game.position(), move);
        const auto verdict = verdict_on(game, move, book_, judge_);
        if (!verdict || !verdict->gives_value_away) {
            ++(verdict ? found_.proven : found_.unproven);
            return true;
        }
        found_.flagged.push_back({game, move, verdict->after, proposal_for(game, book_, judge_)});
        return false;
    }

    void judge_moves(NodeId node, Game& game) {
        const GameTree& tree = repertoire_.tree();
        for (const NodeId child : tree.children(node)) {
            if (stop_.stop_requested()) return;
            if (game.position().to_move() == repertoire_.side() && !judge_move(game, tree.move(child))) continue;
            game.play(tree.move(child));
            judge_moves(child, game);
            game.undo();
        }
    }

    // The ways on from a game, each with its chance. The learner's own count as certain.
    MoveChances ways_on(const Game& game) const {
        const Position& position = game.position();
        const Moves known = repertoire_.moves_at(position);
        MoveChances ways;
        if (position.to_move() == repertoire_.side()) {
            for (const Move move : known)
                if (!found_.flags(position, move)) ways.push_back({move, 1});
            return ways;
        }
        ways = without_mirror_images(position, predict(game, judge_).chances());
        const std::vector<BookMove> usual = book_.moves_at(position);
        for (Chance& each : ways) {
            for (const BookMove& in_book : usual)
                if (in_book.chance && are_alike(position, in_book.move, each.move))
                    each = {in_book.move, *in_book.chance};
            for (const Move move : known)
                if (are_alike(position, move, each.move)) each.move = move;
        }
        return ways;
    }

    void find_gap() {
        std::multimap<double, Game, std::greater<>> open{{1, Game()}};
        std::set<std::uint64_t> seen;
        while (!open.empty() && !stop_.stop_requested()) {
            const auto next = open.extract(open.begin());
            const Game& game = next.mapped();
            const Position& position = game.position();
            if (game.plies() >= placing_plies || game.outcome() || !seen.insert(canonical_key(position)).second)
                continue;
            if (position.to_move() == repertoire_.side() && repertoire_.moves_at(position).empty()) {
                found_.gap = {game, next.key(), proposal_for(game, book_, judge_)};
                return;
            }
            for (const auto& [move, chance] : ways_on(game)) open.emplace(next.key() * chance, game.with(move));
        }
    }

    void face_gap(std::span<const PlayedOpening> own_games) {
        if (!found_.gap) return;
        std::vector<Game> known;
        for (const OpeningLine& line : repertoire_.lines()) known.push_back(line.game);
        for (const PlayedOpening& own : own_games) known.push_back(own.game);
        RepertoireGap& gap = *found_.gap;
        const Game faced = in_own_facing(gap.proposal.exists() ? gap.game.with(gap.proposal) : gap.game, known);
        if (gap.proposal.exists()) gap.proposal = faced.last_move();
        gap.game = faced.up_to(gap.game.plies());
    }

    const Repertoire& repertoire_;
    const Book& book_;
    const Judge& judge_;
    const std::stop_token& stop_;
    RepertoireAudit found_;
    std::set<std::pair<std::uint64_t, std::uint64_t>> judged_;
};

}  // namespace

bool RepertoireAudit::flags(const Position& position, Move move) const {
    const std::uint64_t from = canonical_key(position), to = canonical_key(after(position, move));
    return std::ranges::any_of(flagged, [&](const FlaggedMove& each) {
        const Position& there = each.game.position();
        return there.placements_left() == position.placements_left() && canonical_key(there) == from &&
               canonical_key(after(there, each.move)) == to;
    });
}

RepertoireAudit audit(const Repertoire& repertoire, std::span<const PlayedOpening> own_games, const Book& book,
                      const Judge& judge, const std::stop_token& stop) {
    return Auditor(repertoire, book, judge, stop).run(own_games);
}

Move proposal_for(const Game& game, const Book& book, const Judge& judge) {
    if (const Move move = book.recommended_at(game.position()); move.exists()) return move;
    return judge.moves(game) ? recommend(game, predict(game, judge).chances(), judge) : Move();
}

OpeningLine proven(OpeningLine own_line, const Judge& judge) {
    OpeningLine line = own_line;
    for (int ply = index(line.side); ply < line.game.plies(); ply += 2) {
        auto turn = KeepGoal::from(line.game.up_to(ply), judge);
        if (!turn) return own_line;
        const Move move = line.game.moves()[ply];
        if (!contains(turn->answers, move) && !line.turns.empty()) {
            line.game = line.game.up_to(ply - 1);
            break;
        }
        turn->answers = {move};
        line.turns.push_back(*std::move(turn));
    }
    return line;
}

}  // namespace millwright
