// The model of people, and the partners drawn from it.
#include <ranges>

#include "content/endings.hpp"
#include "helpers/reference.hpp"
#include "judge/danger.hpp"
#include "opponents/match.hpp"
#include "patterns/patterns.hpp"
#include "tuning/people_fit.hpp"
#include "tuning/people_score.hpp"

namespace millwright::testing {
namespace {

Game opening_between(Partner partner, int plies, std::uint64_t seed) {
    Computer computer(partner, seed, {});
    Game played;
    while (played.plies() < plies && !played.outcome()) played.play(computer.reply(played, {}).move);
    return played;
}

TEST_CASE("the chances cover the legal moves, add up to one, and turn with the board") {
    const Tables small(small_tables());
    std::vector<Game> games{Game(), game("d6 d2"), Game(position(must_block))};
    for (int seed = 0; seed < 24 / thinning; ++seed)
        games.push_back(opening_between(Partner::squirrel, 3 * seed, seed));
    for (const Game& each : games) {
        const Prediction prediction = predict(each, small);
        for (const Symmetry symmetry : all_symmetries | std::views::stride(thinning)) {
            const Prediction image = predict(each.onward().turned(symmetry), small);
            for (const Ability ability : {-4.0, -2.5, 0.0, 2.0}) {
                const MoveChances chances = prediction.chances(ability), turned = image.chances(ability);
                REQUIRE(chances.size() == legal_moves(each.position()).size());
                if (!chances.empty()) REQUIRE(chances.of(legal_moves(each.position())) == doctest::Approx(1));
                for (const auto& [made, chance] : chances)
                    REQUIRE(turned.of({transformed(made, symmetry)}) == doctest::Approx(chance).epsilon(1e-9));
            }
        }
    }
}

TEST_CASE(
    "people open on a junction, know the commonest opening, and block a mill the more surely the abler they are") {
    CHECK(predict(Game(), {}).chances().of(those_of(legal_moves({}), [](Move each) {
        return junction_points.has(each.to);
    })) > 0.7);
    CHECK(shipped_people.popularity(canonical_key(game("d2 d6 f4 b4").position())) > 100);
    const Tables small(small_tables());
    for (const Tables* tables : {&Tables::none(), &small}) {
        const Prediction threatened = predict(Game(position(must_block)), *tables);
        CHECK(threatened.knows_values() == (tables == &small));
        CHECK(threatened.risk(-3) > 0.5);
        CHECK(threatened.risk() < 0.1);
        for (const Ability ability : {-3.0, -2.0, -1.0, 0.0})
            CHECK(threatened.risk(ability + 2) < threatened.risk(ability));
    }
}

TEST_CASE("every partner who can win at once does, though no fitted game shows its last move") {
    const Game won(position("W.W/.../..W/....../B../.B./..B w 0 0"));
    const Game crowded(position("W.W/.W./W.W/.W..W./B../.B./..B w 0 0"));
    for (const Partner partner : all_partners)
        for (int seed = 0; seed < 16 / thinning; ++seed)
            for (const Game* each : {&won, &crowded})
                CHECK_MESSAGE(each->with(Computer(partner, seed, {}).reply(*each, {}).move).outcome(),
                              partner_names[partner]);
}

TEST_CASE("a fit learns a habit from games, whatever the cores, and foretells other games with it") {
    const Tables small(small_tables());
    // These fly to a corner whenever they can, which the shipped weights do not expect.
    std::vector<Game> games;
    for (Random random(1); std::ssize(games) < 40;) {
        Game played(random_ending({3, 3}, random));
        while (!played.outcome() && played.plies() < 8)
            played.play(random.pick(
                cheapest(legal_moves(played.position()), [](Move each) { return !corner_points.has(each.to); })));
        games.push_back(played);
    }
    const auto corners = [&](const PeopleWeights& weights) {
        const Game other(position(must_block));
        return Prediction(other, std::nullopt, weights)
            .chances(-3)
            .of(those_of(legal_moves(other.position()), [](Move each) { return corner_points.has(each.to); }));
    };
    if (thinning > 1) games.resize(6);
    const PeopleFit fit = fit_people(games, small, 1);
    CHECK(mentions(people_source(fit, "our club\nint main;"), R"(Source: "our club\nint main;".)"));
    if (thinning > 1) return;
    CHECK(corners(fit.weights()) > 0.9);
    CHECK(corners(shipped_people) < 0.7);
    const PeopleScore fitted = score_people(fit.weights(), games, small, true);
    const PeopleScore shipped = score_people(shipped_people, games, small, true);
    CHECK(std::abs(fitted.moving.expected - fitted.moving.made) < fitted.moving.made / 5);
    CHECK(shipped.moving.expected < shipped.moving.made / 2);
}

TEST_CASE("a partner repeats itself for one seed, and takes longer over a wide choice than over a forced block") {
    CHECK(opening_between(Partner::cat, 12, 1).moves() == opening_between(Partner::cat, 12, 1).moves());
    CHECK(opening_between(Partner::cat, 12, 1).moves() != opening_between(Partner::cat, 12, 2).moves());
    for (int seed = 0; seed < 5; ++seed) {
        Computer bear(Partner::bear, seed, {});
        const Reply block = bear.reply(game("d6 f4 d7 a1 g1 d5 a7"), {});
        CHECK(block.move == move("g7"));
        CHECK(block.thought < Milliseconds(800));
        CHECK(bear.reply(game("a7 g1 c3"), {}).thought > Milliseconds(800));
    }
}

TEST_CASE("each partner's liking shows beside a player of the same ability without it" * doctest::skip(thinning > 1)) {
    using Measure = int (*)(const Position&, Move);
    const auto habits = std::to_array<std::pair<Partner, Measure>>({
        {Partner::mouse,
         [](const Position& now, Move made) -> int { return (neighbours(made.to) & (now.mine() - made.from)).any(); }},
        {Partner::rabbit,
         [](const Position& now, Move made) -> int { return SideView(after(now, made), now.to_move()).gaps().size(); }},
        {Partner::hedgehog,
         [](const Position& now, Move made) -> int { return (neighbours(made.to) & now.theirs()).any(); }},
        {Partner::squirrel,
         [](const Position& now, Move made) -> int { return (after(now, made).theirs() & junction_points).size(); }},
        {Partner::cat,
         [](const Position& now, Move made) -> int {
             return SideView(after(now, made), now.to_move()).threats().several();
         }},
        {Partner::badger,
         [](const Position& now, Move made) -> int {
             return -SideView(after(now, made), opponent(now.to_move())).free_moves();
         }},
        {Partner::owl,
         [](const Position& now, Move made) -> int { return SideView(after(now, made), now.to_move()).free_moves(); }},
    });
    std::vector<Game> games;
    for (int seed = 0; seed < 12; ++seed) games.push_back(opening_between(Partner::hedgehog, 24, seed));
    for (const auto& [partner, measure] : habits) {
        int more = 0, less = 0;
        for (const Game& each : games)
            for (int ply = 4; ply < each.plies(); ++ply) {
                const auto shown_by = [&](Character character) {
                    Random random(ply);
                    return measure(each.positions()[ply], reply_of(character, each.up_to(ply), {}, random).move);
                };
                const int gain = shown_by(character_of(partner)) - shown_by({character_of(partner).ability});
                more += gain > 0;
                less += gain < 0;
            }
        CHECK_MESSAGE(more > 5 + 2 * less, partner_names[partner], ": ", more, " to ", less);
    }
}

}  // namespace
}  // namespace millwright::testing
