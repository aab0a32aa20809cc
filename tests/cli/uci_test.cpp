#include "search/uci.hpp"
#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

Strings best_moves(const std::string& commands) {
    const std::string output = cli({"uci"}, commands).output;
    const auto words = words_of(output);
    Strings moves;
    for (std::size_t at = 0; at + 1 < words.size(); ++at)
        if (words[at] == "bestmove") moves.emplace_back(words[at + 1]);
    return moves;
}

TEST_CASE("uci answers, and says what is wrong with a position") {
    const std::string output =
        cli({"uci"},
            "uci\njoho isready\nucinewgame\nposition startpos moves d6 b2 f6 d2\ngo depth 1 joho\n"
            "position fen " +
                to_text(Position()) + " moves d6 d6\ngo depth 1\n")
            .output;
    for (const char* part : {"id author", "uciok", "readyok", "bestmove b6x", "d6 is occupied", "bestmove (none)"})
        CHECK(mentions(output, part));
    CHECK(best_moves("go movetime 600000\nstop\nquit\n").size() == 1);
}

TEST_CASE("uci takes a share of its own clock, and never all of it") {
    const auto time_for = [](std::string_view words, Side side) {
        return read_uci_limits(words_of(words), side, Milliseconds(777)).value().time.value().count();
    };
    CHECK(time_for("wtime 50000 btime 25000 winc 400 binc 0", Side::white) == 2300);
    CHECK(time_for("wtime 50000 btime 25000 winc 400 binc 0", Side::black) == 1000);
    CHECK(time_for("wtime 1000 winc 9000 movestogo 1", Side::white) < 500);
    CHECK(time_for("wtime -20", Side::white) == 1);
    CHECK(time_for("mate 3 joho", Side::white) == 777);
}

TEST_CASE("go infinite waits for stop, though the search has long ended") {
    const std::string script =
        "(echo 'position fen WW./.../.../....B./..W/BB./... w 0 0'; echo go infinite; sleep 1; echo isready; echo "
        "stop) | \"$0\" uci";
    const std::string output = run({"sh", "-c", script, program("millwright-cli")}).output;
    REQUIRE(mentions(output, "score mate"));
    REQUIRE(mentions(output, "bestmove"));
    CHECK(output.find("readyok") < output.find("bestmove"));
}

TEST_CASE("go ponder answers only after ponderhit or stop, and once") {
    for (const std::string end : {"ponderhit", "stop"}) {
        const std::string script = "(echo go ponder movetime 10; sleep 1; echo isready; echo " + end + ") | \"$0\" uci";
        const std::string output = run({"sh", "-c", script, program("millwright-cli")}).output;
        REQUIRE(mentions(output, "bestmove"));
        CHECK(output.find("readyok") < output.find("bestmove"));
        CHECK(output.find("bestmove") == output.rfind("bestmove"));
    }
}

TEST_CASE("a limit may be larger than 32 bits hold") {
    CHECK(read_uci_limits(words_of("nodes 5000000000"), Side::white, {}).value().nodes == 5'000'000'000);
    CHECK(parse_move_form(best_moves("go nodes 99999999999999999999 wtime 5000000000 depth 1\n").at(0)));
    CHECK(best_moves("go nodes 5e9\n") == Strings{"(none)"});
}

TEST_CASE("captures are taken as moves of their own always, and sent so only when asked") {
    const std::string mill = "position startpos moves d6 b2 f6 d2", split = "setoption name SplitCaptures value true\n";
    CHECK(best_moves(mill + "\ngo depth 1\n").at(0).starts_with("b6x"));
    CHECK(best_moves(mill + " b6\ngo depth 1\n").at(0).starts_with("b6x"));
    CHECK(best_moves(split + mill + "\ngo depth 1\n") == Strings{"b6"});
    CHECK(best_moves(split + mill + " b6\ngo depth 1\n").at(0).starts_with("x"));
    CHECK(best_moves(mill + " b6 f4\ngo depth 1\n") == Strings{"(none)"});

    std::string moves = " d6 b2 f6 d2";
    UciPosition read;
    while (!read.game.outcome()) {
        const std::string asked = joined(std::array<std::string, 3>{split, "position startpos moves", moves}, "");
        moves += " " + best_moves(asked + "\ngo wtime 100 btime 100 depth " +
                                  (read.game.position().to_move() == Side::white ? "4\n" : "1\n"))
                           .at(0);
        read = read_uci_position(words_of("startpos moves" + moves)).value();
    }
    CHECK(mentions(moves, " x"));
}

TEST_CASE("what a search learnt without a position's history does not lead it into a repetition") {
    const Strings moves = best_moves(read_text_file(source_folder / "tests/data/untidy/repetition.uci").value());
    CHECK(std::ranges::contains(Strings{"a4-a7", "a4-a1", "g4-g7", "g4-g1"}, moves.at(1)));
}

}  // namespace
}  // namespace millwright::testing
