#include "judge/judge.hpp"

#include "judge/best_play.hpp"
#include "judge/stage_search.hpp"

namespace millwright {
namespace {

// The tables have no distances while men are placed. With more placements left than this, a search for them is too
// wide.
constexpr int searched_placements = 2;

Worth settled(Value value) { return {value, value, value}; }

// No game can have spent more plies than it has placed men, but a position that was set up can say so.
bool is_early_in_placing(const Position& position) {
    return position.placements_left() > searched_placements &&
           position.quiet_plies() + position.placements_left() <= 2 * men_per_side;
}

// What the best of the moves are worth, with the rule that keeps the tables' value out of reach, if one does.
Worth best_of(const MoveWorths& moves, Value in_theory) {
    Worth best{Value::loss, Value::loss, in_theory};
    for (const MoveWorth& each : moves) {
        best.least = std::max(best.least, each.worth.least);
        best.most = std::max(best.most, each.worth.most);
    }
    if (best.value() == in_theory) return best;
    best.rule = std::ranges::max(moves, {}, [](const MoveWorth& each) {
                    return std::tuple(each.worth.rule.has_value(), each.worth.most, each.worth.in_theory);
                }).worth.rule;
    return best;
}

}  // namespace

std::optional<MoveValues> values_of(const MoveWorths& moves) {
    MoveValues values;
    for (const auto& [move, worth] : moves) {
        if (!worth.value()) return std::nullopt;
        values.push_back({move, worth.least});
    }
    return values;
}

Outlook Outlook::operator-() const {
    return {opponent(mover), is_proven() ? Finding<Value>(Proven(-value())) : Estimated(-value()), -in_theory, rule};
}

std::optional<Side> Outlook::winner_by(Value for_mover) const {
    if (for_mover == Value::draw) return std::nullopt;
    return for_mover == Value::win ? mover : opponent(mover);
}

Judge Judge::hasty() const {
    Judge copy = *this;
    copy.lines_ = Lines::trusted;
    return copy;
}

std::optional<Worth> Judge::worth(const Game& game) const {
    return tables_->value(game.position()).transform([&](Value in_theory) { return worth(game, in_theory); });
}

Worth Judge::worth(const Game& game, Value in_theory) const {
    if (const auto outcome = game.outcome())
        return outcome->winner ? settled(Value::loss) : Worth{.rule = outcome->ending};
    if (in_theory == Value::draw || is_early_in_placing(game.position())) return settled(in_theory);
    const Worth winners = worth_of_a_win(game, in_theory);
    return in_theory == Value::win ? winners : -winners;
}

// For the winner, whoever is to move.
Worth Judge::worth_of_a_win(const Game& game, Value in_theory) const {
    StageSearch search(game, in_theory, *tables_);
    const auto wins = search.wins_in_time();
    if (wins != true) return Worth{Value::draw, wins ? Value::draw : Value::win, Value::win, search.obstacle()};
    return in_theory == Value::win ? worth_of_the_captures(game) : settled(Value::win);
}

// For the side to move, who wins this stage in time: a capture at hand must not lead only into stages that are too
// long.
Worth Judge::worth_of_the_captures(const Game& game) const {
    const Position& position = game.position();
    const bool may_begin_a_long_stage =
        !is_early_in_placing(position) &&
        closing_points(position.mine(), position.empty(), position.my_phase()).any() && position.would_a_mill_take() &&
        is_long(position.rules(), position.my_total(), position.their_total() - 1, position.placements_left());
    if (!may_begin_a_long_stage) return settled(Value::win);
    const auto is_won = [&](Move move) { return tables_->value(after(position, move)) == Value::loss; };
    bool takes = false;
    for (const Move move : legal_moves(position)) {
        if (!move.captures() || !is_won(move)) continue;
        if (value(game.with(move)) == Value::loss) return settled(Value::win);
        takes = true;
    }
    if (!takes) return settled(Value::win);
    const bool has_another_way = any_move(position, [&](Move move) { return !move.captures() && is_won(move); });
    return Worth{Value::draw, has_another_way ? Value::win : Value::draw, Value::win, Ending::no_capture};
}

std::optional<MoveWorths> Judge::moves(const Game& game) const {
    const auto in_theory = tables_->move_values(game.position());
    if (!in_theory) return std::nullopt;
    // One search that shows the stage to be lost spares a search for each move.
    const bool is_lost_in_time = !game.outcome() && !is_early_in_placing(game.position()) &&
                                 best_value(*in_theory) == Value::loss && worth(game, Value::loss).most == Value::loss;
    MoveWorths all;
    Game next = game;
    for (const auto& [move, value] : *in_theory) {
        next.play(move);
        all.push_back(
            {move, is_lost_in_time && !move.captures() ? -worth_of_the_captures(next) : -worth(next, -value)});
        next.undo();
    }
    return all;
}

bool Judge::throws_away(const Game& game, Move move) const {
    const Game next = game.with(move);
    const auto before = worth(game), theirs = worth(next);
    if (!before || !theirs || (-*theirs).most >= before->least) return false;
    if (!is_early_in_placing(game.position()) || is_early_in_placing(next.position())) return true;
    // So far a win was taken on trust. Now it may turn out that no move wins in time.
    const auto all = moves(game);
    return all && (-*theirs).most < best_of(*all, before->in_theory).least;
}

std::optional<Outlook> Judge::outlook(const Game& game, const std::stop_token& stop) const {
    const auto in_theory = tables_->value(game.position());
    if (!in_theory) return std::nullopt;
    if (game.outcome() || in_theory == Value::draw) {
        const Value value = worth(game, *in_theory).least;
        return Outlook{game.position().to_move(), Proven(value), value};
    }
    return moves(game).and_then([&](const MoveWorths& all) { return outlook(game, all, stop); });
}

std::optional<Outlook> Judge::outlook(const Game& game, const MoveWorths& moves, const std::stop_token& stop) const {
    const auto in_theory = tables_->value(game.position());
    if (!in_theory) return std::nullopt;
    const Worth best = best_of(moves, *in_theory);
    Outlook outlook{game.position().to_move(), Proven(best.least), *in_theory, best.rule};
    if (!best.value()) {
        // A way round a repetition can nearly always be found, and one round the limit seldom.
        outlook.finding = Estimated(best.rule == Ending::repetition ? *in_theory : Value::draw);
    } else if (const auto winner = outlook.winner(); winner && lines_ != Lines::trusted && !is_safe(game, *winner)) {
        if (lines_ == Lines::put_off) return Outlook{outlook.mover, Estimated(best.least), *in_theory, best.rule};
        const auto end = worth_after_best_play(game, *winner, stop);
        if (!end) return std::nullopt;
        if (end->least != Value::win) outlook = {outlook.mover, Estimated(Value::draw), *in_theory, end->rule};
    }
    return outlook;
}

bool Judge::is_safe(const Game& game, Side winner) const {
    const Position& position = game.position();
    for (int more = position.total(winner); more >= 3; --more)
        for (int fewer = position.total(opponent(winner)); fewer >= 3; --fewer)
            if (is_long(position.rules(), more, fewer, position.placements_left()))
                return won_lines_->contains(WonLines::key_of(game));
    return true;
}

// For the winner, where the line comes to so few men that no stage can be too long, or meets a rule before that.
std::optional<Worth> Judge::worth_after_best_play(const Game& game, Side winner, const std::stop_token& stop) const {
    std::optional<Worth> end = settled(Value::win);
    std::vector<WonLines::Key> line{WonLines::key_of(game)};
    play_out(game, PlayStyle::quickest, *this, stop, [&](const Game& now) {
        end = worth(now);
        if (end && now.position().to_move() != winner) end = -*end;
        if (!end || end->least != Value::win || tables_->has_lacked_anything() || is_safe(now, winner)) return true;
        line.push_back(WonLines::key_of(now));
        return false;
    });
    if (stop.stop_requested() || tables_->has_lacked_anything()) return std::nullopt;
    if (end && end->least == Value::win) won_lines_->add(line);
    return end;
}

bool Judge::is_long(Rules rules, int winner_men, int loser_men, int placements_left) const {
    return placements_left + 2 * tables_->longest_distance(rules, winner_men, loser_men).value_or(0) >= quiet_ply_limit;
}

std::optional<int> Judge::plies_to_the_next_stage(const Game& game, Value value) const {
    return is_lost(game.position()) ? 0 : StageSearch(game, value, *tables_).fewest_plies();
}

std::optional<int> Judge::distance(const Game& game) const {
    const Value known = game.position().placements_left() > 0 ? Value::draw : value(game).value_or(Value::draw);
    if (known == Value::draw) return std::nullopt;
    return plies_to_the_next_stage(game, known).transform([&](int plies) {
        return (plies + (known == Value::win)) / 2;
    });
}

Moves Judge::on_course_in_theory(const Position& position) const {
    Moves moves = tables_->moves_on_course(position);
    return moves.empty() ? legal_moves(position) : moves;
}

Moves Judge::on_course(const Game& game, const Moves& moves, Value value) const {
    const Position& position = game.position();
    if (moves.size() < 2 || position.placements_left() > searched_placements) return moves;
    if (value == Value::loss || game.stood_twice().empty()) {
        const Moves by_the_tables = tables_->moves_on_course(position);
        Moves both = those_of(moves, [&](Move move) { return contains(by_the_tables, move); });
        if (!both.empty()) return both;
    }
    return cheapest(moves, [&](Move move) {
        const bool ends_the_stage = move.captures() && !move.places();
        const int plies =
            ends_the_stage ? 0 : plies_to_the_next_stage(game.with(move), -value).value_or(quiet_ply_limit);
        return value == Value::win ? plies : -plies;
    });
}

}  // namespace millwright
