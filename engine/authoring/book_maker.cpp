#include "authoring/book_maker.hpp"

#include <xxhash.h>
#include <format>
#include <nlohmann/json.hpp>
#include <set>

#include "authoring/opening_map.hpp"
#include "authoring/proofs.hpp"
#include "content/book_file.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

// A line that so many games enter is a main line, and runs to the end of placing.
constexpr double main_line_weight = 0.004;
// An earlier line stays if people are likely to follow it this far.
constexpr int plies_to_stay = 6;

// As players write it: from d2, and on the outer ring before the inner.
Game in_usual_facing(const Game& game) {
    constexpr std::string_view preferred = "d2 d6 f4 b4 f2 f6 b2 b6 d1 d7 g4 a4 a7 g1 g7 a1 d3 d5 e4 c4 e3 e5 c3 c5";
    const auto ranks = [&](Symmetry symmetry) {
        std::vector<std::size_t> all;
        for (const Move move : game.moves()) all.push_back(preferred.find(name(transformed(move.to, symmetry))));
        return all;
    };
    return game.turned(std::ranges::min(all_symmetries, {}, ranks));
}

class BookMaker {
public:
    BookMaker(std::span<const Game> games, const PeopleWeights& weights, const Judge& judge)
        : judge_(judge), habits_(games, weights, judge), map_(likely_positions(habits_, judge)) {}

    MadeBook make(const Book& earlier) {
        std::vector<const LikelyPosition*> order;
        for (const auto& each : map_) order.push_back(&each.second);
        std::ranges::stable_sort(order, std::greater(), &LikelyPosition::share);
        for (const LikelyPosition* each : order) answer(*each);
        for (const OpeningLine& line : earlier.lines()) keep(line);
        return {lines_, entries()};
    }

private:
    bool is_likely(const Position& position) const { return map_.contains(canonical_key(position)); }
    bool is_answered(const Position& position) const { return answered_.contains(canonical_key(position)); }

    Move likeliest_sound_reply(const Game& game) {
        const MoveChances chances = habits_.chances(game);
        const auto found =
            std::ranges::find_if(chances, [&](const Chance& each) { return !judge_.throws_away(game, each.move); });
        return found == chances.end() ? Move() : found->move;
    }

    // A line for the side to move, unless one has its recommended move already.
    void answer(const LikelyPosition& start) {
        const Side side = start.game.position().to_move();
        const bool is_a_loser = start.error && start.game.positions()[*start.error].to_move() == side;
        if (is_a_loser || is_answered(start.game.position())) return;
        OpeningLine line{.side = side,
                         .kind = start.error ? OpeningLine::Kind::trap : OpeningLine::Kind::sound,
                         .game = start.game,
                         .error = start.error};
        // The tables' win may not beat the hundred-ply rule.
        if (line.error && !is_won(line.game, side)) return;
        for (int ply = index(side); ply < line.game.plies(); ply += 2)
            if (!can_be_asked(line.game.up_to(ply))) return;
        for (Game next = line.game; next.plies() < placing_plies && !next.outcome();) {
            const Move answer = can_be_asked(next) ? habits_.recommended(next) : Move();
            if (!answer.exists()) break;
            const Game answered = next.with(answer);
            if (line.error && !is_won(answered, side)) break;
            line.game = answered;
            const Move reply = line.game.outcome() ? Move() : likeliest_sound_reply(line.game);
            if (!reply.exists()) break;
            next = line.game.with(reply);
            const bool goes_on = is_likely(next.position()) && !is_answered(next.position());
            if (!goes_on && start.weight < main_line_weight) break;
        }
        if (line.game.plies() == start.game.plies()) return;
        const std::uint64_t key = canonical_key(start.game.position());
        line.id = std::format("{}-{:08x}", side_names[side], XXH3_64bits(&key, sizeof key) >> 32);
        for (int ply = index(side); ply < line.game.plies(); ply += 2)
            if (const Game before = line.game.up_to(ply);
                are_alike(before.position(), habits_.recommended(before), line.game.moves()[ply]))
                answered_.insert(canonical_key(before.position()));
        line.game = in_usual_facing(line.game);
        lines_.push_back(std::move(line));
    }

    // Not if the hundred-ply rule may come before the win that refutes some other move.
    bool can_be_asked(const Game& game) {
        const auto [known, is_new] =
            askable_.try_emplace({canonical_key(game.position()), game.position().quiet_plies()});
        if (!is_new) return known->second;
        const auto goal = KeepGoal::from(game, judge_);
        Causes causes;
        if (goal) prove_refutations(game, *goal, judge_, causes);
        return known->second = goal && causes.empty();
    }

    bool is_won(const Game& game, Side side) const {
        const auto outlook = judge_.outlook(game);
        return outlook && outlook->winner() == side;
    }

    // It takes the place of a line that it goes on from, or lends its id to one that goes on from it.
    void keep(const OpeningLine& old) {
        for (OpeningLine& line : lines_) {
            const int shorter = std::min(line.game.plies(), old.game.plies());
            if (line.side != old.side || plies_in_common(line.game, old.game) < shorter || kept_.contains(line.id))
                continue;
            if (old.game.plies() > shorter) line = old;
            line.id = old.id;
            kept_.insert(old.id);
            return;
        }
        const bool is_played = is_likely(old.game.positions()[std::min(old.game.plies(), plies_to_stay)]);
        if (!is_played || std::ranges::contains(lines_, old.id, &OpeningLine::id)) return;
        lines_.push_back(old);
        kept_.insert(old.id);
    }

    std::vector<BookEntry> entries() {
        std::set<std::uint64_t> in_book, listed;
        for (const OpeningLine& line : lines_)
            for (const Position& position : line.game.positions()) in_book.insert(canonical_key(position));
        std::vector<BookEntry> all;
        for (const OpeningLine& line : lines_)
            for (int ply = 0; ply < line.game.plies(); ++ply)
                if (listed.insert(canonical_key(line.game.positions()[ply])).second)
                    all.push_back(entry_for(line.game.up_to(ply), in_book));
        return all;
    }

    BookEntry entry_for(const Game& game, const std::set<std::uint64_t>& in_book) {
        BookEntry entry{game.position()};
        // No move is worth recommending to a side that has lost.
        const Move best = judge_.value(game) == Value::loss ? Move() : habits_.recommended(game);
        for (const auto& [move, chance] : habits_.chances(game)) {
            const Game next = game.with(move);
            const bool errs = judge_.throws_away(game, move);
            // A missed win is no part of a book.
            if (!in_book.contains(canonical_key(next.position())) || (errs && judge_.value(game) == Value::win))
                continue;
            entry.moves.push_back({move, errs, best.exists() && are_alike(game.position(), best, move), chance});
        }
        // An earlier line may have gone another way.
        const auto sound = std::ranges::find(entry.moves, false, &BookMove::is_error);
        if (best.exists() && sound != entry.moves.end() && std::ranges::none_of(entry.moves, &BookMove::is_recommended))
            sound->is_recommended = true;
        return entry;
    }

    const Judge& judge_;
    OpeningHabits habits_;
    OpeningMap map_;
    std::vector<OpeningLine> lines_;
    std::set<std::uint64_t> answered_;
    std::set<std::string> kept_;
    std::map<std::pair<std::uint64_t, int>, bool> askable_;
};

}  // namespace

MadeBook make_book(std::span<const Game> games, const PeopleWeights& weights, const Book& earlier, const Judge& judge) {
    return BookMaker(games, weights, judge).make(earlier);
}

std::string unfilled_text(const MadeBook& book) {
    nlohmann::ordered_json file{{"$schema", "schema.json"}, {"format", book_format}};
    for (const OpeningLine& line : book.lines) {
        std::vector<std::string> moves = to_texts(line.game.moves());
        if (line.error) moves[*line.error] += "?";
        file["openings"].push_back({{"id", line.id},
                                    {"side", side_names[line.side]},
                                    {"kind", opening_kind_names[line.kind]},
                                    {"moves", moves}});
    }
    for (const BookEntry& entry : book.entries) {
        nlohmann::ordered_json written{{"position", to_text(entry.position)}};
        for (const BookMove& each : entry.moves) {
            written["chances"][to_text(each.move) + (each.is_error ? "?" : "")] =
                std::lround(each.chance.value_or(0) * chance_scale);
            if (each.is_recommended) written["recommended"] = to_text(each.move);
        }
        file["positions"].push_back(written);
    }
    return file.dump();
}

}  // namespace millwright
