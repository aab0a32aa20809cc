#include <set>

#include "coach/facts.hpp"
#include "helpers/evidence.hpp"
#include "helpers/speaking.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

struct Example {
    Motif motif;
    std::string_view white, black;
    int in_hand;
    std::string_view holds, named, near_miss;
};

// White is to move. The near miss is a legal move in the same position.
const auto examples = std::to_array<Example>({
    {Motif::two_men, "a7 d7 g4 b2", "c3 e3 f6", 0, "g4-g7xf6", "f6", "g4-g1"},
    {Motif::blockade, "a4 d6 g4 d2", "a7 d7 g7 a1", 0, "d2-d1", "a7 d7 g7 a1", "d2-d3"},
    {Motif::runs_mill, "a7 d7 g7 b6 f6", "c3 e3 a1 g1 d2", 0, "d7-d6xc3", "c3", "a7-a4"},
    {Motif::closes_mill, "a7 d7", "c3 g1", 7, "g7xc3", "c3", "a4"},
    {Motif::takes_threat, "a7 d7", "c3 e3 g1", 6, "g7xc3", "d3", "g7xg1"},
    {Motif::takes_blocker, "a7 d7 a1", "a4 e3 f6", 6, "g7xa4", "a4", "g7xe3"},
    {Motif::takes_feeder, "a7 d7 g4 b2", "c3 e3 f6 a1 b6", 0, "g4-g7xc3", "d3", "g4-g7xa1"},
    {Motif::frees_own_men, "a7 d7 a1", "a4 d1 f6", 6, "g7xd1", "a1", "g7xf6"},
    {Motif::blocks_mill, "a7 g4", "c3 e3", 7, "d3", "d3", "d2"},
    {Motif::breaks_running_mill, "d5 a1 g1 c3", "a7 d7 g7 b6 f6", 0, "d5-d6", "d6", "d5-c5"},
    {Motif::builds_running_mill, "a7 d7 g7 b6 f4", "c3 e3 a1 g1", 0, "f4-f6", "d6", "f4-f2"},
    {Motif::fork, "d6 f4", "b4 d1", 7, "f6", "b6 f2", "b6"},
    {Motif::opens_mill_safely, "a7 d7 g7 c3", "b4 e3 f2 d1", 0, "g7-g4", "g7", "c3-c4"},
    {Motif::threat, "d6 a1", "b4 e3", 7, "f6", "b6", "f4"},
    {Motif::prevents_fork, "b4 d1", "d6 f4", 7, "f6", "f6", "c3"},
    {Motif::prepares_fork, "d6", "d1", 8, "f4", "f6", "c3"},
    {Motif::delays_flying, "a7 d7 g4 b2 c5", "c3 e5 f6 d1", 0, "b2-b4", "g7", "g4-f4"},
    {Motif::locks_mill, "a4 g4", "a7 d7 g7", 6, "d6", "a7 d7 g7", "d5"},
    {Motif::shuts_in, "a4 f2", "a7 c3", 7, "d7", "a7", "d6"},
    {Motif::takes_junction, "a7", "c3", 8, "d6", "d6", "d7"},
    {Motif::gains_room, "b6 a1 g1 c3", "e3 g7 f2 c5", 0, "b6-d6", "", "c3-c4"},
    {Motif::leaves_post, "d6 a1 c3 f2", "b6 f6 d7 c5", 0, "d6-d5", "d6", "a1-a4"},
    {Motif::ignores_threat, "a7 g4", "c3 e3", 7, "d2", "d3", "d3"},
    {Motif::opens_mill_unsafely, "b6 d6 f6 c3", "d7 g1 f2 a1", 0, "d6-d5", "d6", "b6-b4"},
    {Motif::frees_mill, "a4 g4 d6 c3", "a7 d7 g7 e3", 0, "d6-d5", "a7 d7 g7", "c3-c4"},
    {Motif::allows_fork, "b4 d1", "d6 f4", 7, "e5", "f6", "f6"},
    {Motif::misses_mill, "a7 d7", "c3 g1", 7, "a4", "g7", "g7xc3"},
    {Motif::lets_fly, "a7 d7 g4 b2", "c3 e5 f6 d1", 0, "g4-g7xc3", "e5 f6 d1", "b2-b4"},
    {Motif::frees_enemy, "a7 d7 d1", "a1 a4 f6", 6, "g7xa4", "a1", "g7xf6"},
    {Motif::gives_up_junction, "d6 f4 a1 c3", "d7 e3 g1 b2", 0, "d6-d5", "d6", "f4-e4"},
    {Motif::loses_room, "d6 a1 g1 c3", "e3 g7 f2 c5", 0, "d6-b6", "", "c3-c4"},
    {Motif::zugzwang, "d6 a4 g4 d2 f2", "f4 a1 d1 g1", 0, "d6-f6", "f4", "d6-d7"},
});

TEST_CASE("each fact holds, with its points, in its example and not in the near miss") {
    std::set<Motif> covered;
    for (const Example& example : examples) {
        CAPTURE(motif_names[example.motif]);
        const Position at = Position::from({points(example.white), points(example.black), Side::white, example.in_hand,
                                            example.in_hand})
                                .value();
        const auto facts = facts_about(at, parse_move(at, example.holds).value());
        const auto fact = std::ranges::find(facts, example.motif, &Fact::motif);
        REQUIRE(fact != facts.end());
        CHECK(listed(fact->points) == listed(points(example.named)));
        CHECK_FALSE(shows(at, parse_move(at, example.near_miss).value(), example.motif));
        covered.insert(example.motif);
    }
    CHECK(covered.size() == motif_names.names.size());
}

TEST_CASE("every fact found about any move is true of the board, and each language names its points and no others") {
    const Speaking speaking(each_language());
    for (const Rules rules : all_rules)
        for (const Position& sample : sample_positions((rules.is_standard() ? 1200 : 200) / thinning, 1, rules))
            for (const Move each : legal_moves(sample))
                for (const Fact& fact : facts_about(sample, each)) {
                    INFO(to_text(sample, true), " ", to_text(each), " ", motif_names[fact.motif]);
                    REQUIRE(is_true({sample, each, fact}));
                    const Reason reason = reason::Observed{Role::first, {sample, each, fact}};
                    const PointSet named = points_named_in(text_of(reason));
                    REQUIRE_MESSAGE((named.has(each.to) && points_in(reason).covers(named)), text_of(reason));
                }
}

}  // namespace

}  // namespace millwright::testing
