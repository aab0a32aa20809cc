#include "training/claims.hpp"

#include "support/overloaded.hpp"

namespace millwright {
namespace {

Side read_side(const JsonValue& object, const Position& position) {
    const auto side = object.find("side");
    return side ? side->one_of(side_names) : position.to_move();
}

std::optional<std::string> unless_equal(const std::string& claimed, const std::string& found) {
    if (claimed == found) return std::nullopt;
    return say("claim.false", {{"claimed", claimed}, {"found", found}});
}

std::string points_text(PointSet points) { return points.empty() ? say("claim.nothing") : listed(points); }

}  // namespace

PointQuery PointQuery::read(const JsonValue& object, std::string_view feature_key, const Position& position) {
    PointQuery query{object[feature_key].one_of(feature_names), read_side(object, position)};
    if (query.feature == Feature::neighbours) query.of = read_points({object["of"]}).first();
    return query;
}

PointSet PointQuery::in(const Position& position) const {
    const Camp camp(position, side);
    switch (feature) {
    case Feature::junctions: return junction_points;
    case Feature::sides: return side_points;
    case Feature::corners: return corner_points;
    case Feature::neighbours: return neighbours(of);
    case Feature::men: return camp.men;
    case Feature::mills: return men_in_mills(camp.men);
    case Feature::threats: return camp.threats();
    case Feature::takeable: return capturable(camp.men);
    case Feature::shut_in: return camp.shut_in();
    case Feature::fork_points: return fork_points(side == position.to_move() ? position : passed(position));
    case Feature::running_points: return camp.running_points();
    }
    return {};
}

Claim Claim::read(const JsonValue& object, const Game& shown) {
    const Game game = read_sequence(object.items_at("after"), shown);
    const std::string fact = object["fact"].text();
    if (fact == "free-moves") {
        object.allow_keys({"fact", "after", "side", "count"});
        return {game, FreeMovesClaim{read_side(object, game.position()), object["count"].number(0, 64)}};
    }
    if (fact == "result") {
        object.allow_keys({"fact", "after", "is"});
        return {game, ResultClaim{object["is"].text()}};
    }
    if (fact == "forces") {
        object.allow_keys({"fact", "after", "goal"});
        return {game, ForcesClaim{read_target(object["goal"])}};
    }
    if (!feature_names.find(fact)) {
        std::vector<std::string> facts = feature_names.strings();
        facts.insert(facts.end(), {"free-moves", "result", "forces"});
        object["fact"].reject_choice(facts);
    }
    object.allow_keys({"fact", "after", "side", "of", "points"});
    return {game,
            PointsClaim{PointQuery::read(object, "fact", game.position()), read_points(object["points"].items())}};
}

std::optional<std::string> Claim::disproof() const {
    const Position& position = game.position();
    return std::visit(Overloaded{[&](const PointsClaim& claim) {
                                     return unless_equal(points_text(claim.points),
                                                         points_text(claim.query.in(position)));
                                 },
                                 [&](const FreeMovesClaim& claim) {
                                     return unless_equal(std::to_string(claim.count),
                                                         std::to_string(Camp(position, claim.side).free_moves()));
                                 },
                                 [&](const ResultClaim& claim) {
                                     return unless_equal(claim.result, std::string(result_text(game.outcome())));
                                 },
                                 [&](const ForcesClaim& claim) -> std::optional<std::string> {
                                     if (Prover().can_reach(position, claim.target)) return std::nullopt;
                                     return say("check.unreachable");
                                 }},
                      says);
}

}  // namespace millwright
