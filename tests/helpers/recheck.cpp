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

struct Auditor {
    const Position& start;
    const Tables& tables;
    Game line, better;
    Side me = start.to_move(), them = opponent(me);

    bool is_error() const { return better.plies() > 0; }
    bool has_value(const Position& position, Value value) const {
        return tables.value(position).value_or(value) == value;
    }

    bool operator()(const reason::Observed& it) const {
        const auto& [position, move, fact] = it.observation;
        const auto lacks = [&](const Game& other) {
            const auto same = fact_about(start, other.moves()[0], fact.motif);
            return !same || (!fact.traits().is_drawback() && same->lines != fact.lines);
        };
        if (it.role == Role::fault && !lacks(better)) return false;
        if ((it.role == Role::better || it.role == Role::winning) && !lacks(line)) return false;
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
        const Position& moment = shown.positions()[plan.ply];
        const bool closes = closes_at_the_end(shown, plan.side, plan.mill);
        const auto threatened_somewhere = [&](Point point) {
            return std::ranges::any_of(shown.positions(),
                                       [&](const Position& each) { return closings(each, plan.side).has(point); });
        };
        const auto stood = [&](const Position& each) { return each.men(plan.side).covers(plan.mill); };
        switch (plan.means) {
        case Means::mill:
        case Means::walk: return closes;
        case Means::fork:
        case Means::later_fork:
            return closes && shown.moves()[plan.ply - 1].to == plan.point && closings(moment, plan.side).several();
        case Means::chain:
            for (const Point point : plan.points)
                if (!threatened_somewhere(point)) return false;
            return closes && plan.points.several();
        case Means::free_mill: return closes && std::ranges::any_of(shown.up_to(shown.plies() - 1).positions(), stood);
        case Means::running_mill:
            return closes && runs(shown.positions()[shown.plies() - 1], plan.side).has(plan.point);
        case Means::blockade: return legal_moves(shown.position()).empty() && shown.position().to_move() != plan.side;
        case Means::cramp:
        case Means::squeeze: break;
        }
        const bool is_shared = is_error() && plan.ply <= rival.plies() &&
                               Room::of(rival.positions()[plan.ply], plan.side).lead() >= plan.room.lead();
        return has_room(moment, plan.side, plan.room) && plan.room.lead() > 0 && !is_shared &&
               (plan.means == Means::cramp ? plan.ply == start.placements_left() : closes);
    }

    bool operator()(const reason::Parries& it) const {
        const Position next = after(start, it.move);
        switch (it.parry) {
        case Parry::takes_point: return it.points == it.move.to && it.points == it.reply.to;
        case Parry::stays: return next.men(me).covers(it.points) && it.points == it.reply.to;
        case Parry::enters_line: return it.points.has(it.move.to) && closes_at_the_end(line, them, it.points);
        case Parry::takes_man: return it.points == it.move.capture && line.positions()[1].men(them).covers(it.points);
        case Parry::no_time: return is_legal(next, it.reply) && closings(after(next, it.reply), me) == it.points;
        case Parry::room:
            return std::ranges::any_of(better.positions(),
                                       [&](const Position& each) { return has_room(each, me, it.room); });
        case Parry::answer:
            return is_legal(next, it.reply) && is_legal(after(next, it.reply), it.answer) &&
                   !tables.throws_away(after(next, it.reply), it.answer);
        case Parry::holds: return tables.value(next) == Value::draw;
        case Parry::unexplained: break;
        }
        return true;
    }

    bool operator()(const reason::PlainReply& it) const {
        return line.moves().at(1) == it.move && (!it.blocks || closings(line.positions()[1], me).has(it.move.to)) &&
               (!it.saves || has_value(line.positions()[2], Value::draw));
    }
    bool operator()(const reason::PlainBetter& it) const {
        return !it.wins || has_value(after(start, it.move), Value::loss);
    }
    bool operator()(const reason::LetsIn& it) const {
        return line.moves().at(1).to == it.move.from && !is_legal(better.positions()[1], line.moves()[1]);
    }

    bool operator()(const reason::EitherWay& it) const {
        return it.taker == them && std::ranges::all_of(std::array{&line, &better}, [](const Game* each) {
                   return Prover().can_reach(each->positions()[1].afresh(), {Aim::capture, 4});
               });
    }

    bool operator()(const reason::Refuted& it) const {
        const Position next = after(start, it.move);
        const PointSet points = closings(start, it.lure == Lure::block ? them : me);
        if ((it.lure == Lure::block || it.lure == Lure::capture) && !points.has(it.move.to)) return false;
        // "Blocking there" speaks for every man who could.
        const bool all_alike = it.lure != Lure::block || !any_move_to(start, it.move.to, [&](Move each) {
                                   return !tables.throws_away(start, each);
                               });
        return all_alike && tables.throws_away(start, it.move) && tables.value(next) == -it.value &&
               tables.value(after(next, it.reply)) == it.value;
    }

    bool operator()(const reason::Guards& it) const {
        return tables.value(start) == it.value && std::ranges::all_of(legal_moves(start), [&](Move each) {
                   return !it.men.has(each.from) || tables.throws_away(start, each);
               });
    }

    bool operator()(const reason::WillFly& it) const {
        return line.positions()[1].my_phase() == Phase::flying && closings(line.positions()[1], them) == it.threats;
    }

    bool operator()(const reason::Narrow& it) const {
        const Position& next = line.positions()[1];
        const Moves replies = legal_moves(next);
        return tables.value(next) == Value::draw && std::ssize(replies) == it.danger.replies &&
               std::ranges::count_if(replies, [&](Move each) { return !tables.throws_away(next, each); }) ==
                   it.danger.safe &&
               (!it.danger.natural_error.exists() || tables.throws_away(next, it.danger.natural_error));
    }

    bool operator()(const reason::Zugzwang&) const {
        const Position& next = line.positions()[1];
        return tables.value(next) == Value::loss && tables.value(turn_of(next, me)) != Value::win;
    }

    bool operator()(const reason::KeepsValue& it) const { return tables.value(after(start, it.move)) == -it.value; }
    bool operator()(const reason::OnlyLegal&) const { return legal_moves(start).size() == 1; }
    bool operator()(const reason::Sacrifice&) const { return closings(line.positions()[1], them).any(); }
    bool operator()(const reason::WellFound&) const { return !tables.throws_away(start, line.moves()[0]); }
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
    case Beat::last_men: return was.placements_left() > 0 && is.placements_left() == 0;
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

void recheck_story(const Game& line, const Tables& tables) {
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
        if (ply > 0) CHECK_FALSE(tables.throws_away(line.positions()[ply], line.moves()[ply]));
    }
}

// Every point that a sentence spells out is among those that it reports.
void check_points(const Reason& reason) {
    const std::string text = text_of(reason);
    for (std::size_t at = 0; at + 2 <= text.size(); ++at)
        if (const auto point = parse_point(text.substr(at, 2))) CHECK_MESSAGE(points_in(reason).has(*point), text);
}

}  // namespace

void recheck(const Explanation& explanation, const Position& before, const Tables& tables) {
    CAPTURE(to_text(before) + " " + joined(to_texts(explanation.line)));
    const Auditor auditor{before, tables, game_of(before, explanation.line), game_of(before, explanation.better_line)};
    for (const Reason& reason : explanation.reasons) {
        CHECK_MESSAGE(std::visit(auditor, reason), text_of(reason));
        check_points(reason);
    }
    recheck_story(auditor.line, tables);
    recheck_story(auditor.better, tables);
}

}  // namespace millwright::testing
