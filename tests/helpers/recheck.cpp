// Checks what the coach says against the rules and the tables, without the code that found it.
#include "commentary/story_text.hpp"
#include "helpers/evidence.hpp"
#include "helpers/plain_rules.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

bool closes_at_the_end(const Game& line, Side side, PointSet mill) {
    return line.last_move().captures() && line.position().to_move() != side && mill.has(line.last_move().to) &&
           line.position().men(side).covers(mill) && std::ranges::contains(mill_lines, mill);
}

bool has_room(const Position& position, Side side, Room room) {
    return steps(position, position.men(side)) == room.own &&
           steps(position, position.men(opponent(side))) == room.other;
}

bool is_on(const Game& line, const Position& position, Move move) {
    for (int ply = 0; ply < line.plies(); ++ply)
        if (line.positions()[ply] == position && line.moves()[ply] == move) return true;
    return false;
}

// The judge's word on the positions that the coach speaks of, which lie on its lines or a move or two off them.
struct Oracle {
    Judge judge;
    std::vector<Game> lines;

    Game game_at(const Position& position) const {
        for (const Game& line : lines)
            if (const auto found = std::ranges::find(line.positions(), position); found != line.positions().end())
                return line.up_to(static_cast<int>(found - line.positions().begin()));
        const Game start = lines.front().up_to(0);
        for (const Move first : legal_moves(start.position())) {
            const Position next = after(start.position(), first);
            if (next == position) return start.with(first);
            for (const Move second : legal_moves(next))
                if (after(next, second) == position) return start.with(first).with(second);
        }
        return Game(position);
    }
    std::optional<Value> value(const Position& position) const { return judge.value(game_at(position)); }
    std::optional<int> distance(const Position& position) const { return judge.distance(game_at(position)); }
    bool throws_away(const Position& position, Move move) const { return judge.throws_away(game_at(position), move); }
};

struct Auditor {
    const Position& start;
    const Oracle& oracle;
    Game line, better, other;
    Side me = start.to_move(), them = opponent(me);

    bool is_error() const { return better.plies() > 0; }
    bool has_value(const Position& position, Value value) const {
        return oracle.value(position).value_or(value) == value;
    }

    // What the role claims of a reply.
    bool fits(Role role, Move reply) const {
        if (role != Role::blocking_reply && role != Role::invited_reply && role != Role::outbid_reply) return true;
        const PointSet threats = closings(line.positions()[1], me);
        if (role != Role::blocking_reply && closings(start, me).covers(threats)) return false;
        return threats.has(reply.to) &&
               (role != Role::outbid_reply || (threats.several() && line.moves().at(2).captures()));
    }

    bool operator()(const reason::Observed& it) const {
        const auto& [position, move, fact] = it.observation;
        const auto lacks = [&](const Game& game) {
            if (it.role != Role::fault && (*this)(reason::CanWait{line.moves()[0], them})) return true;
            const auto same = fact_about(start, game.moves()[0], fact.motif);
            return !same || (!fact.traits().is_drawback() && same->lines != fact.lines);
        };
        if (it.role == Role::fault && !lacks(better)) return false;
        if ((it.role == Role::better || it.role == Role::winning) && !lacks(line)) return false;
        const bool follows = it.role == Role::follow_up || it.role == Role::winning_follow_up;
        if (follows &&
            (it.earlier != better.moves().at(0) || !is_on(better, position, move) || position.to_move() != me))
            return false;
        if (it.role == Role::winning_follow_up && !has_value(better.positions()[1], Value::loss)) return false;
        if (!fits(it.role, move)) return false;
        const bool ends_the_game = legal_moves(after(position, move)).empty();
        if (it.role == Role::winning && !ends_the_game && oracle.value(line.positions()[1]) == Value::loss)
            return false;
        if (it.role == Role::winning && !has_value(after(position, move), Value::loss)) return false;
        if (it.role == Role::saving_reply && !has_value(after(position, move), Value::draw)) return false;
        return is_true(it.observation) && (is_on(line, position, move) || is_on(better, position, move));
    }

    bool operator()(const reason::Consequence& it) const {
        const bool is_shared = is_error() && it.payoff.side() == them && it.payoff.line.back().captures() &&
                               Prover().can_reach(better.positions()[1].afresh(), {Aim::capture, it.payoff.moves()});
        return is_true(it.payoff) && !is_shared;
    }

    bool operator()(const reason::Planned& it) const {
        const Plan& plan = it.plan;
        const Game& shown = it.is_own && is_error() ? better : line;
        const Game& rival = it.is_own ? line : better;
        if (plan.side != (it.is_own ? me : them) || plan.ply > shown.plies()) return false;
        if (it.key.exists() && (it.key != line.moves().at(1) || !oracle.throws_away(start, line.moves()[0]) ||
                                oracle.value(line.positions()[2]) != Value::loss))
            return false;
        const Position& moment = shown.positions()[plan.ply];
        const bool closes = closes_at_the_end(shown, plan.side, plan.mill);
        const auto threatened_somewhere = [&](Point point) {
            return std::ranges::any_of(shown.positions(),
                                       [&](const Position& each) { return closings(each, plan.side).has(point); });
        };
        const auto stood = [&](const Position& each) { return each.men(plan.side).covers(plan.mill); };
        switch (plan.means) {
        case Means::mill:
        case Means::kept_busy:
            for (const Point point : plan.points)
                if (!threatened_somewhere(point) || std::ranges::count(shown.moves(), point, &Move::to) == 0)
                    return false;
            return closes;
        case Means::stranded:
            if (plan.mill.empty())
                return moment.men(opponent(plan.side)).covers(plan.points) && steps(moment, plan.points) == 0;
            return closes && moment.men(opponent(plan.side)).covers(plan.points) && steps(moment, plan.points) == 0;
        case Means::walk:
        case Means::slow_walk: return closes && plan.ply == shown.plies();
        case Means::second_mill:
            return closes && shown.position().total(opponent(plan.side)) + 2 <= start.total(opponent(plan.side));
        case Means::giving_way:
            return closes && shown.moves()[shown.plies() - 2].from == plan.point &&
                   oracle.distance(shown.positions()[shown.plies() - 2]).value_or(1) <= 1;
        case Means::junctions:
            return (moment.men(plan.side) & junction_points).covers(plan.points) &&
                   (moment.men(plan.side) & junction_points).size() >
                       (moment.men(opponent(plan.side)) & junction_points).size();
        case Means::fork:
        case Means::second_threat:
        case Means::later_fork:
            return closes_at_the_end(shown.up_to(plan.ply + 2), plan.side, plan.mill) &&
                   shown.moves()[plan.ply - 1].to == plan.point && closings(moment, plan.side) == plan.points &&
                   plan.points.several();
        case Means::two_forks: {
            const Position& defending = shown.positions()[plan.ply - 2];
            const auto forks_at = [&](const Position& each, PointSet points) {
                return any_move_to(each, points,
                                   [&](Move move) { return closings(after(each, move), plan.side).several(); });
            };
            if (closings(defending, plan.side).any()) return false;
            for (const Point point : plan.points)
                if (!forks_at(turn_of(defending, plan.side), point)) return false;
            return plan.points.several() && !any_move(defending, [&](Move each) {
                       const Position next = after(defending, each);
                       return !each.captures() && closings(next, defending.to_move()).empty() &&
                              !forks_at(next, all_points);
                   });
        }
        case Means::freer:
            return plan.ply == start.placements_left() && has_room(moment, plan.side, plan.room) &&
                   plan.room.lead() > 0;
        case Means::chain:
            for (const Point point : plan.points)
                if (!threatened_somewhere(point)) return false;
            return closes && plan.points.several();
        case Means::lasting_mill:
        case Means::free_mill:
            return closes_at_the_end(shown.up_to(plan.ply), plan.side, plan.mill) &&
                   shown.moves()[plan.ply - 1].from == plan.from &&
                   std::ranges::any_of(shown.up_to(plan.ply - 1).positions(), stood);
        case Means::running_mill:
            return closes && runs(shown.positions()[shown.plies() - 1], plan.side).has(plan.point);
        case Means::blockade: return legal_moves(shown.position()).empty() && shown.position().to_move() != plan.side;
        case Means::cramp:
            if (!moment.men(opponent(plan.side)).covers(plan.points) || steps(moment, plan.points) > 0) return false;
            break;
        case Means::squeeze:
        case Means::slow_squeeze:
            if (!moment.men(plan.side).covers(plan.points)) return false;
        }
        const bool is_shared = is_error() && plan.ply <= rival.plies() &&
                               Room::of(rival.positions()[plan.ply], plan.side).lead() >= plan.room.lead();
        return has_room(moment, plan.side, plan.room) && plan.room.lead() > 0 && !is_shared &&
               (plan.means == Means::cramp ? plan.ply == start.placements_left() : closes);
    }

    bool operator()(const reason::Parries& it) const {
        // Said of a sound move, it is the better of the two.
        if (!is_error()) return Auditor{start, oracle, other, line}(it);
        const Position next = after(start, it.move);
        const auto ever = [&](const auto& holds) { return std::ranges::any_of(better.positions(), holds); };
        const auto has_more_room = [&](Side side) {
            for (int ply = 1; ply <= std::min(line.plies(), better.plies()); ++ply) {
                const Position &with = better.positions()[ply], &without = line.positions()[ply];
                if (steps(with, with.men(side)) == it.room.own && steps(without, without.men(side)) == it.room.other)
                    return side == me ? it.room.own > it.room.other : it.room.own < it.room.other;
            }
            return false;
        };
        if (it.role == Role::winning && !has_value(next, Value::loss)) return false;
        switch (it.parry) {
        case Parry::takes_point:
        case Parry::takes_next_point: return it.points == it.move.to && it.points == it.reply.to;
        case Parry::takes_junction_man: return it.points == it.move.capture && adjacent(it.points).size() == 4;
        case Parry::stays: return next.men(me).covers(it.points) && it.points == it.reply.to;
        case Parry::enters_line: return it.points.has(it.move.to) && closes_at_the_end(line, them, it.points);
        case Parry::takes_man: return it.points == it.move.capture && line.positions()[1].men(them).covers(it.points);
        case Parry::takes_runner:
            return it.reply.from == it.move.capture && it.points == it.reply.to && contains(line.moves(), it.reply);
        case Parry::no_time: return is_legal(next, it.reply) && closings(after(next, it.reply), me) == it.points;
        case Parry::at_once:
            return closings(start, them).has(it.move.to) && line.moves().at(1) == it.reply &&
                   line.moves().at(2) == it.move;
        case Parry::forces: return closings(next, me) == it.points && steps(next, it.points) == it.room.own;
        case Parry::roomier_point:
            return steps(start, it.move.to) == it.room.own && steps(start, line.moves()[0].to) == it.room.other;
        case Parry::builds_line:
            return it.points.has(it.move.to) && !it.points.has(it.move.from) &&
                   better.position().men(me).covers(it.points);
        case Parry::spoils_line:
            return it.points.has(it.move.to) && (it.points & start.men(them)).any() &&
                   (it.points & start.men(me)).empty();
        case Parry::room_now: return steps(next, next.men(me)) == it.room.own && has_more_room(me);
        case Parry::room_placed:
        case Parry::room: return has_more_room(me);
        case Parry::less_room: return has_more_room(them);
        case Parry::locks:
            return ever(
                [&](const Position& each) { return each.men(them).covers(it.points) && steps(each, it.points) == 0; });
        case Parry::watches:
            return ever([&](const Position& each) {
                return each.men(them).covers(it.points) && steps(each, it.points - adjacent(each.men(me))) == 0;
            });
        case Parry::enters_later:
            return it.points.has(it.answer.to) && contains(better.moves(), it.answer) &&
                   closes_at_the_end(line, them, it.points);
        case Parry::way_out:
            return steps(line.positions()[2], it.points) == 0 && steps(after(next, it.reply), it.points) > 0;
        case Parry::sure_mill:
            return !any_move(next, [&](Move each) { return closings(after(next, each), me).empty(); });
        case Parry::spoils_fork:
            return it.points.has(it.move.to) && std::ranges::any_of(line.positions(), [&](const Position& each) {
                       return closings(each, them).several() && (closings(each, them) & it.points).any();
                   });
        case Parry::no_threat:
            return closings(start, me).covers(closings(next, me)) && it.points == line.moves().at(1).to;
        case Parry::counter_mill:
            return ever([&](const Position& each) { return each != start && each.men(me).covers(it.points); });
        case Parry::counter_fork:
            return ever(
                [&](const Position& each) { return each.men(me).covers(it.points) && closings(each, me).several(); });
        case Parry::answer:
            return is_legal(next, it.reply) && is_legal(after(next, it.reply), it.answer) &&
                   !oracle.throws_away(after(next, it.reply), it.answer);
        case Parry::holds: return oracle.value(next) == Value::draw;
        case Parry::unexplained: break;
        }
        return true;
    }

    bool operator()(const reason::PlainReply& it) const {
        return line.moves().at(1) == it.move && fits(it.role, it.move) &&
               (it.role != Role::saving_reply || has_value(line.positions()[2], Value::draw));
    }
    bool operator()(const reason::PlainBetter& it) const {
        return !it.wins || has_value(after(start, it.move), Value::loss);
    }
    bool operator()(const reason::LetsIn& it) const {
        return better.positions()[1].men(me).has(it.move.from) &&
               std::ranges::any_of(line.positions(),
                                   [&](const Position& each) { return each.men(them).has(it.move.from); });
    }
    bool operator()(const reason::Cramps& it) const {
        return it.reply == line.moves().at(1) && has_room(line.positions()[2], me, it.room) &&
               (!it.forces || fits(Role::invited_reply, it.reply)) &&
               Room::of(better.positions()[2], me).lead() > it.room.lead();
    }
    bool operator()(const reason::Swindle& it) const {
        const Position slipped = after(line.positions()[1], it.reply);
        return oracle.throws_away(line.positions()[1], it.reply) && !oracle.throws_away(slipped, it.answer);
    }
    bool operator()(const reason::Concedes& it) const {
        return closings(line.positions()[1], them) == it.threats && oracle.value(line.positions()[1]) != Value::win;
    }
    bool operator()(const reason::VainBlock& it) const {
        return closings(start, them).has(it.point) && oracle.value(start) == Value::loss;
    }
    bool operator()(const reason::Foiled& it) const {
        if (it.parry == Parry::enters_later)
            return (it.mill & line.positions()[1].empty()).has(it.entry.to) && contains(line.moves(), it.entry);
        return std::ranges::any_of(line.positions(), [&](const Position& each) {
            return each.men(me).covers(it.mill) &&
                   steps(each, it.parry == Parry::locks ? it.mill : it.mill - adjacent(each.men(them))) == 0;
        });
    }
    bool operator()(const reason::CanWait& it) const {
        const Position& next = better.positions()[1];
        return it.move.captures() &&
               !any_move(next, [&](Move each) { return closings(after(next, each), me).empty(); });
    }
    bool operator()(const reason::OnlySuch& it) const {
        const auto has_it = [&](Move each) {
            const bool threatens = !each.captures() && (closings(after(start, each), me) - closings(start, me)).any();
            return it.trait == Trait::junction ? adjacent(PointSet(each.to)).size() == 4
                                               : threatens == (it.trait == Trait::threat);
        };
        return oracle.value(start) == it.value && !has_it(line.moves()[0]) &&
               !any_move(start, [&](Move each) { return !has_it(each) && !oracle.throws_away(start, each); });
    }
    bool operator()(const reason::LetsOut& it) const {
        return start.men(them).covers(it.mill) && it.mill.has(it.opening.from) && contains(line.moves(), it.opening) &&
               steps(better.positions()[1], it.mill) == 0;
    }
    bool operator()(const reason::Resists& it) const {
        const auto distance = [&](Move each) {
            return each.captures() ? 0 : oracle.distance(after(start, each)).value_or(0);
        };
        return distance(it.move) == it.moves &&
               (!it.is_longest || !any_move(start, [&](Move each) { return distance(each) > it.moves; }));
    }
    bool operator()(const reason::Unstoppable& it) const {
        return closings(line.positions()[1], them) == it.threats &&
               !any_move(start, [&](Move each) { return closings(after(start, each), them).empty(); });
    }

    bool operator()(const reason::EitherWay& it) const {
        return it.taker == them && std::ranges::all_of(std::array{&line, &better}, [](const Game* each) {
                   return Prover().can_reach(each->positions()[1].afresh(), {Aim::capture, 4});
               });
    }

    bool operator()(const reason::Refuted& it) const {
        const Position next = after(start, it.move);
        const PointSet points = closings(start, it.tempting == TemptingMove::block ? them : me);
        if ((it.tempting == TemptingMove::block || it.tempting == TemptingMove::capture) && !points.has(it.move.to))
            return false;
        if (it.tempting == TemptingMove::fork && !(closings(next, me).several() && line.moves().at(2).captures()))
            return false;
        // "Blocking there" speaks for every man who could.
        const bool all_alike = it.tempting != TemptingMove::block || !any_move_to(start, it.move.to, [&](Move each) {
                                   return !oracle.throws_away(start, each);
                               });
        return all_alike && oracle.throws_away(start, it.move) && oracle.value(next) == -it.value &&
               oracle.value(after(next, it.reply)) == it.value;
    }

    bool operator()(const reason::Guards& it) const {
        return oracle.value(start) == it.value && std::ranges::all_of(legal_moves(start), [&](Move each) {
                   return !it.men.has(each.from) || oracle.throws_away(start, each);
               });
    }

    bool operator()(const reason::WillFly& it) const {
        return line.positions()[1].my_phase() == Phase::flying && closings(line.positions()[1], them) == it.threats;
    }

    bool operator()(const reason::Narrow& it) const {
        const Position& next = line.positions()[1];
        const Moves replies = legal_moves(next);
        return oracle.value(next) == it.value && std::ssize(replies) == it.danger.replies &&
               std::ranges::count_if(replies, [&](Move each) { return !oracle.throws_away(next, each); }) ==
                   it.danger.safe &&
               (!it.danger.natural_error.exists() || oracle.throws_away(next, it.danger.natural_error));
    }

    bool operator()(const reason::Zugzwang&) const {
        const Position& next = line.positions()[1];
        return oracle.value(next) == Value::loss && oracle.value(turn_of(next, me)) != Value::win;
    }

    bool operator()(const reason::KeepsValue& it) const { return oracle.value(after(start, it.move)) == -it.value; }
    bool operator()(const reason::OnlyLegal&) const { return legal_moves(start).size() == 1; }
    bool operator()(const reason::Sacrifice&) const { return closings(line.positions()[1], them).any(); }
    bool operator()(const reason::WellFound&) const { return !oracle.throws_away(start, line.moves()[0]); }
    bool operator()(const reason::Harder& it) const {
        const Position& next = line.positions().at(2);
        const auto keeps = [&](Move each) { return !oracle.throws_away(next, each); };
        return it.reply == line.moves()[1] && oracle.value(next) == it.value &&
               std::ssize(legal_moves(next)) == it.danger.replies &&
               std::ranges::count_if(legal_moves(next), keeps) == it.danger.safe;
    }
    bool operator()(const reason::Delays& it) const { return oracle.distance(line.positions()[1]) == it.moves; }
    bool operator()(const reason::AllowsDraw& it) const {
        return oracle.throws_away(start, it.move) && oracle.value(after(start, it.move)) == Value::draw;
    }
    bool operator()(const reason::PassesUpDraw& it) const {
        return oracle.value(after(start, it.move)) == Value::draw &&
               better.up_to(1).outcome().has_value() == it.at_once;
    }
    bool operator()(const reason::GameOver& it) const { return line.up_to(1).outcome() == it.outcome; }
    // The others rest on the game's history, or on a goal, and have tests of their own.
    bool operator()(const auto&) const { return true; }
};

bool is_true(const StoryStage& stage, const Game& line) {
    const Position &was = line.positions()[stage.first], &is = line.positions()[stage.end];
    const Position& defending = line.positions()[std::max(0, stage.end - 2)];
    const Side other = opponent(stage.side);
    const Move last = line.moves()[stage.end - 1];
    const bool unreachable = !reach(defending, other).has(last.to);
    switch (stage.beat) {
    case Beat::move: return stage.end == stage.first + 1;
    case Beat::chain:
        for (int ply = stage.first + 1; ply < stage.end; ply += 2)
            if (!(closings(line.positions()[ply], stage.side) & stage.points).has(line.moves()[ply].to)) return false;
        return true;
    case Beat::captures: return was.my_total() + was.their_total() > is.my_total() + is.their_total();
    case Beat::placing: return is.placements_left() > 0;
    case Beat::last_men:
        return was.placements_left() > 0 && is.placements_left() == 0 && is.men(other).covers(points_of(stage.lines)) &&
               steps(is, points_of(stage.lines)) == 0;
    case Beat::lock: return is.men(other).covers(points_of(stage.lines)) && steps(is, points_of(stage.lines)) == 0;
    case Beat::squeeze: return steps(is, is.men(other)) < steps(was, was.men(other));
    case Beat::walk: return was.men(stage.side).has(stage.from) && is.men(stage.side).covers(stage.points);
    case Beat::regroup: return is.men(stage.side) - was.men(stage.side) == stage.points;
    case Beat::fork:
        return closings(defending, stage.side) == stage.points && stage.points.several() && last.captures();
    case Beat::opening: return was.men(stage.side).covers(stage.lines.at(0)) && unreachable && last.captures();
    case Beat::threat: return unreachable && stage.points == last.to && last.captures();
    case Beat::giving_way: return line.moves()[stage.first].from == last.to && last.captures();
    case Beat::zugzwang:
        return std::ranges::all_of(legal_moves(was),
                                   [&](Move each) { return closings(after(was, each), stage.side).any(); });
    }
    return false;
}

void recheck_story(const Game& line, const Judge& judge) {
    const auto stages = stages_of(line);
    CHECK(std::ssize(stages) <= most_stages);
    int told = 0;
    for (const StoryStage& stage : stages) {
        CHECK((stage.first == std::exchange(told, stage.end) && stage.end > stage.first));
        CHECK_MESSAGE(is_true(stage, line), text_of(stage, line));
    }
    CHECK(told == line.plies());
    for (int ply = 0; ply < line.plies(); ++ply) {
        REQUIRE(is_legal(line.positions()[ply], line.moves()[ply]));
        if (ply > 0) CHECK_FALSE(line.up_to(ply).outcome());
        if (ply > 0) CHECK_FALSE(judge.throws_away(line.up_to(ply), line.moves()[ply]));
    }
}

// Every point that a sentence spells out is among those that it reports.
void check_points(const Reason& reason) {
    CHECK_MESSAGE(points_in(reason).covers(points_named_in(text_of(reason))), text_of(reason));
}

}  // namespace

void recheck(const Explanation& explanation, const Game& before, const Judge& judge) {
    CAPTURE(to_text(before.position(), true) + " " + joined(to_texts(explanation.line)));
    const Oracle oracle{judge,
                        {game_of(before, explanation.line), game_of(before, explanation.better_line),
                         game_of(before, explanation.rival_line)}};
    const Auditor auditor{before.position(), oracle, oracle.lines[0], oracle.lines[1], oracle.lines[2]};
    if (explanation.cause)
        CHECK_MESSAGE(is_true(*explanation.cause, auditor.line, auditor.better), cause_names[*explanation.cause]);
    for (const Reason& reason : explanation.reasons) {
        CHECK_MESSAGE(std::visit(auditor, reason), text_of(reason));
        check_points(reason);
    }
    recheck_story(auditor.line, judge);
    recheck_story(auditor.better, judge);
}

}  // namespace millwright::testing
