#include "activity/train/opening_activity.hpp"

#include <ranges>

#include "activity/train/book_activity.hpp"
#include "helpers/testing.hpp"
#include "openings/opening_text.hpp"
#include "services/own_lines.hpp"
#include "services/played_moves.hpp"

namespace millwright::testing {
namespace {

struct Driller : Learner {
    Timestamp clock = 1'800'000'000;
    std::shared_ptr<const Content> content = std::make_shared<Content>(Content{.book = shipped_content().book});

    Driller() {
        services.now = [this] { return clock; };
    }

    const OpeningLine& line_through(std::string_view moves, Side side) const {
        return *content->book.lines_through(game(moves).position(), side).at(0);
    }

    FacedLine faced(const OpeningLine& line, const Game& so_far = {}) {
        return lines_to_drill(profile, content->book, std::array{line.id}, so_far).at(0);
    }

    void play_from_memory(OpeningActivity& drill) {
        for (settle(drill); drill.state() == OpeningActivity::State::playing; settle(drill))
            drill.play(move_of(drill.round().line.game, drill.game().plies(), drill.game().position()));
    }
};

TEST_CASE("without the tables, a line is learnt by its arrows and then played from memory, in any orientation") {
    Driller learner;
    for (std::size_t number = 0;
         const OpeningLine& line : learner.content->book.lines() | std::views::stride(7 * thinning)) {
        CAPTURE(line.id);
        const Game so_far = line.game.up_to(2).turned(all_symmetries[number++ % all_symmetries.size()]);
        OpeningActivity drill(learner.services, learner.content, {{learner.faced(line, so_far), true}});
        for (learner.settle(drill); drill.state() == OpeningActivity::State::playing; learner.settle(drill))
            drill.play(drill.board().marks.arrows.at(0).move);
        const Game learnt = drill.game();
        REQUIRE(starts_with(learnt, so_far));
        REQUIRE(plies_in_common(learnt, line.game) == line.game.plies());
        drill.perform(Action::next);
        learner.play_from_memory(drill);
        REQUIRE(drill.game().moves() == learnt.moves());
        REQUIRE(drill.feedback().title == "You know it");
        // Another day, it still faces that way.
        CHECK(learner.faced(line).line.game.moves() == learnt.moves());
        CHECK(OpeningStore(*learner.profile.store).way_of(line.id)->moves() == learnt.moves());
    }
}

TEST_CASE("a line comes in the orientation and the order of the learner's games, and a transposition is called one") {
    Driller learner;
    const OpeningLine& line = learner.line_through("d2 d6 f4 b4 f2 f6 b2xf6 f6", Side::white);
    const Game own = game("b6 f4 b4 d2 d6 b2");
    SavedGame saved = SavedGame::from({.tree = GameTree(own)}, 0);
    saved.seat = Seat::white;
    learner.profile.games.save(saved);
    OpeningActivity drill(learner.services, learner.content, {{learner.faced(line)}});
    CHECK(drill.game().moves() == own.moves());
    CHECK(mentions(drill.feedback().text, "transposes"));
    learner.play_from_memory(drill);
    CHECK(canonical_key(drill.game().position()) == canonical_key(line.game.position()));

    BookActivity book(learner.content, Side::white);
    book.open_in_the_book(own);
    CHECK(book.game().moves() == own.moves());
    CHECK(mentions(book.transposition(), "transposition"));
    book.open_in_the_book(line.game.up_to(6).turned(quarter_turn));
    CHECK(book.transposition() == "");
}

TEST_CASE("a line comes back at longer and longer gaps") {
    Driller learner;
    const OpeningLine& line = learner.content->book.lines().front();
    learner.profile.openings.save(line, learner.clock, Recall::learnt);
    std::vector<int> days_due;
    for (int days = 0; days < 100; ++days, learner.clock += Timestamp{24} * 3600) {
        if (learner.profile.openings.cards().due({&line}, day_of(learner.clock)).empty()) continue;
        OpeningActivity drill(learner.services, learner.content, {{{line}}});
        learner.play_from_memory(drill);
        days_due.push_back(days);
    }
    CHECK(days_due == std::vector{0, 1, 4, 11, 32, 92});
    CHECK(OpeningStore(*learner.profile.store).cards().card(line.id)->passes == 6);
}

TEST_CASE("another sound move is never called wrong, and a losing one is refuted and drilled again") {
    Driller learner;
    const OpeningLine& line = learner.line_through("d2 d6 f4 b4 f2 f6 b2xf6 f6", Side::black);
    OpeningActivity drill(learner.services, learner.content, {{{line}}});
    const auto attempt = [&](const char* text) {
        learner.settle(drill);
        drill.play(move(text));
        learner.settle(drill);
    };
    attempt("d1");
    CHECK(drill.feedback().title == "Sound too");
    CHECK(drill.board().marks.wrong.empty());
    drill.perform(Action::retry);
    for (const char* each : {"d6", "b4", "f6", "b6"}) attempt(each);
    CHECK(drill.feedback().tone == Tone::wrong);
    CHECK(drill.board().marks.arrows.at(0).move.captures());
    drill.perform(Action::retry);
    learner.play_from_memory(drill);
    CHECK(learner.profile.openings.cards().card(line.id)->due == day_of(learner.clock));
    CHECK(drill.rounds_left() == 1);
}

TEST_CASE("without the tables, another move than the repertoire's is not called sound") {
    Driller learner;
    REQUIRE(add_to_repertoire(learner.profile, Side::white, game("d2 d6 f4 b4 f2")));
    OpeningActivity drill(learner.services, learner.content,
                          {{learner.faced(learner.profile.openings.own_lines(Side::white).at(0))}});
    for (const char* each : {"d2", "f4", "f6"}) {
        learner.settle(drill);
        drill.play(move(each));
    }
    learner.settle(drill);
    CHECK(drill.feedback().text == "Your repertoire has f2 here.");
}

TEST_CASE("a move that is the line's own in a mirror is taken for it") {
    Driller learner;
    OpeningActivity drill(learner.services, learner.content, {{{learner.line_through("d2 d6", Side::white)}, true}});
    drill.play(move("b4"));
    learner.settle(drill);
    CHECK(drill.game().moves() == game("b4 f4").moves());
}

void walk_below(BookActivity& book, std::set<std::uint64_t>& reached) {
    if (!reached.insert(canonical_key(book.game().position())).second) return;
    for (const BookMove& each : book.moves()) {
        book.play(each.move);
        walk_below(book, reached);
        book.perform(Action::previous);
    }
}

TEST_CASE("the tree leads to the end of every line") {
    const Driller learner;
    std::set<std::uint64_t> reached;
    BookActivity book(learner.content, Side::white);
    walk_below(book, reached);
    for (const OpeningLine& line : learner.content->book.lines())
        CHECK(reached.contains(canonical_key(line.game.position())));
}

TEST_CASE("a game is told its opening, where it left the book, and how the learner has fared") {
    Driller learner;
    for (const auto& [moves, result] :
         {std::pair{"d6 d2 b4 f4 b6 b2 f6xb2 c5", "1-0"}, {"d2 d6 f4 b4 f2 f6", "0-1"}, {"d2 d6 f2", "1-0"}}) {
        SavedGame saved = SavedGame::from({.stated_result = result, .tree = GameTree(game(moves))}, 0);
        saved.seat = Seat::black;
        learner.profile.games.save(saved);
    }
    const Game played = game("d6 d2 b4 f4 b6 b2 f6xb2 c5");
    CHECK(opening_text(learner.content->book, played) ==
          "Opening: Central Fork. Black left the book with 4... c5, where it has b2.");
    PlayedMoves results;
    const auto counted = [&](Side side) {
        results.follow(learner.services, opening_of(learner.content->book, played)->position, GamesOf::learner(side));
        while (learner.executor.step()) results.update();
        return results.results_text();
    };
    CHECK(counted(Side::white) == "");
    CHECK(counted(Side::black) == "With it as Black you have won 1, drawn 0 and lost 1.");
    SavedGame drawn = SavedGame::from({.stated_result = "1/2-1/2", .tree = GameTree(played)}, 0);
    drawn.seat = Seat::black;
    learner.profile.games.save(drawn);
    CHECK(counted(Side::black) == "With it as Black you have won 1, drawn 1 and lost 1.");
}

}  // namespace
}  // namespace millwright::testing
