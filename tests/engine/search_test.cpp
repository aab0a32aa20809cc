#include <set>

#include "helpers/testing.hpp"
#include "opponents/match.hpp"
#include "rules/symmetry.hpp"
#include "search/evaluation.hpp"
#include "search/prover.hpp"

namespace millwright::testing {
namespace {

// The definition of a target, with no ordering and no memory.
bool plainly_reaches(const Position& from, Move first, Target target) {
    const Position next = after(from, first);
    if (legal_moves(next).empty() || (target.aim == Aim::capture && first.captures())) return true;
    if (target.moves == 1 || next.quiet_plies() >= quiet_ply_limit) return false;
    return std::ranges::all_of(legal_moves(next), [&](Move reply) {
        const Position again = after(next, reply);
        return (target.aim != Aim::capture || !reply.captures()) && again.quiet_plies() < quiet_ply_limit &&
               std::ranges::any_of(
                   legal_moves(again),
                   [&](Move second) { return plainly_reaches(again, second, {target.aim, target.moves - 1}); });
    });
}

TEST_CASE("the terms add up to the evaluation, which ignores how the board is turned") {
    for (const Position& sample : sample_positions(500)) {
        REQUIRE(breakdown(sample).total() == evaluate(sample));
        for (const Symmetry symmetry : all_symmetries)
            REQUIRE(evaluate(transformed(sample, symmetry)) == evaluate(sample));
    }
}

TEST_CASE("the prover returns exactly the answers of the plain definition, and refutes the rest") {
    int answered = 0;
    for (const Position& sample : sample_positions(150))
        for (const Target target : {Target{Aim::capture, 2}, Target{Aim::win, 2}, Target{Aim::capture, 3}}) {
            if (target.moves > 2 && legal_moves(sample).size() > 12) continue;  // too slow for the plain way
            CAPTURE(to_text(sample, true));
            Prover prover;
            const Moves answers = prover.answers(sample, target);
            answered += !answers.empty();
            for (const Move each : legal_moves(sample)) {
                REQUIRE(contains(answers, each) == plainly_reaches(sample, each, target));
                if (contains(answers, each) || sample.quiet_plies() > 90) continue;
                const Move reply = prover.stubborn_replies(sample, each, target).at(0);
                REQUIRE((completes(after(sample, each), reply, target.aim) ||
                         !prover.can_reach(after(after(sample, each), reply), {target.aim, target.moves - 1})));
            }
        }
    CHECK(answered > 50);
}

TEST_CASE("the prover knows the hundred-ply rule, and admits when it gives up") {
    const std::string open_and_close = "WWW/.../B.B/...B../..W/W.B/.B. w 0 0 ";
    CHECK(Prover().can_reach(position(open_and_close + "97"), {Aim::capture, 2}));
    CHECK_FALSE(Prover().can_reach(position(open_and_close + "98"), {Aim::capture, 2}));
    Prover hurried({}, 10);
    CHECK_FALSE(hurried.can_reach(Position(), {Aim::win, 5}));
    CHECK(hurried.gave_up());
}

TEST_CASE("the search finds each short win that the prover finds, and its line is legal") {
    int wins = 0;
    for (const Position& sample : sample_positions(1500)) {
        const auto moves = Prover().shortest(sample, {Aim::win, 2});
        if (!moves) continue;
        CAPTURE(to_text(sample, true));
        ++wins;
        const SearchResult result = Searcher(Searcher::small_table).search(Game(sample), {.depth = 5});
        REQUIRE(result.score == won - (2 * *moves - 1));
        REQUIRE(Prover().reaches(sample, result.best(), {Aim::win, *moves}));
        REQUIRE(game(joined(to_texts(result.line)), sample).plies() > 0);
    }
    CHECK(wins > 20);
}

TEST_CASE("the search sees a mill just past its horizon") {
    CHECK(Searcher().search(Game(position(must_block)), {.depth = 1}).best().to == Point::f2);
}

TEST_CASE("a cancelled search still gives a legal move") {
    const std::stop_source source;
    source.request_stop();
    const SearchResult result = Searcher().search(Game(), {.stop = source.get_token()});
    CHECK(is_legal(Position(), result.best()));
    CHECK(result.depth < 10);
}

TEST_CASE("the search's word-parallel survey agrees with the plain patterns") {
    for (const Position& sample : sample_positions(3000))
        for (const Side side : side_names.values()) {
            CAPTURE(to_text(sample));
            const SideView side_view(sample, side);
            const ByTerm<int> counts = breakdown(sample).counts[index(side)];
            const PointSet reach = adjacent(sample.men(opponent(side)));
            REQUIRE(counts[Term::closed_mills] == std::ssize(side_view.mills()));
            REQUIRE(counts[Term::open_twos] == side_view.threats().size());
            REQUIRE(counts[Term::waiting_twos] == (side_view.gaps() - side_view.threats()).size());
            REQUIRE(counts[Term::free_moves] == side_view.free_moves());
            REQUIRE(counts[Term::own_points] == ((adjacent(side_view.men) & side_view.empty) - reach).size());
            if (side_view.phase == Phase::flying) continue;
            REQUIRE(counts[Term::running_mills] == side_view.running_points().size());
            REQUIRE(counts[Term::shut_in] == side_view.shut_in().size());
        }
}

TEST_CASE("the search avoids a repetition when ahead, and seeks one when behind") {
    int avoided = 0, sought = 0;
    for (const Position& sample : sample_positions(1500)) {
        if (sample.placements_left() > 0 || sample.quiet_plies() > 50) continue;
        // Both sides step out and back, so that the search's own choice would now repeat a position.
        const SearchResult fresh = Searcher(Searcher::small_table).search(Game(sample), {.depth = 4});
        const Move out = fresh.best();
        if (out.captures() || std::abs(fresh.score) < 2 * one_man) continue;
        Game played(sample);
        played.play(out);
        if (played.outcome()) continue;
        const Move reply = legal_moves(played.position()).back();
        for (const Move each : {reply, Move{out.to, out.from}, Move{reply.to, reply.from}})
            if (!each.captures() && is_legal(played.position(), each)) played.play(each);
        if (played.plies() != 4 || played.repetitions() != 2) continue;
        CAPTURE(to_text(sample));
        const SearchResult result = Searcher(Searcher::small_table).search(played, {.depth = 4});
        REQUIRE(result.score >= 0);
        if (result.score > 0) REQUIRE(result.best() != out);
        avoided += fresh.score > 0 && result.score > 0;
        sought += fresh.score < 0 && result.best() == out;
    }
    CHECK(avoided > 20);
    CHECK(sought > 20);
}

TEST_CASE("where the search can stop a loss in two, it does") {
    int saved = 0;
    for (const Position& sample : sample_positions(3000)) {
        const auto loses = [&](Move each) { return Prover().can_reach(after(sample, each), {Aim::win, 2}); };
        const Moves moves = legal_moves(sample);
        if (sample.quiet_plies() > 90 || std::ranges::all_of(moves, loses) || std::ranges::none_of(moves, loses))
            continue;
        CAPTURE(to_text(sample));
        for (const int depth : {5, 8})
            REQUIRE_FALSE(loses(Searcher(Searcher::small_table).search(Game(sample), {.depth = depth}).best()));
        ++saved;
    }
    CHECK(saved > 20);
}

TEST_CASE("on threads, a search finds the same forced block") {
    CHECK(Searcher().search(Game(position(must_block)), {.depth = 7, .threads = 3}).best().to == Point::f2);
}

TEST_CASE("a level's games repeat with their seed and vary between seeds") {
    for (const Level level : {Level::beginner, Level::medium, Level::hard}) {
        std::set<Moves> games;
        for (const int seed : {1, 1, 2, 3}) games.insert(play_game(level, level, seed).moves());
        CHECK(games.size() == 3);
    }
}

TEST_CASE("stronger levels win their matches") {
    CHECK(play_match(Level::beginner, std::nullopt, {.games = 60}).share() > 0.6);
    CHECK(play_match(Level::easy, Level::beginner, {.games = 60}).share() > 0.6);
    CHECK(play_match(Level::hard, Level::medium, {.games = 20}).share() > 0.8);
}

}  // namespace
}  // namespace millwright::testing
