#include <set>

#include "authoring/proofs.hpp"
#include "coach/attempt.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

void prove_play_out(const Game& start, const PlayOutGoal& goal, const Tables& tables, Causes& causes) {
    prove_keeping(start, goal.first, tables, causes);
    Game game = start;
    bool sound = true;
    for (const Move move : goal.line) {
        sound = sound && !game.outcome() && !Judge(tables).throws_away(game, move);
        game.play(move);
    }
    const auto outcome = game.outcome();
    const bool reached = goal.moves == 0 ? outcome && outcome->winner == start.position().to_move()
                         : outcome       ? !outcome->winner
                                         : std::ssize(goal.line) == 2 * goal.moves - 1;
    if (!sound || !reached) causes.push_back(say("check.line"));
}

Moves prove_move_goal(const Step& step, const MoveGoal& goal, const Tables& tables, Causes& causes) {
    Moves answers = goal.answers(step.game);
    if (answers.empty()) causes.push_back(say("check.unreachable"));
    for (const Move move : answers)
        if (!step.rule_only && !step.shows_error && Judge(tables).throws_away(step.game, move))
            causes.push_back(say("check.unsound", {{"move", to_text(move)}}));
    return answers;
}

Moves prove_step_target(const Step& step, Target target, const Tables& tables, const std::stop_token& stop,
                        Objections& objections) {
    Moves answers = prove_target(step.position(), target, stop, objections.always);
    if (answers.empty()) return answers;
    for (const Moves& line : step.defence.lines)
        if (!is_stubborn(step.position(), target, line)) objections.always.push_back(say("check.line"));
    if (!step.rule_only && !step.shows_error) prove_sound(step.position(), target, step.defence, tables, objections);
    return answers;
}

// The first moves that meet the step's goal, if it is met by a move.
Moves prove_goal(const Step& step, const Tables& tables, const std::stop_token& stop, Objections& objections) {
    const Position& position = step.position();
    Causes& causes = objections.always;
    return std::visit(
        Overloaded{[](const auto&) { return Moves(); },
                   [&](const MarkGoal& goal) {
                       if (goal.query.in(position).empty()) causes.push_back(say("check.unreachable"));
                       return Moves();
                   },
                   [&](const MoveGoal& goal) { return prove_move_goal(step, goal, tables, causes); },
                   [&](const Target& goal) { return prove_step_target(step, goal, tables, stop, objections); },
                   [&](const KeepGoal& goal) {
                       prove_keeping(step.game, goal, tables, causes);
                       return goal.answers;
                   },
                   [&](const TrapGoal& goal) {
                       prove_traps(step.game, goal.moves, tables, causes);
                       return goal.moves.answers;
                   },
                   [&](const PlayOutGoal& goal) {
                       prove_play_out(step.game, goal, tables, causes);
                       return goal.first.answers;
                   }},
        step.goal);
}

// A line that runs on to the opponent's first capture or win says that nothing could have stopped it.
bool ends_as_it_must(const WrongLine& line, const std::stop_token& stop) {
    const auto rest = std::span(line.moves).subspan(1);
    const auto end = std::ranges::find_if(
        rest, [](const NamedMove& each) { return each.is_error || completes(each.position, each.move, Aim::capture); });
    const int plies = static_cast<int>(end - rest.begin());
    if (end == rest.end() || end->is_error || plies % 2 == 1) return true;
    return Prover(stop).reaches(rest[0].position, rest[0].move,
                                {Aim::capture, std::min(plies / 2 + 1, longest_target)});
}

void prove_wrong_line(const WrongLine& line, const Tables& tables, const std::stop_token& stop, Causes& causes) {
    const std::string first = to_text(line.moves.front().move);
    for (const NamedMove& each : std::span(line.moves).subspan(1))
        if (const auto cause = each.disproof(tables)) causes.push_back(*cause);
    const auto value = tables.value(after(line.moves.back().position, line.moves.back().move));
    const auto own = line.moves.size() % 2 == 0 ? value : value.transform([](Value theirs) { return -theirs; });
    if (own && own != line.result)
        causes.push_back(say("check.wrong-result",
                             {{"move", first}, {"claimed", value_names[line.result]}, {"found", value_names[*own]}}));
    if (!ends_as_it_must(line, stop)) causes.push_back(say("check.not-forced", {{"move", first}}));
}

// Every move that the step has as data, and that is valued somewhere.
Moves moves_as_data(const Step& step, Moves answers) {
    Moves moves = std::move(answers);
    moves.append_range(step.game.moves());
    for (const NamedMove& each : step.named) moves.push_back(each.move);
    for (const WrongMoves& wrong : step.wrong)
        for (const WrongLine& line : wrong.lines)
            for (const NamedMove& each : line.moves) moves.push_back(each.move);
    if (const auto* goal = std::get_if<PlayOutGoal>(&step.goal)) moves.append_range(goal->line);
    return moves;
}

void prove_words(const Step& step, const Moves& answers, const Tables& tables, Causes& causes) {
    std::set<std::pair<std::uint64_t, Move>> reported;
    for (const NamedMove& each : step.named)
        if (const auto cause = each.disproof(tables); cause && reported.emplace(each.position.key(), each.move).second)
            causes.push_back(*cause);
    for (const WrongMoves& wrong : step.wrong)
        for (const Move move : wrong.moves)
            if (!wrong.line_of(move)) causes.push_back(say("check.no-wrong-line", {{"move", to_text(move)}}));
    require_as_data(step.words(), moves_as_data(step, answers), causes);
}

Objections check_step(const Step& step, const Tables& tables, const std::stop_token& stop) {
    Objections objections;
    Causes& causes = objections.always;
    for (std::size_t i = 0; i < step.claims.size(); ++i)
        if (const auto disproof = step.claims[i].disproof(tables, stop))
            causes.push_back(say("check.claim", {{"number", i + 1}, {"cause", *disproof}}));
    const Moves answers = prove_goal(step, tables, stop, objections);
    if (!answers.empty() && step.game.outcome()) causes.push_back(say("refusal.game-over"));
    for (const WrongMoves& wrong : step.wrong) {
        for (const Move move : wrong.moves)
            if (contains(answers, move)) causes.push_back(say("check.wrong-is-right", {{"move", to_text(move)}}));
        for (const WrongLine& line : wrong.lines) prove_wrong_line(line, tables, stop, causes);
    }
    if (!step.rule_only) prove_words(step, answers, tables, objections.from_format_2);
    return objections;
}

// To reward a motif is to teach that it is worth playing.
Objections check_maxims(const Lesson& lesson, const Tables& tables) {
    Objections objections;
    std::set<Motif> measured;
    for (const Maxim& maxim : lesson.maxims) {
        measured.insert(maxim.motif);
        if (const auto cause = maxim.disproof(tables)) objections.always.push_back(*cause);
    }
    for (const Step& step : lesson.steps) {
        const auto* goal = std::get_if<MoveGoal>(&step.goal);
        const bool teaches = lesson.kind == LessonKind::lesson && !step.rule_only && !step.shows_error;
        if (teaches && goal && goal->deed == Deed::motif && measured.insert(goal->motif).second)
            objections.from_format_2.push_back(say("check.no-maxim", {{"motif", motif_names[goal->motif]}}));
    }
    return objections;
}

}  // namespace

Findings check(const Lesson& lesson, const Tables& tables, const std::stop_token& stop) {
    Findings findings;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i)
        check_step(lesson.steps[i], tables, stop)
            .report(lesson.file, lesson.format, say("content.step", {{"number", i + 1}}), findings);
    check_maxims(lesson, tables).report(lesson.file, lesson.format, "", findings);
    return findings;
}

}  // namespace millwright
