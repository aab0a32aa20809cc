// Nothing that a learner adds to a game is lost, whatever it is and whenever they are cut off.
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <thread>

#include "activity/study/review_activity.hpp"
#include "helpers/testing.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

std::string any_note(Random& random) {
    using namespace std::string_view_literals;
    constexpr std::array scraps{"{"sv,         "}"sv,
                                "("sv,         ")"sv,
                                "\""sv,        "\\"sv,
                                "\n"sv,        "\n\n"sv,
                                "\r\n"sv,      " "sv,
                                ";"sv,         " d6 "sv,
                                " 1-0 "sv,     "ü"sv,
                                "u\u0308"sv,   "\u00a0"sv,
                                "\ufeff"sv,    "\u2028"sv,
                                "–"sv,         "×"sv,
                                "😀"sv,        "[%coach 1] "sv,
                                "[%played]"sv, "[%cal Ba1g1]"sv,
                                "[%chr 65]"sv, "\xC2\x85"sv,
                                "4:55"sv,      "[%clk 0:04:55]"sv,
                                "\n%"sv,       "\n[White \"x\"]\n"sv};
    std::string text;
    for (int length = random.below(8); length > 0; --length)
        text += random.percent(25) ? std::string(1, static_cast<char>(random.below(128))) : random.pick(scraps);
    return text;
}

// One thing that a learner might do.
void work_on(ReviewActivity& review, Random& random) {
    const auto any_point = [&] { return static_cast<Point>(random.below(point_count)); };
    const int choice = random.below(12);
    if (const Moves legal = review.board().legal; choice < 4 && !legal.empty()) return review.play(random.pick(legal));
    if (choice < 7) return review.write(any_note(random));
    if (choice < 8) {
        review.choose(static_cast<Drawing::Ink>(random.below(4)));
        const Point from = any_point();
        return review.draw(from, any_point());
    }
    if (choice < 10) {
        const std::vector<NodeId> nodes = review.study().tree().in_order();
        return review.look_at(nodes[1 + random.below(review.study().tree().size() - 1)]);
    }
    constexpr std::array actions{Action::promote, Action::promote, Action::remove, Action::undo, Action::summary};
    review.perform(random.pick(actions));
}

SavedGame short_game(Profile& profile, Random& random) {
    const Game played = play_game({}, {}, random.next());
    SavedGame saved =
        SavedGame::from({.tree = GameTree(played.up_to(std::min(played.plies(), 1 + random.below(60))))}, 0);
    REQUIRE(profile.games.save(saved));
    return saved;
}

TEST_CASE("any study, whatever its notes hold, comes back unchanged from the profile and from a PGN file") {
    const TemporaryFolder folder;
    Random random(14);
    for (int round = 0; round < 150 / thinning; ++round) {
        Learner learner;
        const SavedGame saved = short_game(learner.profile, random);
        ReviewActivity review(learner.services, saved);
        for (int step = 0; step < 40; ++step) work_on(review, random);
        const GameTree& tree = review.study().tree();
        const std::string pgn = to_pgn(review.saved().record());
        CAPTURE(pgn);
        REQUIRE(tree.played().moves() == saved.tree.main_line().moves());
        REQUIRE(learner.profile.games.find(saved.id)->tree == tree);

        const Path file = folder.write("study.pgn", joined(std::array{pgn, pgn}, "\n"));
        const auto records = read_text_file(file).and_then(read_records);
        REQUIRE(records.value().size() == 2);
        REQUIRE(records->back().tree == tree);
        SavedGame again = SavedGame::from(records->back(), 0);
        REQUIRE(learner.profile.games.take_in({&again, 1})->known == 1);
        REQUIRE(again.tree == tree);
    }
}

#ifndef _WIN32
TEST_CASE("killed at random moments of a study, the profile holds every change that was shown") {
    Random random(15);
    for (int kill = 0; kill < 40 / thinning; ++kill) {
        const TemporaryFolder home;
        const auto open = [&] { return Profile::open(profile_file(home.path())).value(); };
        const SavedGame saved = [&] {
            Profile profile = open();
            return short_game(profile, random);
        }();
        Random work(random.next());
        std::array<int, 2> pipe_ends{};
        REQUIRE(pipe(pipe_ends.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            Learner learner{open()};
            ReviewActivity review(learner.services, saved);
            for (int step = 0; step < 2000; ++step) {
                work_on(review, work);
                if (write(pipe_ends[1], ".", 1) != 1) break;
            }
            _exit(0);
        }
        close(pipe_ends[1]);
        int shown = 0;
        char dot = 0;
        for (const int least = 1 + random.below(30); shown < least; ++shown) REQUIRE(read(pipe_ends[0], &dot, 1) == 1);
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(1500)));
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        while (read(pipe_ends[0], &dot, 1) == 1) ++shown;
        close(pipe_ends[0]);

        // The same steps again, in a profile of their own. The last may or may not have been saved.
        Learner twin;
        ReviewActivity review(twin.services, {.tree = saved.tree});
        for (int step = 0; step < shown; ++step) work_on(review, work);
        const GameTree kept = open().games.find(saved.id).value().tree;
        if (kept != review.study().tree()) work_on(review, work);
        REQUIRE(kept == review.study().tree());
    }
}
#endif

}  // namespace
}  // namespace millwright::testing
