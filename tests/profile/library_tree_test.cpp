#include "profile/library_tree.hpp"

#include <ranges>

#include "helpers/testing.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

// Among few moves, so that games meet again by other ways, and then turned at random.
std::vector<SavedGame> games_that_meet(int count) {
    const std::array<std::string, 3> players{"Ada", "ÄNNE ", "Ben"};
    const std::array<std::string, 4> results{"1-0", "0-1", "1/2-1/2", "*"};
    Random random(3);
    std::vector<SavedGame> games;
    for (int round = 0; round < count; ++round) {
        Game played(round % 9 == 0 ? position(must_block) : Position());
        for (int plies = random.below(60); plies > 0 && !played.outcome(); --plies) {
            const Moves moves = legal_moves(played.position());
            played.play(moves[random.below(std::min(3, static_cast<int>(moves.size())))]);
        }
        const Tags tags{
            {{"White", players[round % 3]}, {"Black", players[(round + 1) % 3]}, {"Round", std::to_string(round)}}};
        GameTree tree(played.turned(random.pick(all_symmetries)));
        // Analysis that is put in the place of the game does not count.
        if (round % 5 == 0 && played.plies() > 2) {
            tree.set_note(tree.path_through().back(), {.ends_game = true});
            tree.promote(tree.add(NodeId::root, legal_moves(tree.start()).back()));
        }
        games.push_back(SavedGame::from({tags, random.pick(results), tree}, 0));
    }
    return games;
}

using Recount = std::map<std::uint64_t, GameResults>;

Recount plain_recount(std::span<const SavedGame> games, const Position& wanted, std::string_view player) {
    Recount counts;
    for (const SavedGame& each : games) {
        if (!player.empty() && !std::ranges::contains(each.players(), player)) continue;
        const Game played = each.tree.played();
        std::set<std::uint64_t> made;
        for (int ply = 0; ply < played.plies(); ++ply)
            if (const Position& here = played.positions()[ply];
                canonical_key(here) == canonical_key(wanted) && here.to_move() == wanted.to_move())
                made.insert(canonical_key(played.positions()[ply + 1]));
        for (const std::uint64_t key : made) counts[key].add(result_for(Side::white, each.result()));
    }
    return counts;
}

TEST_CASE("the tree of the library is a plain recount, however games are turned, transposed or repeated") {
    Profile profile = Profile::temporary();
    std::vector<SavedGame> games = games_that_meet(240 / thinning);
    REQUIRE(profile.games.take_in(games));
    int shared_rows = 0;
    for (const SavedGame& sample : games | std::views::take(30))
        for (const Game played = sample.tree.played();
             const Position& wanted : played.positions() | std::views::stride(5))
            for (const bool is_one_player : {false, true}) {
                Recount counted;
                for (const PlayedMove& row :
                     moves_played(*profile.store, wanted, is_one_player ? GamesOf::named("änne") : GamesOf()).moves) {
                    REQUIRE(is_legal(wanted, row.move));
                    REQUIRE(counted.emplace(canonical_key(after(wanted, row.move)), row.for_white).second);
                    shared_rows += wanted != Position() && row.for_white.games > 1;
                }
                REQUIRE((counted == plain_recount(games, wanted, is_one_player ? "ÄNNE " : "")));
            }
    CHECK(shared_rows > 20 / thinning);
}

TEST_CASE("the computer and the learner are found by the names that the library shows") {
    Profile profile = Profile::temporary();
    SavedGame played{.tree = GameTree(game("d2 d6")),
                     .against = Partner::fox,
                     .seat = Seat::white,
                     .outcome = Outcome{Ending::resignation, Side::black}};
    REQUIRE(profile.games.save(played));
    const auto wins_of = [&](const char* name) {
        const MovesPlayed tree = moves_played(*profile.store, Position(), GamesOf::named(name));
        return tree.moves.empty() ? -1 : tree.moves[0].for_the_player.wins;
    };
    CHECK(wins_of("FOX") == 1);
    CHECK(wins_of("you") == 0);
    CHECK(wins_of("Owl") == -1);
    CHECK(wins_of("' OR 1 --") == -1);
    CHECK(results_against(*profile.store, "Fox").losses == 1);
}

}  // namespace
}  // namespace millwright::testing
