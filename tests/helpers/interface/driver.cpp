#include "helpers/interface/driver.hpp"

#include "coach/attempt.hpp"
#include "helpers/pupils.hpp"
#include "notation/notation.hpp"
#include "rules/symmetry.hpp"
#include "support/overloaded.hpp"

namespace millwright::testing {

bool Driver::shows(std::string_view text) const {
    return std::ranges::any_of(screen_.texts, [&](const std::string& shown) { return shown.contains(text); });
}

gui::Vec Driver::place_of(const std::string& target) const {
    REQUIRE_MESSAGE(offers(target), "nothing to click called ", target, " among: ", joined(screen_.texts, " | "));
    return screen_.targets.at(target);
}

void Driver::click(const std::string& target) { drag(target, target); }

void Driver::open(gui::Page page) {
    const gui::PageInfo& first = gui::group_of(page).front();
    const std::string tab = "tab." + std::string(gui::info_of(page).name);
    // The first press may only bring back what was open there.
    for (int presses = 0; presses < 2 && (presses == 0 || (page != first.page && !offers(tab))); ++presses)
        click("page." + std::string(first.name));
    if (page != first.page && !offers(tab) && offers("trainer.show-all")) click("trainer.show-all");
    if (page != first.page) click(tab);
}

void Driver::drag(const std::string& from, const std::string& to) { stroke(place_of(from), place_of(to)); }

void Driver::play(Move move) {
    drag(name(move.places() ? move.to : move.from), name(move.to));
    if (move.captures()) click(name(move.capture));
}

void Driver::finish_lesson(const Lesson& lesson) {
    for (const Step& step : lesson.steps) {
        CAPTURE(step.text);
        REQUIRE(board() == step.position());
        std::visit(Overloaded{[](std::monostate) {},
                              [&](const MarkGoal& goal) {
                                  for (const Point point : goal.query.in(board())) click(name(point));
                              },
                              [&](const ChoiceGoal& goal) {
                                  const auto right = std::ranges::find_if(goal.options, &Option::right);
                                  click("option." + std::to_string(right - goal.options.begin()));
                              },
                              [&](const MoveGoal& goal) { play(goal.answers(step.game).front()); },
                              [&](const KeepGoal& goal) { play(goal.answers.front()); },
                              [&](const TrapGoal& goal) { play(goal.moves.answers.front()); },
                              [&](const PlayOutGoal& goal) {
                                  for (std::size_t ply = 0; ply < goal.line.size(); ply += 2) play(goal.line[ply]);
                              },
                              [&](SmallGame) {
                                  Random random(1);
                                  while (!offers("action.next")) play(childs_move(board(), random));
                              },
                              [&](Target target) {
                                  while (!offers("action.next")) play(best_answer(board(), target));
                              }},
                   step.goal);
        click("action.next");
    }
    CHECK(shows(lesson.kind == LessonKind::test ? "right" : say("lesson.complete")));
}

void Driver::solve_puzzle() {
    const auto& puzzles = shipped_content().puzzles;
    const auto puzzle = std::ranges::find(puzzles, canonical_key(board()),
                                          [](const Puzzle& each) { return canonical_key(each.position); });
    REQUIRE(puzzle != puzzles.end());
    const Puzzle shown = transformed(*puzzle, symmetry_between(puzzle->position, board()));
    for (std::size_t ply = 0; ply < shown.played().size(); ply += 2) play(shown.line[ply]);
    CHECK(shows(say("feedback.solved")));
}

void Driver::take_first_steps() {
    click("home.start");
    finish_lesson(shipped_content().lessons.front());
    click("page.puzzles");
    click("mode.rated");
    solve_puzzle();
    click("page.play");
    click("d6");
}

void Driver::play_game_to_its_end() {
    Player player(Level::knight, 1);
    while (!offers("play.review")) {
        const Position before = board();
        const Move move = player.choose(Game(before));
        play(move);
        if (offers("action.insist")) click("action.insist");
        REQUIRE_MESSAGE(board() != before, to_text(move), " in ", screen_.position, ": ", joined(screen_.texts, " | "));
    }
}

}  // namespace millwright::testing
