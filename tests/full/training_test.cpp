#include "authoring/difficulty.hpp"
#include "authoring/fill.hpp"
#include "authoring/proofs.hpp"
#include "authoring/themes.hpp"
#include "full/games.hpp"
#include "helpers/solving.hpp"
#include "opponents/match.hpp"
#include "solver/solve.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("each ending of the path is won and held through the trainer") {
    Learner learner;
    learner.services.tables = &whole_tables();
    learner.services.now = [] { return Timestamp{1'800'000'000}; };
    const solver::Tallies tallies = solver::read_tallies(whole_tables().set(standard_rules)).value();
    std::vector<EndingKind> kinds{{{8, 4}}, {{6, 3}}, {{6, 5}}, {{5, 5}}, {{4, 4}}};
    for (const EndingMethod& method : ending_path)
        kinds.push_back(method.kind.goal == EndingGoal::hold ? *method.other_side() : method.kind);
    for (const EndingKind& classic : kinds)
        for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium}) {
            const EndingKind kind{classic.forces, classic.goal, difficulty};
            CHECK((play_an_ending(learner, kind).kind == kind) == kind.exists(tallies));
            if (classic.goal == EndingGoal::win)
                play_an_ending(learner, {classic.forces.reversed(), EndingGoal::hold, difficulty});
        }
}

TEST_CASE("endings prints fresh positions of the material, the same for one seed") {
    const auto endings = [](const char* seed) {
        return cli({"endings", "7v4", "--count", "4", "--seed", seed, "--json"}, {}, solved_home()).objects();
    };
    const auto found = endings("1");
    CHECK(found.size() == 4);
    for (const auto& each : found) {
        const Position start = position(each["position"].get<std::string>());
        CHECK(Forces{start.my_total(), start.their_total()} == Forces{7, 4});
        CHECK(each["value"] == value_names[whole_tables().value(start).value()]);
        CHECK(each["par"] >= whole_tables().distance(start).value_or(1));
    }
    CHECK(found == endings("1"));
    CHECK(found != endings("2"));
    CHECK(cli({"endings", "4v3", "--goal", "win"}, {}, solved_home()).status == 1);
}

TEST_CASE("each puzzle's rating is the one that the model gives today") {
    for (const Puzzle& puzzle : shipped_content().puzzles | std::views::stride(7))
        CHECK_MESSAGE(std::abs(puzzle.rating - PuzzleOdds(puzzle, whole_tables()).rating()) <= 20, puzzle.id);
}

TEST_CASE("few of the harder puzzles test only speed") {
    int harder = 0, only_speed = 0;
    for (const Puzzle& puzzle : shipped_content().puzzles) {
        harder += puzzle.rating > 1000;
        only_speed += puzzle.rating > 1000 && tests_only_speed(puzzle, whole_tables());
    }
    MESSAGE(only_speed, " of ", harder);
    CHECK(10 * only_speed <= harder);
}

// Of the games with an error in the first six placements a side: those whose first falls where the book lists
// moves.
std::pair<int, int> first_errors_taught(const std::vector<Game>& games) {
    int taught = 0, errors = 0;
    for (const Game& each : games)
        for (int ply = 0; ply < std::min(each.plies(), 12); ++ply) {
            const Position& before = each.positions()[ply];
            if (!Judge(whole_tables()).throws_away(Game(before), each.moves()[ply])) continue;
            ++errors;
            taught += !shipped_content().book.moves_at(before).empty();
            break;
        }
    return {taught, errors};
}

TEST_CASE("the book teaches the positions where games first go wrong") {
    const auto [taught_people, by_people] = first_errors_taught(real_games());
    MESSAGE("in real games ", taught_people, " of ", by_people);
    std::vector<Game> games;
    for (int seed = 0; seed < 200; ++seed)
        games.push_back(play_game(Partner::bear, Partner::bear, seed, {.tables = &whole_tables()}));
    const auto [taught, errors] = first_errors_taught(games);
    MESSAGE("between typical players ", taught, " of ", errors);
    CHECK(3 * taught >= errors);
}

Causes faults_in(const std::string& document) {
    const TemporaryFolder folder;
    Causes causes;
    for (const Fault& fault :
         check(Content::load(std::array{folder.write("file.json", document)}), whole_tables()).faults)
        causes.push_back(fault.cause);
    return causes;
}

TEST_CASE("check finds a losing move in the book, and a trap that is none") {
    const auto faults_of_line = [](const std::string& kind, const std::string& moves) {
        const std::string book =
            R"({"format": 1, "openings": [{"id": "x", "name": "X", "idea": "I", "side": "white", "kind": ")" + kind +
            R"(", "moves": [)" + moves + "]}]}";
        return joined(faults_in(filled_lesson(book, whole_tables()).value()));
    };
    CHECK(faults_of_line("sound", R"("d2", "d6", "f4", "b4", "f2")") == "");
    CHECK(mentions(faults_of_line("sound", R"("d2", "d6", "f4", "b4", "f6")"), "f6 turns a draw into a loss"));
    CHECK(mentions(faults_of_line("trap", R"("d2", "d6?", "f4")"), "keeps the value"));
}

TEST_CASE("check finds a false idea, and a losing move among a position's chances") {
    const auto faults_with = [](const std::string& keys) {
        const std::string book =
            R"({"format": 2, "openings": [{"id": "x", "side": "white", "kind": "sound", "moves": ["d2", "d6", "f4", "b4", "f2"]}], )" +
            keys + "}";
        return joined(faults_in(filled_lesson(book, whole_tables()).value()));
    };
    const auto idea = [](const std::string& point) {
        return R"("ideas": [{"id": "i", "moves": ["d2", "d6", "f4", "b4"], "text": "T", "claims": [{"fact": "fork-points", "points": [")" +
               point + R"("]}]}])";
    };
    const auto chances = [](const std::string& move) {
        return R"("positions": [{"position": ")" + to_text(game("d2 d6 f4 b4").position()) + R"(", "chances": {")" +
               move + R"(": 10}}])";
    };
    CHECK(faults_with(idea("f2")) == "");
    CHECK(mentions(faults_with(idea("b6")), "f2"));
    CHECK(faults_with(chances("f6?")) == "");
    CHECK(mentions(faults_with(chances("f6")), "f6 turns a draw into a loss"));
}

TEST_CASE("a maxim that is no better than chance is a fault, and so is a share that was not measured") {
    const auto with_maxim = [](const std::string& keys) {
        return R"({"format": 2, "id": "x", "title": "X", "maxims": [{)" + keys +
               R"(}], "steps": [{"text": "T", "position": ")" + must_block + "\"}]}";
    };
    const auto filled = [&](const std::string& keys) {
        return joined(faults_in(filled_lesson(with_maxim(keys), whole_tables()).value()));
    };
    CHECK(filled(R"("prefer": "takes-blocker")") == "");
    CHECK(mentions(filled(R"("prefer": "takes-feeder")"), "That is no rule"));
    CHECK(mentions(joined(faults_in(with_maxim(R"("prefer": "takes-feeder", "with": 90, "without": 30)"))),
                   "writes these shares"));
}

TEST_CASE("a capture that one stubborn defence would spoil needs its stored defence") {
    int needed = 0;
    for (Lesson lesson : shipped_content().lessons) {
        std::erase_if(lesson.steps, [](const Step& step) { return step.defence.lines.empty(); });
        for (Step& step : lesson.steps) step.defence = {};
        lesson.maxims.clear();
        CHECK(check(lesson, whole_tables(), {}).faults.size() == lesson.steps.size());
        needed += static_cast<int>(lesson.steps.size());
    }
    CHECK(needed > 10);
}

}  // namespace
}  // namespace millwright::testing
