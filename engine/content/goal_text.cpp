#include "content/goal_text.hpp"

#include "notation/notation.hpp"
#include "support/overloaded.hpp"

namespace millwright {

std::string goal_text(const Puzzle& puzzle) {
    const std::string side = name(puzzle.position.to_move());
    return std::visit(
        Overloaded{
            [&](Target target) {
                return say_of({"puzzle.goal", aim_names}, target.aim, {{"side", side}, {"count", target.moves}});
            },
            [&](const KeepGoal& goal) {
                return say_of({"puzzle.keep", value_names, {Value::loss}}, goal.value, {{"side", side}});
            },
            [&](const LineGoal& goal) { return say_of({"puzzle.line", line_goal_names}, goal.kind, {{"side", side}}); },
            [&](ImproveGoal) { return say("puzzle.improve", {{"side", side}}); }},
        puzzle.goal);
}

std::string childs_goal_text(const Puzzle& puzzle) {
    return std::visit(
        Overloaded{
            [](Target target) { return say_of({"child.goal", aim_names}, target.aim, {{"count", target.moves}}); },
            [](const KeepGoal& goal) { return say_of({"child.keep", value_names, {Value::loss}}, goal.value); },
            [](const LineGoal& goal) { return say_of({"child.line", line_goal_names}, goal.kind); },
            [](ImproveGoal) { return say("practice.title"); }},
        puzzle.goal);
}

std::string aim_text(const Puzzle& puzzle) {
    return std::visit(
        Overloaded{
            [](Target target) { return say_of({"puzzle.aim", aim_names}, target.aim, {{"count", target.moves}}); },
            [](const KeepGoal& goal) { return say_of({"puzzle.keep-aim", value_names, {Value::loss}}, goal.value); },
            [](const LineGoal& goal) {
                return say_of({"puzzle.line-aim", line_goal_names}, goal.kind,
                              {{"moves", listed(to_texts(goal.offered))}});
            },
            [](ImproveGoal goal) { return say("puzzle.improve-aim", {{"move", goal.played}}); }},
        puzzle.goal);
}

}  // namespace millwright
