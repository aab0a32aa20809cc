#include "path/placing.hpp"

#include "path/course.hpp"
#include "path/strength.hpp"

namespace millwright {
namespace {

constexpr int rating_that_shows_the_rules = 500;  // below it, plain mills were missed
constexpr int games_that_outweigh_puzzles = 3;

// The first chapter after the rules that ends in a game against the partner below that one, or a stronger one; from 0.
std::size_t chapter_for(Opponent wanted, const std::vector<Chapter>& chapters) {
    std::size_t found = 0;
    for (std::size_t number = 1; number < chapters.size(); ++number) {
        const std::optional<Opponent> waiting = chapters[number].lessons.back()->opponent;
        if (waiting) found = number;
        if (waiting && rung_of(*waiting) + 1 >= rung_of(wanted)) break;
    }
    return found;
}

int last_game_of(Profile& profile) {
    const std::vector<ComputerGame> last = profile.games.latest_against_the_computer(1);
    return last.empty() ? 0 : static_cast<int>(last.front().id);
}

bool has_finished_a_lesson(const Profile& profile, const Content& content) {
    return std::ranges::any_of(content.lessons, [&](const Lesson& lesson) {
        return lesson.kind == LessonKind::lesson && profile.lessons.progress(lesson.id).stars > 0;
    });
}

}  // namespace

void place_by_test(Profile& profile, const Content& content) {
    const int rating = profile.puzzles.history().shown_rating();
    const Partner suited = partner_for_puzzle_rating(rating);
    const std::vector<Chapter> chapters = content.chapters();
    const std::size_t chapter = rating < rating_that_shows_the_rules ? 0 : chapter_for(suited, chapters);
    Settings settings = profile.settings.get();
    settings.start = {chapters.empty() ? "" : chapters[chapter].lessons.front()->id, suited, last_game_of(profile)};
    settings.against = suited;
    profile.settings.save(settings);
    profile.diary.begin_session({}, 0);  // it was planned for somebody else, as it were
}

void place_by_history(Profile& profile, const Content& content) {
    Settings settings = profile.settings.get();
    if (content.lessons.empty() || (!settings.start.is_owed && has_finished_a_lesson(profile, content))) return;
    settings.start.is_owed = false;
    const Strength strength = strength_of(profile);
    const History& history = profile.puzzles.history();
    Opponent suited = strength.against;
    if (settings.start.lesson.empty() && strength.games < games_that_outweigh_puzzles &&
        std::ssize(history.curve()) >= LevelFinder::puzzles)
        suited = std::max<Opponent>(suited, partner_for_puzzle_rating(history.shown_rating()), is_weaker);
    // Whoever brings records of their own games knows the rules, and can read moves.
    if (settings.start.lesson.empty() && strength.games < games_that_outweigh_puzzles &&
        profile.games.own_imports(fewest_games) == fewest_games)
        suited = std::max<Opponent>(suited, Partner::squirrel, is_weaker);
    if (suited != strength.against) {
        settings.start.against = suited;
        settings.start.last_game = last_game_of(profile);
    }
    const std::vector<Chapter> chapters = content.chapters();
    const std::size_t chapter = rung_of(suited) == 0 ? 0 : chapter_for(suited, chapters);
    if (static_cast<int>(chapter) >= Course(content, profile).chapter_number())
        settings.start.lesson = chapters[chapter].lessons.front()->id;
    profile.settings.save(settings);
}

}  // namespace millwright
