#include "activity/train/opening_activity.hpp"

#include <ranges>

#include "activity/train/book_activity.hpp"
#include "helpers/testing.hpp"
#include "services/opening_results.hpp"

namespace millwright::testing {
namespace {

struct Driller : Learner {
    Timestamp clock = 1'800'000'000;
    std::shared_ptr<const Content> content = std::make_shared<Content>(Content{.book = shipped_content().book});

    Driller() {
        services.now = [this] { return clock; };
    }

    const OpeningLine& line(std::string_view name) const {
        return *std::ranges::find(content->book.lines(), name, &OpeningLine::name);
    }

    void play_from_memory(OpeningActivity& drill) {
        for (settle(drill); drill.state() == OpeningActivity::State::playing; settle(drill))
            drill.play(move_of(*drill.round().line, drill.game().plies(), drill.game().position()));
    }
};

TEST_CASE("without the tables, every line is learnt by its arrows and then played from memory on a turned board") {
    Driller learner;
    int turned = 0, told_the_way = 0;
    for (const OpeningLine& line : learner.content->book.lines() | std::views::stride(thinning)) {
        CAPTURE(line.id);
        OpeningActivity drill(learner.services, learner.content, {{&line, true}});
        for (learner.settle(drill); drill.state() == OpeningActivity::State::playing; learner.settle(drill))
            drill.play(drill.board().marks.arrows.at(0).move);
        REQUIRE(drill.game().moves() == line.game.moves());
        drill.perform(Action::next);
        told_the_way += !drill.board().marks.arrows.empty();
        learner.play_from_memory(drill);
        turned += drill.game().moves() != line.game.moves();
        REQUIRE(canonical_key(drill.game().position()) == canonical_key(line.game.position()));
        REQUIRE(drill.feedback().title == "You know it");
        ++learner.clock;
    }
    CHECK((told_the_way > 0 && told_the_way < 50));  // only those that begin with a side line
    // Where the board is still symmetric, the learner's own move may turn it back.
    CHECK(turned > 60 / thinning);
}

TEST_CASE("a line comes back at longer and longer gaps") {
    Driller learner;
    const OpeningLine& line = learner.content->book.lines().front();
    learner.profile.openings.save(line.id, learner.clock, Recall::learnt);
    std::vector<int> days_due;
    for (int days = 0; days < 100; ++days, learner.clock += Timestamp{24} * 3600) {
        if (learner.profile.openings.repertoire().due({&line}, day_of(learner.clock)).empty()) continue;
        OpeningActivity drill(learner.services, learner.content, {{&line}});
        learner.play_from_memory(drill);
        days_due.push_back(days);
    }
    CHECK(days_due == std::vector{0, 1, 4, 11, 32, 92});
    CHECK(OpeningStore(*learner.profile.store).repertoire().card(line.id)->passes == 6);
}

TEST_CASE("another sound move is never called wrong, and a losing one is refuted and drilled again") {
    Driller learner;
    const OpeningLine& line = learner.line("Straight back to f6");
    OpeningActivity drill(learner.services, learner.content, {{&line}});
    const auto try_in_line = [&](const char* text) {
        learner.settle(drill);
        drill.play(transformed(move(text),
                               symmetry_between(line.game.positions()[drill.game().plies()], drill.game().position())));
        learner.settle(drill);
    };
    try_in_line("d1");
    CHECK(drill.feedback().title == "Sound too");
    CHECK(drill.board().marks.wrong.empty());
    drill.perform(Action::retry);
    for (const char* each : {"d6", "b4", "f6", "b6"}) try_in_line(each);
    CHECK(drill.feedback().tone == Tone::wrong);
    CHECK(drill.board().marks.arrows.at(0).move.captures());
    drill.perform(Action::retry);
    learner.play_from_memory(drill);
    CHECK(learner.profile.openings.repertoire().card(line.id)->due == day_of(learner.clock));
    CHECK(drill.rounds_left() == 1);
}

TEST_CASE("a move that is the line's own in a mirror is taken for it") {
    Driller learner;
    const OpeningLine& line = learner.line("Z Mill");
    OpeningActivity drill(learner.services, learner.content, {{&line, true}});
    drill.play(move("b4"));
    learner.settle(drill);
    CHECK(drill.game().moves() == game("b4 f4").moves());
}

int leaves_below(BookActivity& book, std::set<std::string>& reached) {
    if (book.line()) return static_cast<int>(reached.insert(book.line()->id).second);
    int leaves = 0;
    const Game here = book.game();
    for (const BookBranch& branch : std::vector(book.branches())) {
        book.take(branch);
        leaves += leaves_below(book, reached);
        book.open(book.side(), here);
    }
    return leaves;
}

TEST_CASE("the tree leads to every line") {
    const Driller learner;
    std::set<std::string> reached;
    int leaves = 0;
    for (const Side side : side_names.values()) {
        BookActivity book(learner.content, side);
        leaves += leaves_below(book, reached);
    }
    CHECK(leaves == std::ssize(learner.content->book.lines()));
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
    OpeningResults results;
    const auto counted = [&](const Game& each) {
        results.follow(learner.services, opening_of(learner.content->book, each));
        while (learner.executor.step()) results.update();
        return results.text(Side::black);
    };
    CHECK(counted(played) == "With it as Black you have won 1, drawn 0 and lost 1.");
    CHECK(results.text(Side::white) == "");
    SavedGame drawn = SavedGame::from({.stated_result = "1/2-1/2", .tree = GameTree(played)}, 0);
    drawn.seat = Seat::black;
    learner.profile.games.save(drawn);
    CHECK(counted(played) == "With it as Black you have won 1, drawn 1 and lost 1.");
    CHECK(counted(Game()) == "");
}

}  // namespace
}  // namespace millwright::testing
