#include "content/claims.hpp"

#include <cmath>

#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"
#include "content/fields.hpp"
#include "content/thumb/thumb.hpp"
#include "judge/judge.hpp"
#include "notation/notation.hpp"
#include "patterns/patterns.hpp"
#include "solver/solve.hpp"

namespace millwright {
namespace {

using Disproof = std::optional<std::string>;
using Test = std::function<Disproof(const Tables&, const std::stop_token&)>;

Side read_side(const JsonValue& object, const Position& position) {
    const auto side = object.find("side");
    return side ? side->one_of(side_names) : position.to_move();
}

Disproof unless_equal(const std::string& claimed, const std::string& found) {
    if (claimed == found) return std::nullopt;
    return say("claim.false", {{"claimed", claimed}, {"found", found}});
}

Disproof unless_equal(int claimed, int found) { return unless_equal(std::to_string(claimed), std::to_string(found)); }

Test settled(const Disproof& disproof) {
    return [disproof](const Tables&, const std::stop_token&) { return disproof; };
}

std::string points_text(PointSet points) { return points.empty() ? say("claim.nothing") : listed(points); }

std::string moves_text(Moves moves) {
    std::ranges::sort(moves);
    return listed(to_texts(moves));
}

Test points_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "side", "of", "points"});
    const PointSet found = PointQuery::read(object, "fact", game.position()).in(game.position());
    return settled(unless_equal(points_text(read_points(object["points"].items())), points_text(found)));
}

Test free_moves_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "side", "count"});
    return settled(unless_equal(object["count"].number(0, 64),
                                SideView(game.position(), read_side(object, game.position())).free_moves()));
}

// False too where the coach would not count them, as when a mill can close.
Test safe_moves_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "side", "count"});
    const Position& position = game.position();
    const auto found =
        concepts::safe_moves.count(position, read_side(object, position), {position, position, Judge(Tables::none())});
    return settled(unless_equal(std::to_string(object["count"].number(0, 64)), found ? std::to_string(*found) : "–"));
}

Test legal_moves_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "count"});
    return settled(
        unless_equal(object["count"].number(0, 1000), static_cast<int>(legal_moves(game.position()).size())));
}

Test result_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "is"});
    return settled(unless_equal(object["is"].text(), std::string(result_text(game.outcome()))));
}

Test move_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "move", "shows"});
    const Move move = read_named_move(object["move"], object["move"].text(), game.position()).move;
    const Motif motif = object["shows"].one_of(motif_names);
    if (shows(game.position(), move, motif)) return settled({});
    return settled(say("claim.not-shown", {{"move", to_text(move)}, {"motif", motif_names[motif]}}));
}

Test forces_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "goal"});
    return [position = game.position(), target = read_target(object["goal"]), can = object["fact"].text() == "forces"](
               const Tables&, const std::stop_token& stop) -> Disproof {
        Prover prover(stop);
        const bool reached = prover.can_reach(position, target);
        if (!reached && prover.gave_up()) return say("check.too-deep");
        return reached == can ? Disproof() : say(can ? "check.unreachable"_key : "claim.reachable"_key);
    };
}

Test value_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "is"});
    constexpr auto results = names_of<Value>("black-wins", "draw", "white-wins");
    return [results, position = game.position(), claimed = object["is"].one_of(results)](const Tables& tables,
                                                                                         const std::stop_token&) {
        return tables.value(position).and_then([&](Value value) {
            return unless_equal(std::string(results[claimed]),
                                std::string(results[position.to_move() == Side::white ? value : -value]));
        });
    };
}

Test best_moves_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "moves", "count"});
    const Moves moves = read_moves(object.items_at("moves"), game.position());
    const int count = moves.empty() ? object["count"].number(1, 1000) : 0;
    return [position = game.position(), moves, count](const Tables& tables, const std::stop_token&) {
        return tables.move_values(position).transform(keeping_moves).and_then([&](const Moves& best) {
            return moves.empty() ? unless_equal(count, static_cast<int>(best.size()))
                                 : unless_equal(moves_text(moves), moves_text(best));
        });
    };
}

Disproof first_error_within(const Position& position, int plies, const Tables& tables) {
    for (const Move move : plies > 0 ? legal_moves(position) : Moves()) {
        if (Judge(tables).throws_away(Game(position), move))
            return say("claim.not-safe", {{"move", to_text(move)}, {"position", to_text(position)}});
        if (auto later = first_error_within(after(position, move), plies - 1, tables)) return later;
    }
    return std::nullopt;
}

Test all_safe_claim(const JsonValue& object, const Game& game) {
    object.allow_keys({"fact", "after", "plies"});
    return [position = game.position(), plies = object["plies"].number(1, 3)](
               const Tables& tables, const std::stop_token&) { return first_error_within(position, plies, tables); };
}

// The tallies count classes under the symmetries. There are a few more than a sixteenth of the positions.
double classes_of(int mover, int other) {
    const auto log_factorial = [](int number) { return std::lgamma(number + 1.0); };
    return std::exp(log_factorial(point_count) - log_factorial(mover) - log_factorial(other) -
                    log_factorial(point_count - mover - other)) /
           16;
}

Value commonest(const solver::Tally& tally, double classes) {
    const auto decided = static_cast<double>(std::max(tally.wins, tally.losses));
    if (classes - static_cast<double>(tally.wins + tally.losses) > decided) return Value::draw;
    return tally.wins > tally.losses ? Value::win : Value::loss;
}

Test material_claim(const JsonValue& object, const Game&) {
    object.allow_keys({"fact", "mover", "other", "mostly", "longest_win", "never", "wins"});
    const solver::Material material{0, object["mover"].number(3, men_per_side),
                                    object["other"].number(3, men_per_side)};
    const auto value_at = [&](std::string_view key) {
        return object.find(key).transform([](const JsonValue& value) { return value.one_of(value_names); });
    };
    const auto mostly = value_at("mostly"), never = value_at("never");
    const auto longest =
        object.find("longest_win").transform([](const JsonValue& value) { return value.number(0, 1000); });
    const auto percent = object.find("wins").transform([](const JsonValue& value) { return value.number(0, 100); });
    if (never == Value::draw || (!mostly && !never && !longest && !percent)) object.reject(say("content.material"));
    return [=](const Tables& tables, const std::stop_token&) -> Disproof {
        const auto tallies = solver::read_tallies(tables.set(standard_rules));
        if (!tallies || !tallies->contains(material)) return std::nullopt;
        const solver::Tally& tally = tallies->at(material);
        if (const auto count = never == Value::win ? tally.wins : tally.losses; never && count > 0)
            return unless_equal("0", std::to_string(count));
        if (longest && longest != tally.longest_win) return unless_equal(*longest, tally.longest_win);
        const double classes = classes_of(material.mover_on_board, material.other_on_board);
        const double wins = 100 * static_cast<double>(tally.wins) / classes;
        if (percent && std::abs(*percent - wins) > 1)
            return unless_equal(*percent, static_cast<int>(std::lround(wins)));
        const Value found = commonest(tally, classes);
        return unless_equal(std::string(value_names[mostly.value_or(found)]), std::string(value_names[found]));
    };
}

std::string shares_text(ThumbShares shares) {
    return std::to_string(shares.with) + " / " + std::to_string(shares.without);
}

Test rule_claim(const JsonValue& object, const Game& game) {
    constexpr int tolerance = 3;  // percentage points, so that the words can use a round number
    object.allow_keys({"fact", "after", "name", "applies", "with", "without"});
    const ThumbRule* rule = find_thumb_rule(object["name"].text());
    if (!rule) object["name"].reject_choice(thumb_rule_names());
    const auto applies = object.find("applies").transform([](const JsonValue& value) { return value.flag(); });
    const bool states_shares = !applies || object.find("with") || object.find("without");
    const ThumbShares claimed =
        states_shares ? ThumbShares{object["with"].number(0, 100), object["without"].number(0, 100)} : ThumbShares();
    if (applies && *applies != rule->applies(game.position()))
        return settled(unless_equal(*applies ? "true" : "false", *applies ? "false" : "true"));
    if (!states_shares) return settled({});
    return [rule, claimed](const Tables& tables, const std::stop_token& stop) {
        return rule->measured(tables, stop).and_then([&](ThumbShares found) {
            const int error = std::max(std::abs(claimed.with - found.with), std::abs(claimed.without - found.without));
            return error > tolerance ? unless_equal(shares_text(claimed), shares_text(found)) : Disproof();
        });
    };
}

// Its moves are valued like those of any claim, and it says no more.
Test line_claim(const JsonValue& object, const Game&) {
    object.allow_keys({"fact", "after"});
    return settled({});
}

constexpr auto readers = std::to_array<std::pair<std::string_view, Test (*)(const JsonValue&, const Game&)>>(
    {{"free-moves", free_moves_claim},
     {"safe-moves", safe_moves_claim},
     {"legal-moves", legal_moves_claim},
     {"result", result_claim},
     {"move", move_claim},
     {"forces", forces_claim},
     {"cannot-force", forces_claim},
     {"value", value_claim},
     {"best-moves", best_moves_claim},
     {"all-safe", all_safe_claim},
     {"material", material_claim},
     {"rule", rule_claim},
     {"line", line_claim}});

Test test_of(const JsonValue& object, const Game& game, NamedMoves& named) {
    const std::string fact = object["fact"].text();
    if (fact == "move") named.push_back(read_named_move(object["move"], object["move"].text(), game.position()));
    if (feature_names.find(fact)) return points_claim(object, game);
    std::vector<std::string> facts = feature_names.strings();
    for (const auto& [key, reader] : readers) {
        if (key == fact) return reader(object, game);
        facts.emplace_back(key);
    }
    object["fact"].reject_choice(facts);
}

}  // namespace

PointQuery PointQuery::read(const JsonValue& object, std::string_view feature_key, const Position& position) {
    PointQuery query{object[feature_key].one_of(feature_names), read_side(object, position)};
    if (query.feature == Feature::neighbours) query.of = read_points({object["of"]}).first();
    return query;
}

PointSet PointQuery::in(const Position& position) const {
    const SideView side_view(position, side);
    switch (feature) {
    case Feature::junctions: return junction_points;
    case Feature::sides: return side_points;
    case Feature::corners: return corner_points;
    case Feature::neighbours: return neighbours(of);
    case Feature::men: return side_view.men;
    case Feature::mills: return men_in_mills(side_view.men);
    case Feature::threats: return side_view.threats();
    case Feature::takeable: return position.rules().capturable(side_view.men);
    case Feature::shut_in: return side_view.shut_in();
    case Feature::fork_points: return fork_points(side == position.to_move() ? position : passed(position));
    case Feature::running_points: return side_view.running_points();
    }
    return {};
}

Claim Claim::read(const JsonValue& object, const Game& shown, const Moves& answers, NamedMoves& named) {
    const std::vector<JsonValue> moves = object.items_at("after");
    if (moves.empty() || moves[0].text() != "answer")
        return {test_of(object, read_named_line(moves, shown, named), named)};
    if (answers.empty()) moves[0].reject(say("content.no-answer-to-play"));
    std::vector<std::pair<Move, Test>> tests;
    for (const Move answer : answers) {
        Game game = shown;
        game.play(answer);
        tests.emplace_back(answer, test_of(object, read_named_line(std::span(moves).subspan(1), game, named), named));
    }
    return {[tests](const Tables& tables, const std::stop_token& stop) -> Disproof {
        for (const auto& [answer, test] : tests)
            if (const auto cause = test(tables, stop))
                return say("claim.after-answer", {{"move", to_text(answer)}, {"cause", *cause}});
        return std::nullopt;
    }};
}

}  // namespace millwright
