#include "print/worksheet.hpp"

#include <ranges>

#include "coach/attempt.hpp"
#include "commentary/reason_text.hpp"
#include "commentary/story_text.hpp"
#include "content/goal_text.hpp"
#include "content/puzzle_choice.hpp"
#include "notation/notation.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_answers_named = 8;

std::string any_of(const Moves& answers) {
    const std::vector<std::string> texts = to_texts(answers);
    if (texts.size() <= most_answers_named) return listed(texts, Conjunction::either);
    return say("print.many", {{"count", texts.size()}, {"moves", joined(texts, say("list.comma"))}});
}

std::string line_remark(const Moves& line) {
    return line.size() > 1 ? say("print.line", {{"moves", joined(to_texts(line), say("list.comma"))}}) : "";
}

std::string reason_for(const Position& position, Move move) {
    const auto virtues = virtues_of(position, move);
    return virtues.empty() ? "" : text_of(Reason(reason::Observed{Role::first, {position, move, virtues.front()}}));
}

void answer_with(const Moves& answers, Move shown, Problem& problem) {
    problem.answer = any_of(answers);
    problem.answer_marks.arrows = {{shown, problem.position.to_move()}};
    problem.reason = reason_for(problem.position, shown);
}

// What the move that most would play instead runs into.
std::string warning_in(const Puzzle& puzzle, const KeepGoal& goal) {
    Moves wrong;
    for (const Refutation& each : goal.refutations) wrong.push_back(each.move);
    if (wrong.empty()) return {};
    const auto found = std::ranges::find(goal.refutations, plainest_of(puzzle.position, wrong), &Refutation::move);
    return say_of({"print.instead", value_names, {Value::win}}, found->value,
                  {{"move", found->move}, {"reply", found->reply}});
}

Problem problem_from(const Puzzle& puzzle) {
    Problem problem{.position = puzzle.position, .task = childs_goal_text(puzzle), .remark = line_remark(puzzle.line)};
    answer_with(puzzle.answers, puzzle.line.empty() ? puzzle.answers.front() : puzzle.line.front(), problem);
    if (const auto* goal = std::get_if<KeepGoal>(&puzzle.goal))
        problem.reason = joined(std::array{problem.reason, warning_in(puzzle, *goal)});
    if (std::holds_alternative<Target>(puzzle.goal) && puzzle.line.size() > 1)
        problem.reason = joined(std::array{problem.reason, story_text(game_of(puzzle.position, puzzle.line), 1)});
    if (const auto* goal = std::get_if<LineGoal>(&puzzle.goal)) {
        problem.reason = joined(std::array{problem.reason, puzzle.is(LineGoal::Kind::trap)
                                                               ? say("print.trap", {{"move", puzzle.line[1]}})
                                                               : warning_in(puzzle, goal->turns.front())});
        const std::string other = name(opponent(puzzle.position.to_move()));
        problem.text =
            joined(std::array{puzzle.is(LineGoal::Kind::punish)
                                  ? say("puzzle.last-move", {{"side", other}, {"move", to_text(puzzle.last_move)}})
                                  : "",
                              puzzle.is(LineGoal::Kind::trap) ? aim_text(puzzle) : ""});
        if (!goal->offered.empty())
            problem.text = say("print.choice", {{"moves", listed(to_texts(goal->offered), Conjunction::either)}});
    }
    if (const auto* goal = std::get_if<ImproveGoal>(&puzzle.goal)) {
        problem.text = say("print.played", {{"move", to_text(goal->played)}});
        problem.remark = say(goal->answer_is_proven ? "print.one-answer"_key : "print.estimate"_key);
    }
    if (problem.reason.empty()) problem.reason = say("print.quiet");
    return problem;
}

std::string option_letter(std::size_t number) { return {static_cast<char>('A' + number % 26), ')'}; }

// Nothing for a step that only shows something, or that has to be played out.
std::optional<Problem> problem_from(const Step& step) {
    const Position& position = step.position();
    Problem problem{
        .position = position, .marks = step.marks, .text = step.text, .task = step.task, .remark = step.success};
    const auto by_moves = [&](const Moves& answers) {
        if (!answers.empty() && answers.size() < legal_moves(position).size())
            answer_with(answers, contains(answers, step.played) ? step.played : answers.front(), problem);
    };
    std::visit(Overloaded{[](std::monostate) {}, [](const PlayOutGoal&) {}, [](SmallGame) {},
                          [&](const MarkGoal& goal) {
                              problem.text = joined(std::array{step.text, say("print.circle")});
                              problem.answer_marks.points = goal.query.in(position);
                              problem.answer = listed(problem.answer_marks.points);
                          },
                          [&](const ChoiceGoal& goal) {
                              std::vector<std::string> right;
                              for (const Option& option : goal.options) {
                                  problem.options.push_back(option_letter(problem.options.size()) + " " + option.text);
                                  if (option.right) right.push_back(problem.options.back());
                                  if (option.right) problem.remark = joined(std::array{option.reply, step.success});
                              }
                              problem.answer = listed(right, Conjunction::either);
                          },
                          [&](const MoveGoal& goal) { by_moves(goal.answers(step.game)); },
                          [&](Target target) { by_moves(Prover().answers(position, target)); },
                          [&](const KeepGoal& goal) { by_moves(goal.answers); },
                          [&](const TrapGoal& goal) { by_moves(goal.moves.answers); }},
               step.goal);
    if (!problem.remark.empty()) problem.reason.clear();  // its author has given one
    if (problem.remark.empty() && problem.reason.empty()) problem.reason = say("print.as-set");
    if (step.marks.lit().any()) problem.text = joined(std::array{problem.text, say("print.lit")});
    return problem.answer.empty() ? std::nullopt : std::optional(std::move(problem));
}

}  // namespace

Result<Worksheet> worksheet_on(const std::optional<Topic>& topic, std::span<const Puzzle> puzzles, int rating,
                               int count, Random random) {
    const auto chosen = puzzles_near(rating, topic, puzzles, count, random);
    if (!chosen) return std::unexpected(chosen.error());
    Worksheet sheet{.title = topic ? topic->name() : say("print.mixed")};
    for (const Puzzle& puzzle : *chosen) sheet.problems.push_back(problem_from(puzzle));
    return sheet;
}

Result<Worksheet> worksheet_on(const Lesson& lesson) {
    Worksheet sheet{.title = lesson.kind == LessonKind::test ? say("errand.test", {{"chapter", lesson.chapter}})
                                                             : lesson.title};
    for (const Step& step : lesson.steps)
        if (auto problem = problem_from(step)) sheet.problems.push_back(*std::move(problem));
    if (sheet.problems.empty()) return fail("print.nothing-to-ask", {{"title", lesson.title}});
    return sheet;
}

Result<Worksheet> worksheet_of_errors(std::span<const Puzzle> own, int count, const Tables& tables) {
    if (own.empty()) return fail("print.no-errors");
    Worksheet sheet{.title = say("mode.own")};
    for (const Puzzle& puzzle : own | std::views::reverse | std::views::take(count)) {
        Problem& problem = sheet.problems.emplace_back(problem_from(puzzle));
        const Move better = puzzle.answers.front();
        // Where the error cost value, the tables can list every move that would have kept it.
        const auto keep = KeepGoal::from(Game(puzzle.position), tables);
        if (keep && contains(keep->answers, better) &&
            !contains(keep->answers, std::get<ImproveGoal>(puzzle.goal).played)) {
            problem.answer = any_of(keep->answers);
            problem.remark = say("print.all-sound");
        }
    }
    return sheet;
}

}  // namespace millwright
