// Nothing in a record is passed over: it is read as it was meant, or refused, or reported.
#include "helpers/reading.hpp"
#include "helpers/record_writers.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("every reference record that was once misread is read as expected, or refused") {
    std::map<std::string, std::vector<std::vector<std::string>>> files;
    for (const auto& row : table("misread/expected.tsv")) files[row[0]].push_back(row);
    CHECK(files.size() == 14);
    for (const auto& [file, rows] : files) {
        CAPTURE(rows[0][0]);
        const auto records = read_text_file(source_folder / "tests/data/misread" / file).and_then(read_records);
        const bool is_refused =
            !records || std::ranges::any_of(*records, [](const Record& each) { return each.error.has_value(); });
        if (rows[0][2] != "read, or an error") CHECK(is_refused == (rows[0][2] != "read"));
        if (is_refused) continue;
        REQUIRE(records->size() == rows.size());
        for (const auto& row : rows) {
            const Record& record = records->at(std::stoul(row[1]) - 1);
            CHECK(to_text(record.tree.played().position()) == row[3]);
            CHECK(record.stated_result == (row[4] == "-" ? "*" : row[4]));
        }
    }
}

TEST_CASE("one to five games in any form come back exactly, or with an error if something unknown was added") {
    std::map<std::string, int> read;
    for (int seed = 0; seed < 20'000 / thinning; ++seed) {
        Random random(seed);
        const WrittenRecord written = random_record(random);
        CAPTURE(written.text);
        const auto records = read_records(written.text).value_or(std::vector<Record>());
        if (records.empty() ||
            std::ranges::any_of(records, [](const Record& each) { return each.error.has_value(); })) {
            REQUIRE_FALSE(written.is_plain);
            continue;
        }
        REQUIRE(std::ranges::equal(records, written.games, [](const Record& record, const MeantGame& meant) {
            return record.tree.played().positions() == meant.game.positions() && record.stated_result == meant.result;
        }));
        ++read[written.form];
    }
    CHECK(read.size() == 7);
}

TEST_CASE("a game a row is read with its names, date and result") {
    for (const char* text : {
             "Datum;Weiß;Schwarz;Ergebnis;Züge\n01.03.2026;Ada;Ben;2:0;d6 d2 f4\n02.03.2026;Cid;Dan;0:2;b4 a4\n",
             "Moves\tResult\tBlack\tWhite\tElo\tDate\nd6 d2 f4\t1-0\tBen\tAda\t1500\t2026.03.01\nb4 "
             "a4\t0-1\tDan\tCid\t\t2026.03.02",
             "2026-03-01,Ada,Ben,1-0,d6 d2 f4\n2026-03-02,Cid,Dan,0-1,1. b4 a4",
             "Date,White,Black,Winner,Moves\n2026-03-01,Ada,Ben,Ada,d6,d2,f4\n2026-03-02,Cid,Dan,Black,b4,a4",
             "Date,White,Black,Result,1,2,3\n2026-03-01,Ada,Ben,1-0,d6,d2,f4\n2026-03-02,Cid,Dan,0-1,b4,a4,",
             "| Date | White | Black | Result | PGN |\n|--|--|--|--|--|\n| 1.3.2026 | Ada | Ben | 1-0 | 1. 5 20 2. 14 "
             "|\n| 2.3.2026 | Cid | Dan | 0-1 | b4 a4 |",
             "Date        White  Black  Result  Moves\n2026-03-01  Ada    Ben    1-0     d6 d2 f4\n2026-03-02  Cid    "
             "Dan    0-1     b4 a4",
             "Date,White,Black,Result,Ply,Move\n1.3.2026,Ada,Ben,1-0,1,d6\n,,,,2,d2\n,,,,3,f4\n2.3.2026,Cid,Dan,0-1,1,"
             "b4\n,,,,2,a4",
             R"({"games": [{"moves": "d6 d2 f4", "winner": "W"}, {"Moves": ["b4", "a4"], "playedOn": "2026-03-02",
                 "white": {"name": "Cid"}, "blackPlayer": "Dan", "score": "0:2"}]})",
         }) {
        CAPTURE(text);
        REQUIRE(digest(text) == "d6 d2 f4 1-0 | b4 a4 0-1");
        const std::string pgn = to_pgn(read_records(text)->at(1));
        CHECK(mentions(pgn, "[Date \"2026.03.02\"]\n[Round \"?\"]\n[White \"Cid\"]\n[Black \"Dan\"]"));
    }
}

TEST_CASE("a result above its moves is theirs") {
    check_all(
        {"1-0 d6 d2 f4\n0-1 b4 a4 c5", "1-0\n1. d6 d2 2. f4\n0-1\n1. b4 a4 2. c5", "(1-0) d6 d2 f4\n(0-1) b4 a4 c5",
         "Ada - Ben 2:0 d6 d2 f4\nCid - Dan 0:2 b4 a4 c5", "White wins\n1. d6 d2 2. f4\nBlack wins\n1. b4 a4 2. c5",
         "Board 1: Ada Lind - Ben Roth 1:0\n1. d6 d2 2. f4\n\nBoard 2: Cid Holm - Dan Wu 0:1\n1. b4 a4 2. c5",
         "d6 d2 f4\n1-0\nb4 a4 c5\n0-1", "1. d6 d2 2. f4\n\n1-0\n\n1. b4 a4 2. c5\n\n0-1"},
        "d6 d2 f4 1-0 | b4 a4 c5 0-1");
    CHECK(digest("d6 d2 f4\n0-1 b4 a4 c5") == "d6 d2 f4 | b4 a4 c5 0-1");
}

TEST_CASE("club results and forfeits are read, with moves or without") {
    check_all({"1. d6 d2 2:0", "1. d6 d2 3-0", "1. d6 d2 +:-", "1. d6 d2 (+:–)", "[Result \"+/-\"]\n1. d6 d2"},
              "d6 d2 1-0");
    check_all({"1. d6 d2 0:2", "1. d6 d2\nErgebnis: -:+ (kampflos)"}, "d6 d2 0-1");
    check_all({"1. d6 d2 1:1", "1. d6 d2 1 : 1", "1. d6 d2 0,5:0,5"}, "d6 d2 1/2-1/2");
    check_all(
        {"[White \"A\"]\n[Result \"+:-\"]\n\n[White \"C\"]\n1. d6 d2 0-1", "White,Result,Moves\nA,+:-,\nC,0-1,d6 d2",
         "Ada - Ben +:-\n\nCid - Dan 0:2\n1. d6 d2", R"([{"result": "+:-"}, {"moves": "d6 d2 0-1"}])"},
        "1-0 | d6 d2 0-1");
    CHECK(read_records("1. d6 +:-")->at(0).tags.value("Termination") == "forfeit");
    CHECK(read_records("[Result \"1-0 (5+3)\"]\n1. d6")->at(0).tags.value("Termination") == "");
    CHECK(read_records("[Termination \"time\"]\n1. d6 +:-")->at(0).tags.value("Termination") == "time");
    CHECK(digest("[Result \"3:1\"]\n1. d6 d2") == "d6 d2 !result");
    CHECK(digest("[Result \"1-0\"]\n1. d6 d2 0-1") == "d6 d2 !two-results");
}

TEST_CASE("columns go by their headers") {
    check_all({"Schwarz;Weiß\nd2;d6\nf2;f4", "No,B,W\n1,d2,d6\n2,f2,f4",
               "     Black   White\n1.   d2      d6\n2.   f2      f4",
               "No,White,Better,Black,Better\n1,d6,g7,d2,a1\n2,f4,g1,f2,a7",
               "No  Move  Best\n1  d6  g7\n2  d2  a1\n3  f4  g1\n4  f2  a7", "Ply,From,To\n1,,d6\n2,,d2\n3,,f4\n4,,f2",
               R"({"moves": [{"white": "d6", "black": "d2"}, {"white": "f4", "black": "f2"}]})"},
              "d6 d2 f4 f2");
    CHECK(read_records("No,Move,Better\n1,d6,g7")->at(0).tree.note(NodeId{1}).comment == "Better: g7");
    CHECK(read_records("No,Black (Ben),White (Ada)\n1,d2,d6")->at(0).tags.value("White") == "Ada");
    // The header holds beyond the rows that were sampled, and past a line that is no row.
    std::string sheet = "Game,Black,White\n";
    for (int game = 1; game <= 50; ++game) sheet += std::to_string(game) + ",d2,d6\n";
    CHECK(digest(sheet + "Second evening\n51,d2,d6\n52,d2,d6").ends_with("| d6 d2 | d6 d2 | d6 d2"));
    check_all({"Nr;Zug;Computer\n1;d6;g7\n2;d2;a1", "Game 1,Game 2\nd6,g7\nd2,a1", "1,d6,d2,1,g7,a1\n2,f4,f2,2,g1,a7",
               "Try;No;Move\ng7;1;d6\ng4;2;a7", "White,Black,Game 1,Game 2\nAda,Ben,d6 d2 f4,b4 a4 c5",
               "No;First player;Second player\n1;d6;g7", "No Move Try\n1 d6 g7\n2 d2 a1",
               "<tr><th>Black</th><th>White</th></tr>\n<tr><td>d2</td><td>d6</td></tr>"},
              "!two-columns");
    CHECK(digest("No,White,Black,Coach\n1,d6,d2,\n2,f4,f2,a1") == "d6 d2 f4 f2 !column");
    check_all({"White,Black,Moves,Rematch\nAda,Ben,d6 d2 f4,b4 a4 c5", "White,Moves,Event\nAda,d6 d2 f4,f2 b2,Cup",
               R"({"state": "WB......................", "moves": ["g7"]})", R"({"moves": ["d6"], "then": ["d2"]})",
               "[Begin \".../.W./.../....../.../.B./... w 8 8\"]\n1. g7"},
              "!column");
}

TEST_CASE("without numbers, a mark or a break that may mean something is an error") {
    check_all({"d6 d2 <del>b2</del> f4", "d6 d2 [s]b2[/s] f4", "d6 d2 ~b2~", "d6 d2 <x>b2</x> f4", "d6 d2 /* b2 */ f4",
               "d6 d2 ==b2== f4", "1. d6 d2 ~~2. b2 b4~~", "White|Black\nd6|d2\n~~b2~~ f4|f2",
               R"({"moves": [{"move": "d6"}, {"move": "d2"}, {"move": "b2", "undone": true}]})"},
              "d6 d2 !mark");
    check_all({"d6 d2 f4\nb4 a4", "d6 d2 f4; b4 a4 c5", "d6 d2 f4\nd6 f4 b4\nd6 a1 a4", R"(["d6 d2 f4", "b4 a4 c5"])"},
              "d6 d2 f4 !two-games");
    check_all({"1. d6 ✓ d2 2. f4", "d6 d2 f4 🙂", "• d6 d2\n• f4", "1\\. d6 d2 2\\. f4", "<p>d6 <b>d2</b>&nbsp;f4</p>"},
              "d6 d2 f4");
}

TEST_CASE("moves outside any game are an error, and so is a game of which nothing was understood") {
    CHECK(digest("1. d6 d2 1-0\n# b4 a4 c5 a7") == "d6 d2 1-0 | !remark");
    check_all({"1. d6 d2\nP.S. The other was b4 a4 c5 a7", "Ada,Ben,d6 d2\nCid,Dan,b4 a4"}, "d6 d2 !remark");
    check_all({"position startpos moves 0 5 17", "position startpos moves foo bar", "[White \"A\"]\n(2,1) (2,5) *"},
              "!no-moves");
    CHECK(digest("A mill is a row, such as a1 d1 g1.\n\n1. d6 d2") == "d6 d2");
    CHECK(digest("I like the corners a1 a7 g1 g7.\n\n1. d6 d2") == "!remark | d6 d2");
    CHECK(digest("Game,Name,Moves\n1,Ada,f4 b2 d3\n1,Ben,b4 d2 g7") == "f4 b2 d3 !two-games");
    CHECK(digest(R"({"moves": ["d6"], "moves": ["d2"]})") == "!json");
}

TEST_CASE("what is no part of a game is reported, and a clean record has nothing to report") {
    CHECK(set_aside_in("Dear Ben,\n\n1. d6 ✓ d2 2. f4\n\nYours, Ada") == "Dear Ben, | ✓ | Yours, Ada");
    CHECK(set_aside_in("White,Elo,Moves\nAda,1500,d6 d2\nBen,1600,b4 a4") == "Elo: 1500");
    CHECK(set_aside_in(R"({"moves": [{"move": "d6", "nodes": 7}], "level": 3})") == "level: 3 | nodes: 7");
    CHECK(set_aside_in("1. d6 d2 (1... b4 2. b4 f4) 2. f4") == "1... b4 2. b4 f4");
    CHECK(set_aside_in("1. d6 d2\nor 1... b4 2. f6 here\n2. f4") == "or 1... b4 2. f6 here");
    CHECK(set_aside_in("[Event \"Cup\"]\n\n[Event \"Final\"]\n1. d6") == "Event: Cup");
    CHECK(set_aside_in("Date,Moves\n01/03/2026,d6 d2\n02/03/2026,b4 a4") == "01/03/2026");
    CHECK(set_aside_in("No,Move,Date\n1,d6,1.3.2026\n2,d2,1.3.2026\n3,f4,2026-03-02") == "Date: 2026-03-02");
    CHECK(digest(R"({"id": "a1b2", "board": 3, "score": 7, "history": [], "moves": ["d6"]})") == "d6");
    CHECK(digest("[Variant \"Custom\"]\n1. d6 d2") == "d6 d2");
    CHECK(set_aside_in("[Variant \"Custom\"]\n1. d6 d2") == "Custom");
    for (const char* file : {"records/annotated.pgn", "records/playok.txt", "untidy/sheet-note.csv", "untidy/log.jsonl",
                             "untidy/forum.txt", "untidy/result-label.txt", "misread/game-a-row.csv"})
        CHECK_MESSAGE(set_aside_in(read_text_file(source_folder / "tests/data" / file).value()) == "", file);
}

}  // namespace
}  // namespace millwright::testing
