// The insights against the whole solution: their counts, and whether they find a weakness that was planted.
#include "insights/insights.hpp"
#include "coach/payoff.hpp"
#include "full/games.hpp"
#include "judge/best_play.hpp"
#include "opponents/match.hpp"
#include "patterns/patterns.hpp"
#include "support/parallel.hpp"

namespace millwright::testing {
namespace {

// From the values of the positions alone.
nlohmann::json recount(const std::vector<Record>& records, Side learner) {
    std::map<std::string, int> counts;
    for (const Record& record : records) {
        const Game played = record.tree.main_line();
        std::vector<int> worth;  // to the learner, in half points
        for (int ply = 0; ply <= played.plies(); ++ply) {
            const Value value = Judge(whole_tables()).value(played.up_to(ply)).value();
            worth.push_back(static_cast<int>(played.positions()[ply].to_move() == learner ? value : -value));
        }
        for (int ply = 0; ply < played.plies(); ++ply) {
            const std::string phase(phase_names[played.positions()[ply].my_phase()]);
            if (played.positions()[ply].to_move() == learner) {
                // A record may play on past a draw by rule, so the move is set against the others.
                const auto moves = Judge(whole_tables()).move_values(played.up_to(ply));
                const bool errs = worth[ply + 1] < (moves ? static_cast<int>(best_value(*moves)) : worth[ply]);
                ++counts["/moves/" + phase];
                counts["/errors/" + phase] += errs;
                counts["/by_colour/" + std::string(side_names[learner]) + "/errors"] += errs;
                const auto band = std::ranges::count_if(move_bands, [&](int first) { return first <= ply / 2 + 1; });
                counts["/by_move/" + std::to_string(band - 1) + "/errors"] += errs;
            } else if (worth[ply + 1] > worth[ply] && ply + 1 < played.plies()) {
                ++counts["/punished/turns"];
                counts["/punished/kept"] += worth[ply + 2] == worth[ply + 1];
            }
        }
        ++counts["/games"];
        const std::string result = SavedGame::from(record, 0).result();
        if (result == "*") continue;
        const int scored = result == "1/2-1/2" ? 1 : (result == "1-0") == (learner == Side::white) ? 2 : 0;
        const int most = std::ranges::max(worth);
        ++counts[most == 2 ? "/converted/turns" : "/held/turns"];
        counts[most == 2 ? "/converted/kept" : "/held/kept"] += scored >= most;
    }
    return counts;
}

TEST_CASE("the insights' counts are those of a plain recount by the judge") {
    std::vector<Record> records;
    for (const Game& each : real_games()) records.push_back({.tree = GameTree(each)});
    if (!std::getenv("MILLWRIGHT_TEST_GAMES"))
        for (int seed = 0; seed < 12; ++seed)
            records.push_back({.tree = GameTree(play_game(Level::medium, Level::medium, seed))});
    std::string pgn;
    for (int round = 0; Record& record : records) {
        record.tags.set("Round", std::to_string(++round));
        record.tags.set("White", "white");
        record.tags.set("Black", "black");
        pgn += to_pgn(record) + "\n";
    }
    for (const Side side : side_names.values()) {
        const TemporaryFolder home;
        std::filesystem::create_directory_symlink(solved_home() / "tables", home.path() / "tables");
        REQUIRE(cli({"games", "import", "-", "--me", std::string(side_names[side])}, pgn, home.path()).status == 0);
        const nlohmann::json found = cli({"insights", "--json"}, {}, home.path()).objects().at(0);
        const nlohmann::json expected = recount(records, side);
        MESSAGE(expected.dump());
        CHECK(found["proven"] == true);
        CHECK(expected["/errors/placing"] > 0);
        for (const auto& [path, count] : expected.items())
            CHECK_MESSAGE(found.at(nlohmann::json::json_pointer(path)) == count, path);
    }
}

// The weaknesses are told by the rules and the tables alone, not by anything that the coach uses to name a cause.
Moves moves_where(const Position& position, const std::function<bool(Move)>& is_wanted) {
    Moves moves = legal_moves(position);
    std::erase_if(moves, std::not_fn(is_wanted));
    return moves;
}

bool heeds_threats(const Position& position, Move move) {
    const Position next = after(position, move);
    return SideView(next, next.to_move()).threats().empty();
}

bool allows_a_fork(const Position& position, Move move) {
    const Position next = after(position, move);
    return !is_lost(next) && std::ranges::any_of(legal_moves(next), [&](Move reply) {
        return SideView(after(next, reply), next.to_move()).threats().size() > 1 &&
               !Judge(whole_tables()).throws_away(Game(next), reply);
    });
}

// The errors that a learner with the weakness may make in place of the move they meant.
Moves temptations(Skill weakness, const Position& position, Move meant) {
    const PointSet in_mills = men_in_mills(position.men(position.to_move()));
    return moves_where(position, [&](Move move) {
        if (!Judge(whole_tables()).throws_away(Game(position), move)) return false;
        const bool looks_fine = !move.captures() && !meant.captures() && heeds_threats(position, move);
        switch (weakness) {
        case Skill::forks: return looks_fine && allows_a_fork(position, move);
        case Skill::which_man: return move != meant && move.without_capture() == meant.without_capture();
        case Skill::mills:
            return looks_fine && position.my_phase() == Phase::sliding && in_mills.has(move.from) &&
                   (adjacent(move.from) & position.theirs()).any();
        default: return looks_fine && position.my_hand() == 0 && whole_tables().value(position) == Value::win;
        }
    });
}

// A shallow search, whose errors are noticed in time so often.
Move careful_move(Player& player, const Game& played, int percent, Random& random) {
    const Move move = player.choose(played);
    const bool notices = Judge(whole_tables()).throws_away(played, move) && random.percent(percent);
    return notices ? choose(played, PlayStyle::plain, whole_tables()) : move;
}

struct SimulatedGame {
    Game played;
    Side learner;
    bool shows_weakness = false;
};

// The learner makes ordinary errors too. The opponent makes more, and likes sharp positions.
SimulatedGame simulated_game(Skill weakness, std::uint64_t seed) {
    SimulatedGame simulated{.learner = side_names.values()[seed % 2]};
    Random random(seed);
    Player player(Level::squire, random.next());
    for (Game& played = simulated.played; !played.outcome();) {
        const Position& position = played.position();
        const bool is_learner = position.to_move() == simulated.learner;
        Move move = careful_move(player, played, is_learner ? 70 : 50, random);
        if (!is_learner && random.percent(40))
            move = random.pick(keeping_moves(whole_tables().move_values(position).value()));
        if (const Moves errors = is_learner ? temptations(weakness, position, move) : Moves();
            !errors.empty() && random.percent(80)) {
            move = random.pick(errors);
            simulated.shows_weakness = true;
        }
        played.play(move);
    }
    return simulated;
}

// Thirty games. Some weaknesses get far more chances than others, so the games are chosen: it shows in half of them.
std::vector<OwnGame> games_of_a_learner(Skill weakness, std::uint64_t seed) {
    constexpr std::size_t half = 15;
    std::vector<SimulatedGame> chosen;
    for (std::array<std::size_t, 2> counts{}; chosen.size() < 2 * half;)
        if (SimulatedGame next = simulated_game(weakness, seed++); counts[next.shows_weakness]++ < half)
            chosen.push_back(std::move(next));
    std::vector<OwnGame> games(chosen.size());
    parallel_for(2 * half, core_count(), [&](int i, int) {
        const auto& [played, learner, shows_weakness] = chosen[i];
        Reviews reviews(played.plies());
        games[i] = {.id = i + 1,
                    .side = learner,
                    .survey = survey_game(played, learner, Thoroughness::verdicts, reviews, whole_tables()).value()};
    });
    return games;
}

// The learners' ordinary errors may cost more than the planted ones, and the costliest habit comes first.
TEST_CASE("a planted weakness is named, and for most learners first") {
    const char* wanted = std::getenv("MILLWRIGHT_TEST_LEARNERS");
    const int learners = wanted ? std::stoi(wanted) : 1;
    for (const Skill weakness : {Skill::forks, Skill::which_man, Skill::mills, Skill::converting}) {
        int named_first = 0;
        for (int learner = 0; learner < learners; ++learner) {
            const Insights insights = insights_from(games_of_a_learner(weakness, 10'000ULL * learner));
            CHECK_MESSAGE(std::ranges::count(insights.habits, weakness, &HabitFinding::skill) == 1,
                          skill_names[weakness]);
            named_first += insights.habits.at(0).skill == weakness;
        }
        MESSAGE(skill_names[weakness], " is named first for ", named_first, " of ", learners);
        CHECK(2 * named_first > learners);
    }
}

}  // namespace
}  // namespace millwright::testing
