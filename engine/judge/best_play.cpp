#include "judge/best_play.hpp"

#include "judge/danger.hpp"
#include "judge/trouble.hpp"
#include "patterns/patterns.hpp"
#include "search/prover.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t glance_nodes = 1'000, plain_nodes = 8'000, strong_nodes = 100'000, advice_nodes = 150'000;
constexpr std::uint64_t forcing_nodes = 30'000;
constexpr int longest_forcing = 4;  // moves

// A move that leaves a man, or gives one, must be this much better by the search to be advised.
constexpr Score real_compensation = 60;

bool takes_a_man(Move move) { return move.captures(); }

// Without the game's history, as a search takes any repetition for a draw: the judge has dealt with those.
SearchResult search_among(const Moves& moves, const Position& position, Limits limits) {
    limits.only = moves;
    return Searcher(limits.nodes > plain_nodes ? Searcher::small_table : Searcher::tiny_table)
        .search(Game(position), limits);
}

// The judge plays a line out for every win, and most of that time would go on weighing moves that are not played. None
// unless the game is won, and a capture or the tables' quickest way keeps that.
Move first_that_wins(const Game& game, const Judge& judge, const std::stop_token& stop) {
    if (judge.value(game) != Value::win) return {};
    const Position& position = game.position();
    const auto first_of = [&](Moves moves) {
        while (!moves.empty()) {
            const Move move = search_among(moves, position, {.nodes = glance_nodes, .stop = stop}).best();
            if (judge.value(game.with(move)) == Value::loss) return move;
            std::erase(moves, move);
        }
        return Move();
    };
    const Move capture = first_of(those_of(legal_moves(position), takes_a_man));
    return capture.exists() ? capture : first_of(judge.on_course_in_theory(position));
}

// Near a repetition, a move that wastes time takes long to judge, and need not be if a direct one still wins.
std::optional<MoveWorths> worths_to_choose_by(const Game& game, const Judge& judge) {
    if (game.stood_twice().empty() || judge.value(game) != Value::win) return judge.moves(game);
    const Moves on_course = judge.on_course_in_theory(game.position());
    MoveWorths wins;
    for (const Move move : legal_moves(game.position()))
        if ((move.captures() || contains(on_course, move)) && judge.value(game.with(move)) == Value::loss)
            wins.push_back({move, {Value::win, Value::win, Value::win}});
    return wins.empty() ? judge.moves(game) : wins;
}

// One choice, in a game that faces the standard way.
class Choice {
public:
    Choice(Game game, std::optional<MoveWorths> worths, const Judge& judge, std::stop_token stop)
        : game_(std::move(game)), judge_(judge), stop_(std::move(stop)), worths_(std::move(worths)) {
        if (!worths_) return;
        // Where a rule draws either way, a win in theory leaves the opponent something to get wrong.
        const auto rank = [](const MoveWorth& each) {
            return std::tuple(each.worth.least, each.worth.most, each.worth.in_theory);
        };
        const auto best = rank(std::ranges::max(*worths_, {}, rank));
        sound_.clear();
        for (const MoveWorth& each : *worths_)
            if (rank(each) == best) sound_.push_back(each.move);
        const auto [least, most, in_theory] = best;
        value_ = least == most ? least : in_theory;
    }

    Move in_the_style(PlayStyle style) const {
        switch (style) {
        case PlayStyle::quickest: return best_of(on_course(), glance_nodes);
        case PlayStyle::strongest: return best_of(on_course(), strong_nodes);
        case PlayStyle::plain: return best_of(plainest(), plain_nodes);
        case PlayStyle::advice: break;
        }
        const Move move = advised();
        return keeps_the_verdict(move) ? move : choose(game_, PlayStyle::quickest, judge_, stop_);
    }

    Move advised_from_afar() const {
        const auto direct = [&](const Judge& judge) {
            return judge.moves_in_theory(position()).transform([&](const MoveValues&) {
                return Choice(game_, worths_, judge, stop_).on_course();
            });
        };
        const Moves choices = value_ == Value::win
                                  ? judge_.waiting(Judge::Wait::not_at_all).asking(stop_, direct).value_or(sound_)
                                  : sound_;
        return choices.size() == 1 ? choices.front() : favourite_of(choices, gaining_most(choices));
    }

private:
    const Position& position() const { return game_.position(); }

    SearchResult search(const Moves& moves, std::uint64_t nodes, int depth = max_depth) const {
        return search_among(moves, position(), {.depth = depth, .nodes = nodes, .stop = stop_});
    }

    Move best_of(const Moves& moves, std::uint64_t nodes) const {
        return moves.size() == 1 ? moves.front() : search(moves, nodes).best();
    }

    Moves ending_the_game() const {
        return those_of(sound_, [&](Move move) { return is_lost(after(position(), move)); });
    }

    Moves on_course() const {
        if (value_ == Value::draw) return sound_;
        if (Moves last = ending_the_game(); !last.empty()) return last;
        if (Moves captures = those_of(sound_, takes_a_man); value_ == Value::win && !captures.empty()) return captures;
        return judge_.on_course(game_, sound_, value_);
    }

    Moves plainest() const {
        if (Moves last = ending_the_game(); !last.empty()) return last;
        if (Moves captures = those_of(sound_, takes_a_man); worths_ && !captures.empty()) return captures;
        // A learner wants to see why the block fails, even where the search has seen that already.
        const PointSet threats = SideView(position(), opponent(position().to_move())).threats();
        if (Moves blocks = those_of(sound_, [&](Move move) { return move.places() && threats.has(move.to); });
            value_ == Value::loss && !blocks.empty())
            return blocks;
        Moves quickest = on_course();
        for (int moves = 2; value_ == Value::win && position().placements_left() > 0 && moves <= longest_forcing;
             ++moves) {
            Prover prover(game_, stop_, forcing_nodes);
            Moves forcing =
                those_of(quickest, [&](Move move) { return prover.reaches(position(), move, {Aim::capture, moves}); });
            if (!forcing.empty()) return forcing;
        }
        return quickest;
    }

    Moves gaining_most(const Moves& moves) const {
        return cheapest(moves, [&](Move move) { return -plain_gain(game_, move); });
    }

    Move advised() const {
        // The longest defence shuns every capture, the loser's own too. Against a person, that is no way to fight.
        const Moves choices = value_ == Value::loss ? sound_ : on_course();
        if (choices.size() == 1) return choices.front();
        const Moves plain = gaining_most(choices);
        if (value_ == Value::win || !worths_) return favourite_of(choices, plain);
        const Move favourite = plain == choices ? Move() : favourite_of(choices, plain);
        const Moves fair = those_of(choices, [&](Move move) { return move == favourite || contains(plain, move); });
        return most_troubling(game_, fair, NextTurn::own_risk, judge_, stop_).front().move;
    }

    Move favourite_of(const Moves& choices, const Moves& plain) const {
        const SearchResult best = search(choices, advice_nodes);
        if (contains(plain, best.best())) return best.best();
        const SearchResult simple = search(plain, advice_nodes, best.depth);
        return best.score - simple.score < real_compensation ? simple.best() : best.best();
    }

    // Along the judge's own line a rule may come in, or stay out, where it does not after this move.
    bool keeps_the_verdict(Move move) const {
        if (value_ == Value::draw) return true;
        const auto outlook =
            value_ == Value::win ? judge_.outlook(game_.with(move), stop_) : judge_.outlook(game_, *worths_, stop_);
        return !outlook || outlook->value() == Value::loss;
    }

    Game game_;
    Judge judge_;
    std::stop_token stop_;
    std::optional<MoveWorths> worths_;
    Moves sound_ = legal_moves(position());
    Value value_ = Value::draw;  // also where the judge does not know
};

}  // namespace

Move choose(const Game& game, PlayStyle style, const Judge& judge, const std::stop_token& stop) {
    if (is_lost(game.position())) return {};
    const Symmetry facing = standard_facing(game, game.plies());
    const Game turned = game.onward().turned(facing);
    const Move shortcut = style == PlayStyle::quickest ? first_that_wins(turned, judge, stop) : Move();
    if (shortcut.exists()) return transformed(shortcut, inverse(facing));
    return transformed(Choice(turned, worths_to_choose_by(turned, judge), judge, stop).in_the_style(style),
                       inverse(facing));
}

Move advise_from(const Game& game, const MoveWorths& worths, const Judge& judge, const std::stop_token& stop) {
    return Choice(game, worths, judge, stop).advised_from_afar();
}

Game play_out(Game game, PlayStyle style, const Judge& judge, const std::stop_token& stop,
              const std::function<bool(const Game&)>& is_far_enough) {
    if (is_lost(game.position())) return game;
    do {
        game.play(choose(game, style, judge, stop));
    } while (!is_far_enough(game) && !game.outcome() && !stop.stop_requested());
    return game;
}

Moves line_after(const Game& game, Move move, int plies, PlayStyle style, const Judge& judge,
                 const std::stop_token& stop) {
    const Game line = game.onward().with(move);
    if (line.outcome() || plies <= 1) return line.moves();
    return play_out(line, style, judge, stop, [&](const Game& now) { return now.plies() >= plies; }).moves();
}

}  // namespace millwright
