#include "helpers/reading.hpp"
#include "search/evaluation.hpp"
#include "search/search.hpp"

namespace millwright::testing {
namespace {

const Rules without_flying = standard_rules.with(HouseRule::no_flying);
const Rules safe_mills = standard_rules.with(HouseRule::mills_safe);
const Rules open_mills = standard_rules.with(HouseRule::mills_open);

// The last move takes from a mill though a loose man is there; and closes a mill that takes nothing.
const std::string needs_open_mills = "1. a7 b2 2. d7 d2 3. g7xd2 d2 4. a4 f2xa7";
const std::string needs_safe_mills = "1. a7 b2 2. d7 d2 3. a4 f2xa4 4. g7";
const std::string three_walled_in = "BBB/.../.W./W....W/.../W../... w 0 0";

Record record_under(const std::string& text, Rules assumed = standard_rules) {
    RecordReader reader(text, RecordReader::Writer::anybody, assumed);
    Record record = reader.next().value();
    CHECK_FALSE(reader.next());
    return record;
}

std::string rules_read(const std::string& text, Rules assumed = standard_rules) {
    const Record record = record_under(text, assumed);
    return record.error ? "!" + std::string(record_cause_names[record.error->cause])
                        : to_text(record.tree.start().rules());
}

TEST_CASE("a list of rules reads in any order, and never holds both rules about mills") {
    for (const Rules rules : all_rules) CHECK(parse_rules(to_text(rules)) == rules);
    CHECK(parse_rules("Mills-Safe, no-flying") == safe_mills.with(HouseRule::no_flying));
    for (const char* bad : {"", ",", "mills-safe,mills-open", "standard,no-flying", "no-flying,", "lasker"})
        CHECK_MESSAGE(!parse_rules(bad), bad);
}

TEST_CASE("the rules travel with a position, through moves, symmetries and text") {
    const Position start = position(three_walled_in + " 7 no-flying,mills-open");
    const Position next = transformed(after(start, move("b2-b4")), quarter_turn).afresh();
    CHECK(to_text(next.rules()) == "no-flying,mills-open");
    CHECK(next.key() != next.under(standard_rules).key());
    CHECK(to_text(start, true) == three_walled_in + " 7 no-flying,mills-open");
    CHECK(parse_position(three_walled_in + " standard", without_flying).value().rules() == standard_rules);
    CHECK(mentions(parse_position(three_walled_in + " no-fly").error().message, "no list of rules"));
}

TEST_CASE("without flying three men can be blocked, and the search sees it") {
    const Position start = position(three_walled_in);
    CHECK_FALSE(game("d5-d6", start).outcome());
    CHECK(game("d5-d6", start.under(without_flying)).outcome() == Outcome{Ending::blockade, Side::white});
    CHECK(Searcher().search(Game(start.under(without_flying)), {.depth = 3}).score == won - 1);
    CHECK(breakdown(start.under(without_flying)).scores[Term::flying] == 0);
}

TEST_CASE("a mill against safe mills takes nothing, is a quiet move, and wins nothing") {
    const Position start = position("BBB/.../.../.....W/.../WW./..W w 0 0 5");
    const Position flying = position("BBB/.../.../.....W/.../WW./... w 0 0 5 mills-safe");
    CHECK(after(flying, parse_move(flying, "g4-f2").value()).quiet_plies() == 6);
    CHECK(mentions(parse_move(flying, "g4-f2xa7").error().message, "are safe, so this mill takes nothing"));
    CHECK(Searcher().search(Game(flying.under(standard_rules)), {.depth = 3}).score == won - 1);
    CHECK(Searcher().search(Game(flying), {.depth = 1}).score < won - 1);
    CHECK(start.under(safe_mills).capturable().empty());
}

TEST_CASE("under all rules the search plays legal lines, and its score is the sum of the breakdown") {
    for (const Rules rules : all_rules)
        for (const Position& sample : sample_positions(80 / thinning, 3, rules)) {
            CAPTURE(to_text(sample, true));
            Game line(sample);
            REQUIRE(play_moves(line, joined(to_texts(Searcher(1).search(line, {.depth = 4}).line))));
            REQUIRE(breakdown(sample).total() == evaluate(sample));
        }
}

TEST_CASE("a record that names its rules is read under them, whatever is assumed") {
    for (const char* head :
         {"[Variant \"mills-open\"]\n", "[Rules \"Mills open\"]\n", "[Variant \"Nine Men's Morris (mills-open)\"]\n",
          "[Variant \"Custom\"]\n[Rules \"mills-open\"]\n", "MayRemoveFromMillsAlways = true\n\n"})
        CHECK_MESSAGE(rules_read(head + needs_open_mills, without_flying) == "mills-open", head);
    CHECK(rules_read("MayRemoveFromMillsAlways = true\nMayFly = false\n\n" + needs_open_mills) ==
          "no-flying,mills-open");
    CHECK(rules_read("[FEN \"" + three_walled_in + "\"]\n[Variant \"no-flying\"]\n1. d5-d6") == "no-flying");
    CHECK(rules_read("[Variant \"no-flying\"]\n[FEN \"" + three_walled_in + "\"]\n1. d5-d6") == "no-flying");
    CHECK(rules_read("[Variant \"Standard\"]\n1. d6", without_flying) == "standard");
    CHECK(rules_read("[Rules \"club, 10 minutes\"]\n1. d6", without_flying) == "no-flying");
    CHECK(digest("[Variant \"mills-safe\"]\n" + needs_safe_mills + " *\n\n" + needs_safe_mills)
              .ends_with("| a7 b2 d7 d2 a4 f2xa4 !unplayable"));
}

TEST_CASE("other games stay refused, also beside a house rule") {
    for (const char* head :
         {"[Variant \"Lasker\"]\n", "[Variant \"no-flying, Lasker\"]\n", "[Variant \"mills-safe,mills-open\"]\n",
          "MayFly = false\nHasDiagonalLines = true\n", "FlyPieceCount = 4\n"})
        CHECK_MESSAGE(rules_read(head + std::string("1. d6 f4")) == "!other-rules", head);
}

TEST_CASE("Sanmill's custom rules are told from the moves, where they can be") {
    const std::string custom = "[Variant \"Custom\"]\n", walled = "[FEN \"" + three_walled_in + "\"]\n1. d5-d6 ";
    CHECK(rules_read(custom + needs_open_mills) == "mills-open");
    CHECK(set_aside_in(custom + needs_open_mills) == "mills-open");
    CHECK(rules_read(custom + walled + "1-0") == "no-flying");
    CHECK(rules_read(custom + walled + "*") == "standard");
    CHECK(rules_read(custom + "1. d6 f4") == "standard");
}

TEST_CASE("a record that is legal only under a house rule says which") {
    CHECK(mentions(record_under(needs_open_mills).error_text(), "[Variant \"mills-open\"]"));
    CHECK(mentions(record_under(needs_safe_mills).error_text(), "[Variant \"mills-safe\"]"));
    const std::string flight = "[FEN \"" + three_walled_in + "\"]\n1. d5-d6 a7-d3";
    CHECK(mentions(record_under(flight, without_flying).error_text(), "under the standard rules"));
    CHECK_FALSE(mentions(record_under("1. d6 d6").error_text(), "rules"));
}

TEST_CASE("a game's rules come back from both forms of export") {
    for (const Rules rules : all_rules)
        for (const Position& start : {Position::start(rules), position(three_walled_in).under(rules)})
            for (const RecordForm form : record_form_names.values()) {
                const Record record{.tree = GameTree(Game(start).with(legal_moves(start).front()))};
                CHECK(record_under(to_text(record, form)).tree == record.tree);
            }
    CHECK(mentions(to_pgn(record_under(needs_open_mills, open_mills)), "[Variant \"mills-open\"]"));
}

}  // namespace
}  // namespace millwright::testing
