// Records as people really write them: each is read as it was meant, or the error says why not.
#include <ranges>

#include "helpers/reading.hpp"
#include "notation/record_reader.hpp"
#include "notation/score_sheet.hpp"

namespace millwright::testing {
namespace {

const std::string seven = "f4 e5 d6 c3 f6 c5 f2xe5";
const std::string all_placed = "f4 e5 d6 c3 f6 c5 f2xe5 c4xd6 d2 b2 d6 b6 b4 e5 d5 d7 g4 e4";
const std::string second_game = "b4 d6 b6 f4 b2xd6 d6";

TEST_CASE("every untidy reference record reads as expected") {
    std::map<std::string, std::size_t> games;
    for (const auto& row : table("untidy/expected.tsv")) {
        CAPTURE(row[0]);
        const auto records = read_records(read_text_file(source_folder / "tests/data/untidy" / row[0]).value());
        const bool wants_an_error = row[2].starts_with("error");
        if (!records && wants_an_error && row[3] == "0") continue;
        REQUIRE(records);
        games[row[0]] += records->size() == std::stoul(row[1]);
        const Record& record = records->at(std::stoul(row[1]) - 1);
        const Game game = record.tree.played();
        if (row[2] != "read, or an error")
            CHECK_MESSAGE(record.error.has_value() == wants_an_error, record.error_text());
        CHECK(game.plies() <= std::stoi(row[3]));
        if (!record.error || game.plies() == std::stoi(row[3])) CHECK(to_text(game.position()) == row[4]);
        if (!record.error) CHECK(game.plies() == std::stoi(row[3]));
        if (!record.error) CHECK(record.stated_result == (row[5] == "-" ? "*" : row[5]));
    }
    for (const auto& [file, last_games] : games) CHECK_MESSAGE(last_games == 1, file);
}

TEST_CASE("score sheets read whatever their columns") {
    check_all(
        {"Coup\tBlancs\tNoirs\tRemarque\n1\tf4\te5\t\n2\td6\tc3\tb4 était mieux\n3\tf6\tc5\n4\tf2xe5\n",
         "No,White,Black,Notes\n1,f4,e5,\"good, but\nb4 \"\"too\"\"\"\n2,d6,c3,b4\n3,f6,c5,\n4,f2xe5,,\n5,,,\n6,,,\n",
         "| # | White | Black |\n|---|---|---|\n| 1 | f4 | e5 |\n| 2 | d6 | c3 |\n| 3 | f6 | c5 |\n| 4 | f2xe5 | |\n",
         "1;f4;e5;;3;f6;c5\n2;d6;c3;;4;f2xe5;\n", "1,f4,e5,4,f2xe5\n2,d6,c3,,\n3,f6,c5,,\n",
         "1;f4;12;e5;8\n2;d6;3;c3;40\n3;f6;7;c5;2\n4;f2xe5;9;;\n",
         "Club evening;;\n;;\nZug;Anna;Ben\n1.;f4;e5\n2.;d6;c3\n;;\n3.;f6;c5\n4.;f2 x e5;\n",
         "White,Black,Notes\nf4,e5,\nd6,c3,b4 was better\nf6,c5,\nf2xe5,,\n",
         "Zug;Spieler;Feld\n1;Anna;f4\n1;Ben;e5\n2;Anna;d6\n2;Ben;c3\n3;Anna;f6\n3;Ben;c5\n4;Anna;f2xe5\n",
         "Ply,Move,Taken,Side\n1,f4,,W\n2,e5,,B\n3,d6,,W\n4,c3,,B\n5,f6,,W\n6,c5,,B\n7,f2,e5,W\n",
         "Game,Move,White,Black\n7,1,f4,e5\n7,2,d6,c3\n7,3,f6,c5\n7,4,f2xe5,\n",
         "1,f4,\n2,,e5\n3,d6,\n4,,c3\n5,f6,\n6,,c5\n7,f2xe5,\n",
         "Ход;Белые;Чёрные\n1;f4;е5\n2;d6;с3\n3;f6;с5\n4;f2хе5\n", "1, f4, e5\n2, d6, c3\n3, f6, c5\n4, f2, xe5\n"},
        seven);
    const Record noted = read_records("1;f4;e5;\n2;d6;c3;better was b4\n3;f6;c5;")->at(0);
    CHECK(noted.tree.note(NodeId{4}).comment == "better was b4");
    CHECK(digest("1,f4,e5\n2,d6,c3\n1,b4,d6\n2,b6,f4\n") == "f4 e5 d6 c3 | b4 d6 b6 f4");
    CHECK(digest("White,Black\nf4,e5\n,c3\nf6,c5\n") == "f4 e5 !missing");
    CHECK(digest("1;f4;e5\n2;d6;\n3;f6;c5\n") == "f4 e5 d6 !missing");
    CHECK(digest("Move,Black,White\n1,e5,f4\n2,c3,d6\n") == "f4 e5 d6 c3");
    CHECK(digest("1. Black: e5 White: f4") == "!black-first");
}

TEST_CASE("a remark in brackets does not become a variation when its lines break elsewhere") {
    for (const std::string remark : {"#1 was 1. f4", "1. f4 ; or\nso", "// or 1. f4", "% 1. f4"}) {
        CAPTURE(remark);
        const Record record = read_records("1. d6 (" + remark + ") d2")->at(0);
        CHECK(record.tree.note(NodeId{1}).comment.contains("1. f4"));
        CHECK(read_records(to_pgn(record))->at(0).tree == record.tree);
    }
}

TEST_CASE("a comma inside a note makes no column") {
    for (const char delimiter : {',', ';', '|', '\t'})
        for (std::string text :
             {"d6 {good, f4}\nd2 {or, b4}\n", "d6 (or, f4)\nd2 (or, b4)\n", "d6 {good, f4\nor, b4}\nd2\n",
              "d6 (or (say), f4)\nd2 (or (say), b4)\n", "1,d6 {good, f4}\n2,d2 (sound, g1)\n",
              "d6 {good {so, f4}\nd2 {or {so, b4}\n", "1,d6 {good {so, f4}\n2,d2 {or {so, b4}\n",
              "d6 {good \\} so, f4}\nd2 {or \\} so, b4}\n", "d6 (or {a)} so, f4)\nd2 (or {a)} so, b4)\n",
              "d6 (or } so, f4)\nd2 (or } so, b4)\n", "d6 (or, f4\nsay, b4)\nd2\n",
              "d6 (or, f4\nb4, g1)\nd2 (or, f4\nb4, g1)\n", "d6 (or, f4\nsay, b4\nor so)\nd2\n",
              "1,d6 (or, f4\n2, b4)\n2,d2\n", "1. d6 (or, f4\nsay, b4)\n1... d2 (or, b4\nsay, g1)\n",
              "White: d6 (or, f4\nsay, b4)\nBlack: d2 (or, b4\nsay, g1)\n"}) {
            std::ranges::replace(text, ',', delimiter);
            CAPTURE(text);
            CHECK(digest(text) == "d6 d2");
        }
    CHECK(digest("1,d6,d2 {good, f4}\n2,b4,f4 (sound, g1)\n") == "d6 d2 b4 f4");
    CHECK(digest("1,d6,d2,sad :(\n2,b4,f4,glad :)\n") == "d6 d2 b4 f4");
    CHECK(digest("1,d6 :(,d2\n2,b4 :),f4\n") == "d6 d2 b4 f4");
    CHECK(digest("1,d6,d2 (good\n2,b4,f4,glad :)\n") == "d6 d2 b4 f4");
    CHECK(digest("d6 (good,d2\nb4,f4\n") == "d6 d2 b4 f4");
    CHECK(digest("1,d6,d2,:(\n2,b4,f4,:)\n") == "d6 d2 b4 f4");
}

TEST_CASE("mail and forums read whatever stands around the moves") {
    check_all(
        {"Hi Ben, here it is :( 1. f4 e5 2. d6 c3\n3. f6 c5 4. f2xe5. What do you think?\n\n-- \nAnna",
         "My game: f4 e5 d6\nc3 f6 c5 f2xe5", "We played f4 e5 d6 c3 f6 c5 f2xe5. Any thoughts?",
         "Subject: the f4 e5 opening\nDate: 1.12.2026 10:30\n\n1. f4 e5 2. d6 c3 3. f6 c5 4. f2xe5",
         "Subject: was 12. d2-d3 bad?\n\n1. f4 e5 2. d6 c3 3. f6 c5 4. f2xe5",
         ">> 1. f4 e5 2. d6\n>> c3 3. f6 c5\n>>\n>> 4. f2xe5\n\nB4 would have been better.",
         "- f4 e5\n- d6 c3\n- f6 c5\n- f2xe5\n", "• 1. **f4** e5\n• **2.** d6 *c3*\n• 3. `f6` _c5_\n• 4. **f2xe5**",
         "[quote=Anna][b]1.[/b] f4 e5 [i]2.[/i] d6 c3<br>3. f6 c5 4. f2xe5[/quote]",
         "1. f4 e5 - a quiet start\n2. d6 c3 and not b4\nNow I saw a mill at f2.\n3. f6 c5\n4. f2xe5",
         "Move 1: f4 e5\nMove 2: d6 c3\nMove 3: f6 c5\nMove 4: f2xe5",
         "1. f4 e5 2. d6 c3 3. f6 c5 4. f2xe5\n\n2. d6 was my best move, I think",
         "(1) f4 e5 (2) d6 c3 (3) f6 c5 (4) f2xe5"},
        seven);
    const Record remarked = read_records("1. f4 e5\n2. d6 c3\n\nA1 would have been better\n\nThanks")->at(0);
    CHECK(remarked.tree.note(NodeId{4}).comment == "A1 would have been better");
}

TEST_CASE("moves and their numbers read in every spelling") {
    for (const std::string capture :
         {"f2:e5", "f2*e5", "f2 * e5", "f2(e5)", "f2 (xe5)", "f2 takes e5", "f2, take e5", "f2e5", "f2!xe5",
          "f2 $14xe5", "f2\nxe5", "f2 schlägt e5", "F2 × E5 +=", "f2 [e5]"})
        CHECK_MESSAGE(digest("1. f4 e5 2. d6 c3 3. f6 c5 4. " + capture) == seven, capture);
    for (const std::string slide : {"d2d3", "d2 to d3", "d2->d3", "d2 → d3", "d2 nach d3", "from d2 to d3", "d2—d3"})
        CHECK_MESSAGE(digest(joined(std::array<std::string, 2>{all_placed, slide})) == all_placed + " d2-d3", slide);
    check_all({"1. f4 2. e5 3. d6 4. c3 5. f6 6. c5 7. f2xe5", "1. f4 1. e5 2. d6 2. c3 3. f6 3. c5 4. f2xe5",
               "1. f4 1. ... e5 2. d6 2… c3 3. f6 c5 4. f2xe5", "1. f4 e5 d6 c3 3. f6 c5 f2xe5", "14 9 5 16 6 7 21x9",
               "[14, 9, 5, 16, 6, 7, \"21x9\"]", "1 14 9\n2 5 16\n3 6 7\n4 21x9", "0. f4 e5 1. d6 c3 2. f6 c5 3. f2xe5",
               "1 f4 e5 2 d6 c3 3 f6 c5 4 f2xe5", "1. f4 0:12 e5 0:08 2. d6 1:30 c3 0:02 3. f6 0:05 c5 0:05 4. f2xe5",
               "1. f4 3 e5 2\n2. d6 14 c3 5\n3. f6 1 c5 1\n4. f2xe5 7",
               "1. Anna: f4 Ben: e5\n2. Anna: d6 Ben: c3\n3. Anna: f6 Ben: c5\n4. Anna: f2xe5",
               "White f4\nBlack e5\nWhite d6\nBlack c3\nWhite plays f6\nBlack c5\nWhite f2xe5",
               "1) f4 e5; gut; 2) d6 c3; 3) f6 c5; 4) f2xe5;", "1. f4 e5 ; b4 was better\n2. d6 c3 3. f6 c5 4. f2xe5",
               "1. f4 e5    3. f6 c5\n2. d6 c3    4. f2xe5"},
              seven);
}

TEST_CASE("a result reads in figures or in words, but a sentence about a man is none") {
    for (const std::string result : {"0:1", "0 – 1", "(0-1)", "\nErgebnis: 0:1", "\nBlack wins.", "White resigns",
                                     "\n\nWeiß gibt auf", "3. resigns", "(Black wins on time)", "\nAnna - Ben 0-1"})
        CHECK_MESSAGE(digest("1. f4 e5 2. d6 c3 " + result) == "f4 e5 d6 c3 0-1", result);
    for (const std::string result : {"½-½", "\nRemis", "draw agreed", "0.5-0.5"})
        CHECK_MESSAGE(digest("1. f4 e5 " + result) == "f4 e5 1/2-1/2", result);
    check_all({"1. f4 e5 2. d6 c3\nWhite wins a man soon", "1. f4 e5\nBlack wins\n2. d6 c3"}, "f4 e5 d6 c3");
    CHECK(digest("Result: 1-0\n\n1. f4 e5 2. d6\n\nResult: 0-1\n\n1. b4 d6") == "f4 e5 d6 1-0 | b4 d6 0-1");
}

TEST_CASE("several games come apart, and a broken one never takes the next with it") {
    check_all({all_placed + "\n" + second_game, all_placed + "\n\n" + second_game,
               "Game 1: " + all_placed + "\nGame 2: " + second_game, all_placed + "\n-----\n" + second_game,
               "position startpos moves " + all_placed + "\nposition startpos moves " + second_game,
               "{\"moves\": \"" + all_placed + "\"}\n{\"moves\": \"" + second_game + "\"}",
               "[{\"moves\": [\"" + all_placed + "\"]}, {\"moves\": [\"" + second_game + "\"]}]"},
              all_placed + " | " + second_game);
    CHECK(digest("```json\n{\"moves\": [\"f4\"]}\n// another\n{\"moves\": [\"b4\"]}\n```") == "f4 | b4");
    CHECK(digest("f4 e5\n\nd6 c3\n\nf6 c5\n\nf2xe5") == seven);
    CHECK(digest(R"([["f4","e5"],["d6","c3"],["f6","c5"],["f2xe5"]])") == seven);
    for (const std::string open : {"{good", "(1. a1", "（good", "[Note \"x\n"}) {
        const std::string read =
            digest(joined(std::array<std::string, 5>{"[Round \"1\"]\n1. f4 e5 ", open, " 2. d6\n\n[Round \"2\"]\n",
                                                     second_game, " {fine} (a1) （好）"},
                          ""));
        CHECK_MESSAGE(read.ends_with("| " + second_game), read);
        CHECK_MESSAGE(mentions(read, "!"), read);
    }
    CHECK(digest("1. f4 e5 {good 2. d6\n\n1. b4 d6 {fine}") == "f4 e5 !unclosed | b4 d6");
    CHECK(digest("f4 e5 f4 c3 f6\n\n" + second_game) == "f4 e5 !unplayable | " + second_game);
    CHECK(digest("{\"moves\": [\"f4\", \n{\"moves\": [\"d6\"\n{\"moves\": [\"b4\"]}") == "!json | !json | b4");
    CHECK(digest("[Variant \"Lasker\"]\n[Round \"1\"]\n\n[Round \"2\"]\n1. f4") == "!other-rules | f4");
}

TEST_CASE("what could be read in two ways is reported, and never played as another game") {
    for (const auto& [text, wanted] : std::to_array<std::pair<std::string_view, std::string_view>>({
             {"1. f4 e5 2. d6 3. f6 c5", "f4 e5 !short-row"},
             {"1. f4 e5 2. d6 c3 a1 3. f6 c5", "f4 e5 !surplus"},
             {"2. d6 c3 3. f6 c5", "!missing"},
             {"1. f4 e5 2. ... c3", "f4 e5 !missing"},
             {"1. f4 e5 2. d6 c3 1. f6 c5 4. a1 g1", "f4 e5 d6 c3 !surplus"},
             {"1. f4 e5 2. 6 c3", "f4 e5 !unplayable"},
             {"1. 4 e5 2. d6 c3", "!unplayable"},
             {"f4 e5\nd6 c3\nf6\na1 g1\nb2 d2", "f4 e5 d6 c3 !short-row"},
             {"White: f4\nBlack: e5\nBlack: c3", "f4 e5 !missing"},
             {"f4\ne5\ndd\nc3", "f4 e5 !unplayable"},
             {"f4 e5 d6 c3 b4 would be better", "f4 e5 d6 c3 !remark"},
             {"f4 e5\nthen came d6 and\nc3 f6", "f4 e5 !remark"},
             {"1. f4 e5 2. d6 c3\nAfter 3. f6 I gave up", "f4 e5 d6 c3 !remark"},
             {"Hello, I began with f4\ne5 d6 c3", "!remark"},
             {"d6; b2 good; f6; d2", "d6 !remark"},
             {"f4 e5 d6 c3\n\na1 g7 b2 d7", "f4 e5 d6 c3 !two-games"},
             {R"(["f4", "e5", null, "c3"])", "f4 e5 !unplayable"},
             {"PiecesCount = 12\n1. f4 e5", "!other-rules"},
         }))
        CHECK_MESSAGE(digest(text) == wanted, text);
}

TEST_CASE("an error names the line and the real cause") {
    const auto error_in = [](const std::string& text) { return read_records(text)->at(0).error_text(); };
    CHECK(error_in("1. f4 e5\n2. d6 c3\n4. a1 g1")
              .starts_with("Line 3: Move 3 for White is missing: the record goes on with \"4. a1\"."));
    CHECK(!error_in(all_placed + " d2 d3").contains("Twelve"));
    CHECK(mentions(read_records("1,0,0,1,1,-1,0,1,False,18,0,0,0,malom2").error().message, "Malom"));
}

TEST_CASE("the score sheet of a game with a missing move has a blank for it, and all the moves after it") {
    const ScoreSheet sheet = ScoreSheet::of(read_records("1. f4 e5 2. d6 3. f6 {good} c5")->at(0));
    CHECK(text_of(sheet.moves) == "f4 e5 d6 __ f6 {good} c5");
}

TEST_CASE("what an earlier release stored opens, though it would be refused today") {
    const std::string stored = "[Variant \"Russian Mill\"]\n\n1. f4 {a\n[Event \"x\"] \\} b {c} e5 *";
    const Record record = RecordReader(stored, RecordReader::Writer::millwright).next().value();
    CHECK(!record.error);
    CHECK(record.tree.note(NodeId{1}).comment == "a\n[Event \"x\"] } b {c");
    CHECK(record.tree.played().plies() == 2);
}

}  // namespace
}  // namespace millwright::testing
